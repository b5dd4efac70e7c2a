package zvalbook.library;

import static java.util.concurrent.TimeUnit.MINUTES;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Checks that the recording behind {@link SignaturesTest} is what real PHP prints now. */
class SignaturesIT {
    @Test
    void recordingIsUpToDate(@TempDir Path folder) throws IOException, InterruptedException {
        Path printed = folder.resolve("signatures.txt");
        Process php = new ProcessBuilder("src/test/oracle/zend", "run", "src/test/oracle/signatures.php")
                .redirectOutput(printed.toFile())
                .redirectError(ProcessBuilder.Redirect.INHERIT)
                .start();
        try {
            assertThat(php.waitFor(10, MINUTES)).as("PHP ends").isTrue();
            assertThat(php.exitValue()).isZero();
        } finally {
            php.destroy();
        }
        assertThat(printed).hasSameTextualContentAs(SignaturesTest.RECORDING);
    }
}
