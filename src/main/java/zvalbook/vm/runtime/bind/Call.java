package zvalbook.vm.runtime.bind;

import java.util.HashMap;
import java.util.Map;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import zvalbook.compiler.code.DeclaredType;
import zvalbook.compiler.code.Opcode;
import zvalbook.heap.Edges;
import zvalbook.heap.Heap;
import zvalbook.heap.PhpArray;
import zvalbook.heap.PhpObject;
import zvalbook.heap.PhpString;
import zvalbook.heap.Ref;
import zvalbook.heap.Tag;
import zvalbook.heap.Value;
import zvalbook.operators.Host;
import zvalbook.operators.TypeNames;
import zvalbook.profile.ErrorClass;
import zvalbook.profile.PhpMessage;
import zvalbook.profile.Severity;
import zvalbook.profile.messages.ArgumentMessages;
import zvalbook.profile.messages.CallMessages;
import zvalbook.vm.Vm;
import zvalbook.vm.errors.Pending;
import zvalbook.vm.errors.PhpThrow;
import zvalbook.vm.runtime.calls.Callables;
import zvalbook.vm.runtime.classes.PhpClass;
import zvalbook.vm.runtime.frames.Frame;
import zvalbook.vm.runtime.objects.ObjectHandlers;
import zvalbook.vm.runtime.ownership.ValueScope;
import zvalbook.vm.runtime.types.Assignment;

/** A running builtin's view of its call and of the VM. Positions of arguments count from 1, as in PHP's messages. */
public final class Call implements Host {
    final Frame frame;
    private final Vm vm;
    private final Pending pending;
    private final ValueScope held;

    /** By position, the arguments whose places in the frame have gone to their conversions. */
    private @Nullable Map<Integer, Value> asPassed;

    /** What {@link #state} gave last. This object serves every call of one builtin, which mostly asks for the same. */
    private @Nullable Object lastState;

    Call(Frame frame) {
        this.frame = frame;
        this.vm = frame.vm;
        this.pending = vm.pending();
        this.held = ValueScope.root(vm);
    }

    public Vm vm() {
        return vm;
    }

    @Override
    public Heap heap() {
        return frame.heap;
    }

    /** The builtin's own frame; its caller is the code that called it. */
    public Frame frame() {
        return frame;
    }

    /** The object of a method call, borrowed. */
    public PhpObject self() {
        return frame.self;
    }

    /** How many arguments were passed, not counting defaults. */
    public int argumentCount() {
        return frame.argumentCount;
    }

    /** False if the call is a statement of its own. */
    public boolean isResultUsed() {
        return !frame.has(Frame.RESULT_UNUSED);
    }

    /** Whether the engine would have called this builtin's frameless form, which a few implement differently. */
    public boolean isFrameless() {
        Frame caller = frame.caller;
        return !frame.has(Frame.DYNAMIC)
                && caller != null
                && !caller.function.isBuiltin()
                && caller.instruction().opcode == Opcode.FRAMELESS_ICALL;
    }

    /** As messages name it: "strlen" or "Closure::bind". */
    public String functionName() {
        return frame.function.fullName();
    }

    public void echo(PhpString text) {
        vm.output().write(text);
    }

    public void echo(String latin1) {
        vm.output().write(latin1);
    }

    public void echo(byte[] bytes, int from, int to) {
        vm.output().write(bytes, from, to);
    }

    /** The complaint follows "f(): Argument #1 ($x) ". */
    public PhpThrow valueError(int position, String complaint) {
        return valueError(frame.function.argument(position - 1).describe() + " " + complaint);
    }

    @Override
    public PhpThrow valueError(String message) {
        return error(ArgumentMessages.refusedValue(message));
    }

    public PhpThrow typeError(int position, String complaint) {
        return error(ArgumentMessages.refusedType(frame.function.argument(position - 1), complaint));
    }

    /** "f(): Argument #1 ($x) must be of type array, int given". */
    public PhpThrow wrongType(int position, String expected, Value given) {
        return error(
                ArgumentMessages.wrongType(frame.function.argument(position - 1), expected, TypeNames.given(given)));
    }

    public PhpThrow argumentError(String className, int position, String complaint) {
        return vm.error(className, frame.function.argument(position - 1).describe() + " " + complaint);
    }

    /** Checks and coerces an argument whose type the signature leaves out, and returns it, borrowed. */
    public Value argumentAs(int position, DeclaredType type) {
        if (!BuiltinCalls.bindAs(frame, position - 1, type)) {
            throw typeError(position, "must be of type " + type.text());
        }
        return frame.argument(position - 1);
    }

    /** A warning that starts with the function's name. */
    public void warn(String message) {
        vm.warning(functionName() + "(): " + message);
    }

    /** Keeps an owned value until the call ends, however it ends. */
    public <V extends Value> V hold(V owned) {
        return held.hold(owned);
    }

    /** For values that PHP's function lets go of before it ends. Open it in a try-with-resources statement. */
    public ValueScope scope() {
        return held.open();
    }

    void keepAsPassed(int position, Value owned) {
        if (asPassed == null) {
            asPassed = new HashMap<>();
        }
        asPassed.put(position, hold(owned));
    }

    /** The borrowed argument that the engine's frame would hold at a position from 0, which is what a trace shows. */
    public @Nullable Value argumentInTrace(int position) {
        return asPassed != null && asPassed.containsKey(position) ? asPassed.get(position) : frame.argument(position);
    }

    /** Lists what it and its open scopes hold, for a call that is suspended. */
    public void listHeld(Edges edges) {
        held.listEdges(edges);
    }

    void releaseHeld() {
        if (asPassed != null) {
            asPassed = null;
        }
        pending.checkFatal();
        held.releaseAll();
    }

    /** Stores an owned value in an argument passed by reference, obeying any typed property that shares it. */
    public void assign(Ref target, Value owned) {
        Assignment.store(vm, target, owned, frame.callerIsStrict());
    }

    /** As {@link #assign}, for an array that the builtin goes on to fill. The old value goes before the array comes. */
    public void assignOutput(Ref target, PhpArray owned) {
        if (!target.isTyped()) {
            assign(target, Tag.NULL);
        }
        assign(target, owned);
    }

    @Override
    public void pollInterrupt() {
        pending.pollInterrupt();
    }

    /** Goes a level deeper into data, which counts as a nested call. {@link #ascend} must follow, however that ends. */
    public void descend() {
        vm.stack().checkNesting(vm);
        vm.stack().nesting++;
    }

    public void ascend() {
        vm.stack().nesting--;
    }

    /** See {@link Vm#state}. */
    public <T> T state(Class<T> type, Supplier<T> initial) {
        if (!type.isInstance(lastState)) {
            lastState = vm.state(type, initial);
        }
        return type.cast(lastState);
    }

    /** Resolves a callable that was passed at a position, or throws PHP's TypeError. */
    public Callback callback(int position, Value callable) {
        return callback(position, callable, false);
    }

    Callback callback(int position, Value callable, boolean optional) {
        Callables resolver = new Callables(vm);
        Callback callback = resolver.resolve(callable);
        if (callback == null) {
            throw typeError(
                    position, "must be a valid callback" + (optional ? " or null, " : ", ") + resolver.problem());
        }
        return callback;
    }

    /** The class whose private members the calling PHP code may see. */
    public @Nullable PhpClass callerScope() {
        Frame caller = vm.stack().userFrame();
        return caller == null ? null : caller.scope();
    }

    /** The frame of the PHP code that made this call, for a function that reads its variables or arguments. */
    public Frame staticCaller() {
        if (frame.has(Frame.DYNAMIC)) {
            throw vm.error(CallMessages.calledDynamically(functionName()));
        }
        return frame.caller;
    }

    @Override
    public void report(Severity severity, String message) {
        vm.report(severity, message);
    }

    @Override
    public PhpThrow error(PhpMessage<ErrorClass> message) {
        return vm.error(message);
    }

    @Override
    public PhpThrow error(String className, String message) {
        return vm.error(className, message);
    }

    @Override
    public ObjectHandlers handlersOf(PhpObject object) {
        return vm.handlersOf(object);
    }

    @Override
    public int precision() {
        return vm.precision();
    }
}
