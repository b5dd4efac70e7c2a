package zvalbook.notebook;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestInstance;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** The worst that a cell can do ends in an error or a bounded result, with the variables intact and the audit clean. */
@TestInstance(TestInstance.Lifecycle.PER_CLASS)
class LimitsTest {
    private static final String NO_LIMIT = "ini_set('memory_limit', '-1'); ";
    private static final String TOO_DEEP = "Error: Maximum call stack size";
    private static final int INTERRUPT_AFTER_MILLIS = 150;

    private CappedNotebook notebook;

    @BeforeAll
    void start() {
        notebook = new CappedNotebook(160, true);
    }

    @AfterAll
    void stop() {
        notebook.close();
    }

    @BeforeEach
    void keepAVariable() {
        notebook.run("%reset\n$kept = range(1, 3);");
    }

    @AfterEach
    void theVariableIsIntact() {
        CappedNotebook.Reply reply = notebook.run("echo implode(',', $kept);");
        assertThat(reply.error() + reply.output()).isEqualTo("1,2,3");
    }

    @ParameterizedTest(name = "{1}")
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            Allowed memory size     | function f($n) { return f($n + 1); } f(1);
            Maximum call stack size | function f($n) { return array_map('f', [$n]); } f(1);
            Maximum call stack size | class A { function __toString() { return "$this"; } } echo new A;
            Maximum call stack size | class A { function __get($name) { return (new A)->$name; } } (new A)->a;
            Allowed memory size     | function g() { yield from g(); } foreach (g() as $x);
            Maximum call stack size | function g() { foreach (g() as $x) yield $x; } foreach (g() as $x);
            Maximum call stack size | class A { function __destruct() { new A; } } new A;
            Infinite recursion?     | class A { public $next; function __destruct() { $this->next = new A; } } new A;
            Maximum call stack size | class A implements JsonSerializable { function jsonSerialize(): A { return new A; } } json_encode(new A);
            Maximum call stack size | class A { function __serialize() { return [new A]; } } serialize(new A);
            Out of memory           | $code = 'eval($code);'; eval($code);
            Maximum call stack size | $f = tempnam(sys_get_temp_dir(), 'z'); file_put_contents($f, '<?php include __FILE__;'); try { include $f; } finally { unlink($f); }
            """)
    void endlessRecursionEndsInAnError(String error, String cell) {
        assertThat(notebook.run("ini_set('memory_limit', '40M'); " + cell).error())
                .contains(error);
    }

    @ParameterizedTest
    @ValueSource(strings = {"$a = null; while (true) $a = [$a];", "$a = str_repeat('x', 1 << 30);"})
    void theMemoryLimitLeavesRoomToFreeMemory(String cell) {
        assertThat(notebook.run("ini_set('memory_limit', '8M'); " + cell).error())
                .startsWith("Fatal error: Allowed memory size of 8388608 bytes exhausted");
        assertThat(notebook.run("echo strlen(str_repeat('x', 9000));").output()).isEqualTo("9000");
        assertThat(notebook.run(cell.replace("$a", "$b")).error()).contains("Allowed memory size of 8388608 bytes");
        assertThat(notebook.run("unset($a, $b); echo strlen(str_repeat('x', 1 << 20));")
                        .output())
                .isEqualTo("1048576");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "function f($n) { return f($n + 1); } f(1);",
                "$a = null; while (true) $a = [$a, str_repeat('x', 3)];",
                "$a = new SplQueue; while (true) $a[] = fn () => 1;",
                "$a = 'x'; while (true) $a .= $a;",
                "$a = str_repeat('x', 1 << 30);",
                "$a = range(1, 100_000_000);",
                "$a = new SplFixedArray(100_000_000);",
                "$a = str_repeat('x', 30_000_000); levenshtein('x', $a, 2);"
            })
    void withoutALimitPhpRunsOutBeforeJavaDoes(String cell) {
        assertThat(notebook.run(NO_LIMIT + cell).error())
                .startsWith("Fatal error: Out of memory")
                .contains("-Xmx");
    }

    @Test
    void aChainOfAMillionObjectsIsShownComparedCollectedAndFreed() {
        try (CappedNotebook roomy = new CappedNotebook(512, true)) {
            succeed(roomy, """
                    class N { function __construct(public $next) {} }
                    $a = $last = new N(null);
                    for ($i = 1; $i < 1e6; $i++) $a = new N($a);
                    $a""");
            succeed(roomy, "%why $last\n%graph\n%heap");
            assertThat(roomy.run("var_dump($a == $a->next); serialize($a);"))
                    .matches(reply -> reply.output().equals("bool(false)\n"))
                    .matches(reply -> reply.error().startsWith(TOO_DEEP));
            succeed(roomy, "$last->next = $a; unset($a, $last);\n%gc");
            assertThat(succeed(roomy, "gc_collect_cycles()")).isEqualTo("int(1000000)");
        }
    }

    @Test
    void aMillionNestedArraysAreShownComparedCollectedAndFreed() {
        try (CappedNotebook roomy = new CappedNotebook(768, true)) {
            succeed(roomy, NO_LIMIT + "$a = []; for ($i = 0; $i < 1e6; $i++) $a = [$a]; $a");
            assertThat(succeed(roomy, "echo (int) ($a == $a[0]), gc_collect_cycles(); unset($a);"))
                    .isEqualTo("00");
        }
    }

    @ParameterizedTest(name = "{0}")
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            nest             | eval(str_repeat('(', 20000) . 1 . str_repeat(')', 20000) . ';');
            more than 16 MiB | eval(str_repeat(' ', 17 << 20));
            """)
    void sourcePastTheLimitsIsRefused(String error, String cell) {
        assertThat(notebook.run(cell).error()).contains(error);
    }

    @Test
    void displaysAreCutWithANote() {
        assertThat(notebook.run("for ($i = 0; $i < 1e5; $i++) display_html('x');")
                        .output())
                .containsOnlyOnce("Displays cut");
    }

    /** Left alone, each would run for far longer than the notebook waits. */
    @ParameterizedTest
    @ValueSource(
            strings = {
                "while (true) try { for (;;); } catch (Throwable) {} finally { echo 'caught'; }",
                "again: goto again;",
                "sleep(100000);",
                "$a = array_fill(0, 100000, str_repeat('a', 4_000_000)); sort($a, SORT_NATURAL);",
                "$s = str_repeat('a', 4_000_000); in_array($s . 'b', array_fill(0, 1_000_000, $s . 'c'));",
                "preg_match('/(?:aa)*+[bc]/', str_repeat('a', 10_000_000));",
                "bcpow('99999999', '1500000');",
                "bcmul(str_repeat('7', 5_000_000), str_repeat('8', 5_000_000));",
                "bcdiv('1', str_repeat('7', 3_000_000), 6_000_000);",
                "bcsqrt('2', 15_000_000);",
                "bcpowmod('3', str_repeat('7', 100000), str_repeat('7', 100001));",
                "levenshtein(str_repeat('a', 1_000_000), str_repeat('b', 1_000_000));",
                "similar_text(str_repeat('a', 1_000_000), str_repeat('ab', 1_000_000));",
                "strtr(str_repeat('a', 4_000_000), [str_repeat('a', 1_000_000) . 'b' => 1, 'c' => 2]);",
                "iterator_count(new InfiniteIterator(new ArrayIterator([1])));",
                "$a = []; for ($i = 0; $i < 60; $i++) $a = [$a, $a]; http_build_query($a);",
                "$a = []; for ($i = 0; $i < 60; $i++) $a = [$a, $a]; define('A', $a);",
                "$a = []; for ($i = 0; $i < 60; $i++) $a = [$a, $a]; compact($a);",
                "%%trace\nfor (;;) $a = [rand()];"
            })
    void anInterruptEndsIt(String cell) {
        CappedNotebook.Reply reply = notebook.runAndInterrupt(cell, INTERRUPT_AFTER_MILLIS);
        assertThat(reply.error()).startsWith("Interrupted");
        assertThat(reply.output()).isEmpty();
    }

    /** Were each call to look at the whole text, this would take hours. */
    @Test
    void aLoopThatScansATextPassesOverItOnce() {
        assertThat(succeed(notebook, """
                $text = str_repeat('a word and a Needle ', 200_000);
                $found = 0;
                for ($at = 0; ($at = stripos($text, 'NEEDLE', $at)) !== false; $at++) {
                    $found += substr_count($text, 'word', $at, 1) + substr_count($text, 'none', $at, 6) + 1;
                    $found += substr_compare($text, 'needle', $at, 6, true) + strspn($text, 'xy', $at);
                    $found += (int) strrpos($text, 'none', strlen($text) - 9) + strlen(stristr($text, 'A W', true));
                    $found += mb_strpos($text, 'a', 1) - 7;
                }
                echo $found;
                """)).isEqualTo("200000");
    }

    @Test
    void aNeedleThatNearlyMatchesEverywhereIsFoundInOnePass() {
        assertThat(succeed(notebook, """
                $half = str_repeat('a', 2_000_000);
                $needle = "{$half}b$half";
                $text = str_repeat($half, 3) . $needle . str_repeat($half, 3);
                echo strpos($text, $needle), ' ', strrpos($text, $needle), ' ', strpos($needle, $needle);
                var_dump(strpos($text, "$needle!"), strrpos($text, "!$needle"));
                """)).isEqualTo("6000000 6000000 0bool(false)\nbool(false)\n");
    }

    @Test
    void tenThousandCellsCostLittleMoreThanTheirSource() {
        String cell = """
                function f($x = [#N]) { static $seen = [1]; return [[2], fn () => $x]; }
                const C = [#N];
                trait T { public $t = [3]; function t() { return C; } }
                enum E { case One; const First = self::One; }
                class A { use T; static $last; const K = [4]; function m() { return A::$last = [f(), E::First]; } }
                class B extends A {}
                $b = new B; $r = $b->m(); echo 'cell #N';
                """;
        try (CappedNotebook unaudited = new CappedNotebook(64, false)) {
            long before = unaudited.repeat(cell, 500).liveBytes();
            CappedNotebook.Reply after = unaudited.repeat(cell, 10_000);
            assertThat(after.error()).isEmpty();
            assertThat((after.liveBytes() - before) / 10_000).isLessThan(cell.length() + 500L);
        }
    }

    private static String succeed(CappedNotebook where, String cell) {
        CappedNotebook.Reply reply = where.run(cell);
        assertThat(reply.error()).as(cell).isEmpty();
        return reply.output();
    }
}
