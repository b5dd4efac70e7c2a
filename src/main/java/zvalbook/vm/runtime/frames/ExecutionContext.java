package zvalbook.vm.runtime.frames;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import zvalbook.heap.Edges;
import zvalbook.heap.PhpString;
import zvalbook.heap.Value;
import zvalbook.vm.Vm;
import zvalbook.vm.errors.Diagnostic;
import zvalbook.vm.load.CodeInUse;
import zvalbook.vm.runtime.ownership.ValueScope;

/**
 * One line of execution, which can stop and go on later: the main script's, or what a fiber has of its own. It is the
 * engine's zend_fiber_context together with the zend_fiber_state that a switch saves. {@link ContextSwitcher} makes
 * them and switches between them.
 */
public final class ExecutionContext {
    private static final PhpString ERROR_HANDLER = PhpString.permanent("running error handler");

    /** Where it is in its life. */
    public enum Status {
        /** It is new, or has given control back. */
        SUSPENDED,
        RUNNING,
        /** It has resumed another, and waits for that one to suspend. */
        WAITING,
        /** Its body has ended, or a recovery has dropped it. */
        DEAD
    }

    /** The error handler that it is running, owned. A recovery installs it again. */
    public @Nullable Value runningErrorHandler;

    /** {@code EG(errors)}: what waits for the end of the compiling or linking that it is in, if it is in any. */
    public @Nullable List<Diagnostic> delayedDiagnostics;

    Status status = Status.SUSPENDED;

    /** The context that it goes back to, unless it is suspended or the main one. */
    @Nullable
    ExecutionContext resumer;

    /** The frame below all its others. The main context has none. */
    final @Nullable Frame bottom;

    /** What it runs each time that it gets a thread. The main context runs on whichever has called the VM. */
    final @Nullable Runnable body;

    @Nullable
    FiberThread thread;

    /** How many compilations were under way when it was last resumed. */
    int compilationsBelow;

    /** Out of date while it runs. */
    Saved saved;

    private final ValueScope scopes;

    /** What hot code keeps in plain fields of other objects, and a switch therefore has to copy. */
    record Saved(CallStack.State stack, int errorReporting, int disposalDepth) {}

    ExecutionContext(Vm vm, @Nullable Frame bottom, @Nullable Runnable body, Saved saved) {
        this.bottom = bottom;
        this.body = body;
        this.saved = saved;
        scopes = ValueScope.root(vm);
    }

    public Status status() {
        return status;
    }

    /** The root of the scopes that belong to no builtin's call. */
    public ValueScope scopes() {
        return scopes;
    }

    /**
     * Whether it stopped in PHP code that Java code had called, as a callback, a destructor or a generator. That Java
     * code may hold counts and memory that nothing lists.
     */
    boolean stoppedInJava() {
        return saved.stack().nesting() > 1 || saved.disposalDepth() > 0;
    }

    /** Its frames while it is suspended, from the top down. */
    public List<Frame> suspendedFrames() {
        List<Frame> frames = new ArrayList<>();
        for (Frame frame = saved.stack().top(); status == Status.SUSPENDED && frame != bottom; frame = frame.caller) {
            frames.add(frame);
        }
        return frames;
    }

    /**
     * For its owner to call: lists what it holds while it is suspended, so that a cycle through its frames can be
     * collected. At other times the VM lists them as roots.
     */
    public void listEdges(Edges edges) {
        if (status != Status.SUSPENDED) {
            return;
        }
        saved.stack().pages().listEdges(edges);
        for (Frame frame = saved.stack().top(); frame != bottom; frame = frame.caller) {
            if (frame.generator != null && frame.generator.isInSuspendedFiber()) {
                frame.generator.listContents(edges);
            } else if (frame.function.isBuiltin()) {
                frame.listAsSuspendedBuiltin(edges);
            } else if (frame.generator == null) {
                frame.listProgress(edges);
                frame.listEdges(edges);
            }
            if (edges instanceof CodeInUse used) {
                used.add(frame);
            }
        }
        scopes.listEdges(edges);
        if (runningErrorHandler != null) {
            edges.addUntraced(Edges.Kind.INTERNAL, ERROR_HANDLER, 0, runningErrorHandler);
        }
    }
}
