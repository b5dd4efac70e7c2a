package zvalbook.notebook.table;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import zvalbook.notebook.TestNotebook;

/** The table keeps its last walk of a variable that a cell did not use, which must never hide a change. */
class UnusedVariablesTest {
    private final TestNotebook notebook = new TestNotebook();

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            $a = [[1]]; function f() { global $a; $a[0][0]++; }           | f();
            $a = [[1]]; function f() { $GLOBALS['a'][0][0]++; }           | f();
            $a = [[1]]; $name = 'a';                                      | ${$name}[0][0]++;
            $a = [[1]];                                                   | eval('$a[0][0]++;');
            $a = [[1]]; $b = &$a[0][0];                                   | $b++;
            $a = [[1]]; $b = &$a;                                         | $b[0][0]++;
            $a = [new C];                                                 | get_defined_vars()['a'][0]->p++;
            $a = [new C];                                                 | compact('a')['a'][0]->p++;
            $a = [new C]; $b = $a;                                        | $b[0]->p++;
            $a = [new C]; C::$kept = $a[0];                               | C::$kept->p++;
            $a = [new C]; $b = WeakReference::create($a[0]);              | $b->get()->p++;
            $a = [new C]; $b = new WeakMap; $b[$a[0]] = 1;                | foreach ($b as $k => $v) { $k->p++; }
            $a = [new C]; set_error_handler($a[0]->bump(...));            | echo $nothing;
            """)
    void aChangeIsSeenAlthoughTheCellDoesNotNameTheVariable(String setUp, String change) {
        notebook.run("class C { public $p = 1; static $kept; function bump() { $this->p++; } }");
        notebook.run(setUp.replace("[[1]]", "[range(1, 2)]"), "$other = 1;");
        assertThat(notebook.run(change).row("$a").change()).contains("changed in place");
    }

    @Test
    void aWalkThatWasKeptStillGivesTheBytesReachedAndFreed() {
        String bytes = notebook.run("for ($i = 0; $i < 1000; $i++) { $a[] = [$i]; }")
                .row("$a")
                .bytes();
        assertThat(notebook.run("$other = 1;").row("$a").bytes())
                .isEqualTo(bytes)
                .isEqualTo("20536 reaches 216000 more");
        assertThat(notebook.run("unset($a);").row("$a").change()).isEqualTo("unset, 236536 bytes freed");
    }
}
