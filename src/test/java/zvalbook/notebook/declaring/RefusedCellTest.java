package zvalbook.notebook.declaring;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import zvalbook.notebook.TestNotebook;

/** A cell that fails to compile changes nothing. */
class RefusedCellTest {
    private static final String MISTAKE = " function broken(): void { return 1; }";

    private final TestNotebook notebook = new TestNotebook();

    @ParameterizedTest
    @ValueSource(
            strings = {
                "class Db { static $rows = []; const C = 1; }",
                "class Db { static $rows = [1]; const C = 2; }",
                "class Db { const C = 2; } class Kid extends Db { public $p = [1]; }",
                "function next_id() { return [0]; }",
                "function fresh() { return [1]; } class Fresh { public $p = [1]; }",
                "class Fresh implements Countable { public $p = [1]; function count(): int { return 0; } }",
                "use Other\\Db;",
                "function next_id() {} function next_id() { return [1]; }",
                "class Db { function m($a) {} } class Bad extends Db { function m() { return [1]; } }",
                "eval('class Db {} function fresh() {} function broken(): void { return 1; }'); //",
            })
    void whatItDeclaredIsTakenBack(String declarations) {
        notebook.run(
                "class Db { static $rows = []; const C = 1; } class Kid extends Db {}",
                "function next_id() { static $n = 0; return [Db::C, 0][0] + $n++; }",
                "Db::$rows[] = $db = new Kid; next_id();");
        TestNotebook.Outputs refused = notebook.attempt(declarations + MISTAKE);
        assertThat(refused.failure).isNotNull();
        assertThat(refused.stderr).isEmpty();
        assertThat(refused.row("$db").change()).isEmpty();
        if (!declarations.startsWith("eval")) {
            assertThat(refused.footer()).contains("this cell 0 bytes");
        }
        notebook.run("$later = 1;");
        assertThat(notebook.run("""
                echo count(Db::$rows), Db::C, next_id(), +($db instanceof Kid), +($db instanceof Db),
                    +function_exists('fresh'), +class_exists('Fresh');
                """).stdout).isEqualTo("1121100");
    }

    @Test
    void aClassThatIsRefusedAfterAutoloadingLeavesTheOldOne() {
        notebook.run(
                "spl_autoload_register(fn () => null); interface I { function m(): Countable; }",
                "class A { static $n = 1; } A::$n = 2;");
        assertThat(notebook.attempt("class A implements I { function m(): Missing {} }").failure)
                .isNotNull();
        assertThat(notebook.run("echo A::$n;").stdout).isEqualTo("2");
    }
}
