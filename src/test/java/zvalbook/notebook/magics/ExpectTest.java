package zvalbook.notebook.magics;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import zvalbook.notebook.TestNotebook;
import zvalbook.notebook.TestNotebook.Outputs;
import zvalbook.notebook.cell.Failure;
import zvalbook.notebook.editor.Suggestions;
import zvalbook.view.kit.Display;

class ExpectTest {
    private final TestNotebook notebook = new TestNotebook();

    @BeforeEach
    void setVariables() {
        notebook.run("""
                $a = strrev('olleh'); $b = $a; $r = $a; $s = &$r;
                $literal = 'hello'; $twin = 'hello'; $empty = []; $nothing = null;
                $i = 1; $j = 1; $f = -1.5; $n = 2; $m = &$n;
                $list = [strrev('é' . 'x'), range(1, 2)]; $map = ['k' => 'é', 5 => true, false];
                $o = new stdClass; $o->p = 3; $same = $o; $other = new stdClass;
                echo "done\\n";
                """);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "refcount($a) == 3",
                "refcount( $a )===3 // $a, $b and the reference",
                "refcount($a) != 2",
                "refcount($a) > 2",
                "refcount($a) >= 3",
                "refcount($a) < 4",
                "refcount($a) <= 3",
                "refcount($r) == 2",
                "refcount(target($r)) == refcount($a)",
                "refcount($literal) == interned",
                "refcount($literal) != 1",
                "refcount($empty) == immutable",
                "refcount($i) == none",
                "type($a) == string",
                "type($i) == int",
                "type($i) == IS_LONG",
                "type($r) == REFERENCE",
                "type(target($r)) == string",
                "type($nothing) == null",
                "type($missing) == undef",
                "type($list[1]) == array",
                "bytes($a) == 32",
                "bytes($literal) == 0",
                "bytes($list[1]) == 56 + 10 * 16",
                "reaches($list) == 32 + 216",
                "length($r) == 5",
                "count($map) == 3",
                "capacity($map) == 8",
                "layout($map) == hashed",
                "layout($list) == packed",
                "layout($empty) == none",
                "shared($a, $b)",
                "shared($a, $r)",
                "shared($n, $m)",
                "shared($literal, $twin)",
                "!shared($a, $literal)",
                "not shared($i, $j)",
                "shared($o, $other) == false",
                "shared($a, $b) == TRUE",
                "shared($a, $b) != False;",
                "!shared($a, $b) == FALSE; // they are shared",
                "refcount($a) == 3;",
                "refcount($a) == 3 ; # three",
                "type($i) == int;",
                "$i == $j;",
                "$a != 'hello;'",
                "interned($literal)",
                "!interned($a)",
                "!interned($i)",
                "$r == 'hello'",
                "$a == $literal",
                "$i != '1'",
                "$i != 1.0",
                "$f == -1.5",
                "$f < $i",
                "$nothing == null",
                "$o->p == 3",
                "$o == $same",
                "$o != $other",
                "$list[1] == [1, 2]",
                "$map == ['k' => 'é', '5' => true, 6 => FALSE]",
                "output == \"done\\n\"",
                "objects == 2",
                "garbage == 0",
                "change > 0",
                "heap > 100_000"
            })
    void aTrueClaimPassesQuietly(String claim) {
        assertThat(notebook.run("%expect " + claim).order).isEmpty();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            refcount($a) == 2       | refcount($a) is 3, but was expected to be 2.
            refcount($a) != 3       | refcount($a) is 3, but was expected not to be 3.
            refcount($a) < 3        | refcount($a) is 3, but was expected to be below 3.
            refcount($a) > 3        | refcount($a) is 3, but was expected to be above 3.
            refcount($literal) >= 1 | refcount($literal) is interned, but was expected to be at least 1.
            type($r) == string      | type($r) is reference, but was expected to be string.
            bytes($a) == bytes($i)  | bytes($a) is 32, and bytes($i) is 0.
            shared($a, $literal)    | $a and $literal share no block.
            !shared($a, $b)         | $a and $b share a block.
            interned($a)            | $a is not interned: its refcount is 3.
            $i == '1'               | $i is 1, but was expected to be "1".
            $list[1] == [2, 1]      | $list[1] is [1, 2], but was expected to be [2, 1].
            output == 'done'        | output is "done\\n", but was expected to be "done".
            """)
    void aFalseClaimFailsWithTheTruth(String claim, String message) {
        Failure failure = notebook.attempt("%expect " + claim).failure;
        assertThat(failure.name()).isEqualTo("ExpectationFailed");
        assertThat(failure.message()).isEqualTo(message);
    }

    @Test
    void theOutputOfATracedCellIsItsOwn() {
        notebook.run("echo 'before';");
        assertThat(notebook.attempt("%%trace\necho 'traced';\n%expect output == 'traced'").failure)
                .isNull();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            ``                       | needs something to measure at the end
            refcuont($a) == 1        | The nearest is refcount.
            refcount($a)             | needs one of == != < <= > >= at the end
            refcount($a) = 1         | needs one of == != < <= > >= at '= 1'
            refcount(a) == 1         | needs a path such as $a
            refcount($a == 1         | needs ')' at '== 1'
            refcount($a) ==          | needs one literal
            refcount($a) != '3'      | It is an integer.
            refcount($a) > interned  | can put only numbers in order
            type($a) != strng        | The nearest is string.
            type($a) != 'string'     | without quotes
            shared($a)               | needs ','
            shared($a, $b) && $i > 0 | takes one claim to a line
            !$i == 1                 | can negate only shared() and interned()
            $i == strlen('x')        | needs one literal
            """)
    void badSyntaxIsExplainedBeforeAnyCodeRuns(String claim, String message) {
        Outputs outputs = notebook.attempt("echo 'ran';\n%expect " + claim);
        assertThat(outputs.failure.name()).isEqualTo("UsageError");
        assertThat(outputs.failure.message()).contains(message);
        assertThat(outputs.stdout).isEmpty();
    }

    @Test
    void aClaimWithASemicolonMayFollowCode() {
        Outputs outputs = notebook.attempt("$c = $a;\r\n%expect refcount($a) == 4;\r\n%expect $i == 2;\r\n");
        assertThat(outputs.failure.message()).isEqualTo("$i is 1, but was expected to be 2.");
    }

    @Test
    void everyFalseClaimIsReported() {
        Failure failure = notebook.attempt("""
                        %expect $lst == 1
                        %expect $i == 2
                        %expect $j == 1
                        %graph
                        %expect type($a) == array
                        """).failure;
        assertThat(failure.name()).isEqualTo("ExpectationFailed");
        assertThat(failure.message().lines())
                .containsExactly(
                        "3 claims do not hold:",
                        "  $lst is not set. The nearest is $list.",
                        "  $i is 1, but was expected to be 2.",
                        "  type($a) is string, but was expected to be array.");
    }

    @ParameterizedTest
    @ValueSource(strings = {"%reset", "$i = 2;"})
    void aFalseClaimStopsWhatWouldChangeMemory(String change) {
        Outputs outputs = notebook.attempt("%expect $i == 2\n" + change + "\n%expect objects == 0");
        assertThat(outputs.failure.message()).endsWith("The cell ended there, with 1 claim not checked.");
        assertThat(notebook.run("%expect $i == 1").order).isEmpty();
    }

    @Test
    void aWrongCountShowsTheHolders() {
        Outputs outputs = notebook.attempt("%expect refcount($o) == 1");
        assertThat(outputs.order).containsExactly("display", "error");
        assertThat(outputs.text()).contains("refcount 2", "$same");
    }

    @Test
    void aPathThatLeadsNowhereIsNeitherTrueNorFalse() {
        assertThat(notebook.attempt("%expect refcount($lst) != 1").failure.message())
                .startsWith("$lst is not set. The nearest is $list");
        assertThat(notebook.attempt("%expect count($a) != 1").failure.message()).contains("the type of $a is string");
    }

    @Test
    void aQuestionPassesWithoutGivingTheAnswerAway() {
        assertThat(notebook.run("%expect refcount($a) == ?\n%expect shared($a, $b) == ?").displays)
                .extracting(Display::text)
                .containsExactly("Not answered yet: refcount($a) == ?", "Not answered yet: shared($a, $b) == ?");
    }

    @Test
    void theFooterIsThatOfTheLastCode() {
        notebook.run(
                "%reset\n$a = []; $a[] = &$a;",
                "unset($a);\n%expect garbage == 248\n%expect roots == 1",
                "gc_collect_cycles();",
                "%expect change == -248",
                "%expect change == -248");
    }

    @Test
    void anEndlessOrHugeValueIsRefused() {
        notebook.run("$loop = []; $loop[] = &$loop; $huge = range(1, 1_000_000);\n%expect count($huge) == 1_000_000");
        assertThat(notebook.attempt("%expect $loop == []").failure.message()).contains("so large or so deep");
        assertThat(notebook.attempt("%expect $huge == []").failure.message()).contains("so large or so deep");
    }

    @Test
    void tabCompletesItsWordsAndVariables() {
        assertThat(notebook.session.complete("%expect refc", 12).matches())
                .extracting(Suggestions.Match::text)
                .containsExactly("refcount");
        assertThat(notebook.session.complete("%expect type($lis", 17).matches())
                .extracting(Suggestions.Match::text)
                .containsExactly("$list");
    }
}
