package zvalbook.library;

import static java.util.concurrent.TimeUnit.MINUTES;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Checks that the recorded signatures and names of the builtins are what real PHP prints now. */
class SignaturesIT {
    @TempDir
    Path folder;

    @Test
    void signaturesAreUpToDate() throws IOException, InterruptedException {
        assertThat(print("8.5", "signatures.php")).hasSameTextualContentAs(SignaturesTest.RECORDING);
    }

    @ParameterizedTest
    @ValueSource(strings = {"8.5", "7.4"})
    void namesAreUpToDate(String version) throws IOException, InterruptedException {
        assertThat(print(version, "names.php")).hasSameTextualContentAs(LibraryPageTest.namesOf(version));
    }

    @ParameterizedTest
    @ValueSource(strings = {"8.5", "7.4"})
    void directivesAreUpToDate(String version) throws IOException, InterruptedException {
        assertThat(print(version, "directives.php"))
                .hasSameTextualContentAs(
                        Path.of("src/main/resources/zvalbook/library/runtime/directives-" + version + ".txt"));
    }

    @Test
    void theOrderOfMethodsIsUpToDate() throws IOException, InterruptedException {
        assertThat(print("8.5", "method-order.php"))
                .hasSameTextualContentAs(
                        Path.of("src/main/resources/zvalbook/library/reflection/model/method-order.txt"));
    }

    private Path print(String version, String script) throws IOException, InterruptedException {
        Path printed = folder.resolve("printed.txt");
        Process php = new ProcessBuilder("src/test/oracle/zend", "run", "--php", version, "src/test/oracle/" + script)
                .redirectOutput(printed.toFile())
                .redirectError(ProcessBuilder.Redirect.INHERIT)
                .start();
        try {
            assertThat(php.waitFor(10, MINUTES)).as("PHP ends").isTrue();
            assertThat(php.exitValue()).isZero();
        } finally {
            php.destroy();
        }
        return printed;
    }
}
