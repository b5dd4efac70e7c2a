package zvalbook.notebook;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.HashSet;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;
import zvalbook.notebook.debug.DebuggedNotebook;
import zvalbook.profile.Profile;
import zvalbook.vm.TierPolicy;

/** What a notebook adds to PHP's fibers: they outlive errors and interrupts, are seen into, and leave no thread. */
@Timeout(value = 300, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
class FibersTest {
    private static final String DECLARATIONS = """
            function start($body) { $fiber = new Fiber($body); $fiber->start(); return $fiber; }
            function finish($fiber) { while (!$fiber->isTerminated()) { $fiber->resume(1); } return $fiber->getReturn(); }
            function wait($x = null) { Fiber::suspend(); return $x; }
            function steps() { yield wait(range(1, 3)); }
            function bottomless($x) { bottomless([$x]); }
            class Slow {
                public $list;
                function __get($name) { return [wait($this->list), @$this->$name]; }
                function __destruct() { if (Fiber::getCurrent()) { wait(); } }
            }""";

    private final TestNotebook notebook = new TestNotebook();
    private final Set<Thread> threadsOfOthers = fiberThreads();

    @ParameterizedTest
    @ValueSource(
            strings = {
                "wait(range(1, 3))",
                "array_map('wait', range(1, 3))",
                "iterator_to_array(steps())[0]",
                "[...steps()][0]",
                "eval('return wait(range(1, 3));')",
                "(function () { $l = [3, 1, 2]; usort($l, fn ($a, $b) => wait($a - $b)); return $l; })()",
                "(function () { $s = new Slow; $s->list = range(1, 3); return $s->missing[0]; })()",
                "(function () { $l = range(1, 3); [new Slow, [$l], new Slow]; return $l; })()",
                "str_split(preg_replace_callback('/./', fn ($m) => wait($m[0]), '123'))",
                "(function () { set_error_handler(fn () => wait()); $u; echo $u; restore_error_handler(); return [6]; })()"
            })
    void aSuspendedFiberSurvivesTheFatalErrorOfAnotherCell(String work) {
        notebook.run(DECLARATIONS, "ini_set('memory_limit', '4M'); $fiber = start(fn () => array_sum(" + work + "));");

        assertThat(notebook.attempt("start(fn () => bottomless(1));").failure.message())
                .startsWith("Allowed memory size");

        assertThat(notebook.run("echo finish($fiber), ' ', memory_get_usage() < 1e6;").stdout)
                .isEqualTo("6 1");
        assertThat(ownThreads()).isEmpty();
    }

    @ParameterizedTest
    @EnumSource(TierPolicy.class)
    void anInterruptEndsTheFibersThatRunAndSparesTheSuspended(TierPolicy tier) throws InterruptedException {
        TestNotebook tiered = new TestNotebook(Profile.DEFAULT, tier);
        tiered.run(DECLARATIONS, """
                $spared = start(fn () => array_map('wait', ['spared'])[0]);
                $inner = new Fiber(function () { $lost = start('wait'); $deep = start(fn () => [...steps()]); while (true) {} });
                $outer = new Fiber(fn () => @$inner->start());""");

        assertThat(tiered.interrupt("$outer->start();").failure.name()).isEqualTo("Interrupted");

        assertThat(ownThreads()).hasSize(1);
        assertThat(tiered.run(
                                "echo $inner->isTerminated(), $outer->isTerminated(), finish($spared), error_reporting();")
                        .stdout)
                .isEqualTo("11spared-1");
        assertThat(tiered.attempt("$inner->getReturn();").failure.message()).endsWith("exited with a fatal error");
        assertThat(ownThreads()).isEmpty();
    }

    @Test
    void aResetUnwindsThemAndLeavesNoThread() {
        notebook.run(
                DECLARATIONS,
                "$a = start(function () { try { wait(); } finally { echo 'unwound'; } }); $b = start(fn () => [...steps()]);");
        assertThat(ownThreads()).hasSize(1);

        assertThat(notebook.run("%reset").displays.get(0).text()).contains("unwound");

        assertThat(ownThreads()).isEmpty();
    }

    @Test
    void aResetThatFailsLeavesNoThreadEither() {
        notebook.run(DECLARATIONS, """
                $a = start('wait'); $b = start(fn () => (new Slow)->missing);
                register_shutdown_function(fn () => throw new Exception);""");

        notebook.attempt("%reset");

        assertThat(ownThreads()).isEmpty();
    }

    @Test
    void whyNamesWhatItsFramesHold() {
        notebook.run("""
                $list = range(1, 9);
                $fiber = new Fiber(function ($mine) { array_map(fn () => Fiber::suspend(), $mine); });
                $fiber->start($list);""");

        assertThat(notebook.run("%why $list").text()).contains("$mine in $fiber", "argument 2 in $fiber");
    }

    @Test
    void whyNamesTheCountThatTheCallOfAMagicMethodTakes() {
        notebook.run(DECLARATIONS, "$slow = new Slow; $fiber = start(fn () => $GLOBALS['slow']->missing);");

        assertThat(notebook.run("%why $slow").text())
                .contains("refcount 3")
                .containsPattern("temporary in \\$fiber .* 1\\ntemporary \\(2\\) in \\$fiber .* 1\\n");
    }

    @Test
    void aBreakpointStopsInsideOneAndShowsItsResumer() {
        String cell = """
                function job($x) {
                    $y = Fiber::suspend($x);
                    echo $y;
                }
                $fiber = new Fiber('job');
                $fiber->start(1);
                $fiber->resume(2);""";
        DebuggedNotebook debugged = new DebuggedNotebook(notebook);
        debugged.breakAt(cell, 3);
        assertThat(debugged.ask(cell, debugged::stack)).containsExactly("job():3 Fiber::resume():7 {main}:7");

        debugged.breakAt(cell, 2);
        assertThat(debugged.walk(cell)).containsExactly("job():2");
    }

    @Test
    void theTableOfARunningFiberShowsNoFrameOfTheVmsOwn() {
        String table = notebook.run("function job($x) { show_memory(); } (new Fiber('job'))->start(1);")
                .displays
                .get(0)
                .text();

        assertThat(table).contains("job()", "$x").doesNotContain("fiber()");
    }

    @Test
    void aTraceFollowsTheSwitches() {
        String trace = notebook.run(
                        "%%trace\n$f = new Fiber(function () {\n$a = range(1, 3);\nFiber::suspend();\n$a[] = 4;\n});\n$f->start();\n$f->resume();")
                .displays
                .get(0)
                .text();

        assertThat(trace).containsSubsequence("$a = range(1, 3);", "$f->resume();", "$a[] = 4;");
    }

    @Test
    void aFunctionCanBeDeclaredAgainWhileAFiberWaitsInIt() {
        notebook.run(
                DECLARATIONS, "function job() { return wait(['old']); } $fiber = start('job');", "function job() {}");

        assertThat(notebook.run("echo finish($fiber)[0];").stdout).isEqualTo("old");
    }

    @Test
    void callsNestAQuarterAsDeepAsOutside() {
        notebook.run(DECLARATIONS, "function nest() { array_map('nest', [1]); }");

        assertThat(notebook.attempt("start(fn () => nest());").failure.message())
                .contains("5000 nested calls");
        assertThat(notebook.attempt("ini_set('fiber.stack_size', '8M'); start(fn () => nest());")
                        .failure
                        .message())
                .contains("20000 nested calls");
    }

    @Test
    void theirNumberHasALimitAndTakesNoThreads() {
        notebook.run(DECLARATIONS, "%memory off", "ini_set('memory_limit', '-1');");

        assertThat(notebook.attempt("(function () { while (true) { $all[] = start('wait'); } })();")
                        .failure
                        .message())
                .isEqualTo("zvalbook does not support more than 50000 unfinished fibers at once");

        assertThat(ownThreads()).isEmpty();
        assertThat(notebook.run("echo finish(start(fn () => wait(1)));").stdout).isEqualTo("1");
    }

    @Test
    void itCannotSuspendWhileItCompiles() {
        notebook.run(DECLARATIONS, "set_error_handler(fn () => wait());");

        assertThat(notebook.attempt("start(fn () => eval('function odd($a = 1, $b) {}'));")
                        .failure
                        .message())
                .contains("does not support suspending a fiber while it compiles");
    }

    private Set<Thread> ownThreads() {
        Set<Thread> threads = fiberThreads();
        threads.removeAll(threadsOfOthers);
        return threads;
    }

    private static Set<Thread> fiberThreads() {
        Set<Thread> threads = new HashSet<>(Thread.getAllStackTraces().keySet());
        threads.removeIf(thread -> !thread.getName().equals("php fiber"));
        return threads;
    }
}
