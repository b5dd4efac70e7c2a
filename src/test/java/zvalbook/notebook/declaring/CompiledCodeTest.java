package zvalbook.notebook.declaring;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.withinPercentage;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import zvalbook.notebook.TestNotebook;

/** The memory of included and evaluated code counts, as an estimate that is kept apart from the exact figures. */
class CompiledCodeTest {
    private final TestNotebook notebook = new TestNotebook();

    /** The figures are PHP 8.5's, for each of 4,000 evaluations. */
    @ParameterizedTest(name = "{0}")
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            $x = strlen("x") + 1;                                                       | 0
            $f = fn () => 1;                                                            | 245
            function g#() {}                                                            | 397
            function h#($a, $b = 2) { if ($a > $b) { return $a . "!"; } return [$b]; }  | 813
            new class {};                                                               | 795
            new class extends Exception { function x() {} };                            | 4028
            enum E#: int { case A = 1; case B = 2; }                                    | 2839
            class M# implements Countable { function count(): int { return 1; } }       | 1651
            """)
    void theEstimateIsCloseToPhp(String code, long bytes) {
        String measured = notebook.run("""
                $x = $f = $i = 0; $before = memory_get_usage();
                for ($i = 0; $i < 4000; $i++) { eval(str_replace('#', "$i", '%s')); }
                echo intdiv(memory_get_usage() - $before, 4000);""".formatted(code)).stdout;
        assertThat(Long.parseLong(measured)).isCloseTo(bytes, withinPercentage(10));
    }

    @Test
    void includingAnAnonymousClassLeaksAndTheFooterGivesThatApart(@TempDir Path folder) throws IOException {
        Path file = Files.writeString(folder.resolve("migration.php"), "<?php return new class { public $a = 1; };");
        notebook.run("$i = 0; $file = '" + file + "';");
        TestNotebook.Outputs leaking = notebook.run("for (; $i < 2000; $i++) { include $file; }");
        assertThat(leaking.footer())
                .contains("this cell 0 bytes")
                .anyMatch(figure -> figure.matches("compiled code (2\\d{6}) bytes \\(estimate, \\+\\1 now\\)"));
        assertThat(notebook.run("$s = str_repeat('x', $i);").footer())
                .contains("this cell +2048 bytes")
                .anyMatch(figure -> figure.matches("compiled code 2\\d{6} bytes \\(estimate\\)"));
        assertThat(notebook.run("%heap").displays.get(0).text())
                .containsPattern("compiled code \\(estimate\\) +2\\d{6}");
    }

    @Test
    void aCellsOwnDeclarationsTakeNothing() {
        notebook.run("$before = 0; $before = memory_get_usage();");
        TestNotebook.Outputs declared = notebook.run(
                "function f($a) { return $a; } class A { const X = Y; function m() {} } enum E { case One; }",
                "echo memory_get_usage() - $before;");
        assertThat(declared.stdout).isEqualTo("0");
        assertThat(declared.footer()).noneMatch(figure -> figure.startsWith("compiled code"));
    }

    @Test
    void theCodeOfAClosureGoesWithTheLastClosure() {
        String body = "$a = $a + 1;".repeat(1000);
        TestNotebook.Outputs kept = notebook.run("$f = eval('return function ($a) {" + body + "};');");
        assertThat(kept.footer()).anyMatch(figure -> figure.matches("compiled code \\d{5} bytes.*"));
        assertThat(notebook.run("unset($f);").footer())
                .contains("this cell -384 bytes")
                .anyMatch(figure -> figure.startsWith("compiled code 0 bytes"));
    }

    @Test
    void codeCountsTowardsTheMemoryLimit() {
        notebook.run("$kept = 1; ini_set('memory_limit', '4M');");
        assertThat(notebook.attempt("while (true) { eval('new class {};'); }")
                        .failure
                        .message())
                .startsWith("Allowed memory size of 4194304 bytes exhausted");
        assertThat(notebook.run("echo $kept;").stdout).isEqualTo("1");
    }

    @Test
    void anInterruptStopsTheCompilerAndLeavesNothingDeclared() {
        // The warning comes in the middle of compiling, and so the interrupt does.
        TestNotebook.Outputs outputs =
                notebook.attempt("function early() {} use Plain; $a = 1;", notebook.new Outputs() {
                    @Override
                    public void stderr(String text) {
                        notebook.session.interrupt();
                    }
                });
        assertThat(outputs.failure.name()).isEqualTo("Interrupted");
        assertThat(notebook.run("echo +function_exists('early'), +isset($a);").stdout)
                .isEqualTo("00");
    }

    @Test
    void costGivesItApart() {
        String cost =
                notebook.run("%%cost\neval('function f() {}');").displays.get(0).text();
        assertThat(cost)
                .containsPattern("Change at the end +0\\n")
                .containsPattern("Compiled code besides, at the end \\(estimate\\) +\\+\\d+");
    }

    @Test
    void editingAnEnumAgainAndAgainLeavesTheTotalAlone() {
        String cell = "enum E { case A; case B; const VERSION = %d; } E::cases();";
        notebook.run(cell.formatted(1), cell.formatted(2));
        assertThat(notebook.run(cell.formatted(3)).footer()).contains("this cell 0 bytes");
    }
}
