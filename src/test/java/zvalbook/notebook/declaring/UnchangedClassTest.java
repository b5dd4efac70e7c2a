package zvalbook.notebook.declaring;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import zvalbook.notebook.TestNotebook;

/** Running a class's cell again gives the same class, with fresh statics. */
class UnchangedClassTest {
    private static final String DECLARATIONS = """
            interface Shape { const SIDES = [3, 4]; }
            trait Counts { static $made = 0; function calls() { static $n = 0; return ++$n; } }
            enum Suit: string { case Hearts = 'h'; }
            abstract class Base { static $all = [Suit::Hearts]; }
            class Square extends Base implements Shape { use Counts; public Suit $suit = Suit::Hearts; }
            """;

    private final TestNotebook notebook = new TestNotebook();

    @Test
    void existingObjectsStillPassEveryCheck() {
        notebook.run(
                DECLARATIONS,
                "$s = new Square; $h = Suit::Hearts; function f(Square&Shape $s, Suit $h): Base { return $s; }");
        TestNotebook.Outputs again = notebook.run(DECLARATIONS);
        assertThat(again.stderr).isEmpty();
        assertThat(again.row("$s").change()).isEmpty();
        assertThat(notebook.run(DECLARATIONS).footer()).contains("this cell 0 bytes");
        assertThat(notebook.run("echo +(f($s, $h) instanceof Square), +($h === Suit::from('h')), +($s == new Square);")
                        .stdout)
                .isEqualTo("111");
    }

    @Test
    void staticsStartAgainBeforeTheCodeBelowRuns() {
        String use = "$s = new Square; Square::$all[] = 1; echo ++Square::$made, $s->calls(), count(Square::$all);";
        assertThat(notebook.run(DECLARATIONS + use, DECLARATIONS + use).stdout).isEqualTo("112");
        assertThat(notebook.run(use).stdout).isEqualTo("223");
    }

    @Test
    void theAnonymousClassesInItsMethodsStartAgain() {
        String cell = """
                class Factory {
                    static function direct() { return new class { static $made = 0; }; }
                    static function lazy() { return fn () => new class { function next() { static $n = 0; return ++$n; } }; }
                }
                $made = Factory::direct();
                echo ++$made::$made, Factory::lazy()()->next();
                """;
        assertThat(notebook.run(cell, cell).stdout).isEqualTo("11");
    }

    @Test
    void aSubclassFromAnotherCellSeesTheFreshStatics() {
        String base = "class Base { static $list = [M]; } const M = 1;";
        notebook.run(
                base, "class Kid extends Base {} function n() { return count(Kid::$list); } Kid::$list[] = 2; n();");
        assertThat(notebook.run(base, "echo n();").stdout).isEqualTo("1");
    }

    @ParameterizedTest(name = "{1}")
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            class A { function m() { return 1; } }         | /** Doc. */ class A {  function m(){return 1;} /* end */ } | 1
            class A { function m() { return new B; } }     | use X\\Y; class A { function m() { return new B; } }       | 1
            class A { function m() { return __DIR__; } }   | class A { function m() { return __DIR__; } }               | 1
            class A { function m() { return 1; } }         | class A { function m() { return 1.0; } }                   | 0
            class A { function m() { return new B; } }     | use X\\B; class A { function m() { return new B; } }       | 0
            class A { function m() { return __FILE__; } }  | class A { function m() { return __FILE__; } }              | 0
            class A {}                                     | declare(strict_types=1); class A {}                        | 0
            class A {}                                     | final class A {}                                           | 0
            class A { public $p = N; } const N = 1;        | class A { public $p = N; } const N = 2;                    | 0
            """)
    void onlyWhatChangesItsMeaningIsAnEdit(String first, String second, String stays) {
        assertThat(notebook.run(first, "$a = new A;", second, "echo +($a instanceof A);").stdout)
                .isEqualTo(stays);
    }

    @Test
    void errorsPointAtWhereTheClassStandsNow() {
        String declaration = "class A {\n function m() {\n return (fn () => new Exception)();\n }\n}";
        notebook.run(declaration + " $a = new A;", "\n\n" + declaration);
        assertThat(notebook.run("$e = $a->m(); echo $e->getFile(), ':', $e->getLine(), ' ', $e->getTrace()[0]['line'];")
                        .stdout)
                .isEqualTo("In[2]:5 5");
    }

    @Test
    void oneCellStillCannotDeclareAClassTwice() {
        notebook.run("class A {}");
        assertThat(notebook.attempt("class A {} class A {}").traceback()).contains("Cannot redeclare class A");
    }
}
