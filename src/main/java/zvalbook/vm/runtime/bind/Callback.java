package zvalbook.vm.runtime.bind;

import org.jspecify.annotations.Nullable;
import zvalbook.heap.Edges;
import zvalbook.heap.PhpArray;
import zvalbook.heap.PhpObject;
import zvalbook.heap.PhpString;
import zvalbook.heap.Ref;
import zvalbook.heap.Tag;
import zvalbook.heap.Value;
import zvalbook.vm.Vm;
import zvalbook.vm.errors.AttributeWarnings;
import zvalbook.vm.errors.PhpThrow;
import zvalbook.vm.load.CodeInUse;
import zvalbook.vm.runtime.calls.Invoker;
import zvalbook.vm.runtime.calls.Leaving;
import zvalbook.vm.runtime.calls.Passing;
import zvalbook.vm.runtime.calls.PhpFunction;
import zvalbook.vm.runtime.classes.PhpClass;
import zvalbook.vm.runtime.frames.Frame;

/**
 * A callable that has been resolved, ready to be called any number of times. It borrows its object and its closure,
 * so whoever keeps it past the call that passed it must {@link #retain} it.
 */
public record Callback(
        Vm vm,
        PhpFunction function,
        @Nullable PhpObject self,
        @Nullable PhpClass calledClass,
        @Nullable PhpObject closure) {
    public static Callback ofMethod(Vm vm, PhpFunction method, PhpObject object) {
        return new Callback(vm, method, method.isStatic() ? null : object, PhpClass.of(object), null);
    }

    /** Arguments are borrowed; pass a {@link Ref} for a parameter by reference. The result is owned and no reference. */
    public Value call(Value... arguments) {
        return vm.heap().unwrap(callForReference(null, arguments));
    }

    /** As the general form, and quicker: see {@link #callWithHalves}. */
    public Value call(Value only) {
        return callWithHalves(Tag.rawOf(only), Tag.bitsOf(only), null, 0);
    }

    /** As the general form, and quicker: see {@link #callWithHalves}. */
    public Value call(Value first, Value second) {
        return callWithHalves(Tag.rawOf(first), Tag.bitsOf(first), Tag.rawOf(second), Tag.bitsOf(second));
    }

    /**
     * As {@link #call}, with two arguments at most, each given as the halves of a slot or as null. Only this form
     * runs a function that needs no frame without one, and then boxes nothing.
     */
    public Value callWithHalves(@Nullable Value first, long firstBits, @Nullable Value second, long secondBits) {
        Value computed = function.routine().compiled.callWithoutFrame(this, first, firstBits, second, secondBits);
        return computed != null ? computed : callBoxed(Tag.box(first, firstBits), Tag.box(second, secondBits));
    }

    private Value callBoxed(@Nullable Value first, @Nullable Value second) {
        Value[] arguments =
                second != null ? new Value[] {first, second} : first != null ? new Value[] {first} : new Value[0];
        return vm.heap().unwrap(callForReference(null, arguments));
    }

    /** As {@link #call}, with further arguments by name, and with a reference as result if the function returns one. */
    public Value callForReference(@Nullable PhpArray named, Value... arguments) {
        vm.pending().check();
        vm.stack().checkNesting(vm);
        if (function.isWatched()) {
            AttributeWarnings.onCall(vm, function, true);
        }
        Frame frame = begin(arguments.length);
        try {
            for (int position = 0; position < arguments.length; position++) {
                Passing.passFromCallback(frame, position, arguments[position]);
            }
            if (named != null) {
                Passing.passArray(frame, named);
                Passing.fillGaps(frame);
            }
            vm.pending().check();
        } catch (PhpThrow thrown) {
            Leaving.discard(frame);
            throw thrown;
        }
        return Invoker.run(frame);
    }

    /** Pushes a frame for the call, which keeps the closure alive but not the object. */
    public Frame begin(int argumentCount) {
        Frame frame = vm.stack().begin(function, argumentCount);
        frame.flags |= Frame.DYNAMIC;
        if (self != null) {
            frame.self = self;
        } else if (calledClass != null) {
            frame.calledClass = calledClass;
        }
        if (closure != null) {
            frame.closure = closure.retain();
        }
        return frame;
    }

    public Callback retain() {
        if (holder() != null) {
            holder().retain();
        }
        return this;
    }

    public void release() {
        vm.heap().release(holder());
    }

    /** A label that says what it is for and what it calls, such as {@code autoloader Loader::load()}. */
    public String describedAs(String role) {
        String name = function.readableName();
        return role + " " + name + (name.endsWith("}") ? "" : "()");
    }

    /** Lists the count that {@link #retain} took. */
    public void listEdges(Edges edges, PhpString label) {
        edges.addIfSet(Edges.Kind.INTERNAL, label, holder());
        if (edges instanceof CodeInUse used) {
            used.add(function, calledClass);
        }
    }

    private @Nullable PhpObject holder() {
        return closure != null ? closure : self;
    }
}
