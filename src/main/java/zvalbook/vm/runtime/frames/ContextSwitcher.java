package zvalbook.vm.runtime.frames;

import java.util.List;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import zvalbook.heap.Block;
import zvalbook.heap.Edges;
import zvalbook.heap.PhpObject;
import zvalbook.vm.Vm;
import zvalbook.vm.errors.Interrupt;
import zvalbook.vm.errors.VmFault;
import zvalbook.vm.runtime.calls.PhpFunction;
import zvalbook.vm.runtime.frames.ExecutionContext.Status;
import zvalbook.vm.runtime.objects.Generator;

/**
 * Switches the VM from one {@link ExecutionContext} to another, as zend_fiber_switch_context does. Frames and compiled
 * code are bound to the VM's one {@link CallStack}, so a switch exchanges its contents, and calls pay nothing for it.
 *
 * <p>Java's own stack cannot be exchanged, so a context runs on a {@link FiberThread}, and only one thread runs at a time.
 * It keeps the thread while it is suspended only if it has Java frames that matter, as it has inside a callback.
 */
public final class ContextSwitcher {
    /** ZEND_FIBER_VM_STACK_SIZE. */
    private static final int PAGE_BYTES = 16 * 1024;

    private static final int MAX_UNFINISHED = 50_000;

    /** Java's cost for each new thread grows with their number, and Linux has room for about 32,000. */
    private static final int MAX_SUSPENDED_IN_JAVA = 20_000;

    /** Drops the Java frames of a context that is suspended. */
    private static final class ThreadLeft extends RuntimeException {
        private static final long serialVersionUID = 1;

        ThreadLeft() {
            super(null, null, false, false);
        }
    }

    private final Vm vm;
    private final CallStack stack;
    private final FiberThreads threads = new FiberThreads();
    private final Baton mainTurn = new Baton();
    private ExecutionContext current;
    /** The one on which the main context last resumed a fiber. */
    private @Nullable Thread mainThread;

    private int unfinished;
    private int suspendedInJava;

    public ContextSwitcher(Vm vm) {
        this.vm = vm;
        stack = vm.stack();
        current = new ExecutionContext(vm, null, null, save());
        current.status = Status.RUNNING;
    }

    public ExecutionContext current() {
        return current;
    }

    /**
     * A suspended context with an empty stack, as zend_fiber_execute sets one up. Its owner must list its edges.
     *
     * @param body what it runs when it is first resumed, and again after {@link #leaveThread}; it must throw no PHP exception
     */
    public ExecutionContext create(Runnable body, int errorReporting, int maxNesting) {
        PhpFunction bottomFunction = StackBottom.of(vm);
        if (unfinished == MAX_UNFINISHED) {
            throw vm.error("zvalbook does not support more than " + MAX_UNFINISHED + " unfinished fibers at once");
        }
        threads.keepOneReady(vm, maxNesting);
        CallStack.State outer = stack.save();
        stack.startAfresh(PAGE_BYTES, maxNesting);
        Frame bottom = stack.begin(bottomFunction, 0);
        bottom.flags |= Frame.STACK_BOTTOM;
        bottom.caller = null;
        stack.top = bottom;
        CallStack.State fresh = stack.save();
        stack.restore(outer);
        unfinished++;
        return new ExecutionContext(vm, bottom, body, new ExecutionContext.Saved(fresh, errorReporting, 0));
    }

    /** Throws an Error for PHP if {@link #resume} would find no thread for the context. */
    public void prepareToResume(ExecutionContext context) {
        if (context.thread == null) {
            threads.keepOneReady(vm, context.saved.stack().maxNesting());
        }
    }

    /**
     * Runs a new or {@linkplain #prepareToResume prepared} context until it suspends or ends. An exception that is parked waits here meanwhile. A fatal error
     * or an interrupt comes through with that context still the running one, so that it is placed in the right frame.
     *
     * @param showsResumer whether a backtrace goes on through the resumer's frames
     */
    public void resume(ExecutionContext context, boolean showsResumer) {
        require(context.status == Status.SUSPENDED, "only a suspended context can be resumed");
        if (context.thread == null) {
            context.thread = threads.take(context.body);
        }
        PhpObject parked = vm.pending().take();
        mainThread = current.thread == null ? Thread.currentThread() : mainThread;
        Baton turn = current.thread == null ? mainTurn : current.thread.turn();
        suspendedInJava -= context.stoppedInJava() ? 1 : 0;
        context.resumer = current;
        context.compilationsBelow = vm.scripts().compilationDepth();
        context.bottom.caller = showsResumer ? stack.top : null;
        switchTo(context, Status.WAITING);

        Throwable failure = context.thread.enter(turn);

        if (context.thread.isIdle()) {
            threads.giveBack(context.thread);
            context.thread = null;
        }
        if (failure instanceof Error error) {
            throw error;
        }
        if (failure instanceof ThreadLeft) {
            goBack();
        } else if (failure instanceof RuntimeException fatal) {
            throw fatal;
        } else if (context.thread == null) {
            goBack();
            free(context);
        }
        vm.pending().park(parked);
    }

    /** False inside a compilation that the running context began, since the compiler's state is not switched. */
    public boolean canSuspend() {
        return vm.scripts().compilationDepth() == current.compilationsBelow;
    }

    /** Whether the running builtin was called by PHP code with no Java code below it, so that frames are all there is. */
    public boolean canLeaveThread() {
        return stack.nesting == 1 && vm.heap().disposalDepth() == 0 && !stack.top.caller.function.isBuiltin();
    }

    /**
     * For that builtin to throw: suspends the running context, and frees its thread for others. When it is resumed, its
     * body must go on with {@code Invoker.proceed}.
     */
    public RuntimeException leaveThread() {
        return new ThreadLeft();
    }

    /** Throws an Error for PHP if no more contexts may keep their threads. */
    public void prepareToSuspend() {
        if (suspendedInJava >= MAX_SUSPENDED_IN_JAVA) {
            throw vm.error("zvalbook does not support more than " + MAX_SUSPENDED_IN_JAVA
                    + " fibers that are suspended inside callbacks, generators or magic methods");
        }
    }

    /** Goes back to the context that resumed the running one, and returns when that is resumed again. */
    public void suspend() {
        require(current.resumer != null, "the main context cannot be suspended");
        ExecutionContext context = current;
        PhpObject parked = context.scopes().hold(vm.pending().take());
        goBack();
        suspendedInJava += context.stoppedInJava() ? 1 : 0;
        context.thread.pause();
        if (parked != null) {
            vm.pending().park(context.scopes().handOver(parked));
        }
    }

    /** Ends a suspended context where it stands, and releases what its frames hold. None of its PHP code runs. */
    public void discard(ExecutionContext context) {
        List<Frame> frames = context.suspendedFrames();
        suspendedInJava -= context.stoppedInJava() ? 1 : 0;
        context.resumer = current;
        switchTo(context, Status.WAITING);
        if (context.thread != null) {
            withoutPhp(() -> threads.end(context.thread));
        }
        goBack();
        free(context);
        List<Block> dropped = DroppedCounts.of(frames, null);
        Generator.abandon(frames);
        dropped.forEach(vm.heap()::release);
    }

    /** See {@link ExecutionContext#stoppedInJava}. */
    public boolean isAnySuspendedInJava() {
        return suspendedInJava > 0;
    }

    /** Reads the stack of a context that is not dead, as if it ran alone. The reader must run no PHP code. */
    public <T> T lookInto(ExecutionContext context, Supplier<T> reader) {
        Frame top = stack.top;
        Frame below = context.bottom.caller;
        Frame constantExpression = stack.constantExpression;
        stack.top = context == current ? top : context.saved.stack().top();
        stack.constantExpression = null;
        context.bottom.caller = null;
        try {
            return reader.get();
        } finally {
            stack.top = top;
            stack.constantExpression = constantExpression;
            context.bottom.caller = below;
        }
    }

    /**
     * For a recovery: goes back to the main context, and empties its stack. The contexts on the way die, and the
     * suspended ones stay. Returns all the frames that were dropped, from the top down, with nothing released.
     */
    public List<Frame> abandon() {
        Frame top = stack.top;
        while (current.resumer != null) {
            ExecutionContext dropped = current;
            if (dropped.runningErrorHandler != null) {
                dropped.resumer.runningErrorHandler = dropped.runningErrorHandler;
            }
            dropped.bottom.caller = dropped.resumer.saved.stack().top();
            switchTo(dropped.resumer, Status.SUSPENDED);
            free(dropped);
        }
        stack.top = top;
        return stack.abandon();
    }

    /** The living threads that this VM runs on. It must be asked by the running context. */
    public List<Thread> threads() {
        Thread main = current.thread == null ? Thread.currentThread() : mainThread;
        return Stream.concat(Stream.of(main), threads.all()).toList();
    }

    /** Ends the threads that were kept for new fibers. */
    public void endIdleThreads() {
        threads.endIdle();
    }

    /** Ends all threads, and runs no PHP code. No context can be resumed afterwards. */
    public void endThreads() {
        threads.endIdle();
        if (threads.isAnyBusy()) {
            withoutPhp(threads::endBusy);
        }
    }

    /** Java code that releases a value on its way out of a thread must not get to call a destructor. */
    private void withoutPhp(Runnable ending) {
        vm.pending().insistOn(new Interrupt());
        ending.run();
        vm.pending().forgetFatal();
    }

    /** Lists the pages of the waiting contexts, and those of their frames that the running stack does not stand on. */
    public void listEdges(Edges edges) {
        for (ExecutionContext upper = current; upper.resumer != null; upper = upper.resumer) {
            CallStack.State waiting = upper.resumer.saved.stack();
            waiting.pages().listEdges(edges);
            if (upper.bottom.caller == null) {
                CallStack.listFrames(waiting.top(), edges);
            }
        }
    }

    private void goBack() {
        ExecutionContext resumer = current.resumer;
        current.resumer = null;
        current.bottom.caller = null;
        switchTo(resumer, Status.SUSPENDED);
    }

    private void switchTo(ExecutionContext next, Status leftAs) {
        current.saved = save();
        current.status = leftAs;
        current = next;
        next.status = Status.RUNNING;
        stack.restore(next.saved.stack());
        vm.settings().setErrorReporting(next.saved.errorReporting());
        vm.heap().setDisposalDepth(next.saved.disposalDepth());
    }

    private ExecutionContext.Saved save() {
        return new ExecutionContext.Saved(
                stack.save(), vm.settings().errorReporting(), vm.heap().disposalDepth());
    }

    private void free(ExecutionContext context) {
        unfinished--;
        context.saved.stack().pages().freeAll();
        context.status = Status.DEAD;
    }

    private static void require(boolean holds, String rule) {
        if (!holds) {
            throw new VmFault(rule);
        }
    }
}
