package zvalbook.notebook.table;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import zvalbook.notebook.TestNotebook;

/**
 * In a large variable of arrays and strings, the table looks again only at what a cell may have written. The audit
 * compares each such look with a whole walk.
 */
class LargeDataTest {
    private final TestNotebook notebook = new TestNotebook();

    @BeforeEach
    void fill() {
        notebook.run(
                "for ($i = 0; $i < 100; $i++) { $a[] = [$i, [$i, 0.5], \"row $i\", ['k' => $i]]; }", "$text = 'x';");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "$a[7][0]++;",
                "$a[99][1][1] *= 3;",
                "$a[7][1][] = true;",
                "$a[7][2][0] = $text;",
                "$a[7][2] .= '!';",
                "$a[7][2] = strrev($a[7][2]);",
                "$a[7][1] = null; $a[7][1] = [$i, 0.5];",
                "$a[7][1] = $a[8][1];",
                "[$a[7], $a[8]] = [$a[8], $a[7]];",
                "unset($a[7][3]['k']);",
                "next($a[7][1]);",
                "$a[7] = null; $a[7] = [7, [7, 0.5], 'row ' . ($i - 93), ['k' => $i]];",
                "$name = $a[7][2]; $a[7][2] = null; $name[0] = 'R'; $a[7][2] = $name; unset($name);",
                "sort($a[7][1]);",
                "$row = $a[7]; $a[7] = null; $row[1][0] = -1; $a[7] = $row; unset($row);",
                "for ($i = 0; $i < 5000; $i++) { $a[$i % 100][1][0] += 1; }"
            })
    void aChangeIsSeenOnce(String change) {
        assertThat(notebook.run(change).row("$a").change()).contains("changed in place");
        assertThat(notebook.run("$n = count($a[7]);").row("$a").change()).isEmpty();
    }

    @ParameterizedTest
    @ValueSource(strings = {"$n = $a[7][1][0];", "$a[7][0]++; $a[7][0]--;", "$copy = $a[7]; $copy[1][0] = -1;"})
    void aUseThatLeavesItAsItWasIsNoChange(String use) {
        assertThat(notebook.run(use).row("$a").change()).isEmpty();
    }

    @Test
    void aWriteThatAFiberEndsInALaterCellIsSeen() {
        notebook.run("set_error_handler(fn () => Fiber::suspend());"
                + " $f = new Fiber(function () { $GLOBALS['a'][7][1][2.5] = 42; }); $f->start();");
        assertThat(notebook.run("$f->resume(); $n = $a[7][1][2];").row("$a").change())
                .contains("changed in place");
    }
}
