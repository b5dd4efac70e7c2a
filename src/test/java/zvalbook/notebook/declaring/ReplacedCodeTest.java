package zvalbook.notebook.declaring;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import zvalbook.notebook.TestNotebook;

/** Code that a later cell has replaced is freed, but not while anything can still run it. */
class ReplacedCodeTest {
    private static final String DECLARATIONS = """
            function f() { static $calls = [0]; echo ['old', 'f'][+!$calls]; return true; }
            function g() { yield; echo ['old', 'g'][rand(0, 0)]; }
            trait T { public $list = ['old']; function t() { echo ['old', 't'][rand(0, 0)]; } }
            interface I { const K = ['old']; }
            class P { static $p = ['old']; static function s() { echo ['old', 's'][rand(0, 0)]; return true; } }
            class A extends P implements I { use T; function k() { echo self::K[rand(0, 0)]; } }
            class It extends ArrayIterator { function count(): int { echo ['old', 1][rand(0, 0)]; return 0; } }
            enum E { case One; const First = self::One; function m() { echo ['old', 'm'][rand(0, 0)]; } }
            function outer() { class Inner { const K = ['old']; } }
            """;

    private final TestNotebook notebook = new TestNotebook();

    @ParameterizedTest(name = "{0}")
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            $x = f(...);                                                        | $x();
            $x = g(); $x->current();                                            | $x->next();
            $x = (function () { f(yield); })(); $x->current();                  | $x->next();
            $x = (function () { P::s(yield); })(); $x->current();               | $x->next();
            $x = (function ($c) { $c::{yield}(); })('P'); $x->current();        | $x->send('s');
            $x = new A;                                                         | $x->t();
            $x = new A;                                                         | $x->k();
            $x = new A;                                                         | $x::s();
            class Heir extends P { static function z() {} }                     | Heir::s();
            $x = Closure::bind(static fn () => self::s(), null, P::class);      | $x();
            $x = E::First;                                                      | $x->m();
            spl_autoload_register('P::s');                                      | class_exists('None');
            $x = new CallbackFilterIterator(new ArrayIterator([1]), 'f');       | $x->rewind();
            $x = new ArrayObject([], 0, 'It');                                  | $x->getIterator()->count();
            outer(); $x = outer(...);                                           | $x(); echo Inner::K[0];
            """)
    void whatCanStillRunIsKept(String holder, String use) {
        // Heir does not fit the new P, and so keeps the old one.
        String again = DECLARATIONS.replace("old", "new").replace("class P {", "class P { function z() {}");
        notebook.run(DECLARATIONS, holder, again, "class Inner {}", again);
        assertThat(notebook.run(use).stdout).isEqualTo("old");
        notebook.run("unset($x);", again);
    }

    @Test
    void runningACellAgainTakesNoMoreMemory() {
        String cell = DECLARATIONS + "f(); $a = new A; $e = E::First; P::$p[] = $a;";
        notebook.run(cell, cell, cell);
        assertThat(notebook.run(cell).footer()).contains("this cell 0 bytes");
    }

    @Test
    void aReplacedFunctionLetsGoOfItsLiterals() {
        assertThat(notebook.run("function f() { return [1, 2]; } $a = f();")
                        .row("$a")
                        .refcount())
                .isEqualTo("2");
        assertThat(notebook.run("function f() {}").row("$a").refcount()).isEqualTo("1");
    }
}
