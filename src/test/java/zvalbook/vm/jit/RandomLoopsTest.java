package zvalbook.vm.jit;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.LongStream;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import zvalbook.cli.SnapshotsCommand;
import zvalbook.profile.Profile;
import zvalbook.vm.TierPolicy;

/** Compiled code leaves every count, byte, root, warning and trace as the interpreter does. -Dloops=N runs more. */
class RandomLoopsTest {
    static LongStream seeds() {
        return LongStream.range(0, Long.getLong("loops", 80));
    }

    @ParameterizedTest
    @MethodSource("seeds")
    void compiledEqualsInterpreted(long seed, @TempDir Path folder) throws IOException {
        Path script = Files.writeString(folder.resolve("loops.php"), new LoopGrammar(seed).script());
        List<String> interpreted = SnapshotsCommand.lines(script, Profile.DEFAULT, true, TierPolicy.OFF);
        assertThat(interpreted).hasSize(7).noneMatch(line -> line.contains("ParseError"));
        assertThat(SnapshotsCommand.lines(script, Profile.DEFAULT, true, TierPolicy.EAGER))
                .as(Files.readString(script))
                .isEqualTo(interpreted);
        assertThat(SnapshotsCommand.lines(script, Profile.DEFAULT, false, TierPolicy.EAGER))
                .as("without the audit, for which every block must be made")
                .isEqualTo(interpreted);
    }
}
