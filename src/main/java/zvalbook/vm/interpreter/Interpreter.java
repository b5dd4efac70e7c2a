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
import zvalbook.vm.jit.CompiledCode;
import zvalbook.vm.jit.RoutineCode;
import zvalbook.vm.jit.Tier;
import zvalbook.vm.opcodes.CommonOpcodes;
import zvalbook.vm.opcodes.Shortcuts;
import zvalbook.vm.opcodes.control.CallOps;
import zvalbook.vm.opcodes.control.ExceptionOps;
import zvalbook.vm.opcodes.control.GeneratorOps;
import zvalbook.vm.opcodes.control.ReturnOps;
import zvalbook.vm.opcodes.control.Unwinder;
import zvalbook.vm.opcodes.data.Exit;
import zvalbook.vm.runtime.calls.Passing;
import zvalbook.vm.runtime.frames.CallStack;
import zvalbook.vm.runtime.frames.Frame;

/**
 * The dispatch loop. A call from PHP to PHP only changes the frame that the loop works on, so it costs no Java frame.
 * Only the opcodes that change that frame are here; the rest go through {@link CommonOpcodes}.
 */
public final class Interpreter implements Engine {
    private final Tier tier;

    /** See {@link Tier#Tier}. */
    public Interpreter(TierPolicy policy, boolean audited) {
        tier = new Tier(policy, audited);
    }

    public Tier tier() {
        return tier;
    }

    @Override
    public RoutineState newState(int instructionCount) {
        return new RoutineCode(tier, instructionCount);
    }

    @Override
    public Value execute(Vm vm, @Nullable Instruction start) {
        Instruction next = start;
        while (next != null) {
            try {
                return run(vm, next);
            } catch (PhpThrow thrown) {
                vm.pending().park(thrown.exception());
                next = Unwinder.unwind(vm.stack());
            } catch (Deoptimization observed) {
                next = vm.stack().top.instruction();
            }
        }
        return Tag.NULL;
    }

    @Override
    public void resume(Frame frame) {
        boolean unwinds = frame.vm.pending().exception() != null || frame.generator.isClosing();
        execute(frame.vm, unwinds ? Unwinder.unwind(frame.stack) : frame.instruction().next);
    }

    private Value run(Vm vm, Instruction start) {
        Pending pending = vm.pending();
        boolean tiered = tier.isOn(pending.observers());
        Frame f = vm.stack().top;
        Instruction op = start;
        // Compiled code can start where a function starts, is resumed, or jumps back.
        boolean arrived = true;
        boolean called = f.pc == 0 && f.generator == null && start.index <= f.routine.parameterSlots;
        pending.observers().announce(f, op);
        while (true) {
            f.pc = op.index;
            if (tiered) {
                if (arrived) {
                    f = runCompiled(f, called);
                    if (f == null) {
                        return vm.stack().result.valueAt(0);
                    }
                    op = f.instruction();
                }
                RoutineCode.of(f.routine).feedback.note(f, op);
            }
            called = false;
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
                    if (f.has(Frame.ENTRY)) {
                        return ReturnOps.leave(f, op);
                    }
                    Frame caller = f.caller;
                    next = ReturnOps.leaveTo(caller, f, op);
                    f = caller;
                    arrived = false;
                }
                case YIELD, YIELD_FROM, GENERATOR_RETURN -> {
                    GeneratorOps.suspend(f, op);
                    return Tag.NULL;
                }
                case FAST_RET -> {
                    next = ExceptionOps.endFinally(f, op);
                    if (next == null) {
                        return Tag.NULL;
                    }
                    arrived = false;
                }
                default -> {
                    next = CommonOpcodes.run(f, op);
                    arrived = next.index <= op.index;
                }
            }
            pending.checkBefore(f, next);
            op = next;
        }
    }

    /** Runs compiled code for as long as there is some, and returns the frame to go on with, or null if there is none. */
    private @Nullable Frame runCompiled(Frame start, boolean isNewCall) {
        CallStack stack = start.stack;
        Frame f = start;
        // A new call may have skipped some RECVs. Compiled code starts at 0, and runs them again to no effect.
        int index = isNewCall ? 0 : f.pc;
        for (CompiledCode code = tier.codeAt(f, index); code != null; code = tier.codeAt(f, f.pc)) {
            int outcome = code.run(f, stack.nesting);
            if (outcome == Exit.FINISHED) {
                return null;
            }
            f = stack.top;
            if (outcome == Exit.RETURNED) {
                f.vm.pending().check();
                f.pc++;
            }
            if (outcome != Exit.MOVED) {
                break;
            }
            // A loop that spans several regions has no back edge inside any of them, so it is interrupted here.
            f.vm.pending().check();
        }
        return f;
    }
}
