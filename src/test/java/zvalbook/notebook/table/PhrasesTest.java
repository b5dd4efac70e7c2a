package zvalbook.notebook.table;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import zvalbook.notebook.TestNotebook;

/** The "This cell" column. */
class PhrasesTest {
    private final TestNotebook notebook = new TestNotebook();

    @ParameterizedTest(name = "{0} then {1}")
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            $x = 0;                              | $a = 1;                 | new
            $a = 1;                              | $a = 1;                 | ``
            $a = 1;                              | $a = 2;                 | was 1
            $a = 1;                              | $a = 1.0;               | was 1
            $a = NAN;                            | $x = 0;                 | ``
            $a = 'text';                         | $a = 'text';            | ``
            $a = 'text';                         | $a = 'other';           | was interned "text"
            $a = 'text';                         | $a .= '!';              | copied from an interned string
            $a = [];                             | $a[] = 1;               | was []
            $a = strrev('abc');                  | $a = strrev('abc');     | was #1, 32 bytes freed
            $a = strrev('abc');                  | $b = $a;                | refcount was 1
            $a = $b = strrev('abc');             | $a = 0;                 | was #1
            $a = $b = strrev('abc');             | $a .= 'd';              | separated from $b
            $a = $b = range(1, 3);               | $a[] = 4;               | separated from $b
            $b = range(1, 3);                    | $a = $b; $a[] = 4;      | new, separated from $b
            $a = range(1, 3); $b = [$a];         | $a[] = 4;               | separated from $b[0]
            $a = range(1, 3); $b = [[[[[$a]]]]]; | $a[] = 4;               | separated from #1
            $a = strrev('abc');                  | $a .= 'd';              | length was 3
            $a = strrev('abc');                  | $a .= 'defgh';          | length was 3, took 32 bytes before
            $a = str_repeat('x', 500);           | $a[400] = 'y';          | changed in place
            $a = range(1, 500);                  | $a[400] = 0;            | changed in place
            $a = [new stdClass]; $a[0]->p = 1;   | $a[0]->p = 2;           | changed in place
            $a = range(1, 3);                    | $a[] = 4;               | count was 3
            $a = range(1, 3);                    | $a['k'] = 4;            | count was 3, was packed, took 216 bytes before
            $a = ['b' => 2, 'a' => rand(1, 1)];  | sort($a);               | became a reference, changed in place, was hashed, took 376 bytes before
            $a = 1;                              | $b = &$a;               | became a reference
            $a = range(1, 3);                    | $b = &$a;               | became a reference
            $a = 1; $b = &$a;                    | $b = 2;                 | was 1
            $a = 1; $b = &$a;                    | unset($b);              | refcount was 2
            $a = 1; $b = &$a; $c = 1;            | $a = &$c;               | left reference #1
            $a = range(1, 3); $b = &$a;          | $c = $a;                | target's refcount was 1
            $a = fopen('php://memory', 'r');     | fclose($a);             | closed
            class A {} $a = new A;               | class A { public $p; }  | its class was declared again
            $a = 1;                              | unset($a);              | unset
            $a = new stdClass;                   | unset($a);              | unset, 40 bytes freed
            $a = [strrev('abc')];                | unset($a);              | unset, 248 bytes freed
            $a = [$b = strrev('abc')];           | unset($a);              | unset, 216 bytes freed
            $b = 0; $a = $b = strrev('abc');     | unset($a);              | unset, still held by $b
            $a = strrev('abc'); $b = [$a];       | unset($a);              | unset, still held by $b[0]
            $a = strrev('x y'); $b = [[[[$a]]]]; | unset($a);              | unset, still held elsewhere
            $b = strrev('abc'); $a = $b;         | unset($a, $b);          | unset, freed with $b
            $b = [strrev('abc')]; $a = $b[0];    | unset($a, $b);          | unset, freed with its container
            $a = new stdClass; $a->self = $a;    | unset($a);              | unset, left as garbage
            $a = new stdClass; $a->self = $a;    | $a = null;              | was #1, left as garbage
            """)
    void saysWhatTheCellDid(String before, String cell, String phrase) {
        assertThat(notebook.run(before, cell).row("$a").change()).isEqualTo(phrase);
    }

    @Test
    void amongTooManyVariablesNoneIsCalledNewOnAGuess() {
        notebook.run("for ($i = 0; $i < 1000; $i++) { ${\"v$i\"} = $i; }");
        assertThat(notebook.run("%memory $v500").row("$v500").change()).isEqualTo("not shown before");
    }

    @Test
    void aSeparationIsRememberedThroughThousandsOfLaterOnes() {
        notebook.run("$a = $b = range(1, 3);");
        String cell = "$a[] = 4; for ($i = 0; $i < 10000; $i++) { $c = $b; $c[] = $i; }";
        TestNotebook.Outputs outputs = notebook.run(cell);
        assertThat(outputs.row("$a").change()).isEqualTo("separated from $b");
        assertThat(outputs.row("$c").change()).isEqualTo("new, separated from $b");
    }

    @Test
    void anUnsetVariableHasARowForOneCell() {
        assertThat(notebook.run("$a = 1;", "unset($a);").row("$a"))
                .isEqualTo(new TestNotebook.Row("UNDEF", "", "", "", "", "unset"));
        assertThat(notebook.run("$b = 1;").symbolsInView()).containsExactly("$b");
    }
}
