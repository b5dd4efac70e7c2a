package zvalbook.notebook.table;

import static org.assertj.core.api.Assertions.assertThat;
import static zvalbook.notebook.TestNotebook.children;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.w3c.dom.Element;
import zvalbook.notebook.TestNotebook;
import zvalbook.notebook.TestNotebook.Outputs;
import zvalbook.notebook.TestNotebook.Row;

class TableTest {
    private static final String THIRTEEN_VARIABLES = "for ($i = 1; $i < 13; $i++) { ${\"v$i\"} = $i; }";

    private final TestNotebook notebook = new TestNotebook();

    @Test
    void thePlainTableBreaksLongLinesBetweenPhrases() {
        String text = notebook.run(
                        "$list = range(1, 3); $copy = $list; $s = strrev('olleh'); $r = &$s;", "$copy[] = 4;")
                .text();
        assertThat(text.lines()).contains("  this cell: separated from $list").allMatch(line -> line.length() <= 100);
    }

    @Test
    void drawsEachKindOfRow() {
        Outputs table = notebook.run("""
                $a = strrev('olleh'); $list = range(1, 3); $copy = $list; $r = 5; $s = &$r;
                $t = 'text'; $i = 1; $e = []; $u = strrev('cba'); $w = $u; $v = &$u;
                """);
        assertThat(children(table.document(), "th"))
                .map(Element::getTextContent)
                .containsExactly("Symbol", "zval type", "Value", "Refcount", "Heap bytes", "Block", "This cell");
        assertThat(table.row("$a")).isEqualTo(new Row("STRING", "\"hello\"", "1", "32", "#1", "new"));
        assertThat(table.row("$list"))
                .isEqualTo(new Row("ARRAY packed, 3 of 8", "[1, 2, 3]", "2", "216", "#2, shared with $copy", "new"));
        assertThat(table.row("$r"))
                .isEqualTo(new Row("REFERENCE to LONG", "5", "2", "32", "#3, shared with $s", "new"));
        assertThat(table.row("$t"))
                .isEqualTo(new Row("STRING", "\"text\"", "interned", "0", "with the compiled code", "new"));
        assertThat(table.row("$i")).isEqualTo(new Row("LONG", "1", "", "0", "in the zval", "new"));
        assertThat(table.row("$e"))
                .isEqualTo(new Row("ARRAY", "[]", "immutable", "0", "the shared empty array", "new"));
        String blocks = "#4, shared with $v → #5, shared with $w";
        assertThat(table.row("$u"))
                .isEqualTo(new Row("REFERENCE to STRING", "\"abc\"", "2 → 2", "32 → 32", blocks, "new"));
    }

    @Test
    void aStaticOfAReplacedDeclarationIsNotCalledUnset() {
        Outputs table = notebook.run(
                "class A { static $n = []; } A::$n[] = 1; function f() { static $c = 0; } f();",
                "class A { static $n = [2]; } function f() { static $c = 1; }");
        assertThat(table.row("A::$n"))
                .isEqualTo(new Row("no zval", "", "", "", "", "went with the old declaration, 216 bytes freed"));
        assertThat(table.text()).contains("f()::$c").doesNotContain("UNDEF", "unset");
    }

    @Test
    void aPathToAHolderKeepsItsKeys() {
        Outputs table = notebook.run("$s = strrev('ab'); $settings['database']['replica']['host'] = $s;");
        String path = "$settings[\"database\"][\"replica\"][\"host\"]";
        assertThat(table.row("$s").block()).isEqualTo("#1, shared with $settings[\"database\"][\"replica\"][\"host\"]");
        assertThat(table.text()).contains(path);
    }

    @Test
    void theShortestStringsBelongToTheEngine() {
        Outputs table = notebook.run("$text = strrev('ab'); $byte = $text[0]; $empty = substr($text, 2);");
        assertThat(table.row("$byte").block()).isEqualTo("a shared one-byte string");
        assertThat(table.row("$empty").block()).isEqualTo("the shared empty string");
    }

    @Test
    void plainTextHasTheSameRowsInColumns() {
        assertThat(notebook.run("$a = strrev('olleh'); $copy = $a;").text()).startsWith("""
                Symbol  zval type  Value    Refcount  Heap bytes  Block                  This cell
                $a      STRING     "hello"  2         32          #1, shared with $copy  new
                $copy   STRING     "hello"  2         32          #1, shared with $a     new
                """);
    }

    @ParameterizedTest(name = "{0}")
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            $b = $a; $c = $a;                        | #1, shared with $b and $c
            $b = $a; $c = $a; $d = $a; $e = $a;      | #1, shared with $b, $c and 2 more
            $b = ['k' => [$a]];                      | #1, shared with $b["k"][0]
            $b = new stdClass; $b->p = $a;           | #1, shared with $b->p
            class A { static $p; } A::$p = $a;       | #1, shared with A::$p
            $f = function () use ($a) {};            | #1, shared with $a in $f
            $b = [[[[[$a]]]]];                       | #1, shared with 1 other holder
            """)
    void namesWhoSharesABlock(String cell, String label) {
        assertThat(notebook.run("$a = strrev('abc');", cell).row("$a").block()).isEqualTo(label);
    }

    @ParameterizedTest(name = "{0}")
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            $a = 2.0;                                  | 2.0
            $a = -INF;                                 | -INF
            $a = "caf\\u{e9}\\n\\0\\xff\\u{202e}";     | "café\\n\\x00\\xff\\u{202e}"
            $a = 'a' . str_repeat('é', 50);            | "aééééééééééé…" length 101
            $a = [5 => 'x', 'y', 'k' => [1]];          | [5 => "x", "y", "k" => [1]]
            $a = range(1, 1000);                       | [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, …]
            $a = []; $a[] = &$a;                       | [&*RECURSION*]
            class P { public int $x; private $y = 2; } $a = new P; | P {x: uninitialized, y: 2}
            enum Suit { case Hearts; } $a = Suit::Hearts;          | Suit::Hearts
            """)
    void previewsAValue(String cell, String preview) {
        assertThat(notebook.run(cell).row("$a").value()).isEqualTo(preview);
    }

    @Test
    void rowsThatShareABlockShareItsColour() {
        Outputs table = notebook.run("$a = strrev('ab'); $b = $a; $c = strrev('cd'); $d = $c;");
        assertThat(chipStyle(table, "$a")).isEqualTo(chipStyle(table, "$b")).isNotEqualTo(chipStyle(table, "$c"));
    }

    @Test
    void aBlockKeepsItsNumberAndNoOtherGetsIt() {
        notebook.run("$a = strrev('ab'); $b = strrev('cd');");
        Outputs table = notebook.run("unset($a); $c = strrev('ef'); $b .= str_repeat('x', 5000);");
        assertThat(table.row("$b").block()).isEqualTo("#2");
        assertThat(table.row("$c").block()).isEqualTo("#3");
    }

    @Test
    void aContainerOpensAndSaysWhatItReaches() {
        Outputs table = notebook.run("$a = ['k' => strrev('ab'), 'n' => range(1, 20)];");
        assertThat(table.row("$a").bytes()).isEqualTo("376 reaches 728 more");
        assertThat(children(table.element("$a"), "details").get(0).getTextContent())
                .contains("\"k\" => \"ba\" #2 refcount 1, 32 bytes", "15 => 16", "… 4 more, not shown");
    }

    @Test
    void aboveTwelveRowsOnlyChangesAndTheirSharersStayInView() {
        notebook.run(THIRTEEN_VARIABLES + "$a = $b = $c = new stdClass;");
        Outputs table = notebook.run("$v3 = 0; $c = null; $d = $a;");
        assertThat(table.symbolsInView()).containsExactlyInAnyOrder("$v3", "$a", "$b", "$c", "$d");
        assertThat(table.row("$v4").value()).isEqualTo("4");
        assertThat(table.text()).contains("12 unchanged variables: $i, $v1, $v2, $v4,");
    }

    @Test
    void twelveRowsDoNotFold() {
        assertThat(notebook.run(THIRTEEN_VARIABLES + "unset($i);", "$v1++;").symbolsInView())
                .hasSize(12);
    }

    @Test
    void staticsAndConstantsHaveASectionThatOpensWhenTheyChange() {
        notebook.run(
                "class A { static $cache = []; } function f() { static $n = 0; $n++; } const C = 1; f(); A::$cache[] = 1;");
        Outputs unchanged = notebook.run("$a = 1;");
        assertThat(unchanged.symbolsInView()).containsExactly("$a");
        assertThat(unchanged.html()).contains("Statics and constants (3)").doesNotContain("<details open");
        Outputs changed = notebook.run("A::$cache[] = 2;");
        assertThat(changed.html()).contains("<details open", "Statics and constants (1 changed of 3)");
        assertThat(changed.row("A::$cache").change()).isEqualTo("count was 1");
    }

    @Test
    void theFooterCountsZvalsHeapRootsAndGarbage() {
        notebook.run("$a = new stdClass; $b = 1; $m = 0;");
        Outputs table = notebook.run("$a->self = $a; $a = null; $b = str_repeat('x', 1000); $m = memory_get_usage();");
        assertThat(table.footer())
                .containsExactly(
                        "3 zvals × 16 = 48 bytes",
                        "heap in use " + table.row("$m").value() + " bytes (baseline approximate)",
                        "this cell +1656 bytes",
                        "possible roots 1",
                        "garbage 416 bytes in 1 block",
                        "PHP 8.5, opcache off");
        assertThat(notebook.run("gc_collect_cycles();").footer())
                .contains("this cell -416 bytes", "possible roots 0", "garbage 0 bytes");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            $a = [strrev('ab'), $keep]; $a[] = &$a; unset($a);
            $a = new stdClass; $a->b = new stdClass; $a->b->a = $a; $a->kept = $keep; $a = null;
            $a = new stdClass; $a->f = capture($a); $a = null;
            $a = new stdClass; $map[$a] = [$a, strrev('ab')]; $a = null;
            """)
    void theGarbageIsWhatTheCollectorThenFrees(String cell) {
        notebook.run("$keep = new stdClass; $keep->self = $keep; $map = new WeakMap; $map[$keep] = [$keep];");
        notebook.run("function capture($a) { return function () use ($a) {}; }");
        String garbage = notebook.run(cell).footer().get(4);
        String freed = notebook.run("gc_collect_cycles();").footer().get(2);
        assertThat(garbage).startsWith("garbage " + freed.substring("this cell -".length()) + " in ");
    }

    @Test
    void markupInANameAKeyOrAValueShowsAsText() {
        Outputs table = notebook.run("""
                ${'<b>x</b>'} = ['<img src=x>' => '</code><script>'];
                $o = new stdClass; $o->{'"><i>'} = '&amp;'; define('<u>', 1);
                """);
        assertThat(children(table.document(), "*"))
                .map(Element::getTagName)
                .doesNotContain("b", "img", "script", "i", "u");
        assertThat(table.element("${\"<b>x</b>\"}").getTextContent())
                .contains("\"<img src=x>\" => \"</code><script>\"");
        assertThat(table.row("$o").value()).isEqualTo("stdClass {\"\\\"><i>\": \"&amp;\"}");
        assertThat(table.row("<u>").value()).isEqualTo("1");
    }

    @Test
    void mathJaxIsToldToKeepOut() {
        assertThat(notebook.run("$a = $b = 1;").document().getAttribute("class"))
                .contains("mathjax_ignore", "tex2jax_ignore");
    }

    @Test
    void aHugeHeapMakesASmallTableThatSaysWhatItCut() {
        Outputs table = notebook.run("""
                class Node { public $next; }
                for ($i = 0; $i < 1000000; $i++) { $node = new Node; $node->next = $chain ?? null; $chain = $node; }
                for ($i = 0; $i < 60000; $i++) { $node = new Node; $node->next = $node; gc_disable(); }
                for ($i = 0; $i < 5000; $i++) { ${"v$i"} = $i; }
                """);
        assertThat(table.row("$chain").bytes()).isEqualTo("56 reaches " + 999_999 * 56 + " more");
        assertThat(table.text())
                .containsPattern("Too many to list: \\d+ variables left out")
                .contains("$v4999");
        assertThat(table.footer().get(0)).startsWith("5003 zvals");
        assertThat(table.footer().get(4)).isEqualTo("garbage " + 59_999 * 56 + " bytes in 59999 blocks");
        assertThat(table.html().length()).isLessThan(400_000);
    }

    @Test
    void aChangeToOneOfAMillionStringsIsSeen() {
        notebook.run("for ($i = 0; $i < 1000000; $i++) { $a[] = \"s$i\"; }");
        assertThat(notebook.run("$a[999999][0] = 'x';").row("$a").change()).isEqualTo("changed in place");
    }

    @Test
    void aSumThatWasCutShortIsALowerBound() {
        Outputs table = notebook.run("""
                gc_disable();
                class Node { public $next; }
                for ($i = 0; $i < 400000; $i++) { $node = new Node; $node->next = $node; }
                $numbers = range(1, 2000000);
                for ($i = 0; $i < 40; $i++) { ${"v$i"} = [$numbers]; }
                """, "$chain = [$numbers, range(1, 100000)];");
        assertThat(table.row("$chain").bytes()).matches("216 reaches at least \\d+ more");
        assertThat(table.footer().get(4)).startsWith("garbage at least ");
        assertThat(notebook.run("unset($chain);").row("$chain").change()).matches("unset, at least \\d+ bytes freed");
    }

    @Test
    void aCycleTooLongToFollowIsNotCalledNoGarbage() {
        Outputs table = notebook.run("""
                class Node { public $next; }
                $last = $first = new Node;
                for ($i = 0; $i < 500000; $i++) { $last = $last->next = new Node; }
                $last->next = $first;
                unset($first, $last);
                """);
        assertThat(table.footer()).contains("garbage unknown, too much to search");
    }

    @Test
    void lookingRunsNoUserCodeAndChangesNoMemory() {
        notebook.run("""
                class Shy {
                    public $p = 1;
                    function __debugInfo() { echo 'seen'; return []; }
                    function __toString() { echo 'seen'; return ''; }
                    function __get($name) { echo 'seen'; }
                }
                $shy = new Shy;
                """);
        Outputs result = notebook.run("$shy");
        for (String code :
                List.of("$shy->", "$shy->q->", "$shy", "Exception::", "new ArrayObject(", "strlen(", "STDIN")) {
            notebook.session.complete(code, code.length());
            notebook.session.describe(code, code.length());
        }
        Outputs later = notebook.run("");
        assertThat(result.stdout + later.stdout).isEmpty();
        assertThat(result.footer()).contains("this cell 0 bytes", "possible roots 0");
        assertThat(later.footer()).isEqualTo(result.footer());
        assertThat(later.row("$shy")).isEqualTo(new Row("OBJECT handle 1", "Shy {p: 1}", "1", "80", "#1", ""));
    }

    @Test
    void twoSessionsDrawTheSameBytes() {
        TestNotebook other = new TestNotebook();
        for (String cell : List.of(
                "$a = range(1, 50); $b = [$a, $a]; $o = new stdClass; $o->b = &$b; $o->o = $o;",
                "$b[0][] = 1; for ($i = 0; $i < 99; $i++) { $c = $a; $c[] = new stdClass; }",
                "unset($o, $a);")) {
            assertThat(notebook.run(cell).displays).isEqualTo(other.run(cell).displays);
        }
    }

    private static String chipStyle(Outputs table, String symbol) {
        return children(table.element(symbol), "span").stream()
                .filter(span -> span.getTextContent().startsWith("#"))
                .findFirst()
                .orElseThrow()
                .getAttribute("style");
    }
}
