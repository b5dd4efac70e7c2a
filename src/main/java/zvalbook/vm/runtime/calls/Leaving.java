package zvalbook.vm.runtime.calls;

import java.util.List;
import zvalbook.heap.PhpArray;
import zvalbook.heap.PhpObject;
import zvalbook.heap.Tag;
import zvalbook.heap.Value;
import zvalbook.vm.Vm;
import zvalbook.vm.runtime.frames.Frame;

/** Ends calls. The order of the releases here is the order in which a function's objects are destroyed. */
public final class Leaving {
    private Leaving() {}

    /** As zend_leave_helper: pops the frame of PHP code, and releases its variables, extra arguments and object. */
    public static void leave(Frame frame) {
        Vm vm = frame.vm;
        if (frame.routine.hasFinally) {
            releaseTemporaries(frame, frame.routine.variableCount);
        }
        if (frame.routine.isScript) {
            vm.symbolTables().detach(frame);
        }
        frame.stack.top = frame.caller;
        releaseContents(frame);
        frame.stack.vacate(frame);
        frame.routine.recycle(frame);
    }

    /** What {@link #leave} releases, for a generator's frame, which is not on the stack. */
    public static void releaseContents(Frame frame) {
        Value[] values = frame.values;
        for (int slot = 0; slot < frame.routine.variableCount; slot++) {
            Value value = values[slot];
            if (value != null) {
                values[slot] = null;
                frame.heap.release(value);
            }
        }
        if (frame.symbolTable != null) {
            PhpArray table = frame.symbolTable;
            frame.symbolTable = null;
            frame.vm.symbolTables().discard(table);
        }
        if (frame.argumentCount > frame.routine.parameterSlots || frame.extraNamed != null) {
            releaseExtraArguments(frame, true);
        }
        releaseContext(frame);
    }

    /** Ends a builtin's call, or one that was never made. As in zend_vm_stack_free_args, no argument becomes a possible root. */
    public static void leaveBuiltin(Frame frame) {
        Value[] values = frame.values;
        for (int slot = 0; slot < frame.routine.parameterSlots; slot++) {
            Value value = values[slot];
            values[slot] = null;
            frame.heap.releaseTemporary(value);
        }
        if (frame.argumentCount > frame.routine.parameterSlots || frame.extraNamed != null) {
            releaseExtraArguments(frame, false);
        }
        if (frame.has(Frame.CONSTRUCTOR) && frame.vm.pending().exception() != null) {
            frame.self.skipDestructor();
        }
        releaseContext(frame);
        leaveEmptied(frame);
    }

    /** Ends a call whose frame holds nothing any more. */
    public static void leaveEmptied(Frame frame) {
        frame.stack.vacate(frame);
        frame.routine.recycle(frame);
    }

    /** Drops a call whose arguments were still being passed. */
    public static void discard(Frame call) {
        if (call.has(Frame.CONSTRUCTOR)) {
            call.self.skipDestructor();
        }
        leaveBuiltin(call);
    }

    /** As cleanup_unfinished_calls. */
    public static void discardPendingCalls(Frame frame) {
        while (frame.pendingCall != null) {
            Frame call = frame.pendingCall;
            frame.pendingCall = call.caller;
            discard(call);
        }
    }

    /**
     * Releases the temporaries, from a slot on, that an exception or a return from {@code finally} left unconsumed, as
     * cleanup_live_vars does.
     */
    public static void releaseTemporaries(Frame frame, int firstSlot) {
        for (int slot = firstSlot; slot < frame.routine.firstLiteral; slot++) {
            Value value = frame.values[slot];
            if (value == Tag.LONG && frame.routine.savesErrorLevel(slot)) {
                frame.vm.settings().endSilence((int) frame.numbers[slot]);
            }
            frame.closeCursor(slot);
            frame.values[slot] = null;
            frame.heap.releaseTemporary(value);
        }
    }

    private static void releaseExtraArguments(Frame frame, boolean mayAddRoots) {
        List<Value> extra = frame.extraArguments;
        for (int i = 0; extra != null && i < extra.size(); i++) {
            Value argument = extra.set(i, null);
            if (mayAddRoots) {
                frame.heap.release(argument);
            } else {
                frame.heap.releaseTemporary(argument);
            }
        }
        if (extra != null) {
            extra.clear();
        }
        PhpArray named = frame.extraNamed;
        frame.extraNamed = null;
        frame.heap.releaseTemporary(named);
    }

    private static void releaseContext(Frame frame) {
        PhpObject self = frame.self;
        if (self != null) {
            frame.self = null;
            if (frame.has(Frame.OWNS_THIS)) {
                frame.heap.release(self);
            }
        }
        PhpObject closure = frame.closure;
        if (closure != null) {
            frame.closure = null;
            frame.heap.release(closure);
        }
        if (frame.calledClass != null) {
            frame.calledClass = null;
        }
    }
}
