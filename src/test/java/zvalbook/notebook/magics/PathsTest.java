package zvalbook.notebook.magics;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import zvalbook.notebook.TestNotebook;
import zvalbook.notebook.editor.Suggestions;

/** What a view prints, every magic takes. */
class PathsTest {
    private final TestNotebook notebook = new TestNotebook();

    @ParameterizedTest(name = "{1}")
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            $d = new stdClass; $d->listeners['App\\Created'] = $a;                        | $d->listeners["App\\\\Created"]
            $b = ["\\0\\n\\xff\\"'\\$é" => $a];                                           | $b["\\x00\\n\\xff\\"'\\$é"]
            $b = new stdClass; $b->{'a b'} = $a;                                          | $b->{"a b"}
            ${'a, b # c'} = $a;                                                           | ${"a, b # c"}
            class A { function __construct(private $p) {} } class B extends A { private $p; } $b = new B($a); | $b->A::p
            function remember($x) { static $cache; $cache[] = $x; } remember($a);         | remember()::$cache[0]
            class B { static function f($x) { static $s; $s[] = $x; } } B::f($a);         | B::f()::$s[0]
            $b = new class { static $s; }; $b::$s = $a;                                   | class@anonymous::$s
            define('App\\K', $a);                                                         | App\\K
            define('two words?', $a);                                                     | "two words?"
            enum Suit { case Hearts; } $a = Suit::Hearts;                                 | Suit::Hearts
            $f = fn () => $a;                                                             | $a in $f
            class B { function f() { return fn () => 1; } } $a = new B; $f = $a->f();     | $this in $f
            function g($x) { yield; } $g = g([$a]);                                       | ($x in $g)[0]
            function f($n, $x) { $n ? f(0, [1]) : Fiber::suspend(); } $f = new Fiber('f'); $f->start(1, $a); | $x (2) in $f
            $b = new ArrayObject([$a]);                                                   | (storage in $b)[0]
            $b = new SplObjectStorage; $b[new stdClass] = $a;                             | info 0 in $b
            $k = new stdClass; $m = new WeakMap; $m[$k] = $a;                             | $m[$k]
            $a = strrev('ab'); $b = [$a => 1];                                            | key "ba" in $b
            function f($x = [1]) { return $x; } $a = f();                                 | default of $x in f()
            function f() { return [1]; } $a = f();                                        | literal in f()
            class L { function load() {} } $a = new L; spl_autoload_register([$a, 'load']); | autoloader L::load()
            class L { function end() {} } $a = new L; register_shutdown_function([$a, 'end']); | shutdown function L::end()
            register_shutdown_function('is_int', $a);                                     | argument 1 of shutdown function is_int()
            $a = fn () => 1; set_error_handler($a); set_error_handler(null);              | earlier error handler
            $a = fn () => 1; set_exception_handler($a);                                   | exception handler
            $a = fn ($text) => $text; ob_start($a);                                       | output handler
            $b = new stdClass; $b->b = $b; $b->a = $a; unset($b);                         | #2->a
            """)
    void aHolderIsPrintedAsAPathThatEveryMagicTakes(String code, String path) {
        notebook.run("$a = new stdClass;", code);
        assertThat(text("%why $a")).contains("\n" + path + " ");
        assertThat(text("%why " + path).lines().filter(line -> line.contains("(this name)")))
                .singleElement()
                .asString()
                .startsWith(path + " ");
        notebook.run(
                "%graph " + path + " $a",
                "%zval $a " + path + " # both",
                "%expect shared(" + path + ", $a)",
                "%expect refcount(" + path + ") == refcount($a) // the same",
                "%expect " + path + " == $a");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            child::$p          | [1]
            \\Child::K         | [2]
            Child::F()::$s     | 3
            $n in $f           | 4
            element 0 in $heap | 5
            PHP_INT_SIZE       | 8
            \\lower            | 6
            """)
    void aPathNeedNotBeSpeltAsAViewWouldOrLeadToABlock(String path, String value) {
        notebook.run("""
                class Base { static $p = [1]; const K = [2]; static function f() { static $s = 3; } }
                class Child extends Base {}
                const lower = 6;
                Child::$p; Child::f(); $n = 4; $f = fn () => $n; $heap = new SplMinHeap; $heap->insert(5);""");
        notebook.run("%expect " + path + " == " + value, "%why " + path, "%zval " + path, "%graph " + path);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            #99          | no view has shown a block with that number
            #1           | block #1 has been freed
            Suit::Hearts | an enum's case has no value until code has used it
            f()::$s      | a static variable has no zval until its function has run
            $x in f()    | no such call is running
            f() $x       | no such call is running
            $b[$a]       | a key in a path takes no variables
            $y in $f     | The nearest is $b in $f
            $b[0][*]     | matches nothing
            $b[0         | cannot read '[0'
            """)
    void whatLeadsNowhereSaysWhy(String path, String reason) {
        notebook.run(
                "enum Suit { case Hearts; } function f() { static $s; } $a = new stdClass;",
                "$a = 0; $b = [1]; $f = fn () => $b;");
        assertThat(notebook.attempt("%graph " + path).failure.message()).contains(reason);
    }

    @Test
    void aBlocksNumberIsNoZval() {
        notebook.run("$a = [strrev('ab')];");
        assertThat(text("%zval #1")).startsWith("zend_array");
        assertThat(text("%graph #1")).contains("#1 array", "1 holder not drawn").doesNotContain("$a");
        notebook.run("%expect #1[0] == 'ba' #1 is the array", "%expect $a == #1");
    }

    @Test
    void lettingGoOfABlockMeansAllOfItsHolders() {
        notebook.run("$a = $b = [strrev('ab')]; $f = fn () => $a;");
        assertThat(text("%why #1"))
                .contains("Letting go of #1 everywhere would free 248 bytes")
                .doesNotContain("this name");
        assertThat(text("%why $a in $f")).contains("Letting go of $a in $f would free nothing");
    }

    @Test
    void aWildcardStandsForAllSiblings() {
        notebook.run("$a = [(object) ['p' => 1], 'k' => (object) ['p' => 2], 3];");
        assertThat(text("%graph $a[*]->p")).contains("$a[0]->p LONG 1", "$a[\"k\"]->p LONG 2");
        assertThat(notebook.attempt("%expect $a[*] == 1").failure.message()).contains("so name one of them");
    }

    @Test
    void longKeysThatReadAlikeAreNumbered() {
        notebook.run("""
                foreach ([1, 2] as $i) { $b[str_repeat('a', 40) . $i . str_repeat('-', 30) . 'Created'] = $a = [$i]; }""");
        String path = "$b[\"" + "a".repeat(20) + "…" + "-".repeat(29) + "Created\" (2)]";
        assertThat(text("%why $a")).contains(path);
        notebook.run("%expect " + path + " == [2]");
    }

    @Test
    void aLongPathKeepsItsTellingKeys() {
        notebook.run("""
                $s = strrev('ab'); $a = $s;
                for ($i = 0; $i < 40; $i++) { $a = $i == 20 ? ['orders' => $a] : [$a]; }""");
        String path = text("%why $s")
                .lines()
                .filter(line -> line.contains("…"))
                .findFirst()
                .orElseThrow()
                .replaceFirst(" element.*", "");
        assertThat(path).matches("\\$a(\\[0]){4} … 15 steps … \\[\"orders\"] … 17 steps … #\\d+(\\[0]){3}");
        notebook.run("%expect shared(" + path + ", $s)");
    }

    @Test
    void aLongPathInTheTableStartsAgainAtABlock() {
        notebook.run(
                "$d = (object) ['listenersByTheirPriorityAndName' => ['App\\Order\\Created' => [$s = strrev('ab')]]];");
        String path = notebook.run("1;").row("$s").block().replaceFirst(".*shared with ", "");
        assertThat(path).matches("\\$d … #\\d+\\[\"App\\\\\\\\Order\\\\\\\\Created\"]\\[0]");
        notebook.run("%expect shared(" + path + ", $s)");
    }

    @Test
    void theStaticOfAReplacedClassHasANameOfItsOwn() {
        notebook.run(
                "class C { static $p = [1]; function f() { return self::$p; } } $old = new C; $old->f();",
                "class C { static $p = 2; } C::$p;",
                "%expect C::$p == 2\n%expect C::$p (2) == [1]");
        assertThat(notebook.run("%memory c::$p").symbolsInView()).containsExactly("C::$p");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            %why $d->                     | %why $d->listeners;%why $d->{"a b"}
            %why $d->listeners[           | %why $d->listeners["App\\\\Created"];%why $d->listeners[7]
            %why $d->listeners['App       | %why $d->listeners['App\\\\Created']
            %graph $d #1->li              | %graph $d #1->listeners
            %expect count($o->se          | %expect count($o->secret
            %why remember()::             | %why remember()::$cache
            %why rem                      | %why remember()::$cache
            %why error ha                 | %why error handler
            %why $f                       | %why $f;%why $d in $f
            %why ($d in $f)->l            | %why ($d in $f)->listeners
            %why #1                       | %why #1
            """)
    void tabCompletesAPath(String typed, String completed) {
        notebook.run("""
                class Safe { private $secret = []; }
                function remember() { static $cache = 1; }
                $d = (object) ['listeners' => ['App\\Created' => 1, 7 => 2], 'a b' => 1];
                $f = fn () => $d; $o = new Safe; remember(); set_error_handler($f);""");
        Suggestions found = notebook.session.complete(typed, typed.length());
        assertThat(found.matches().stream().map(match -> typed.substring(0, found.start()) + match.text()))
                .containsExactlyElementsOf(List.of(completed.split(";", -1)));
    }

    private String text(String cell) {
        return notebook.run(cell).text().replaceAll(" +", " ");
    }
}
