package zvalbook.notebook.magics;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import zvalbook.notebook.TestNotebook;
import zvalbook.notebook.TestNotebook.Outputs;

class MemoryLimitViewTest {
    private final TestNotebook notebook = new TestNotebook();

    @BeforeEach
    void declare() {
        notebook.run("""
                ini_set('memory_limit', '4M');
                class Order { function __construct(public $note) {} }
                function fill() { for (;;) { $rows[] = new Order(str_repeat('n', 990)); } }
                function produce() { for (;;) { yield $seen[] = str_repeat('s', 990); } }
                function dive($depth) { return dive($depth + 1); }
                function hoard() { $piece = str_repeat('p', 990); hoard(); }
                $kept = [new Order(1)];""");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            fill();                                           | \\$rows in fill\\(\\) keeps [\\d,]+ of the .*, including [\\d,]+ Order
            (new Fiber('fill'))->start();                     | \\$rows in fill\\(\\) keeps .* Order
            array_map('fill', [1]);                           | \\$rows in fill\\(\\) keeps .* Order
            $g = produce(); foreach ($g as $s);               | \\$seen in .* keeps .* strings
            for (;;) { $all[] = new Order(range(1, 50)); }    | \\$all keeps .* Order
            dive(0);                                          | [\\d,]+ nested calls of dive\\(\\), whose frames take .*
            (new Fiber('dive'))->start(0);                    | [\\d,]+ nested calls of dive\\(\\), whose frames take .*
            hoard();                                          | [\\d,]+ strings retain .*, kept by \\$piece in hoard\\(\\).*
            str_repeat('x', 50_000_000);                      | str_repeat\\(\\) asked for 50,000,032 bytes, with [\\d,]+ in use
            str_split(str_repeat('x', 900_000), 30); explode(',', str_repeat('ab,', 99_000)); | .*explode\\(\\).*
            ob_start(); for (;;) { echo str_repeat('o', 999); } | .* in use are output buffers
            gc_disable(); for (;;) { $o = new Order(0); $o->note = $o; } | Garbage that awaits the collector takes .* Order
            """)
    void theFirstLineNamesWhatFilledTheMemory(String code, String cause) {
        Outputs outputs = notebook.attempt(code);
        assertThat(outputs.traceback()).contains("Allowed memory size of 4194304 bytes exhausted");
        assertThat(outputs.order).endsWith("error", "display", "display");
        assertThat(outputs.displays.get(0).text().lines().findFirst().orElseThrow())
                .matches("Out of memory: " + cause);
        assertThat(notebook.run("count($kept)").result).isEqualTo("int(1)");
    }

    @Test
    void theBlocksThatItNumberedAreGoneAfterwards() {
        String view = notebook.attempt("fill();").displays.get(0).text();
        String number = view.replaceFirst("(?s).*?(#\\d+) array.*", "$1");
        assertThat(notebook.attempt("%heap " + number).traceback()).contains("block " + number + " has been freed");
    }

    @Test
    void otherFatalErrorsAndOtherVmsHaveNoSuchView() {
        assertThat(notebook.attempt("class Order2 extends Closure {}").displays).hasSize(1);
        assertThat(notebook.run("%%versions\nstr_repeat('x', 1 << 30);").text()).doesNotContain("Out of memory:");
    }
}
