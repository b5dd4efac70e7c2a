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
import zvalbook.profile.Profile;
import zvalbook.vm.TierPolicy;

/** Makes a test of each cell script: it runs with the heap audit on, interpreted and compiled, and must equal each recording beside it. */
final class CellScripts {
    private CellScripts() {}

    static List<DynamicTest> under(Path folder) throws IOException {
        try (Stream<Path> files = Files.walk(folder)) {
            List<DynamicTest> tests = files.filter(file -> file.toString().endsWith(".php"))
                    .sorted()
                    .flatMap(CellScripts::testsOf)
                    .toList();
            assertThat(tests).as("cell scripts under %s", folder).isNotEmpty();
            return tests;
        }
    }

    /** A script without any recording still has a test, which fails. */
    private static Stream<DynamicTest> testsOf(Path script) {
        List<Profile> recorded = Profile.ALL.stream()
                .filter(profile -> Files.exists(recordingOf(script, profile)))
                .toList();
        return (recorded.isEmpty() ? List.of(Profile.DEFAULT) : recorded)
                .stream().flatMap(profile -> Stream.of(TierPolicy.OFF, TierPolicy.EAGER)
                        .map(tier -> dynamicTest(
                                script + " as PHP " + profile.version() + ", tier " + tier,
                                script.toUri(),
                                () -> holdAgainstRecording(script, profile, tier))));
    }

    private static Path recordingOf(Path script, Profile profile) {
        String version = profile.equals(Profile.DEFAULT) ? "" : "." + profile.version();
        return Path.of(script.toString().replaceFirst("\\.php$", version + ".jsonl"));
    }

    private static void holdAgainstRecording(Path script, Profile profile, TierPolicy tier) throws IOException {
        Path recording = recordingOf(script, profile);
        assertThat(recording).as("run src/test/oracle/record %s", script).isNotEmptyFile();
        List<String> differences =
                Differences.between(Files.readAllLines(recording), SnapshotsCommand.lines(script, profile, true, tier));
        if (!differences.isEmpty()) {
            fail(script + " differs from real PHP " + profile.version() + ":\n  " + String.join("\n  ", differences));
        }
    }
}
