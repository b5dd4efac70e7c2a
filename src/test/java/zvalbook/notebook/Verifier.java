package zvalbook.notebook;

import java.nio.file.Path;
import zvalbook.notebook.TestNotebook.Outputs;
import zvalbook.vm.VmThread;

/** Runs {@code %verify} in a notebook, with one directory as the whole of PATH. */
record Verifier(TestNotebook notebook, Path directory) {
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
