package zvalbook.notebook.magics;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import zvalbook.notebook.TestNotebook;

class CostTest {
    private final TestNotebook notebook = new TestNotebook();

    @Test
    void foreachByReferenceSavesALookupForEachElement() {
        notebook.run("for ($i = 0; $i < 100; $i++) { $map[\"k$i\"] = $i; }");
        assertThat(cost("foreach ($map as $k => $v) { $map[$k] = $v + 1; }"))
                .contains("Hash lookups 100", "Separations, and bytes copied 1 3200");
        assertThat(cost("foreach ($map as &$v) { $v++; }")).contains("Hash lookups 0", "Allocations 101 3232");
    }

    @Test
    void joiningCopiesAndAppendingDoesNot() {
        notebook.run("$s = str_repeat('x', 5000);");
        assertThat(cost("$s = $s . '!';"))
                .contains("New strings, and bytes written 1 5001", "Peak above the start 8192", "Change at the end 0");
        assertThat(cost("$s .= '!';")).contains("New strings, and bytes written 0", "Peak above the start 0");
    }

    /** The figures are those of memory_get_peak_usage() in PHP 8.5. */
    @Test
    void thePeakIncludesTheScratchMemoryOfBuiltins() {
        notebook.run("$a = range(1, 10000);");
        assertThat(cost("array_unique($a);")).contains("Peak above the start 1241368");
        assertThat(cost("array_keys(array_flip($a));")).contains("Peak above the start 532592");
    }

    @Test
    void theBytesAddUpToTheChangeWhereNothingIsCounted() {
        notebook.run("enum Suit { case H; }");
        assertThat(cost("$s = Suit::H;")).contains("Allocations 1 56", "Frees 0 96", "Change at the end -40");
    }

    @Test
    void theSameCellCostsTheSameAgain() {
        notebook.run("function f($a) { return array_slice($a, 1); } $a = range(1, 9);");
        assertThat(cost("f($a);")).contains("Opcodes run 9", "Calls 2").isEqualTo(cost("f($a);"));
    }

    @Test
    void measuringLeavesThePeakAlone() {
        notebook.run("str_repeat('x', 1 << 20); $peak = memory_get_peak_usage();");
        assertThat(notebook.run("%%cost\necho memory_get_peak_usage() - $peak;").stdout)
                .isEqualTo("0");
    }

    private String[] cost(String code) {
        return notebook.run("%%cost\n" + code)
                .displays
                .get(0)
                .text()
                .replaceAll(" +", " ")
                .split("\n");
    }
}
