package zvalbook.notebook.declaring;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import zvalbook.notebook.TestNotebook;

/** Running a cell again must not leave behind what its earlier declarations held. */
class RedeclarationTest {
    private final TestNotebook notebook = new TestNotebook();

    @Test
    void aReplacedFunctionLetsGoOfItsStaticVariablesBeforeTheCellRuns() {
        String cell = "function f() { static $cache; $cache ??= str_repeat('x', 80_000_000); } f();";
        notebook.run(cell, cell, cell);
        assertThat(notebook.run("echo memory_get_usage() < 90_000_000 ? 'once' : 'more';").stdout)
                .isEqualTo("once");
    }

    @Test
    void aReplacedClassLetsGoOfItsSingleton() {
        String cell = "class One { static $it; function __destruct() { echo 'freed'; } } One::$it = new One;";
        assertThat(notebook.run(cell).stdout).isEmpty();
        assertThat(notebook.run(cell).stdout).isEqualTo("freed");
        assertThat(notebook.run("final " + cell).stdout).isEqualTo("freed");
    }

    @Test
    void anOldObjectSeesTheDefaultsOfItsClassAgain() {
        String declaration =
                "class K { static $n = 1; static $m = [M]; function sum() { return self::$n + self::$m[0]; } }";
        notebook.run(
                declaration + " const M = 10; $old = new K; K::$n = 5; K::$m = [50]; $old->sum();",
                "final " + declaration);
        assertThat(notebook.run("echo $old->sum();").stdout).isEqualTo("11");
    }

    @Test
    void staticsThatASubclassStillInheritsStayAndHaveARow() {
        notebook.run("class A { static $n = 1; } class B extends A {} A::$n = 2;");
        assertThat(notebook.run("final class A {}").row("A::$n").value()).isEqualTo("2");
        assertThat(notebook.run("echo B::$n;").stdout).isEqualTo("2");
    }
}
