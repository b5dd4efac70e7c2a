package zvalbook.notebook.magics;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import zvalbook.notebook.TestNotebook;
import zvalbook.notebook.TestNotebook.Outputs;

class WhyTest {
    private final TestNotebook notebook = new TestNotebook();

    @ParameterizedTest(name = "{1}")
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            $b = $a;                                                    | $b variable
            $b = ['k' => [$a]];                                         | $b["k"][0] element
            $a = strrev('ab'); $b = [$a => 1];                          | key "ba" in $b key
            $b = new stdClass; $b->p = $a;                              | $b->p property
            class B { static $s; } B::$s = $a;                          | B::$s static property
            class B { static function f() { static $s; $s = $GLOBALS['a']; } } B::f(); | B::f()::$s zval in a reference
            define('K', $a);                                            | K constant
            class B { const L = [1]; } $a = B::L;                       | B::L constant
            $f = fn () => $a;                                           | $a in $f capture
            class B { function f() { return fn () => 1; } } $a = new B; $f = $a->f(); | $this in $f $this
            function g($x) { yield; } $g = g($a);                       | $x in $g variable of a paused frame
            function f($x) { return new Error; } $e = f($a);            | $e->trace[0]["args"][0] exception trace
            $b = new ArrayObject([$a]);                                 | (storage in $b)[0] element
            $b = new SplFixedArray(3); $b[2] = $a;                      | $b[2] element
            $b = new SplStack; $b[] = $a; $b[] = 1;                     | $b[1] element
            $b = new SplMinHeap; $b->insert($a);                        | element 0 in $b SPL storage
            $b = new SplPriorityQueue; $b->insert(1, $a);               | priority 0 in $b SPL storage
            $b = new SplObjectStorage; $b[$a] = 1;                      | object 0 in $b SPL storage
            $b = new SplObjectStorage; $b[new stdClass] = [$a];         | (info 0 in $b)[0] element
            $k = new stdClass; $m = new WeakMap; $m[$k] = $a;           | $m[$k] WeakMap value
            class B { static function f() { return [1]; } } $a = B::f(); | literal in B::f() literal
            function f($x = [1]) { return $x; } $a = f();               | default of $x in f() default
            class B { public $p = [1]; } $a = (new B)->p;               | default of B::$p default
            $a = fn () => 1; set_error_handler($a);                     | error handler kept by PHP itself
            $a = ['p' => strrev('ab')]; $b = (object) $a;               | properties in $b property table
            $b = new stdClass; $b->b = $b; $b->a = $a; unset($b);       | ->a property, in garbage
            """)
    void eachKindOfHolderIsNamed(String code, String row) {
        notebook.run("$a = new stdClass;", code);
        assertThat(why("$a")).contains("with refcount 2", "$a variable (this name) 1", row, "refcount 2\n");
    }

    @Test
    void aPathMayStartAtAStaticProperty() {
        notebook.run("class Cache { static $items = []; } Cache::$items['k'] = $a = new stdClass;");
        assertThat(why("cache::$items"))
                .contains("Cache::$items static property (this name) 1", "would free 376 bytes");
        assertThat(why("\\Cache::$items['k']")).contains("with refcount 2", "$a variable");
        assertThat(notebook.run("%expect refcount(Cache::$items['k']) == 2\n%zval Cache::$items\n%graph Cache::$items")
                        .failure)
                .isNull();
    }

    @Test
    void aReferenceHasItsOwnHoldersAndThoseOfItsTarget() {
        notebook.run("$s = strrev('ab'); $a = $s; $b = &$a; $c = &$a;");
        assertThat(why("$b"))
                .containsSubsequence(
                        "$b is #2 reference, with refcount 3",
                        "$c variable",
                        "Its target is #1 string \"ba\", with refcount 2",
                        "$s variable",
                        "$a zval in a reference #2 reference",
                        "unset($b) would free nothing");
    }

    @ParameterizedTest(name = "{0}")
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            1.5    | lives in the 16 bytes of its zval
            null   | a zval's type alone
            'text' | lives with the compiled code
            'x'    | all strings of one byte
            []     | The empty array is immutable
            """)
    void whatHasNoCountIsExplained(String value, String reason) {
        notebook.run("$a = " + value + ";");
        assertThat(why("$a")).contains("which has no refcount", reason, "would free nothing");
    }

    @Test
    void whatACycleKeepsIsToldApartFromWhatIsFreed() {
        notebook.run("$o = new stdClass; $o->o = $o; $a = [$o, str_repeat('x', 3000000)]; unset($o);");
        String text = why("$a");
        String freed = notebook.run("$n = 0; $n = memory_get_usage(); unset($a); echo $n - memory_get_usage();").stdout;
        String collected =
                notebook.run("$n = memory_get_usage(); gc_collect_cycles(); echo $n - memory_get_usage();").stdout;
        assertThat(text).contains("would free " + freed + " bytes", "leave " + collected + " bytes as garbage");
    }

    @Test
    void anElementOfASharedArrayIsNotFreedButCopied() {
        notebook.run("$a = [[strrev('ab')]]; $b = $a;");
        assertThat(why("$b[0][0]"))
                .contains("$a[0][0] element (this name)", "would free nothing", "a copy of $b and $b[0].");
    }

    @Test
    void aDestructorIsAnnouncedAndNotRun() {
        Outputs outputs = notebook.run("class D { function __destruct() { echo 'bye'; } } $a = [new D];", "%why $a");
        assertThat(outputs.text()).contains("That runs D::__destruct()");
        assertThat(outputs.stdout).isEmpty();
    }

    @Test
    void weakPointersAreListedApart() {
        notebook.run("$a = new stdClass; $w = WeakReference::create($a);");
        assertThat(why("$a")).contains("with refcount 1", "without a count, by $w.");
    }

    @Test
    void manyHoldersAreGroupedAndStillAddUp() {
        notebook.run(
                "$s = strrev('ab'); $a = array_fill(0, 100000, $s); for ($i = 0; $i < 100; $i++) { $b[] = [$s]; }");
        assertThat(why("$a[77]"))
                .contains("$a[77] element (this name)", "99991 more in $a", "80 more element 80", "refcount 100101")
                .hasSizeLessThan(3000);
    }

    @Test
    void theMiddleOfALongPathIsLeftOut() {
        notebook.run("$s = strrev('ab'); $a = [$s]; for ($i = 0; $i < 100000; $i++) { $a = [$a]; }");
        assertThat(why("$s")).containsPattern("from a root: \\$a(\\[0]){4} … 99994 steps … #\\d+(\\[0]){3}");
    }

    @Test
    void aKeyStaysText() {
        Outputs outputs = notebook.run("$a = new stdClass; $b = ['<b>&' => $a];", "%why $a");
        assertThat(outputs.document().getTextContent()).contains("$b[\"<b>&\"]");
    }

    @Test
    void aMisspeltPathGetsTheNearest() {
        notebook.run("$list = ['name' => 1];");
        assertThat(notebook.attempt("%why $list['nmae']").failure.message()).contains("The nearest is $list['name']");
    }

    private String why(String path) {
        return notebook.run("%why " + path).text().replaceAll(" +", " ");
    }
}
