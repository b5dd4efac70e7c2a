package zvalbook.vm.opcodes;

import org.jspecify.annotations.Nullable;
import zvalbook.compiler.code.Instruction;
import zvalbook.heap.Tag;
import zvalbook.heap.Value;
import zvalbook.vm.Pending;
import zvalbook.vm.PhpThrow;
import zvalbook.vm.Remarks;
import zvalbook.vm.Vm;
import zvalbook.vm.calls.Passing;
import zvalbook.vm.frames.CallStack;
import zvalbook.vm.frames.Frame;
import zvalbook.vm.objects.PropertyAccess;

/**
 * The dispatch loop. A call from PHP to PHP only changes the frame that the loop works on, so it costs no Java frame.
 * The opcodes that hot loops are made of are here; the rest go through {@link RareOpcodes}.
 */
public final class Interpreter {
    private Interpreter() {}

    /**
     * Runs from an instruction of the top frame until the frame that Java entered returns or yields. The result is
     * owned. An exception that leaves that frame stays pending.
     */
    public static Value execute(Vm vm, @Nullable Instruction start) {
        Instruction next = start;
        while (next != null) {
            try {
                return run(vm.stack(), vm.pending(), next);
            } catch (PhpThrow thrown) {
                vm.pending().park(thrown.exception());
                next = Unwinder.unwind(vm);
            }
        }
        return Tag.NULL;
    }

    /** Goes on in a generator's frame: after its yield, or into the blocks that catch or clean up. */
    public static void resume(Frame frame) {
        boolean unwinds = frame.vm.pending().exception() != null || frame.generator.isClosing();
        execute(frame.vm, unwinds ? Unwinder.unwind(frame.vm) : frame.instruction().next);
    }

    private static Value run(CallStack stack, Pending pending, Instruction start) {
        Frame f = stack.top;
        Instruction op = start;
        pending.announce(f, op);
        while (true) {
            f.pc = op.index;
            Instruction next = op.next;
            switch (op.opcode) {
                case ADD -> ArithmeticOps.add(f, op);
                case SUB -> ArithmeticOps.subtract(f, op);
                case MUL -> ArithmeticOps.multiply(f, op);
                case DIV -> ArithmeticOps.divide(f, op);
                case MOD -> ArithmeticOps.modulo(f, op);
                case SL, SR, BW_AND, BW_OR, BW_XOR -> ArithmeticOps.bitwise(f, op);
                case IS_SMALLER -> next = BranchOps.decide(f, op, ComparisonOps.isSmaller(f, op));
                case IS_SMALLER_OR_EQUAL -> next = BranchOps.decide(f, op, ComparisonOps.isSmallerOrEqual(f, op));
                case IS_IDENTICAL -> next = BranchOps.decide(f, op, ComparisonOps.isIdentical(f, op));
                case IS_NOT_IDENTICAL -> next = BranchOps.decide(f, op, !ComparisonOps.isIdentical(f, op));
                case IS_EQUAL -> next = BranchOps.decide(f, op, ComparisonOps.isEqual(f, op));
                case IS_NOT_EQUAL -> next = BranchOps.decide(f, op, !ComparisonOps.isEqual(f, op));
                case SPACESHIP -> ComparisonOps.spaceship(f, op);
                case STRLEN -> IntrinsicOps.strlen(f, op);
                case COUNT -> IntrinsicOps.count(f, op);
                case TYPE_CHECK -> next = BranchOps.decide(f, op, IntrinsicOps.hasType(f, op));
                case ISSET_ISEMPTY_DIM_OBJ -> next = BranchOps.decide(f, op, ElementReads.isset(f, op));
                case JMP -> next = op.target;
                case JMPZ -> next = BranchOps.takeTruth(f, op) ? next : op.target;
                case JMPNZ -> next = BranchOps.takeTruth(f, op) ? op.target : next;
                case JMPZ_EX -> next = BranchOps.keepTruth(f, op) ? next : op.target;
                case JMPNZ_EX -> next = BranchOps.keepTruth(f, op) ? op.target : next;
                case BOOL -> next = BranchOps.decide(f, op, BranchOps.takeTruth(f, op));
                case COALESCE -> next = BranchOps.coalesce(f, op);
                case QM_ASSIGN -> f.takeInto(op.op1, op.kind1, f, op.result);
                case FREE -> f.free(op.op1, op.kind1);
                case ASSIGN -> VariableOps.assign(f, op);
                case ASSIGN_OP -> VariableOps.assignOp(f, op);
                case PRE_INC, POST_INC -> VariableOps.step(f, op, 1);
                case PRE_DEC, POST_DEC -> VariableOps.step(f, op, -1);
                case CONCAT, FAST_CONCAT -> StringOps.concat(f, op);
                case FETCH_DIM_R -> ElementReads.fetch(f, op);
                case FETCH_DIM_IS -> ElementReads.fetchQuietly(f, op);
                case FETCH_DIM_W -> ElementWrites.fetch(f, op, PropertyAccess.Mode.WRITE);
                case FETCH_DIM_RW -> ElementWrites.fetch(f, op, PropertyAccess.Mode.UPDATE);
                case ASSIGN_DIM -> ElementWrites.assign(f, op);
                case ASSIGN_DIM_OP -> ElementWrites.assignOp(f, op);
                case FETCH_OBJ_R -> PropertyReads.fetch(f, op);
                case FETCH_OBJ_W -> PropertyWrites.fetch(f, op, PropertyAccess.Mode.WRITE);
                case ASSIGN_OBJ -> PropertyWrites.assign(f, op);
                case ASSIGN_OBJ_OP -> PropertyWrites.assignOp(f, op);
                case FE_FETCH_R -> next = LoopOps.fetch(f, op);
                case FE_FETCH_RW -> next = LoopOps.fetchByReference(f, op);
                case INIT_FCALL, INIT_FCALL_BY_NAME, INIT_NS_FCALL_BY_NAME -> CallOps.initFunction(f, op);
                case INIT_METHOD_CALL -> CallOps.initMethod(f, op);
                case INIT_STATIC_METHOD_CALL -> CallOps.initStaticMethod(f, op);
                case NEW -> next = CallOps.instantiate(f, op);
                case SEND_VAL, SEND_VAR -> SendOps.byValue(f, op);
                case SEND_VAL_EX, SEND_VAR_EX, SEND_VAR_NO_REF_EX, SEND_FUNC_ARG -> SendOps.asDeclared(f, op);
                case RECV -> ReceiveOps.receive(f, op);
                case VERIFY_RETURN_TYPE -> ReturnOps.verifyType(f, op);
                case DO_FCALL, DO_ICALL, DO_UCALL, DO_FCALL_BY_NAME -> {
                    Frame call = f.pendingCall;
                    if (call.function.isWatched()) {
                        Remarks.onCall(f.vm, call.function, op.result != Instruction.NO_SLOT);
                    }
                    f.pendingCall = call.caller;
                    if (call.function.isBuiltin()) {
                        CallOps.callBuiltin(f, op, call);
                    } else {
                        next = Passing.enter(call);
                        f = call;
                    }
                }
                case RETURN, RETURN_BY_REF, GENERATOR_CREATE -> {
                    if (f.has(Frame.ENTRY)) {
                        return ReturnOps.leave(f, op);
                    }
                    Frame caller = f.caller;
                    next = ReturnOps.leaveTo(caller, f, op);
                    f = caller;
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
                }
                default -> next = RareOpcodes.run(f, op);
            }
            pending.checkBefore(f, next);
            op = next;
        }
    }
}
