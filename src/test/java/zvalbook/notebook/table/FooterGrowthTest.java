package zvalbook.notebook.table;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import zvalbook.inspect.changes.Report;
import zvalbook.inspect.changes.UnseenMemory.Growth;
import zvalbook.notebook.TestNotebook;

/** The footer says what the heap's change went to, where no variable's row does. */
class FooterGrowthTest {
    private final TestNotebook notebook = new TestNotebook();

    @ParameterizedTest(name = "{0}")
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            object store             | for ($i = 0; $i < 3000; $i++) { $a[] = new stdClass; } unset($a);
            symbol table             | for ($i = 0; $i < 100; $i++) { ${"v$i"} = $i; }
            output buffers           | ob_start(); echo str_repeat('x', 100000);
            statics                  | function f() { static $all; $all[] = str_repeat('x', 3000000); } f();
            statics                  | class C { static $p; } C::$p = range(1, 100);
            literals                 | function f() { return [1, [2]]; }
            class tables             | enum Suit: string { case Hearts = 'h'; } Suit::from('h');
            table of constants       | define('K', range(1, 9));
            superglobals             | $_SERVER['k'] = range(1, 9);
            autoloaders              | spl_autoload_register(fn () => 1);
            shutdown functions       | register_shutdown_function('is_array', range(1, 9));
            error handling           | set_error_handler(fn () => true);
            ini settings             | ini_set('precision', strrev('01'));
            stream tables            | fclose(fopen('php://memory', 'r'));
            time zone cache          | new DateTimeZone('Europe/Paris');
            weak references          | WeakReference::create(new stdClass);
            stat cache               | is_dir(strrev('/.'));
            table of array iterators | function f($n) { $a = [1]; foreach ($a as &$v) { $n && f($n - 1); } } f(20);
            """)
    void withNoVariableChangedThePartsAddUpToTheChange(String part, String code) {
        String text = notebook.run(code).text();
        Report report = notebook.session.report();
        assertThat(text).contains("outside the variables: ", part + " +");
        assertThat(report.growth().stream().mapToLong(Growth::bytes).sum())
                .as(text)
                .isEqualTo(report.heapChange());
    }

    @Test
    void whatAVariableShowsIsLeftOut() {
        assertThat(notebook.run("$a = range(1, 9);").text()).doesNotContain("outside");
        assertThat(notebook.run("for ($i = 0; $i < 1024; $i++) { $all[] = new stdClass; }")
                        .footer())
                .contains("outside the variables: object store +8192");
    }

    @Test
    void aBlockThatOnlyChangesHandsIsNoGrowth() {
        notebook.run("class C { static $p; } function f() { return [1]; } C::$p = range(1, 9); $a = C::$p; $b = f();");
        assertThat(notebook.run("$a[] = 1; $b[] = 1;").text()).doesNotContain("outside");
        assertThat(notebook.run("$d = C::$p; $c = range(1, 99);").text()).doesNotContain("outside");
    }

    @Test
    void aPartThatShrinksIsNamedToo() {
        notebook.run("ob_start();");
        assertThat(notebook.run("ob_end_clean();").text()).contains("outside the variables: output buffers -");
    }
}
