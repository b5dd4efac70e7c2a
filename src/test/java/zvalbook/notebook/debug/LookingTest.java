package zvalbook.notebook.debug;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Supplier;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import zvalbook.notebook.DumpFile;
import zvalbook.notebook.TestNotebook;
import zvalbook.view.table.VariablesPanel.Line;

/** What a stop shows, and what conditions and questions can say. */
class LookingTest {
    private static final String SETUP = """
            enum Suit { case Hearts; case Spades; }
            class P {
                const K = 4;
                static $made = 0;
                public $hooked { get => 1; }
                function __construct(private $name = 'p', public $next = null) { self::$made++; }
                function __toString() { return 'text'; }
            }
            $n = 7; $x = 2.5; $s = strrev('cba'); $list = [1, 'k' => [2, 3]]; $p = new P('q', new P);
            $r = &$n; $suit = Suit::Hearts; $none = null;
            """;

    private final TestNotebook notebook = new TestNotebook();
    private final DebuggedNotebook debugged = new DebuggedNotebook(notebook);

    @ParameterizedTest
    @ValueSource(
            strings = {
                "$n * 2 - $x / 2 + 2 ** 3 % 5",
                "-$n <=> +$x",
                "$s . $n . $x",
                "\"$s and {$list['k'][1]}\"",
                "$s[-1] . $s[0] . ($s ^ '  ')",
                "$s == 'abc' && $n != '7.0' || !$list",
                "$n == 'abc' xor $list !== []",
                "$list['k']['1'] << 2 | ~$n",
                "$list['no']['deeper'] ?? $missing ?? 'neither'",
                "isset($list['k'][5]) ? 1 : ($none ?: 3)",
                "empty($missing) && isset($p->next, $s[2])",
                "$none?->name",
                "$p instanceof P && $p instanceof Stringable && !$p instanceof Unknown && $p !== $p->next",
                "$suit === Suit::Hearts",
                "P::K + P::$made + PHP_INT_SIZE",
                "count($list) + strlen($s) + spl_object_id($p)",
                "is_int($r) && is_array($list) && array_key_exists('k', $list) && str_contains($s, 'b')"
            })
    void anExpressionHasTheValueThatTheVmGivesIt(String expression) {
        notebook.run(SETUP);
        assertThat(atStop(() -> debugged.evaluate(0, expression)))
                .isEqualTo(notebook.run(expression).result.strip());
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            $n = 1          | $n = 1 could change memory
            $n++            | could change memory
            new P           | could change memory
            $p->m()         | could change memory
            sort($list)     | Calling sort() could change memory
            count()         | takes exactly 1 plain argument
            unset($n);      | not one expression
            $n +            | ParseError
            $missing > 1    | $missing is not set
            $list[9]        | $list[9] is not set
            $n / 0          | DivisionByZeroError
            $s + 1          | TypeError
            $p == 'text'    | could run its code
            $p . ''         | Only scalars
            $p->hooked      | Only the object's code
            Suit::Spades    | has no value until code has used it
            %reset          | At a stop you can ask
            %memory off     | At a stop you can ask
            %why $lsit      | The nearest is $list
            """)
    void whatCouldChangeMemoryIsRefused(String question, String reason) {
        notebook.run(SETUP);
        assertThat(atStop(() -> debugged.evaluate(0, question)))
                .startsWith("refused")
                .contains(reason);
    }

    @Test
    void aDumpAtAStopHasTheLocals(@TempDir Path folder) throws IOException {
        String cell = "function f($x) {\n  echo 1;\n}\nf(new stdClass);";
        debugged.breakAt(cell, 2);
        debugged.ask(cell, () -> debugged.evaluate(0, "%dump " + folder.resolve("heap")));
        assertThat(DumpFile.read(folder.resolve("heap"))
                        .at("f() at In[1]:2", "$x")
                        .name())
                .isEqualTo("stdClass");
    }

    @Test
    void aConditionChoosesTheTurn() {
        String cell = "for ($i = 0; $i < 9; $i++) {\n  echo $i;\n}";
        DebugSource source = new DebugSource.CellText(cell);
        debugged.debugger.setBreakpoints(source, List.of(new Breakpoints.Request(2, "$i % 4 == 3")));
        assertThat(debugged.ask(cell, () -> debugged.evaluate(0, "$i"))).containsExactly("int(3)", "int(7)");

        assertThat(debugged.debugger
                        .setBreakpoints(source, List.of(new Breakpoints.Request(2, "f($i)")))
                        .get(0)
                        .problem())
                .contains("Calling f() could change memory");
        assertThat(debugged.walk(cell)).isEmpty();
    }

    @Test
    void aCommentGivesABreakpointItsCondition() {
        String cell = "$a = range(1, 3);\nfor ($i = 0; $i < 4; $i++) {\n  $b[] = $a; // stop if refcount($a) == 3\n}";
        assertThat(debugged.walk(cell)).isEmpty();
        debugged.breakAt(cell, 3);
        assertThat(debugged.ask(cell, () -> debugged.evaluate(0, "$i"))).containsExactly("int(2)");
    }

    @Test
    void aConditionWithoutAnAnswerStopsAndSaysWhy() {
        String cell = "echo 1; # stop if $missing\necho 2; // stop if f()";
        debugged.breakAt(cell, 1, 2);
        assertThat(debugged.run(cell, () -> StepKind.CONTINUE).stderr)
                .contains("The condition $missing has no answer. $missing is not set.", "Calling f()");
        assertThat(debugged.stops).hasSize(2);
    }

    @Test
    void eachFrameListsItsZvals() {
        String cell =
                "function f($list, $n) {\n  $list[] = $n;\n  return $list;\n}\n$list = range(1, 3);\nf($list, 4);";
        debugged.breakAt(cell, 2, 3);
        List<List<FrameViews.Scope>> stops = debugged.ask(cell, () -> debugged.debugger.scopes(0));
        assertThat(stops.get(0)).extracting(FrameViews.Scope::name).containsExactly("Locals", "Globals", "Views");
        assertThat(stops.get(0).get(0).lines()).extracting(Line::name).containsExactly("$list", "$n");
        assertThat(stops.get(0).get(0).lines().get(0).words()).contains("rc 2", "216 B", "#1");
        assertThat(stops.get(1).get(0).lines().get(0).words()).contains("rc 1", "216 B", "#2");
        assertThat(stops.get(1).get(1).lines().get(0).name()).isEqualTo("global $list");
        assertThat(stops.get(1).get(1).lines().get(0).words()).contains("rc 1", "#1");
    }

    @Test
    void whyNamesTheFramesThatHoldAValue() {
        String cell =
                "function f($x, $n) {\n  if ($n) return f($x, $n - 1);\n  echo 1;\n}\n$a = range(1, 3);\nf($a, 1);";
        debugged.breakAt(cell, 3);
        String why = debugged.ask(cell, () -> debugged.evaluate(2, "%why $x")).get(0);
        assertThat(why)
                .containsPattern("(?s)\\$a .*\\$x in f\\(\\).*\\$x in f\\(\\)")
                .doesNotContain("not found");
    }

    @Test
    void unsetIsPredictedForTheSelectedFrame() {
        String cell = "function f() {\n  $o = new stdClass; $o->self = $o; $t = strrev('ab');\n  echo 1;\n}\nf();";
        debugged.breakAt(cell, 3);
        assertThat(debugged.ask(cell, () -> debugged.evaluate(0, "%why $o") + debugged.evaluate(0, "%why $t"))
                        .get(0))
                .contains("garbage", "32 bytes");
    }

    @Test
    void theViewsAreOfTheStoppedFrame() {
        String cell =
                "class C { public $v = [1];\n function m($local) {\n echo 1; } }\n$global = 5;\n(new C)->m(range(1, 2));";
        debugged.breakAt(cell, 3);
        List<String> questions =
                List.of("%graph", "%zval $local", "%memory", "%expect refcount($local) == 1", "$this->v[0]", "$global");
        List<String> answers = debugged.ask(cell, () -> questions.stream()
                        .map(question -> debugged.evaluate(0, question))
                        .toList())
                .get(0);
        assertThat(answers.get(0)).contains("$local", "$this");
        assertThat(answers.get(1)).contains("zend_array");
        assertThat(answers.get(2)).contains("C::m()", "$local", "$global");
        assertThat(answers.subList(3, 6)).containsExactly("True.", "int(1)", "refused: $global is not set.");
    }

    @Test
    void aVariableIsRenderedBetweenCellsToo() {
        notebook.run("$a = range(1, 3);");
        assertThat(debugged.debugger.render(0, "$a").html()).contains("zend_array");
    }

    private String atStop(Supplier<String> question) {
        debugged.breakAt("echo 1;", 1);
        return debugged.ask("echo 1;", question).get(0);
    }
}
