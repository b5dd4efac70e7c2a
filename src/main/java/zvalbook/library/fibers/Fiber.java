package zvalbook.library.fibers;

import java.util.List;
import org.jspecify.annotations.Nullable;
import zvalbook.heap.Edges;
import zvalbook.heap.PhpArray;
import zvalbook.heap.PhpObject;
import zvalbook.heap.PhpString;
import zvalbook.heap.Tag;
import zvalbook.heap.Value;
import zvalbook.heap.alloc.Allocator;
import zvalbook.library.runtime.Directive;
import zvalbook.vm.Settings;
import zvalbook.vm.Vm;
import zvalbook.vm.errors.PhpThrow;
import zvalbook.vm.load.CodeInUse;
import zvalbook.vm.runtime.bind.Builtin;
import zvalbook.vm.runtime.bind.BuiltinClass;
import zvalbook.vm.runtime.bind.Call;
import zvalbook.vm.runtime.bind.Callback;
import zvalbook.vm.runtime.calls.Invoker;
import zvalbook.vm.runtime.classes.PhpClass;
import zvalbook.vm.runtime.frames.CallStack;
import zvalbook.vm.runtime.frames.ExecutionContext;
import zvalbook.vm.runtime.frames.ExecutionContext.Status;
import zvalbook.vm.runtime.objects.BuiltinObject;
import zvalbook.vm.runtime.objects.ExitSignal;
import zvalbook.vm.runtime.objects.GracefulExit;
import zvalbook.vm.runtime.ownership.OwnedField;

/** A function with a stack of its own, which can stop at any depth and go on later. It follows zend_fibers.c. */
@BuiltinClass(value = "#[NotSerializable] final class Fiber {}", stateBytes = 288)
public final class Fiber extends BuiltinObject {
    private static final PhpString CALLABLE = PhpString.permanent("callable");
    private static final PhpString RESULT = PhpString.permanent("return value");

    /** A zend_fiber_stack. The C stack that it describes is mapped outside the heap. */
    private static final int STACK_RECORD_BYTES = 16;

    private static final int SMALLEST_STACK_BYTES = 8192;

    /** The C stack for which {@link CallStack#MAX_NESTING} stands. */
    private static final long MAIN_STACK_BYTES = 8 << 20;

    /** How its function came to an end. */
    private enum Ending {
        RETURNED,
        THREW
    }

    /** What one side of a switch hands to the other, owned: a zend_fiber_transfer. */
    private record Transfer(Value value, boolean isThrown) {
        static final Transfer NOTHING = new Transfer(Tag.NULL, false);

        Value deliver() {
            if (isThrown) {
                throw new PhpThrow((PhpObject) value);
            }
            return value;
        }
    }

    private final OwnedField<Value> callable = field(CALLABLE);
    private final OwnedField<Value> result = field(RESULT);

    /** Borrowed from {@link #callable}. */
    private @Nullable Callback callback;

    /** Null until it starts. */
    private @Nullable ExecutionContext context;

    private int stackRecord = Allocator.NOWHERE;
    private Transfer transfer = Transfer.NOTHING;

    /** Null in a dead fiber only if a fatal error or an interrupt has ended it. */
    private @Nullable Ending ending;

    /** It has left its thread in {@link #suspend}, which is called once more when it goes on. */
    private boolean leftThread;

    private boolean forceClosed;
    private int switches;

    Fiber(Vm vm, PhpClass type) {
        super(vm, type);
        own(this::listStack, () -> {});
    }

    @Builtin("public function __construct(callable $callback)")
    void construct(Call call, Callback function) {
        if (context != null || !callable.isEmpty()) {
            throw refusal(vm, "Cannot call constructor twice");
        }
        callback = function;
        callable.set(call.frame().argument(0).retain());
    }

    @Builtin("public function start(#[TakesNames] mixed ...$args): mixed")
    Value start(Call call, List<Value> arguments) {
        if (context != null) {
            throw refusal(vm, "Cannot start a fiber that has already been started");
        }
        return start(callback, call.frame().extraNamed, arguments.toArray(new Value[0]));
    }

    /** {@code zend_fiber_start}. */
    Value start(Callback function, @Nullable PhpArray named, Value... arguments) {
        long stackBytes = vm.settings().fiberStackBytes();
        if (stackBytes < SMALLEST_STACK_BYTES) {
            throw vm.error(
                    "Exception",
                    "Fiber stack size is too small, it needs to be at least " + SMALLEST_STACK_BYTES + " bytes");
        }
        // A smaller stack than the usual one would save nothing here.
        long modelled = Math.max(Settings.DEFAULT_FIBER_STACK_BYTES, Math.min(stackBytes, MAIN_STACK_BYTES));
        int maxNesting = (int) (CallStack.MAX_NESTING * modelled / MAIN_STACK_BYTES);
        // The level is the directive's, and so knows nothing of an @ around this call.
        int errorReporting = (int) Directive.ERROR_REPORTING.number(vm);
        context = vm.contexts().create(() -> run(function, named, arguments), errorReporting, maxNesting);
        return switchTo(Transfer.NOTHING).deliver();
    }

    /** {@code zend_fiber_execute}. */
    private void run(Callback function, @Nullable PhpArray named, Value[] arguments) {
        if (!leftThread) {
            stackRecord = vm.heap().allocator().allocate(STACK_RECORD_BYTES);
        }
        try {
            result.set(leftThread ? Invoker.proceed(vm) : function.callForReference(named, arguments));
        } catch (PhpThrow thrown) {
            vm.pending().park(thrown.exception());
        }
        callback = null;
        callable.set(null);
        vm.pending().checkFatal();
        PhpObject thrown = vm.pending().take();
        if (thrown == null || (forceClosed && (thrown instanceof GracefulExit || thrown instanceof ExitSignal))) {
            vm.heap().release(thrown);
            ending = Ending.RETURNED;
        } else {
            vm.heap().touch(thrown);
            transfer = new Transfer(thrown, true);
            ending = Ending.THREW;
        }
        vm.heap().allocator().free(stackRecord);
        stackRecord = Allocator.NOWHERE;
    }

    @Builtin("public function resume(mixed $value = null): mixed")
    Value resume(Value value) {
        prepareToResume();
        return switchTo(new Transfer(value.retain(), false)).deliver();
    }

    @Builtin("public function throw(Throwable $exception): mixed")
    Value throwInto(PhpObject exception) {
        prepareToResume();
        return switchTo(new Transfer(exception.retain(), true)).deliver();
    }

    @Builtin("public static function suspend(mixed $value = null): mixed")
    static Value suspend(Call call, Value value) {
        Fiber fiber = Fibers.of(call.vm()).active();
        if (fiber == null) {
            throw refusal(call.vm(), "Cannot suspend outside of a fiber");
        }
        if (fiber.leftThread) {
            fiber.leftThread = false;
            return fiber.takeTransfer().deliver();
        }
        if (fiber.forceClosed) {
            throw refusal(call.vm(), "Cannot suspend in a force-closed fiber");
        }
        if (!call.vm().contexts().canSuspend()) {
            throw refusal(call.vm(), "zvalbook does not support suspending a fiber while it compiles code");
        }
        if (call.vm().contexts().canLeaveThread()) {
            fiber.transfer = new Transfer(value.retain(), false);
            fiber.leftThread = true;
            throw call.vm().contexts().leaveThread();
        }
        call.vm().contexts().prepareToSuspend();
        return fiber.switchBack(new Transfer(value.retain(), false));
    }

    /** For its own code: suspends it, and has its resumer throw an owned exception if there is one. */
    Value switchBackThrowing(@Nullable PhpObject thrown) {
        return switchBack(thrown == null ? Transfer.NOTHING : new Transfer(thrown, true));
    }

    /** Returns the owned value that it is resumed with. */
    private Value switchBack(Transfer sent) {
        transfer = sent;
        vm.contexts().suspend();
        return takeTransfer().deliver();
    }

    /** {@code zend_fiber_resume_internal}. */
    private Transfer switchTo(Transfer sent) {
        Fibers fibers = Fibers.of(vm);
        Fiber outer = fibers.activate(this);
        transfer = sent;
        switches++;
        try {
            vm.contexts().resume(context, !forceClosed);
        } finally {
            fibers.activate(outer);
        }
        return takeTransfer();
    }

    private Transfer takeTransfer() {
        Transfer taken = transfer;
        transfer = Transfer.NOTHING;
        return taken;
    }

    private void prepareToResume() {
        if (!isSuspended()) {
            throw refusal(vm, "Cannot resume a fiber that is not suspended");
        }
        vm.contexts().prepareToResume(context);
    }

    @Builtin("public function getReturn(): mixed")
    Value getReturn() {
        if (ending == Ending.RETURNED) {
            return result.isEmpty() ? Tag.NULL : result.get().deref().retain();
        }
        String reason;
        if (isTerminated()) {
            reason = ending == Ending.THREW ? "threw an exception" : "exited with a fatal error";
        } else {
            reason = isStarted() ? "has not returned" : "has not been started";
        }
        throw refusal(vm, "Cannot get fiber return value: The fiber " + reason);
    }

    @Builtin("public function isStarted(): bool")
    boolean isStarted() {
        return context != null;
    }

    @Builtin("public function isSuspended(): bool")
    public boolean isSuspended() {
        return is(Status.SUSPENDED);
    }

    @Builtin("public function isRunning(): bool")
    boolean isRunning() {
        return is(Status.RUNNING) || is(Status.WAITING);
    }

    @Builtin("public function isTerminated(): bool")
    boolean isTerminated() {
        return is(Status.DEAD);
    }

    @Builtin("public static function getCurrent(): ?Fiber")
    static @Nullable PhpObject getCurrent(Call call) {
        Fiber fiber = Fibers.of(call.vm()).active();
        return fiber == null ? null : fiber.retain();
    }

    private boolean is(Status status) {
        return context != null && context.status() == status;
    }

    /** Whether dropping it now may run a finally block. */
    public boolean mayRunFinally() {
        return isSuspended() && context.suspendedFrames().stream().anyMatch(frame -> frame.routine.hasFinally);
    }

    @Nullable
    ExecutionContext context() {
        return context;
    }

    /** Borrowed. */
    @Nullable
    Value callable() {
        return callable.get();
    }

    private static PhpThrow refusal(Vm vm, String message) {
        return vm.error("FiberError", message);
    }

    @Override
    public boolean takesDynamicProperties() {
        return false;
    }

    @Override
    protected boolean hasDestructor() {
        return true;
    }

    /** {@code zend_fiber_object_destroy}: a suspended fiber is unwound, and runs its finally blocks on the way. */
    @Override
    protected void destruct() {
        if (isSuspended() && vm.pending().attempt(() -> vm.contexts().prepareToResume(context))) {
            forceClosed = true;
            PhpObject signal = new GracefulExit(vm);
            Transfer outcome = switchTo(new Transfer(signal.retain(), true));
            vm.heap().release(signal);
            if (outcome.isThrown()) {
                vm.pending().park((PhpObject) outcome.value());
            }
        }
    }

    /** After a fatal error it is freed without its destructor. Its frames still have to go, but no code of theirs runs. */
    @Override
    protected void beforeFree() {
        if (isSuspended()) {
            vm.contexts().discard(context);
        }
        vm.heap().allocator().freeIfAllocated(stackRecord);
        stackRecord = Allocator.NOWHERE;
    }

    private void listStack(Edges edges) {
        edges.addAllocation(stackRecord);
        edges.addState(switches);
        if (context != null) {
            context.listEdges(edges);
        }
        if (callback != null && edges instanceof CodeInUse used) {
            used.add(callback.function(), callback.calledClass());
        }
    }
}
