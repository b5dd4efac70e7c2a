package zvalbook.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Go's own pprof reads what {@code run --profile} writes. */
class PprofIT {
    /** Each string takes 12288 bytes. */
    private static final String SCRIPT = """
            namespace Café;
            class Log { function add() { $this->last = str_repeat('x', 10000); } public $last; }
            function work() {
                $scratch = str_repeat('y', 1000000);
                for ($i = 0; $i < 10; $i++) {
                    $log = new Log;
                    $log->add();
                    $log->add();
                    $GLOBALS['kept'][] = $log;
                }
            }
            echo ' '; // PHP takes memory at its first output.
            work();
            $end = memory_get_usage();
            $peak = memory_get_peak_usage();
            echo $end, ' ', $peak;
            """;

    @TempDir
    private Path folder;

    @Test
    void itReportsOurTotalsAndLines() throws Exception {
        String[] printed = MemoryFilesTest.run(folder, SCRIPT, "--profile", "heap.pprof", "script.php")
                .output()
                .strip()
                .split(" ");
        String comment = pprof("-comments").get(0);
        assertThat(comment).endsWith(printed[1] + " at the peak and " + printed[0] + " at the end");
        long start = Long.parseLong(comment.split(" ")[2]);
        String script = folder.toRealPath().resolve("script.php").toString();

        assertThat(top("inuse_space"))
                .anyMatch(line -> line.endsWith(" of " + (Long.parseLong(printed[0]) - start) + "B total"))
                .contains("122880B 122880B str_repeat " + script + ":3", "0 122880B Café\\work " + script + ":9");
        assertThat(top("peak_space"))
                .anyMatch(line -> line.endsWith(" of " + (Long.parseLong(printed[1]) - start) + "B total"))
                .contains("1003520B 1003520B str_repeat " + script + ":5");
        assertThat(top("alloc_space")).contains("0 245760B Café\\Log::add " + script + ":3");
        assertThat(top("alloc_objects")).contains("20B 20B str_repeat " + script + ":3");
        assertThat(top("inuse_objects")).contains("10B 10B Café\\work " + script + ":7");
    }

    /** Its rows without their percentages: flat, cumulative, function and line. */
    private List<String> top(String sampleType) throws IOException, InterruptedException {
        return pprof("-top", "-lines", "-unit=B", "-nodefraction=0", "-sample_index=" + sampleType).stream()
                .map(line -> line.replaceAll(" +[\\d.]+%", "").strip().replaceAll(" +", " "))
                .toList();
    }

    private List<String> pprof(String... options) throws IOException, InterruptedException {
        Map<String, String> environment = System.getenv();
        String cache = environment.getOrDefault("XDG_CACHE_HOME", environment.get("HOME") + "/.cache");
        Path go = Path.of(environment.getOrDefault("ZVALBOOK_TOOLS", cache + "/zvalbook/tools"), "bin", "go");
        assertThat(go).as("run .ci/run once, or set ZVALBOOK_TOOLS").exists();
        ProcessBuilder builder = new ProcessBuilder(go.toString(), "tool", "pprof").redirectErrorStream(true);
        builder.command().addAll(List.of(options));
        builder.command().add(folder.resolve("heap.pprof").toString());
        builder.environment().putAll(Map.of("CGO_ENABLED", "0", "GOTOOLCHAIN", "local", "GOPROXY", "off"));
        Process process = builder.start();
        try {
            String output = new String(process.getInputStream().readAllBytes(), UTF_8);
            assertThat(process.waitFor()).as(output).isZero();
            return output.lines().toList();
        } finally {
            process.destroy();
        }
    }
}
