package zvalbook.notebook.magics.leaks;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import zvalbook.notebook.TestNotebook;
import zvalbook.notebook.TestNotebook.Outputs;
import zvalbook.view.kit.Display;

class DiffTest {
    private static final String CLASSES = """
            %memory off
            class Job { public $next; public $data; function bound() { return fn () => 1; } }
            class App { public static $all = []; public $list = []; public $current; }
            function remember($x) { static $seen = []; $seen[] = $x; }
            function pause($x) { yield $x; }
            $app = new App;
            """;

    private final TestNotebook notebook = new TestNotebook();

    /** The job runs 100 times in In[3], after the setup and the mark. */
    private String diff(String setup, String job) {
        String text = notebook.run(CLASSES + setup, "%mark", "for ($i = 0; $i < 100; $i++) {\n" + job + "\n}", "%diff")
                .text();
        assertThat(text).doesNotContain("no holder found");
        return text;
    }

    private static String firstLine(String text) {
        return text.lines().findFirst().orElseThrow();
    }

    @ParameterizedTest(name = "{1}")
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            $a = [0];                  | $a[] = new Job;                                   | 100 Job     | $a
            ``                         | $app->list[] = new Job;                           | 100 Job     | $app->list
            ``                         | $app->list[] = $app->current = $job = new Job;    | 100 Job     | $app->list
            ``                         | $job = new Job; $late ??= new App; $late->list[] = $job; | 100 Job | $late->list
            ``                         | App::$all["job $i"] = new Job;                    | 100 Job     | App::$all
            ``                         | remember(new Job);                                | 100 Job     | remember()::$seen
            ``                         | $app->list[] = ['job' => new Job, 'n' => $i];     | 100 Job     | $app->list
            ``                         | $app->list[] = (new Job)->bound();                | 100 Closure | $app->list
            ``                         | $app->list[] = "line $i";                         | 100 strings | $app->list
            ``                         | $app->list["id $i"] = true;                       | 100 strings as keys | $app->list
            ``                         | $app->list[] = [$i, [$i]];                        | 100 arrays  | $app->list
            ``                         | $app->list[] = new Exception("no $i");            | 100 Exception | $app->list
            ``                         | $app->list[] = fopen('php://memory', 'r');        | 100 resources | $app->list
            $head = null;              | $job = new Job; $job->next = $head; $head = $job; | 100 Job     | $head
            $head = null;              | $head = ['n' => $i, 'next' => $head];             | 100 arrays  | $head
            ``                         | $app->current = [new Job, $app->current];         | 100 Job     | $app->current
            $q = new SplQueue;         | $q[] = new Job;                                   | 100 Job     | $q
            $s = new SplObjectStorage; | $s[new Job] = $i;                                 | 100 Job     | $s
            $o = new stdClass;         | $o->{"p$i"} = new Job;                            | 100 Job     | $o
            $m = new WeakMap; for ($i = 0; $i < 100; $i++) { $keys[] = new App; } | $m[$keys[$i]] = new Job; | 100 Job | $m
            for ($i = 0; $i < 100; $i++) { $users[] = new App; } | $users[$i]->current = new Job; | 100 Job | $users[*]->current
            """)
    void theFirstLineNamesWhatPilesUpItsLineAndItsKeeper(String setup, String job, String what, String keeper) {
        String line = what.endsWith("Closure") ? "In[1]:2" : "In[3]:2";
        assertThat(firstLine(diff(setup, job)))
                .startsWith("Likeliest leak: " + what + ", ")
                .endsWith(", made at " + line + ", kept by " + keeper);
    }

    @ParameterizedTest(name = "{1}")
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            $app->list = range(1, 8);  | $app->list[] = $i;      | $app->list grew by 100 elements, 2,400 bytes, at In[3]:2
            $a = range(1, 129);        | $a[] = $app;            | $a grew by 100 elements, in room that it had
            $s = str_repeat('x', 7);   | $s .= 'abcd';           | $s grew by 400 bytes, 408 bytes, at In[3]:2
            for ($i = 0; $i < 5; $i++) { $t["r$i"]['ms'] = range(1, 8); } | $t['r' . $i % 5]['ms'][] = $i; | 5 arrays in $t[*]["ms"] grew by 100 elements, 2,400 bytes, at In[3]:2
            ``                         | $app->list[] = $i;      | 1 array of 100 elements, 2,616 bytes, made at In[3]:2, kept by $app->list
            """)
    void aLeakNeedsNoNewBlocks(String setup, String job, String leak) {
        assertThat(firstLine(diff(setup, job))).isEqualTo("Likeliest leak: " + leak);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "$app->list = []; for ($n = 0; $n < 50; $n++) { $app->list[] = new Job; }",
                "$app->list[$i % 50] = $job = new Job;",
                "$app->list[] = new Job; array_shift($app->list);"
            })
    void whatOnlyReplacesOthersIsNoLeak(String job) {
        String text = diff("for ($i = 0; $i < 50; $i++) { $app->list[] = new Job; }", job);
        assertThat(firstLine(text)).isEqualTo("No leak found: what is new has replaced about as much");
        assertThat(DiffText.pile(text, "50 Job")).contains("no gain");
        assertThat(DiffText.pile(text, "Went")).contains("50 Job -4000 before recording $app->list");
    }

    @Test
    void aSmallLeakIsFoundBesideALargeCacheThatIsReplaced() {
        String refill = "$state['cache'] = array_map(fn ($n) => str_repeat('c', 500), range(1, 50));";
        String text = diff("$state['log'] = [strrev('ab')];" + refill, refill + "\n$state['log'][] = \"job $i\";");
        assertThat(firstLine(text)).contains("100 strings").endsWith("In[3]:3, kept by $state[\"log\"]");
    }

    @Test
    void blocksThatTwoLeaksShareAreChargedToNeither() {
        String text = diff("", "$job = new Job;\n$app->list[] = [$job];\nApp::$all[] = [$job, 1];");
        assertThat(DiffText.pile(text, "100 Job")).contains(": 8000 bytes", "$app->list", "shared with", "App::$all");
    }

    @Test
    void garbageIsSetApart() {
        String text = diff("", "$job = new Job; $job->next = $job; unset($job);");
        assertThat(firstLine(text)).isEqualTo("No leak found: 8,000 bytes of new garbage only await the collector");
        assertThat(DiffText.pile(text, "Garbage")).contains("100 Job 8000 In[3]:2");
    }

    @Test
    void aWeakMapLeaksOnlyByItsLiveKeys() {
        String setup = "$m = new WeakMap; for ($i = 0; $i < 100; $i++) { $keys[] = new App; }";
        assertThat(firstLine(diff(setup, "$job = new Job; $job->next = $job; $m[$job] = $i; unset($job);")))
                .isEqualTo("No leak found: 8,000 bytes of new garbage only await the collector");
        notebook.run("%reset");
        assertThat(firstLine(diff(setup, "$m[$keys[$i]] = $i;"))).startsWith("Likeliest leak: $m grew by 100 elements");
    }

    @Test
    void aLiteralNeitherComesNorGoesWithItsOtherHolders() {
        notebook.run("function names() { return ['one', ['two']]; } $a = $b = $c = null;", "%mark");
        String held =
                notebook.run("$a = names(); $b = $a[1]; $c = $b[0];", "%diff").text();
        assertThat(held)
                .isEqualTo(notebook.run("%mark", "unset($a, $b, $c);", "%diff").text());
        assertThat(held.lines()).containsExactly("No leak found: nothing has piled up", "since the mark 0 bytes");
    }

    @Test
    void aListOfArraysThatIsBuiltAgainIsNoLeak() {
        String build = "$head = null; for ($n = 0; $n < %d; $n++) { $head = [$n, $head]; }";
        assertThat(firstLine(diff(build.formatted(100), build.formatted(101)))).startsWith("No leak found");
    }

    @Test
    void phpsOwnMemoryCanBeTheLeak() {
        assertThat(firstLine(diff("", "ob_start();"))).contains("output buffers", "made at In[3]:2");
    }

    @Test
    void aLineInALibraryComesWithTheUsersOwn(@TempDir Path project) throws IOException {
        Path library = Files.createDirectory(project.resolve("vendor")).resolve("Bus <b>.php");
        Files.writeString(library, "<?php\nfunction send($app) {\n$app->list[] = new stdClass; }");
        String text = diff("require '" + library + "';", "send($app);");
        assertThat(firstLine(text)).contains("made at Bus <b>.php:3 from In[3]:2");
        assertThat(notebook.run("%diff").document().getTextContent()).contains("Bus <b>.php:3");
    }

    @Test
    void theLineThatStoresIsNamedToo() {
        assertThat(DiffText.pile(diff("", "remember(new Job);"), "100 Job")).contains("stored at In[1]:4");
    }

    @Test
    void eachMarkHasItsOwnPast() {
        notebook.run(CLASSES, "%mark a", "$x = new Job;", "%mark b", "unset($x); $y = new Job;");
        assertThat(notebook.run("%diff a").text()).contains("since a +80 bytes").doesNotContain("Was kept by");
        String sinceB = notebook.run("%diff").text();
        assertThat(sinceB).contains("since b 0 bytes · new +80 · went -80");
        assertThat(DiffText.pile(sinceB, "Went")).contains("1 Job -80 In[3]:1 $x");
        assertThat(notebook.attempt("%diff c").traceback()).contains("there is no mark 'c', only 'a', 'b'");
        assertThat(notebook.attempt("%mark $x").traceback()).contains("takes the name of a mark");
    }

    @ParameterizedTest
    @ValueSource(strings = {"%reset", "%mark off"})
    void recordingEndsWithTheMarks(String end) {
        notebook.run("%mark a", "%mark a", "%mark");
        assertThat(isRecording()).isTrue();
        notebook.run(end);
        assertThat(isRecording()).isFalse();
        assertThat(notebook.attempt("%diff").traceback()).contains("there is no mark. Run %mark");
    }

    @Test
    void aMarkOutlivesAFatalError() {
        notebook.run(CLASSES + "ini_set('memory_limit', '4M');", "%mark");
        notebook.attempt(
                "function fill($app) { $local = range(1, 99); while (true) { $app->list[] = str_repeat('x', 999); } }\nfill($app);");
        assertThat(notebook.run("%diff").text())
                .containsPattern("^Likeliest leak: [\\d,]+ strings, .* made at In\\[3]:1, kept by \\$app->list\n")
                .doesNotContain("no holder found");
    }

    @ParameterizedTest
    @ValueSource(strings = {"%mark", "%diff"})
    void anInterruptLeavesTheMarkAsItWas(String magic) {
        notebook.run("%mark");
        Outputs stopped = notebook.attempt("$a = new stdClass; 1\n" + magic, notebook.new Outputs() {
            @Override
            public void result(Display display) {
                notebook.session.interrupt();
            }
        });
        assertThat(stopped.failure.message()).isEqualTo("the view was stopped");
        assertThat(firstLine(notebook.run("%diff").text())).contains("1 stdClass", "kept by $a");
        notebook.run("%mark off");
        assertThat(isRecording()).isFalse();
    }

    @Test
    void itSaysWhatItCut() {
        notebook.run("%mark", "for ($i = 0; $i < 13; $i++) { ${\"v$i\"} = new stdClass; }");
        assertThat(notebook.run("%diff").text()).containsPattern("\\d+ more rows not shown, with \\d+ bytes in all");
    }

    private boolean isRecording() {
        return !notebook.session.vm().pending().observers().allowCompiledCode();
    }
}
