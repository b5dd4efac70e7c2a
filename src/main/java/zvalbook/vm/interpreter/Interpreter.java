package zvalbook.vm.interpreter;

import org.jspecify.annotations.Nullable;
import zvalbook.compiler.code.Instruction;
import zvalbook.heap.Tag;
import zvalbook.heap.Value;
import zvalbook.vm.Engine;
import zvalbook.vm.TierPolicy;
import zvalbook.vm.Vm;
import zvalbook.vm.errors.Deoptimization;
import zvalbook.vm.errors.Pending;
import zvalbook.vm.errors.PhpThrow;
import zvalbook.vm.errors.VmFault;
import zvalbook.vm.jit.RoutineCode;
import zvalbook.vm.jit.Tier;
import zvalbook.vm.opcodes.OpcodeHandler;
import zvalbook.vm.opcodes.Shortcuts;
import zvalbook.vm.opcodes.control.CallOps;
import zvalbook.vm.opcodes.control.ExceptionOps;
import zvalbook.vm.opcodes.control.ReturnOps;
import zvalbook.vm.opcodes.control.Unwinder;
import zvalbook.vm.opcodes.data.Exit;
import zvalbook.vm.runtime.calls.Passing;
import zvalbook.vm.runtime.frames.CallStack;
import zvalbook.vm.runtime.frames.Frame;

/**
 * The dispatch loop. A call from PHP to PHP only changes the frame that the loop works on, so it costs no Java frame.
 * Only the opcodes that change that frame are here; each of the rest has an {@link OpcodeHandler}.
 */
public final class Interpreter implements Engine, Tier.Fallback {
    private final Tier tier;

    /** See {@link Tier#Tier}. */
    public Interpreter(TierPolicy policy, boolean audited) {
        tier = new Tier(policy, audited, this);
    }

    public Tier tier() {
        return tier;
    }

    @Override
    public RoutineState newState(Instruction[] instructions) {
        return new RoutineCode(tier, instructions);
    }

    @Override
    public Value execute(Vm vm, @Nullable Instruction start) {
        CallStack stack = vm.stack();
        Instruction next = start;
        while (next != null) {
            try {
                run(stack.top, next, null, stack.nesting);
                return stack.result.valueAt(0);
            } catch (PhpThrow thrown) {
                vm.pending().park(thrown.exception());
                next = Unwinder.unwind(stack);
            } catch (Deoptimization observed) {
                next = stack.top.instruction();
            }
        }
        return Tag.NULL;
    }

    @Override
    public void resume(Frame frame) {
        boolean unwinds = frame.vm.pending().exception() != null || frame.generator.isClosing();
        execute(frame.vm, unwinds ? Unwinder.unwind(frame.stack) : frame.instruction().next);
    }

    @Override
    public int finish(Frame call, int depth) {
        return run(call, call.instruction(), call, depth);
    }

    /**
     * Runs until the frame that Java entered has ended, and returns an {@link Exit}.
     *
     * @param callee that frame, if compiled code has called it
     */
    private int run(Frame top, Instruction start, @Nullable Frame callee, int depth) {
        Pending pending = top.vm.pending();
        boolean tiered = tier.isOn(pending.observers());
        Frame f = top;
        Instruction op = start;
        // Compiled code can start where a function starts, is resumed, or jumps back.
        boolean arrived = callee == null;
        boolean called = f.pc == 0 && f.generator == null && start.index <= f.routine.parameterSlots;
        if (!tiered) {
            pending.observers().announce(f, op);
        }
        while (true) {
            f.pc = op.index;
            while (tiered && arrived) {
                // A new call may have skipped some RECVs. Compiled code starts at 0, and runs them again to no effect.
                int outcome = tier.run(f, called ? 0 : f.pc, depth);
                if (outcome == Exit.FINISHED
                        || (outcome == Exit.RETURNED && f == callee)
                        || (outcome == Exit.MOVED && callee != null)) {
                    return outcome;
                }
                f = f.stack.top;
                op = goOnAfter(outcome, f);
                arrived = outcome == Exit.MOVED;
                called = false;
            }
            called = false;
            op = runForward(f, op, pending, tiered);
            if (op == null) {
                op = f.instruction();
                arrived = true;
                continue;
            }
            Instruction next;
            switch (op.opcode) {
                case DO_FCALL, DO_ICALL, DO_UCALL, DO_FCALL_BY_NAME -> {
                    Frame call = Shortcuts.popCall(f, op);
                    arrived = !call.function.isBuiltin();
                    if (arrived) {
                        called = true;
                        call.resultSlot = op.result;
                        next = Passing.enter(call);
                        f = call;
                    } else {
                        CallOps.callBuiltin(f, op, call);
                        next = op.next;
                    }
                }
                case RETURN, RETURN_BY_REF, GENERATOR_CREATE -> {
                    int outcome = ReturnOps.leave(f, op);
                    if (outcome == Exit.FINISHED || f == callee) {
                        return outcome;
                    }
                    f = f.stack.top;
                    next = f.instruction().next;
                    arrived = false;
                }
                case YIELD, YIELD_FROM, GENERATOR_RETURN -> {
                    return Shortcuts.suspend(f, op);
                }
                case FAST_RET -> {
                    next = ExceptionOps.endFinally(f, op);
                    if (next == null) {
                        return Exit.FINISHED;
                    }
                    arrived = false;
                }
                default -> throw new VmFault("no handler for " + op.opcode);
            }
            pending.checkBefore(f, next);
            op = next;
        }
    }

    /** Runs handlers up to an instruction that has none, and returns that; or null after a jump back. */
    private static @Nullable Instruction runForward(Frame f, Instruction start, Pending pending, boolean tiered) {
        RoutineCode code = RoutineCode.of(f.routine);
        OpcodeHandler[] handlers = code.handlers();
        boolean watches = tiered && code.feedback.isWatching();
        for (Instruction op = start; ; ) {
            if (watches) {
                code.feedback.note(f, op);
            }
            OpcodeHandler handler = handlers[op.index];
            if (handler == null) {
                return op;
            }
            Instruction next = handler.run(f, op);
            pending.checkBefore(f, next);
            f.pc = next.index;
            if (next.index <= op.index) {
                return null;
            }
            op = next;
        }
    }

    /** The instruction that the top frame runs next, when compiled code has ended. */
    private static Instruction goOnAfter(int outcome, Frame top) {
        if (outcome == Exit.RETURNED) {
            top.vm.pending().check();
            top.pc++;
        }
        return top.instruction();
    }
}
