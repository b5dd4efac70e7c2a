package zvalbook.notebook.magics;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.DynamicTest.dynamicTest;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import zvalbook.notebook.TestNotebook;
import zvalbook.notebook.TestNotebook.Outputs;

class TraceTest {
    private static final Pattern STEP_BYTES = Pattern.compile("(?m)  \\[([-+]\\d+) bytes]$");

    private final TestNotebook notebook = new TestNotebook();

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            $t = $s . '!';                        | allocated #3 "abab!": 32 bytes
            $t = $s;                              | #1 $s refcount 1 → 2
            $t = [1, 2];                          | #3 $t refcount 1 → 2
            unset($list);                         | freed #2 array: 216 bytes
            $s .= '!';                            | #1 $s extended in place
            $s .= str_repeat('!', 20);            | #1 $s grew: 40 → 56 bytes
            $t = $list; $t[] = 9;                 | separated #3 $t from #2 $list for a write to an element: 48 bytes copied, 216 allocated
            $t = $list; sort($t);                 | $t from #2 $list for sort(): 48 bytes copied
            $t = $list; foreach ($t as &$v) {}    | for a foreach by reference
            $list['k'] = 1;                       | #2 $list grew to 8 buckets: 160 → 320 bytes
            $t = $five + 1;                       | converted "5" to int
            $t = $list[$five] ?? $list['1'] . $s; | converted 2 to string
            twice($five);                         | converted "5" to int
            twice(PHP_INT_MAX);                   | overflow to the float 1.8446744073709552E+19
            twice(1);                             | pushed a frame of 112 bytes for twice()
            new Loud;                             | destructor of #3 Loud
            $t = new Loud; $t->t = $t; $t = null; gc_collect_cycles(); | the collector ran, and collected 1
            """)
    void tellsWhatALineDid(String code, String event) {
        notebook.run(
                "$s = str_repeat('ab', 2); $list = range(1, 3); $five = '5';",
                "function twice(int $n) { return $n * 2; } class Loud { public $t; function __destruct() {} }");
        assertThat(traceOf(notebook.run("%%trace\n" + code))).contains(event);
    }

    @Test
    void aLoopIsFoldedAndKeepsItsGrowth() {
        String trace =
                traceOf(notebook.run("%%trace\nfor ($i = 0; $i < 100000; $i++) {\n$a[] = $i;\n}\n$done = true;"));
        assertThat(trace)
                .contains("more steps, folded", "$a grew to 16 packed slots: 160 → 320 bytes", "$done = true;");
        assertThat(trace.lines()).hasSizeLessThan(40);
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 3, 5, 200, 999})
    void aSeparationKeepsItsRowAndLineInWhicheverCallItHappens(int call) {
        notebook.run("function maybe(array $a, bool $write) {\nif ($write) {\n$a[] = 1;\n}\n}\n$list = range(1, 3);");
        String trace =
                traceOf(notebook.run("%%trace\nfor ($i = 1; $i < 1000; $i++) { maybe($list, $i == " + call + "); }"));
        assertThat(trace)
                .containsPattern(
                        "In\\[1]:3  │ \\$a\\[] = 1;  \\[\\+216 bytes]\n.*separated #2 maybe\\(\\) \\$a from #1")
                .contains("folded")
                .doesNotContain("more separation");
    }

    @Test
    void aSeparationKeepsItsRowInALongCellAndInABusyLine() {
        notebook.run("$list = range(1, 3); $copy = $list; $other = $list;");
        String trace = traceOf(notebook.run("%%trace\n" + "$n[] = new stdClass; ".repeat(20) + "$copy[] = 1;\n"
                + "$i = 1;\n".repeat(300) + "$other[] = 1;"));
        assertThat(trace)
                .containsPattern("separated #\\d+ \\$copy from #1")
                .containsPattern("303  \\$other\\[] = 1;.*\n.*separated #\\d+ \\$other from #1");
    }

    @Test
    void separationsThatGoOnAndOnAreCountedUnderTheirLine() {
        notebook.run("$list = range(1, 3);");
        String trace =
                traceOf(notebook.run("%%trace\nfor ($i = 0; $i < 1000; $i++) {\n$copy = $list;\n$copy[] = 1;\n}"));
        assertThat(trace.lines())
                .filteredOn(line -> line.contains("separated #"))
                .hasSize(25);
        assertThat(trace).contains("975 more separations on line 4: 46800 bytes copied");
    }

    @Test
    void eachCallOfAFunctionThatSeparatesHasItsRow() {
        notebook.run("function add(array $a) {\n$a[] = 1;\n}\n$list = range(1, 3);");
        String trace = traceOf(notebook.run("%%trace\n" + "add($list);\n".repeat(300)));
        assertThat(trace.lines())
                .filteredOn(line -> line.contains("separated #"))
                .hasSize(300);
    }

    @Test
    void theFramesOfARecursionAreToldApart() {
        notebook.run("function down($a, $n) {\nif ($n == 1) $a[] = 0;\nreturn $n ? down($a, $n - 1) : 0;\n}");
        Outputs outputs = notebook.run("%%trace\ndown(range(1, 3), 2);");
        assertThat(traceOf(outputs))
                .containsSubsequence(
                        "for down() at depth 1",
                        "for down() at depth 2",
                        "$a[] = 0;  (depth 2)",
                        "separated #2 {depth 2} $a from #1 {depth 1} $a",
                        "down() at depth 3 returns",
                        "down() at depth 1 returns");
    }

    @Test
    void aLineOfAnIncludedFileShowsTheCodeThatRan(@TempDir Path folder) throws IOException {
        Path file = folder.resolve("my é.php");
        Files.writeString(file, "<?php\r\nfunction greet() {\r\n    return '<b>héllo';\r\n}\r\n");
        notebook.run("require '" + file + "';");
        Files.delete(file);
        Outputs outputs = notebook.run("%%trace\ngreet();");
        assertThat(traceOf(outputs)).contains("my é.php:3  │ return '<b>héllo';\n");
        assertThat(outputs.displays.get(0).html()).doesNotContain("<b>", folder.toString());
    }

    @Test
    void aLongCellIsFoldedToo() {
        String trace = traceOf(notebook.run("%%trace\n" + "$a = [$a ?? 0];\n".repeat(5000)));
        assertThat(trace).contains("more steps, folded");
        assertThat(trace.lines()).hasSizeLessThan(500);
    }

    @Test
    void eachStepOpensToTheVariablesAsItLeftThem() {
        String html = notebook.run("%%trace\n$a = '<i>first';\n$a = '<i>second';")
                .displays
                .get(0)
                .html();
        assertThat(html)
                .containsSubsequence(
                        "<details>", "&quot;&lt;i&gt;first&quot;", "<details>", "&quot;&lt;i&gt;second&quot;");
        assertThat(html).doesNotContain("<i>", "<script");
    }

    @Test
    void aCellThatFailsIsTracedUpToTheFailure() {
        Outputs failed = notebook.attempt("%%trace\n$a = range(1, 3);\nstr_repeat('x', 1 << 30);\n$b = 1;");
        assertThat(failed.order).containsExactly("error", "display", "display", "display");
        assertThat(failed.displays.get(1).text()).startsWith("Out of memory: str_repeat() asked");
        assertThat(traceOf(failed)).contains("allocated #1 array").doesNotContain("$b");
    }

    @Test
    void aCellMagicBelongsOnTheFirstLine() {
        assertThat(notebook.attempt("$a = 1;\n%%trace").failure.message()).contains("first line");
    }

    @TestFactory
    List<DynamicTest> theStepsAddUpToTheFooterAndTracingChangesNothing() throws IOException {
        try (Stream<Path> files = Stream.concat(
                Files.list(Path.of("src/test/oracle/cases")), Files.list(Path.of("src/test/php/language")))) {
            return files.filter(file -> file.toString().endsWith(".php"))
                    .sorted()
                    .map(script -> dynamicTest(script.toString(), () -> traceEachCell(script)))
                    .toList();
        }
    }

    private static void traceEachCell(Path script) throws IOException {
        TestNotebook traced = new TestNotebook();
        TestNotebook stepped = new TestNotebook();
        TestNotebook plain = new TestNotebook();
        String[] cells = Files.readString(script).split("(?m)^// %%.*\n");
        for (String cell : List.of(cells).subList(1, cells.length)) {
            Outputs with = traced.attempt("%%trace\n" + cell);
            Outputs drawn = stepped.attempt("%%step\n" + cell);
            Outputs without = plain.attempt("\n" + cell);
            assertThat(with.stdout).as(cell).isEqualTo(without.stdout);
            assertThat(with.footer()).as(cell).isEqualTo(without.footer());
            assertThat(drawn.order).as(cell).isEqualTo(with.order);
            assertThat(drawn.stdout).as(cell).isEqualTo(without.stdout);
            assertThat(drawn.footer()).as(cell).isEqualTo(without.footer());
            assertThat(drawn.displays.get(0).html()).as(cell).contains("<svg");

            String trace = traceOf(with);
            long steps = STEP_BYTES
                    .matcher(trace)
                    .results()
                    .mapToLong(step -> Long.parseLong(step.group(1)))
                    .sum();
            assertThat(figure(trace, "allocated") - figure(trace, "freed"))
                    .as(cell)
                    .isEqualTo(steps)
                    .isEqualTo(figure(String.join(" ", with.footer()), "this cell"));
        }
    }

    private static long figure(String view, String label) {
        String footer = view.substring(view.lastIndexOf('\n') + 1);
        return Long.parseLong(footer.replaceFirst(".*" + label + " ([-+]?\\d+) bytes.*", "$1"));
    }

    private static String traceOf(Outputs outputs) {
        return outputs.displays.get(0).text();
    }
}
