package zvalbook.notebook.magics;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import zvalbook.notebook.TestNotebook;
import zvalbook.notebook.TestNotebook.Outputs;
import zvalbook.notebook.cell.MagicError;
import zvalbook.notebook.cell.Tracebacks;
import zvalbook.vm.VmThread;

/** Runs {@code %verify} in a notebook, with one directory as the whole of PATH. */
record Verifier(TestNotebook notebook, Path directory) {
    static Verifier onRealPhp(TestNotebook notebook, String version) throws IOException, InterruptedException {
        Process zend = new ProcessBuilder("src/test/oracle/zend", "path", "--php", version)
                .redirectError(ProcessBuilder.Redirect.INHERIT)
                .start();
        Path php = Path.of(new String(zend.getInputStream().readAllBytes(), UTF_8).strip());
        assertThat(zend.waitFor()).isZero();
        return new Verifier(notebook, php.getParent());
    }

    Outputs verify(String argument) {
        return verify(argument, notebook.new Outputs());
    }

    Outputs verify(String argument, Outputs outputs) {
        return VmThread.call(() -> {
            try {
                new VerifyMagic(directory.toString())
                        .prepare(argument, notebook.session, outputs)
                        .run();
            } catch (MagicError error) {
                outputs.error(Tracebacks.ofMagic(error));
            }
            return outputs;
        });
    }
}
