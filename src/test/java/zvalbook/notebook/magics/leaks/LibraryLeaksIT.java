package zvalbook.notebook.magics.leaks;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import zvalbook.notebook.TestNotebook;

/** 1,000 jobs go through Debian's Monolog, Symfony's dispatcher and Laravel's container, with a leak in each. */
class LibraryLeaksIT {
    private static final Path WORKER = Path.of("src/test/resources/leaks/Worker.php");

    private final TestNotebook notebook = new TestNotebook();

    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    void eachLeakIsNamedWithItsLineAndItsHolder(boolean warmedUp) throws IOException {
        String text = notebook.run(
                        "error_reporting(E_ALL & ~E_DEPRECATED); set_include_path('/usr/share/php');",
                        "require './" + WORKER + "';" + (warmedUp ? "$worker->handle(0);" : ""),
                        "%mark",
                        "for ($id = 1; $id <= 1000; $id++) { $worker->handle($id); }",
                        "%diff")
                .text();

        assertThat(text.lines().findFirst().orElseThrow())
                .startsWith("Likeliest leak: 1,000 Order, ")
                .endsWith(" KB, made at " + lineOf("Order") + ", kept by $log->handlers[0]->buffer");
        assertThat(DiffText.pile(text, "1,000 Order")).containsPattern("wrapped at Logger.php:\\d+ from Worker.php:");
        assertThat(DiffText.pile(text, "1,000 Closure"))
                .contains("with 1,000 Payment", "made at " + lineOf("Closure"))
                .contains("kept by $events->listeners[\"failed\"][0]\n");
        assertThat(DiffText.pile(text, "1,000 Session"))
                .containsPattern("made at Container.php:\\d+ from " + lineOf("Session"))
                .contains("kept by $services->instances\n");
        assertThat(text).doesNotContain("no holder found");
    }

    private static String lineOf(String leak) throws IOException {
        List<String> lines = Files.readAllLines(WORKER);
        return "Worker.php:"
                + IntStream.rangeClosed(1, lines.size())
                        .filter(line -> lines.get(line - 1).endsWith("// " + leak))
                        .findFirst()
                        .orElseThrow();
    }
}
