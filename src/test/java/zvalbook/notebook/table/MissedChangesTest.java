package zvalbook.notebook.table;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import zvalbook.notebook.TestNotebook;
import zvalbook.notebook.TestNotebook.Outputs;

/** "This cell" is blank only for what has not changed, and no view calls unset what it merely has no room for. */
class MissedChangesTest {
    private static final String MANY_VARIABLES = "for ($i = 0; $i < 300; $i++) { ${\"v$i\"} = [$i]; }\n";

    /** More to walk than the table takes on, so that little is left for the rows after these. */
    private static final String TOO_MUCH =
            "$numbers = range(1, 2000000); for ($i = 0; $i < 35; $i++) { ${\"v$i\"} = [$numbers]; }";

    private final TestNotebook notebook = new TestNotebook();

    @ParameterizedTest(name = "{1}")
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            $k = new A; $a = new WeakMap; $a[$k] = 1;                | $a[$k] = 2;
            $k = new A; $a = new WeakMap; $a[$k] = 1;                | $k = null; $k = new A; $a[$k] = 1;
            $k = new A; $a = WeakReference::create($k);              | unset($k);
            $a = [0]; $a[0] = 'LONGa';                               | $a[0] = 'LONGb';
            $a = [new A];                                            | $a[0] = null; $a[0] = new B;
            $a = [new A];                                            | $a[0] = null; $a[0] = new A;
            $a['Ez'] = 1;                                            | unset($a['Ez']); $a['FY'] = 1;
            $a['x'] = $a['y'] = 1;                                   | unset($a['y']); $a['y'] = 1;
            $a[] = 0.0;                                              | $a[0] = -0.0;
            $a = range(1, 3); next($a);                              | next($a);
            $a = str_repeat('x', 3000000);                           | $a[2999999] = 'y';
            $a = function () { static $n = 0; $n++; }; $a();         | $a();
            $a = (function () { yield 1 => 1; yield 1 => 1; })();    | $a->next();
            $a = new ArrayIterator([1, 1]);                          | $a->next();
            $a = fopen('php://memory', 'r+'); fwrite($a, 'text');    | rewind($a);
            $r = fopen('php://output', 'w'); $a = [$r];              | fclose($r);
            """)
    void aChangeInPlaceIsSeen(String setUp, String change) {
        notebook.run("class A {} class B {}", setUp.replace("LONG", "x".repeat(64)));
        assertThat(notebook.run(change.replace("LONG", "x".repeat(64)))
                        .row("$a")
                        .change())
                .isEqualTo("changed in place");
    }

    @Test
    void anObjectThatOnlyGotAPropertyTableHasTheSameContents() {
        notebook.run("class B { private $p = 1; } $b = new B; $c = &$b;");
        assertThat(notebook.run("foreach ($b as &$v) {}").row("$b").change()).isEqualTo("took 56 bytes before");
    }

    @Test
    void aRowThatWasWalkedOnlyInPartSaysSoAndStaysInView() {
        notebook.run(TOO_MUCH, "$late = range(1, 100000);");
        Outputs table = notebook.run("$late[99999] = 0;");
        assertThat(table.row("$late").change()).isEqualTo("not fully compared");
        assertThat(table.symbolsInView()).contains("$late").doesNotContain("$v0");
        assertThat(notebook.run("$late[5] = 0;").row("$late").change()).isEqualTo("changed in place");
    }

    @Test
    void aVariableAmongTooManyGetsARowWhenItChanges() {
        assertThat(notebook.run(MANY_VARIABLES).text()).contains("New, changed or unset, but left out: 108 symbols.");
        Outputs table = notebook.run("$v150[0]++; $v151 = 0; unset($v152);");
        assertThat(table.row("$v150").change()).isEqualTo("changed in place");
        assertThat(table.row("$v151").change()).isEqualTo("was a block not shown, 216 bytes freed");
        assertThat(table.row("$v152").change()).isEqualTo("unset, 216 bytes freed");
        assertThat(table.text()).doesNotContain("but left out");
    }

    @Test
    void symbolsBeyondThoseThatAreFollowedAreCounted() {
        notebook.run(MANY_VARIABLES.replace("300", "10200"));
        assertThat(notebook.run("$v10000 = 0;").text()).contains("Left out, and not fully compared: 108 symbols.");
        assertThat(notebook.run("%memory $v10000").row("$v10000").change())
                .isEqualTo("not shown before, not fully compared");
    }

    @Test
    void aStaticAmongTooManyGetsARowWhenItChangesOrIsNamed() {
        notebook.run("for ($i = 0; $i < 150; $i++) { eval(\"class C$i { static \\$p; } C$i::\\$p = 1;\"); }");
        assertThat(notebook.run("C140::$p++;").row("C140::$p").change()).isEqualTo("was 1");
        assertThat(notebook.run("%memory C141::$p").row("C141::$p").value()).isEqualTo("1");
    }

    @Test
    void aStaticThatIsGoneHasARowForOneCell() {
        notebook.run("function f() { static $n; $n = strrev('abc'); } f();");
        assertThat(notebook.run("function f() { return 1; }").row("f()::$n").change())
                .isEqualTo("went with the old declaration, 64 bytes freed");
    }

    @Test
    void memoryOnTheLastLineShowsAVariableAmongTooMany() {
        TestNotebook.Row row = notebook.run(MANY_VARIABLES + "%memory $v150").row("$v150");
        assertThat(row.value()).isEqualTo("[150]");
        assertThat(row.change()).isEqualTo("new");
    }

    @Test
    void memoryShowsAPredefinedVariableThatIsNamed() {
        Outputs table = notebook.run("%memory $argc");
        assertThat(table.row("$argc").type()).isEqualTo("LONG");
        assertThat(table.footer().get(0)).startsWith("0 zvals");
    }

    @Test
    void aTooltipShowsAVariableAmongTooManyAndNumbersNoBlock() {
        TestNotebook other = new TestNotebook();
        notebook.run(MANY_VARIABLES);
        other.run(MANY_VARIABLES);
        assertThat(notebook.session.describe("$v150", 2).orElseThrow().text()).contains("[150]", "216");
        assertThat(notebook.run("$z = [$i];").displays).isEqualTo(other.run("$z = [$i];").displays);
    }

    @Test
    void versionsCallsNoVariableUnsetThatOneSideHadNoRoomFor() {
        String text = notebook.run("%%versions\n" + "if (PHP_MAJOR_VERSION > 7) { $new = 1; }"
                        + MANY_VARIABLES.replace("[$i]", "$i"))
                .text();
        assertThat(text.lines().filter(line -> line.contains("UNDEF")))
                .singleElement()
                .asString()
                .contains("$new");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            $a = function () { return [1, [2, 3]]; };
            $x = 1; $a = [function () use ($x) { static $s = [5]; return fn () => [$x, [6]]; }];
            """)
    void theLastClosureOfACellTakesItsLiteralsAlong(String cell) {
        notebook.run(cell);
        Outputs table = notebook.run("$a = null;");
        String freed = table.footer().get(2).replace("this cell -", "");
        assertThat(table.row("$a").change()).endsWith(", " + freed + " freed");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            $a = new stdClass; $a->f = function () use ($a) { return [1, [2]]; }; $a = null;
            $a = new stdClass; $a->a = $a; $w = WeakReference::create($a); $m = new WeakMap; $m[$a] = 1; $a = null;
            $a = new stdClass; $a->a = $a; $a->text = str_repeat('x', 3000000); $a = null;
            """)
    void theFootersGarbageHasAllThatTheCollectorFrees(String cell) {
        String garbage = notebook.run(cell).footer().get(4);
        String freed = notebook.run("gc_collect_cycles();").footer().get(2).replace("this cell -", "");
        assertThat(garbage).startsWith("garbage " + freed + " in ");
    }
}
