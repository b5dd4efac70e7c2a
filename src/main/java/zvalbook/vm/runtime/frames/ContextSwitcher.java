package zvalbook.vm.runtime.frames;

import java.util.List;
import zvalbook.heap.Edges;
import zvalbook.heap.Heap;
import zvalbook.vm.Settings;
import zvalbook.vm.errors.VmFault;
import zvalbook.vm.runtime.calls.PhpFunction;
import zvalbook.vm.runtime.frames.ExecutionContext.Status;

/**
 * Switches the VM from one {@link ExecutionContext} to another, as zend_fiber_switch_context does. Frames and compiled
 * code are bound to the VM's one {@link CallStack}, so a switch exchanges its contents, and calls pay nothing for it.
 *
 * <p>Java's own stack is not switched. A context that suspends inside a call needs a thread of its own, and the caller
 * hands control from thread to thread after each switch, so that only one runs at a time.
 */
public final class ContextSwitcher {
    /** ZEND_FIBER_VM_STACK_SIZE. */
    private static final int PAGE_BYTES = 16 * 1024;

    private final Heap heap;
    private final CallStack stack;
    private final Settings settings;
    private ExecutionContext current;

    public ContextSwitcher(Heap heap, CallStack stack, Settings settings) {
        this.heap = heap;
        this.stack = stack;
        this.settings = settings;
        current = new ExecutionContext(null, save());
        current.status = Status.RUNNING;
    }

    public ExecutionContext current() {
        return current;
    }

    /**
     * A suspended context with an empty stack, as zend_fiber_execute sets one up. Its owner must list its edges, and
     * {@link #destroy} it.
     *
     * @param bottomFunction a builtin that is never called, for the frame that links the stack to its resumer's
     */
    public ExecutionContext create(PhpFunction bottomFunction, int errorReporting) {
        CallStack.State outer = stack.save();
        stack.startAfresh(PAGE_BYTES);
        Frame bottom = stack.begin(bottomFunction, 0);
        bottom.flags |= Frame.STACK_BOTTOM;
        bottom.caller = null;
        stack.top = bottom;
        CallStack.State fresh = stack.save();
        stack.restore(outer);
        return new ExecutionContext(bottom, new ExecutionContext.Saved(fresh, errorReporting, 0));
    }

    /** Makes a suspended context the running one. Its frames stand on the resumer's, so a backtrace shows both. */
    public void resume(ExecutionContext context) {
        require(context.status == Status.SUSPENDED, "only a suspended context can be resumed");
        context.resumer = current;
        context.bottom.caller = stack.top;
        switchTo(context, Status.WAITING);
    }

    /** Goes back to the context that resumed the running one. */
    public void suspend() {
        ExecutionContext resumer = current.resumer;
        require(resumer != null, "the main context cannot be suspended");
        current.resumer = null;
        current.bottom.caller = null;
        switchTo(resumer, Status.SUSPENDED);
    }

    /** Frees the stack of a suspended context whose calls have all ended. */
    public void destroy(ExecutionContext context) {
        require(
                context.status == Status.SUSPENDED && context.saved.stack().top() == context.bottom,
                "a context that is in use cannot be destroyed");
        free(context);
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
            switchTo(dropped.resumer, Status.SUSPENDED);
            free(dropped);
        }
        stack.top = top;
        return stack.abandon();
    }

    /** Lists the pages of the waiting contexts. The running stack lists their frames, which lie below its own. */
    public void listEdges(Edges edges) {
        for (ExecutionContext waiting = current.resumer; waiting != null; waiting = waiting.resumer) {
            waiting.saved.stack().pages().listEdges(edges);
        }
    }

    private void switchTo(ExecutionContext next, Status leftAs) {
        current.saved = save();
        current.status = leftAs;
        current = next;
        next.status = Status.RUNNING;
        stack.restore(next.saved.stack());
        settings.setErrorReporting(next.saved.errorReporting());
        heap.setDisposalDepth(next.saved.disposalDepth());
    }

    private ExecutionContext.Saved save() {
        return new ExecutionContext.Saved(stack.save(), settings.errorReporting(), heap.disposalDepth());
    }

    private static void free(ExecutionContext context) {
        context.saved.stack().pages().freeAll();
        context.status = Status.DEAD;
    }

    private static void require(boolean holds, String rule) {
        if (!holds) {
            throw new VmFault(rule);
        }
    }
}
