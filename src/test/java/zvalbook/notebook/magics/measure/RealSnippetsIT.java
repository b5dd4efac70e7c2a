package zvalbook.notebook.magics.measure;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Measures each snippet as a reader would: in a script of its own on real PHP, between two calls of memory_get_usage(). */
class RealSnippetsIT {
    private static final String BEFORE =
            "echo ' '; gc_collect_cycles(); memory_reset_peak_usage(); $before = memory_get_usage();";
    private static final String AFTER =
            "$after = memory_get_usage(); $peak = memory_get_peak_usage(); echo $after - $before, ' ', $peak - $before;";

    @Test
    void theRecordedFiguresAreWhatPhpStillAnswers(@TempDir Path folder) throws IOException, InterruptedException {
        List<String> lines = new ArrayList<>();
        for (SnippetCases cases : SnippetCases.all()) {
            for (Snippet snippet : Snippet.allIn(cases.cell())) {
                Path script = Files.writeString(
                        folder.resolve("snippet.php"),
                        "<?php " + cases.declarations() + snippet.script(BEFORE) + AFTER);
                Process php = new ProcessBuilder("src/test/oracle/zend", "run", script.toString())
                        .redirectError(ProcessBuilder.Redirect.INHERIT)
                        .start();
                String printed = new String(php.getInputStream().readAllBytes(), UTF_8);
                assertThat(php.waitFor()).as(printed).isZero();
                String[] figures = printed.strip().split(" ", 2);
                lines.add(cases.lineFor(snippet.label(), Long.parseLong(figures[0]), Long.parseLong(figures[1])));
            }
        }
        if (Boolean.getBoolean("save")) {
            Files.write(SnippetCases.FIGURES, lines);
        }
        assertThat(Files.readAllLines(SnippetCases.FIGURES)).isEqualTo(lines);
    }
}
