package zvalbook.scripts;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assertions.fail;
import static org.junit.jupiter.api.DynamicTest.dynamicTest;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import zvalbook.cli.SnapshotsCommand;

/** Makes a test of each cell script: it runs with the heap audit on, and must equal the recording beside it. */
final class CellScripts {
    private CellScripts() {}

    static List<DynamicTest> under(Path folder) throws IOException {
        try (Stream<Path> files = Files.walk(folder)) {
            List<DynamicTest> tests = files.filter(file -> file.toString().endsWith(".php"))
                    .sorted()
                    .map(script -> dynamicTest(script.toString(), script.toUri(), () -> holdAgainstRecording(script)))
                    .toList();
            assertThat(tests).as("cell scripts under %s", folder).isNotEmpty();
            return tests;
        }
    }

    private static void holdAgainstRecording(Path script) throws IOException {
        Path recording = Path.of(script.toString().replaceFirst("\\.php$", ".jsonl"));
        assertThat(recording).as("run src/test/oracle/record %s", script).isNotEmptyFile();
        List<String> differences =
                Differences.between(Files.readAllLines(recording), SnapshotsCommand.lines(script, true));
        if (!differences.isEmpty()) {
            fail(script + " differs from real PHP:\n  " + String.join("\n  ", differences));
        }
    }
}
