package zvalbook.vm.opcodes;

import zvalbook.compiler.code.Instruction;
import zvalbook.vm.opcodes.control.BranchOps;
import zvalbook.vm.opcodes.control.CallOps;
import zvalbook.vm.opcodes.control.LoopOps;
import zvalbook.vm.opcodes.control.ReceiveOps;
import zvalbook.vm.opcodes.control.ReturnOps;
import zvalbook.vm.opcodes.control.SendOps;
import zvalbook.vm.opcodes.data.ArithmeticOps;
import zvalbook.vm.opcodes.data.ComparisonOps;
import zvalbook.vm.opcodes.data.ElementReads;
import zvalbook.vm.opcodes.data.ElementWrites;
import zvalbook.vm.opcodes.data.IntrinsicOps;
import zvalbook.vm.opcodes.data.PropertyReads;
import zvalbook.vm.opcodes.data.PropertyWrites;
import zvalbook.vm.opcodes.data.StringOps;
import zvalbook.vm.opcodes.data.VariableOps;
import zvalbook.vm.runtime.frames.Frame;
import zvalbook.vm.runtime.objects.PropertyAccess;

/**
 * The dispatch of every opcode that stays within its frame. Those that hot loops are made of are here, and the rest go
 * through {@link RareOpcodes}.
 */
public final class CommonOpcodes {
    private CommonOpcodes() {}

    /** Returns the instruction to run next. */
    @Dispatch
    public static Instruction run(Frame f, Instruction op) {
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
            default -> next = RareOpcodes.run(f, op);
        }
        return next;
    }
}
