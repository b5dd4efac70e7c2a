package zvalbook.vm.opcodes.control;

import java.util.List;
import org.jspecify.annotations.Nullable;
import zvalbook.compiler.code.Instruction;
import zvalbook.compiler.code.Opcode;
import zvalbook.compiler.code.TryRegion;
import zvalbook.heap.PhpObject;
import zvalbook.heap.Value;
import zvalbook.vm.errors.Pending;
import zvalbook.vm.runtime.bind.BuiltinCalls;
import zvalbook.vm.runtime.calls.Leaving;
import zvalbook.vm.runtime.frames.CallStack;
import zvalbook.vm.runtime.frames.Frame;
import zvalbook.vm.runtime.objects.ExitSignal;

/** Finds where a pending exception goes and releases all on the way, as zend_dispatch_try_catch_finally_helper does. */
public final class Unwinder {
    private Unwinder() {}

    /** Returns the instruction at which the top frame goes on, or null once the frame that Java entered is gone. */
    public static @Nullable Instruction unwind(CallStack stack) {
        stack.top.vm.pending().observers().announceThrow(stack.top);
        while (true) {
            Frame frame = stack.top;
            if (frame.function.isBuiltin()) {
                // Compiled code has no exception handlers, so a builtin that it called has left its frame behind.
                BuiltinCalls.leave(frame);
                continue;
            }
            Instruction handler = findHandler(frame);
            if (handler != null) {
                return handler;
            }
            boolean entered = frame.has(Frame.ENTRY);
            abandon(frame);
            if (entered) {
                return null;
            }
        }
    }

    /** Without a pending exception, a generator is being destroyed, and only its finally blocks count. */
    static @Nullable Instruction findHandler(Frame frame) {
        Pending pending = frame.vm.pending();
        Leaving.discardPendingCalls(frame);
        List<TryRegion> regions = frame.routine.tryRegions;
        for (int i = regions.size() - 1; i >= 0; i--) {
            TryRegion region = regions.get(i);
            if (frame.pc < region.tryStart() || frame.pc >= Math.max(region.catchStart(), region.finallyEnd())) {
                continue;
            }
            if (isLeavingLoopAround(frame.instruction(), region)) {
                continue;
            }
            Leaving.releaseTemporaries(frame, region.firstTemporary());
            if (pending.exception() instanceof ExitSignal) {
                return null;
            }
            if (frame.pc < region.catchStart() && pending.exception() != null) {
                frame.caught = pending.take();
                return frame.routine.instructions[region.catchStart()];
            }
            if (frame.pc < region.finallyStart()) {
                frame.values[region.finallySlot()] = pending.take();
                return frame.routine.instructions[region.finallyStart()];
            }
            if (frame.pc < region.finallyEnd()) {
                leaveFinally(frame, region.finallySlot());
            }
        }
        return null;
    }

    /** Whether a return or break is freeing the subject of a loop around the region, which it has then left already. */
    private static boolean isLeavingLoopAround(Instruction op, TryRegion region) {
        return (op.opcode == Opcode.FE_FREE || op.opcode == Opcode.FREE) && op.op1 < region.firstTemporary();
    }

    /**
     * The exception that waited for a finally block becomes the previous of the one that the block threw. A generator
     * that is destroyed drops it, unless an inner finally block has just run to its end.
     */
    private static void leaveFinally(Frame frame, int slot) {
        Value waiting = frame.values[slot];
        frame.values[slot] = null;
        if (waiting instanceof PhpObject earlier) {
            PhpObject thrown = frame.vm.pending().take();
            if (thrown == null && frame.instruction().opcode != Opcode.FAST_RET) {
                frame.heap.release(earlier);
            } else {
                frame.vm.pending().park(earlier);
                frame.vm.pending().park(thrown);
            }
        }
    }

    static void abandon(Frame frame) {
        Leaving.releaseTemporaries(frame, frame.routine.variableCount);
        if (frame.generator != null) {
            frame.generator.finish(null);
            return;
        }
        if (frame.has(Frame.CONSTRUCTOR)) {
            frame.self.skipDestructor();
        }
        Leaving.leave(frame);
    }
}
