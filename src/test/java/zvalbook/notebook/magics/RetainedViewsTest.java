package zvalbook.notebook.magics;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import zvalbook.notebook.TestNotebook;
import zvalbook.notebook.TestNotebook.Outputs;
import zvalbook.notebook.editor.Suggestions;

/** {@code %heap}'s tree, {@code %census}, {@code %why} of several paths or of a class, and the claims about leaks. */
class RetainedViewsTest {
    /** An Order takes 80 bytes, and its note 1,024. An array of 100 takes 2,616. */
    private static final String SHOP = """
            namespace App;
            interface Billed {}
            class Order implements Billed { function __construct(public $note, public $next = null) {} }
            class Rush extends Order {}
            class Log { public $handlers = []; }
            class Handler { public $buffer = []; }
            function orders($count) {
                for ($all = []; count($all) < $count;) { $all[] = new Order(str_repeat('n', 990)); }
                return $all;
            }
            """;

    private static final String LOG =
            "$log = new App\\Log; $log->handlers[] = new App\\Handler; $log->handlers[0]->buffer = App\\orders(100);";
    private static final String TWO_LISTS = "$list = App\\orders(100); $index = array_reverse($list);";

    private final TestNotebook notebook = new TestNotebook();

    @BeforeEach
    void declare() {
        notebook.run(SHOP);
    }

    @Test
    void theFirstLineOfTheHeapNamesWhereTheBytesPileUp() {
        assertThat(text(LOG, "%heap"))
                .matches(
                        "(?s)\\$log->handlers\\[0]->buffer keeps 113,016 of the [\\d,]+ bytes in use, including 100 App.Order\n.*")
                .contains("$log->handlers[0]->buffer[*] 110400 8000 100 App\\Order")
                .contains("$log->handlers[0]->buffer[*]->note 102400 102400 100 strings");
    }

    @Test
    void sharedBlocksAreChargedToNoRootAndNameTheirHolders() {
        assertThat(text(TWO_LISTS, "%heap"))
                .startsWith("100 App\\Order retain 110,400 of the")
                .contains("(shared by $list[*] and $index[*])", "$list 2616 2616", "$index 2616 2616");
        assertThat(text("%heap $list"))
                .startsWith("$list retains 2,616 bytes")
                .contains("100 App\\Order 110400 $index[*]");
    }

    @Test
    void aListOrATreeIsOneRow() {
        assertThat(text("for ($i = 0; $i < 5000; $i++) { $list = new App\\Order(1, $list ?? null); }", "%heap $list"))
                .contains("$list 400000 400000 5,000 App\\Order, nested")
                .hasLineCount(4);
        assertThat(text("%why Order")).startsWith("5,000 App\\Order retain 400,000 bytes, kept by $list\n");
        notebook.run(
                "function tree($n) { return new App\\Order($n ? [tree($n - 1), tree($n - 1)] : 0); } $t = tree(6);");
        assertThat(text("%heap $t")).contains("127 App\\Order, nested", "63 arrays");
    }

    @Test
    void aSiblingThatIsFarLargerThanItsLikeHasARowOfItsOwn() {
        assertThat(text("$a = App\\orders(100); $a[40]->next = str_repeat('x', 500000);", "%heap $a"))
                .startsWith("$a retains 616,824 bytes, 503,808 of them in $a[40]->next")
                .contains("99 App\\Order");
    }

    @Test
    void aWeakMapRetainsItsValuesAlthoughTheTreeHasThemBelowTheKeys() {
        notebook.run("$map = new WeakMap; $key = new stdClass; $map[$key] = str_repeat('v', 40000);");
        assertThat(text("%heap"))
                .contains("$map[$key] 40960")
                .containsPattern("releasing it would free 41\\d{3} bytes");
        assertThat(text("%heap $map")).startsWith("$map retains 41,").contains("$map[$key] 40960");
    }

    @Test
    void theCensusCountsByClassAndSetsGarbageApart() {
        notebook.run(LOG, "$cycle = new App\\Rush(1); $cycle->next = $cycle; unset($cycle);");
        assertThat(text("%census"))
                .contains("; 100 App\\Order retain 110,400\n", "App\\Order 100 8000 110400", "App\\Handler 1 56 113072")
                .contains("Not counted: 80 bytes of garbage that awaits the collector, in 1 App\\Rush");
        assertThat(text("%census $log->handlers[0]->buffer[*]"))
                .contains(
                        "leads to 110,400 bytes in 200 blocks",
                        "string 100 102400 102400",
                        "It retains 110,400 bytes.");
    }

    @Test
    void theCensusSaysWhatItCut() {
        notebook.run("for ($i = 0; $i < 80; $i++) { $all[] = eval(\"class C$i {} return new C$i;\"); }");
        assertThat(text("%census"))
                .containsPattern("\\d+ more kinds")
                .containsPattern("\\d+ smaller kinds: .* not shown");
    }

    @Test
    void severalHoldersFreeTogetherWhatNoneFreesAlone() {
        assertThat(text(TWO_LISTS + "$first = $list[0];", "%why $list $index"))
                .startsWith("Releasing $list and $index together would free 114,528 bytes")
                .contains("$list alone 2616", "App\\Order 99 7920")
                .containsPattern("#\\d+ App.Order 1104 \\$first");
        assertThat(text("%why $list[*] $index[*] $first")).contains("would free 110,400 bytes");
        assertThat(text("$list[5]->next = $list[5];", "%why $list $index")).contains("1,104 of them would be garbage");
        assertThat(text("$copy = $list;", "%why $list[1] $index")).contains("$list[1] is inside a shared array");
    }

    @ParameterizedTest
    @ValueSource(strings = {"App\\Order", "\\app\\ORDER", "order", "Order::class"})
    void theInstancesOfAClassAreGroupedByTheirHolders(String name) {
        notebook.run(LOG, TWO_LISTS, "array_pop($log->handlers[0]->buffer); $rush = new App\\Rush(1);");
        assertThat(text("%why " + name))
                .startsWith("200 App\\Order retain 219,776 bytes; 100 of them kept by $list[*] and $index[*]")
                .contains("99 App\\Order 109296 $log->handlers[0]->buffer[*]")
                .containsPattern("#\\d+ App.Rush 80 \\$rush");
    }

    @Test
    void claimsCountInstancesAndRetainedBytes() {
        notebook.run(LOG + "$anonymous = new class {}; $number = 1;", """
                %expect objects(App\\Order) == 100
                %expect objects(billed) > objects(Rush)
                %expect objects(class@anonymous) == 1
                %expect objects(ArrayObject) == 0
                %expect retained($log->handlers[0]->buffer) == 113016
                %expect retained($log->handlers[0]->buffer[*]) == 100 * 1104
                %expect retained($number) == 0""");
        Outputs objects = notebook.attempt("%expect objects(Order) == 0");
        assertThat(objects.traceback()).contains("objects(Order) is 100, but was expected to be 0");
        assertThat(objects.text()).contains("kept by $log->handlers[0]->buffer[*]");
        assertThat(notebook.attempt("%expect retained($log) < 1000").text())
                .contains("of them in $log->handlers[0]->buffer");
        assertThat(text("%%exercise\n%expect objects(Order) == 0\n%expect retained($log) < 9\n%expect objects(X) == 0"))
                .contains("3 wrong", "What holds each Order", "What is retained by $log", "there is no class X");
    }

    @Test
    void theObjectsOfAClassThatWasDeclaredAgainStillCount() {
        notebook.run(
                "class Job {} $old = new Job;",
                "class Job { public $id; } $new = new Job;",
                "%expect objects(Job) == 2");
        assertThat(text("%census")).contains("Job 2 96 96");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            %expect objects(Ordr) == 0  | there is no class Ordr. The nearest is App\\Order.
            %expect objects($a) == 0    | needs a class
            %expect objects(Log) == 0   | Log could be App\\Log or Other\\Log.
            %why Other\\Shared          | is a trait
            %why Unheard                | has not been autoloaded
            %heap $nothing              | $nothing is not set
            %census $a $b               | takes one path
            """)
    void whatNamesNothingIsRefused(String magic, String message) {
        notebook.run("namespace Other; class Log {} trait Shared {} spl_autoload_register(fn () => print 'loaded');");
        Outputs outputs = notebook.attempt(magic);
        assertThat(outputs.traceback()).contains(message);
        assertThat(outputs.stdout).isEmpty();
    }

    @ParameterizedTest
    @ValueSource(strings = {"%why App\\Or", "%expect objects(app\\or", "%expect objects(Ord"})
    void tabCompletesAClass(String line) {
        assertThat(notebook.session.complete(line, line.length()).matches())
                .extracting(Suggestions.Match::text)
                .containsExactly("App\\Order");
    }

    @Test
    void onlyALargeHeapShowsProgress() {
        List<String> lines = new ArrayList<>();
        Outputs outputs = notebook.new Outputs() {
            @Override
            public void progress(String line) {
                lines.add(line);
            }
        };
        notebook.attempt(LOG + "\n%census", outputs);
        assertThat(lines).isEmpty();
        notebook.attempt("$wide = array_fill(0, 3_000_000, $log);\n%census", outputs);
        assertThat(lines).isNotEmpty().allMatch(line -> line.matches("[A-Z].*… \\d+ s"));
    }

    private String text(String... cells) {
        return notebook.run(cells).text().replaceAll(" +", " ");
    }
}
