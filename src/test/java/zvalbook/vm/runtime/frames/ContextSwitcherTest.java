package zvalbook.vm.runtime.frames;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.nio.charset.StandardCharsets;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Semaphore;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import zvalbook.heap.Edges;
import zvalbook.library.Library;
import zvalbook.profile.Profile;
import zvalbook.vm.Console;
import zvalbook.vm.LibraryState;
import zvalbook.vm.Outcome;
import zvalbook.vm.TierPolicy;
import zvalbook.vm.Vm;
import zvalbook.vm.errors.VmFault;
import zvalbook.vm.runtime.bind.Callback;
import zvalbook.vm.runtime.frames.ExecutionContext.Status;

/**
 * Runs PHP functions on contexts and threads of their own. The PHP code switches through the console: {@code echo '>f'}
 * starts or resumes the function f, and {@code echo '<'} suspends. The heap is audited after each cell.
 */
@Timeout(value = 120, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
class ContextSwitcherTest {
    private final Host host = new Host();
    private Vm vm;

    @ParameterizedTest
    @EnumSource(TierPolicy.class)
    void twoStacksTakeTurnsInTheSameFunction(TierPolicy tier) {
        start(tier, """
                function total($list, $switch) {
                    $sum = 0;
                    foreach ($list as $n) { $sum += max($n, 0, pause($switch)); }
                    return $sum;
                }
                function pause($switch) { echo $switch; return 0; }
                function side() { $GLOBALS['side'] = total(range(1, 1000), '<'); }""");

        run("echo '>side';");
        assertThat(host.statusOf("side")).isEqualTo(Status.SUSPENDED);

        assertThat(run("echo total(range(1001, 2000), '>side'), ' ', $side;")).isEqualTo("1500500 500500");
        assertThat(host.statusOf("side")).isEqualTo(Status.DEAD);
    }

    @ParameterizedTest
    @EnumSource(TierPolicy.class)
    void aSuspendedStackKeepsItsValuesAcrossCells(TierPolicy tier) {
        start(tier, """
                class Noisy { function __destruct() { echo 'freed '; } }
                function steps($object) { echo '<'; yield 'yielded '; }
                function side() {
                    $kept = new Noisy;
                    foreach (steps(new Noisy) as $step) { echo $step; }
                    echo implode(array_map(function ($n) { echo '<'; return "$n "; }, range(1, 2)));
                    eval('echo "<"; echo "evaluated ";');
                }""");

        assertThat(run("echo '>side';")).isEmpty();
        assertThat(run("gc_collect_cycles(); echo '>side';")).isEqualTo("yielded freed ");
        assertThat(run("echo '>side';")).isEmpty();
        assertThat(run("echo '>side';")).isEqualTo("1 2 ");
        assertThat(run("echo '>side';")).isEqualTo("evaluated freed ");
    }

    @Test
    void eachHasItsOwnSilenceAndDepths() {
        start(TierPolicy.HOT, """
                class Pausing { function __destruct() { echo '<'; } }
                function level() { echo error_reporting(), ' '; }
                function hushed() { new Pausing; level(); }
                function side() { level(); @hushed(); level(); }
                function resume() { echo '>side'; }""");

        assertThat(run("@resume(); level(); resume(); level();")).isEqualTo("-1 -1 4437 -1 -1 ");

        host.afterSwitch =
                () -> assertThat(List.of(vm.stack().nesting, vm.heap().disposalDepth()))
                        .containsExactly(1, 0);
        run("function other() { new Pausing; } echo '>other'; echo '>other';");
    }

    /** The depths are those at which a Fiber of PHP 8.5 takes its pages. */
    @Test
    void itsStackGrowsByAFibersPagesAndIsGivenBack() {
        start(TierPolicy.HOT, """
                function r($n) {
                    global $last; $m = memory_get_usage();
                    if ($m != $last) { echo $n, ":", $m - $last, " "; $last = $m; }
                    if ($n < 200) r($n + 1);
                }
                function side() { r(0); }
                $last = 0; r(200);""");

        assertThat(run("echo '>side';")).endsWith(" 62:16384 126:16384 189:16384 ");
        assertThat(vm.stack().bytes()).isEqualTo(256 * 1024);
    }

    @Test
    void aBacktraceGoesOnThroughWhoeverResumedIt() {
        start(TierPolicy.HOT, """
                function trace() { echo implode(',', array_column(debug_backtrace(), 'function')); }
                function side() { trace(); echo '<'; trace(); }
                function first() { echo '>side'; }
                function second() { echo '>side'; }""");

        assertThat(run("first();")).startsWith("trace,side,first");
        assertThat(run("second();")).startsWith("trace,side,second");
    }

    @Test
    void aFatalErrorDropsTheRunningContextsAndSparesTheSuspended() {
        start(TierPolicy.HOT, """
                function spared() { $list = range(1, 9); eval('echo "<"; echo array_sum($list), "!";'); }
                function outer() { $list = range(1, 9); echo '>inner'; }
                function inner() { $list = range(1, 9); @deeper(); }
                function deeper() { deeper(); }
                ini_set('memory_limit', '4M');
                echo '>spared';""");

        assertThat(vm.runCell("echo '>outer';", "cell", result -> {})).isInstanceOf(Outcome.Fatal.class);

        vm.audit();
        assertThat(List.of(host.statusOf("outer"), host.statusOf("inner"))).containsOnly(Status.DEAD);
        assertThat(run("echo error_reporting(), ' '; echo '>spared';")).isEqualTo("-1 45!");
    }

    @Test
    void aSwitchThatMakesNoSenseIsAFault() {
        start(TierPolicy.HOT, "function side() { echo '<'; } echo '>side';");
        ContextSwitcher contexts = vm.contexts();
        ExecutionContext side = host.coroutines.get("side").context;

        assertThatThrownBy(contexts::suspend).isInstanceOf(VmFault.class);
        assertThatThrownBy(() -> contexts.resume(contexts.current())).isInstanceOf(VmFault.class);
        assertThatThrownBy(() -> contexts.destroy(side)).isInstanceOf(VmFault.class);
        run("echo '>side';");
        assertThatThrownBy(() -> contexts.resume(side)).isInstanceOf(VmFault.class);
    }

    private void start(TierPolicy tier, String declarations) {
        vm = Library.newVm(new Vm.Options(Profile.DEFAULT, Vm.Mode.NOTEBOOK, true, tier, List.of()), host);
        vm.state(Host.class, () -> host);
        run(declarations);
    }

    private String run(String cell) {
        host.output.setLength(0);
        assertThat(vm.runCell(cell, "cell", result -> {})).isInstanceOf(Outcome.Completed.class);
        vm.audit();
        return host.output.toString();
    }

    /** Takes the orders to switch, and owns the contexts. */
    private final class Host implements Console, LibraryState {
        final StringBuilder output = new StringBuilder();
        final Map<String, Coroutine> coroutines = new HashMap<>();
        Runnable afterSwitch = () -> {};

        Status statusOf(String function) {
            return coroutines.get(function).context.status();
        }

        @Override
        public void write(byte[] bytes, int from, int to) {
            String text = new String(bytes, from, to - from, StandardCharsets.ISO_8859_1);
            if (text.startsWith(">")) {
                coroutines.computeIfAbsent(text.substring(1), Coroutine::new).enter();
                afterSwitch.run();
            } else if (text.equals("<")) {
                ((Coroutine) Thread.currentThread()).pause();
            } else {
                output.append(text);
            }
        }

        @Override
        public void writeError(byte[] bytes, int from, int to) {
            write(bytes, from, to);
        }

        @Override
        public @Nullable String readLine(String prompt) {
            return null;
        }

        @Override
        public void listEdges(Edges edges) {
            coroutines.values().forEach(coroutine -> coroutine.context.listEdges(edges));
        }
    }

    /** A thread that runs only while its resumer waits. */
    private final class Coroutine extends Thread {
        final ExecutionContext context = vm.contexts().create(StackBottom.of(vm), -1);
        private final Semaphore mayRun = new Semaphore(0);
        private final Semaphore hasStopped = new Semaphore(0);
        private boolean returned;
        private @Nullable RuntimeException failure;

        Coroutine(String function) {
            super(function);
            setDaemon(true);
        }

        @Override
        public void run() {
            mayRun.acquireUninterruptibly();
            try {
                vm.heap().release(new Callback(vm, vm.functions().find(getName()), null, null, null).call());
                returned = true;
                vm.contexts().suspend();
            } catch (RuntimeException fatal) {
                // It stays the running context, so that the error is placed in its frame.
                failure = fatal;
            } finally {
                hasStopped.release();
            }
        }

        void enter() {
            if (getState() == State.NEW) {
                start();
            }
            vm.contexts().resume(context);
            mayRun.release();
            hasStopped.acquireUninterruptibly();
            if (failure != null) {
                throw failure;
            }
            if (returned) {
                vm.contexts().destroy(context);
            }
        }

        void pause() {
            vm.contexts().suspend();
            hasStopped.release();
            mayRun.acquireUninterruptibly();
        }
    }
}
