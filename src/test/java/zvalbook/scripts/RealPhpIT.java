package zvalbook.scripts;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;

/** Asks real PHP, which {@code src/test/oracle/zend} installs on first use. */
class RealPhpIT {
    /** Kept after the test, so that a script that fails can be read. */
    private static final String RANDOM_SCRIPTS = "target/random-scripts";

    private static final String LIBRARY_DRIVERS = "src/test/libraries";
    private static final String RECORDED_DRIVERS = "target/library-drivers";

    @Test
    void theRecordingsAreWhatPhpStillAnswers() throws IOException, InterruptedException {
        assertThat(succeed("src/test/oracle/record", "--check")).contains("scripts are up to date");
    }

    @TestFactory
    List<DynamicTest> randomScriptsEqualRealPhp() throws IOException, InterruptedException {
        succeed("src/test/oracle/generate", RANDOM_SCRIPTS, "--seed", "1000", "--scripts", "40");
        succeed("src/test/oracle/record", RANDOM_SCRIPTS);
        return CellScripts.under(Path.of(RANDOM_SCRIPTS));
    }

    @TestFactory
    List<DynamicTest> randomScriptsEqualRealPhp74() throws IOException, InterruptedException {
        String folder = RANDOM_SCRIPTS + "-7.4";
        succeed("src/test/oracle/generate", folder, "--core", "--seed", "2000", "--scripts", "20");
        succeed("src/test/oracle/record", "--php", "7.4", folder);
        return CellScripts.under(Path.of(folder));
    }

    /** The recordings follow the versions of the libraries that are installed, so they are made afresh beside a copy of each driver. */
    @TestFactory
    List<DynamicTest> librariesEqualRealPhp() throws IOException, InterruptedException {
        assertThat(Path.of("/usr/share/php"))
                .as("install the packages in %s/packages.txt", LIBRARY_DRIVERS)
                .isDirectory();
        succeed("rm", "-rf", RECORDED_DRIVERS);
        succeed("cp", "-R", LIBRARY_DRIVERS, RECORDED_DRIVERS);
        succeed("src/test/oracle/record", RECORDED_DRIVERS);
        return CellScripts.under(Path.of(RECORDED_DRIVERS));
    }

    private static String succeed(String... command) throws IOException, InterruptedException {
        Process process = new ProcessBuilder(command).redirectErrorStream(true).start();
        String printed = new String(process.getInputStream().readAllBytes(), UTF_8);
        assertThat(process.waitFor()).as("%s printed:%n%s", command[0], printed).isZero();
        return printed;
    }
}
