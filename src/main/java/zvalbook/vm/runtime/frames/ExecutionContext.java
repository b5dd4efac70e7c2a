package zvalbook.vm.runtime.frames;

import org.jspecify.annotations.Nullable;
import zvalbook.heap.Edges;
import zvalbook.heap.Value;
import zvalbook.vm.load.CodeInUse;

/**
 * One line of execution, which can stop and go on later: the main script's, or what a fiber has of its own. It is the
 * engine's zend_fiber_context together with the zend_fiber_state that a switch saves. {@link ContextSwitcher} makes
 * them and switches between them.
 */
public final class ExecutionContext {
    /** Where it is in its life. */
    public enum Status {
        /** It is new, or has given control back. */
        SUSPENDED,
        RUNNING,
        /** It has resumed another, and waits for that one to suspend. */
        WAITING,
        /** It has been destroyed, or dropped by a recovery. */
        DEAD
    }

    /** The error handler that it is running, owned. A recovery installs it again. */
    public @Nullable Value runningErrorHandler;

    Status status = Status.SUSPENDED;

    /** The context that it goes back to, unless it is suspended or the main one. */
    @Nullable
    ExecutionContext resumer;

    /** The frame below all its others. The main context has none. */
    final @Nullable Frame bottom;

    /** Out of date while it runs. */
    Saved saved;

    /** What hot code keeps in plain fields of other objects, and a switch therefore has to copy. */
    record Saved(CallStack.State stack, int errorReporting, int disposalDepth) {}

    ExecutionContext(@Nullable Frame bottom, Saved saved) {
        this.bottom = bottom;
        this.saved = saved;
    }

    public Status status() {
        return status;
    }

    /**
     * For its owner to call: lists what it holds while it is suspended, so that a cycle through its frames can be
     * collected. At other times the VM lists them as roots.
     */
    public void listEdges(Edges edges) {
        if (status != Status.SUSPENDED) {
            return;
        }
        saved.stack().listEdges(edges);
        for (Frame frame = saved.stack().top(); frame != bottom; frame = frame.caller) {
            if (frame.builtinView != null) {
                frame.builtinView.listHeld(edges);
            }
            if (edges instanceof CodeInUse used) {
                used.add(frame);
            }
        }
    }
}
