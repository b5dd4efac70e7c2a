package zvalbook.notebook.magics.measure;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import zvalbook.notebook.TestNotebook;
import zvalbook.notebook.TestNotebook.Outputs;

class ScaleTest {
    private static final String APPEND = "$a = []; for ($i = 0; $i < $n; $i++) { $a[] = $i; }";

    private final TestNotebook notebook = new TestNotebook();

    @Test
    void eachValueHasTheFiguresThatCompareGivesForIt() {
        notebook.run("$n = 'mine';");
        Outputs shown = notebook.run("%%scale $n = 1000, 10, 100\n" + APPEND);
        List<List<String>> rows = Figures.rowsIn(shown, 7);
        assertThat(rows).extracting(row -> row.get(0)).containsExactly("10", "100", "1000");
        for (List<String> row : rows) {
            Figures alone = Figures.in(notebook.run("%%compare\n$n = " + row.get(0) + ";\n// --- a\n" + APPEND))
                    .get("a");
            assertThat(List.of(row.get(1), row.get(3), row.get(6)))
                    .map(Long::valueOf)
                    .containsExactly(alone.kept(), alone.peak(), alone.opcodes());
        }
        assertThat(shown.text()).contains("Bytes kept, logarithmic", "$n, logarithmic");
        assertThat(notebook.run("echo $n;").stdout).isEqualTo("mine");
    }

    @Test
    void aRangeShowsWhereAnArrayDoubles() {
        Outputs shown = notebook.run("%%scale $n = 1..70\n" + APPEND);
        assertThat(Figures.rowsIn(shown, 7))
                .extracting(row -> row.get(0) + ":" + row.get(1))
                .containsExactly(
                        "1:216", "8:216", "9:376", "16:376", "17:696", "32:696", "33:1336", "64:1336", "65:2616",
                        "70:2616");
        assertThat(shown.text())
                .contains("at 65: $n = 65", "60 runs drawn but not listed")
                .doesNotContain("logarithmic");
    }

    @Test
    void twoJumpsInARowAreBothFoundAndASlopeHasNone() {
        String copying = "for ($a = [], $i = 0; $i < $n; $i++) { $old = $a; $a[] = $i; }";
        assertThat(notebook.run("%%scale $n = 5..12\n" + copying).text()).contains("at 9: ", "at 10: ");
        assertThat(notebook.run("%%scale $n = 5..12\nfor ($o = null; $n--;) { $o = [$o]; }")
                        .text())
                .doesNotContain("  at ");
    }

    @Test
    void theSetUpSeesTheVariableAndASnippetMayDeclareForEveryValue() {
        Outputs shown = notebook.run("""
                %%scale $size = 1, 2
                $text = str_repeat('x', 1000 * $size);
                // --- shared
                function same($s) { return $s; } const C = 1;
                $copy = same($text);
                // --- changed
                $copy = $text; $copy[0] = 'y'; echo $size;""");
        assertThat(shown.text())
                .containsPattern("shared +1 +40 ")
                .containsPattern("changed +1 +1280 ")
                .contains("Output of changed, $size = 2\n    2\n");
    }

    @Test
    void memoryLimitEndsACurveAndDoesNotFailTheCell() {
        notebook.run("ini_set('memory_limit', '8M');");
        Outputs shown =
                notebook.run("%%scale $n = 10, 1e6, 1e7, 1e8\n// --- list\n$a = range(1, $n);\n// --- none\n$a = $n;");
        assertThat(shown.text())
                .contains("list, $n = 1000000 has no figures: Allowed memory size of 8388608 bytes exhausted")
                .contains("2 larger values not run")
                .containsPattern(" 100000000 +0 ");
    }

    @Test
    void anErrorNamesItsValue() {
        Outputs shown = notebook.attempt("%%scale $n = 1..5\nintdiv(1, 3 - $n);");
        assertThat(Figures.rowsIn(shown, 7)).hasSize(2);
        assertThat(shown.traceback()).contains("on line 2", "while running the code with $n = 3");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            $n=3,1,3,                         | [1, 3]
            $größe = 1_000, 1e4 // a comment  | [1000, 10000]
            $n = 0 .. 10 step 4, 2..3         | [0, 2, 3, 4, 8]
            $n = 9223372036854775807          | [9223372036854775807]
            """)
    void valuesAreSortedAndCountOnce(String argument, String values) {
        assertThat(Sizes.parse(argument).values()).hasToString(values);
        assertThat(notebook.run("%%scale " + argument + "\n$a = 1;").text()).contains("Opcodes");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            ``                           | takes a variable and its values
            10, 100                      | takes a variable and its values
            $n =                         | cannot read ''
            $n = 1.5                     | cannot read '1.5'
            $n = -1                      | cannot read '-1'
            $n = f()                     | cannot read 'f()'
            $n = 5..1                    | needs a range to go up
            $n = 1..5 step 0             | needs a range to go up
            $n = 1e30                    | too large for an integer
            $n = 0..9223372036854775807  | at most 1000 runs
            $n = 1..600                  | at most 1000 runs
            $this = 1                    | cannot set $this
            """)
    void anArgumentThatCannotBeUsedSaysWhy(String argument, String reason) {
        assertThat(notebook.attempt("%%scale " + argument + "\n// --- a\n1;\n// --- b\n2;")
                        .traceback())
                .contains("UsageError", reason);
    }
}
