package zvalbook.vm.opcodes;

import zvalbook.compiler.code.Instruction;
import zvalbook.vm.errors.VmFault;
import zvalbook.vm.opcodes.control.BranchOps;
import zvalbook.vm.opcodes.control.CallOps;
import zvalbook.vm.opcodes.control.ClosureOps;
import zvalbook.vm.opcodes.control.DeclarationOps;
import zvalbook.vm.opcodes.control.DynamicCallOps;
import zvalbook.vm.opcodes.control.ExceptionOps;
import zvalbook.vm.opcodes.control.LoopOps;
import zvalbook.vm.opcodes.control.ReceiveOps;
import zvalbook.vm.opcodes.control.ReturnOps;
import zvalbook.vm.opcodes.control.SendOps;
import zvalbook.vm.opcodes.data.ArithmeticOps;
import zvalbook.vm.opcodes.data.ArrayOps;
import zvalbook.vm.opcodes.data.ClassOps;
import zvalbook.vm.opcodes.data.ComparisonOps;
import zvalbook.vm.opcodes.data.ElementReads;
import zvalbook.vm.opcodes.data.ElementWrites;
import zvalbook.vm.opcodes.data.IntrinsicOps;
import zvalbook.vm.opcodes.data.NamedVariableOps;
import zvalbook.vm.opcodes.data.Operands;
import zvalbook.vm.opcodes.data.PropertyReads;
import zvalbook.vm.opcodes.data.PropertyWrites;
import zvalbook.vm.opcodes.data.ReferenceOps;
import zvalbook.vm.opcodes.data.StaticPropertyOps;
import zvalbook.vm.opcodes.data.StringOps;
import zvalbook.vm.opcodes.data.VariableOps;
import zvalbook.vm.runtime.calls.Passing;
import zvalbook.vm.runtime.frames.Frame;
import zvalbook.vm.runtime.objects.PropertyAccess;

/**
 * What each opcode does that stays within its frame. Like zend_vm_def.h, this is not run as it stands: see {@link Dispatch}.
 */
final class OpcodeSwitch {
    private OpcodeSwitch() {}

    /** Returns the instruction to run next. */
    @Dispatch
    static Instruction run(Frame f, Instruction op) {
        Instruction next = op.next;
        switch (op.opcode) {
            // Operators
            case ADD -> ArithmeticOps.add(f, op);
            case SUB -> ArithmeticOps.subtract(f, op);
            case MUL -> ArithmeticOps.multiply(f, op);
            case DIV -> ArithmeticOps.divide(f, op);
            case MOD -> ArithmeticOps.modulo(f, op);
            case SL, SR, BW_AND, BW_OR, BW_XOR -> ArithmeticOps.bitwise(f, op);
            case POW, BOOL_XOR -> ArithmeticOps.general(f, op);
            case BW_NOT -> ArithmeticOps.bitwiseNot(f, op);
            case IS_SMALLER -> next = BranchOps.decide(f, op, ComparisonOps.isSmaller(f, op));
            case IS_SMALLER_OR_EQUAL -> next = BranchOps.decide(f, op, ComparisonOps.isSmallerOrEqual(f, op));
            case IS_IDENTICAL -> next = BranchOps.decide(f, op, ComparisonOps.isIdentical(f, op));
            case IS_NOT_IDENTICAL -> next = BranchOps.decide(f, op, !ComparisonOps.isIdentical(f, op));
            case IS_EQUAL -> next = BranchOps.decide(f, op, ComparisonOps.isEqual(f, op));
            case IS_NOT_EQUAL -> next = BranchOps.decide(f, op, !ComparisonOps.isEqual(f, op));
            case SPACESHIP -> ComparisonOps.spaceship(f, op);
            case CASE, CASE_STRICT -> next = BranchOps.decide(f, op, ComparisonOps.matchesCase(f, op));
            case STRLEN -> IntrinsicOps.strlen(f, op);
            case COUNT -> IntrinsicOps.count(f, op);
            case TYPE_CHECK -> next = BranchOps.decide(f, op, IntrinsicOps.hasType(f, op));
            case CAST -> IntrinsicOps.cast(f, op);
            case GET_TYPE -> IntrinsicOps.getType(f, op);
            case IN_ARRAY -> next = BranchOps.decide(f, op, IntrinsicOps.inArray(f, op));
            case ARRAY_KEY_EXISTS -> next = BranchOps.decide(f, op, IntrinsicOps.keyExists(f, op));
            case FUNC_NUM_ARGS -> f.setLong(op.result, f.argumentCount);
            case FUNC_GET_ARGS -> IntrinsicOps.arguments(f, op);
            case CONCAT, FAST_CONCAT -> StringOps.concat(f, op);
            case ROPE_INIT, ROPE_ADD -> StringOps.addToRope(f, op);
            case ROPE_END -> StringOps.endRope(f, op);
            case ECHO -> StringOps.echo(f, op);

            // Variables
            case QM_ASSIGN -> f.takeInto(op.op1, op.kind1, f, op.result);
            case FREE -> f.free(op.op1, op.kind1);
            case ASSIGN -> VariableOps.assign(f, op);
            case ASSIGN_OP -> VariableOps.assignOp(f, op);
            case PRE_INC, POST_INC -> VariableOps.step(f, op, 1);
            case PRE_DEC, POST_DEC -> VariableOps.step(f, op, -1);
            case COPY_TMP -> f.setAt(op.result, f.valueAt(op.op1).retain());
            case CELL_RESULT -> VariableOps.showResult(f, op);
            case ISSET_ISEMPTY_CV -> next = BranchOps.decide(f, op, VariableOps.isset(f, op, f.valueAt(op.op1)));
            case UNSET_CV -> VariableOps.unset(f, op);
            case FETCH_THIS -> VariableOps.fetchThis(f, op);
            case ISSET_ISEMPTY_THIS -> next = BranchOps.decide(f, op, VariableOps.isset(f, op, f.self));
            case ASSIGN_REF -> ReferenceOps.assign(f, op);
            case MAKE_REF -> ReferenceOps.make(f, op);
            case SEPARATE -> ReferenceOps.separate(f, op);
            case FETCH_R -> NamedVariableOps.fetch(f, op, PropertyAccess.Mode.READ);
            case FETCH_W -> NamedVariableOps.fetch(f, op, PropertyAccess.Mode.WRITE);
            case FETCH_RW -> NamedVariableOps.fetch(f, op, PropertyAccess.Mode.UPDATE);
            case FETCH_IS -> NamedVariableOps.fetch(f, op, PropertyAccess.Mode.QUIET);
            case FETCH_UNSET -> NamedVariableOps.fetch(f, op, PropertyAccess.Mode.UNSET);
            case FETCH_FUNC_ARG -> NamedVariableOps.fetch(f, op, Operands.fetchMode(f));
            case ISSET_ISEMPTY_VAR -> next = BranchOps.decide(f, op, NamedVariableOps.isset(f, op));
            case UNSET_VAR -> NamedVariableOps.unset(f, op);
            case FETCH_GLOBALS -> NamedVariableOps.fetchGlobals(f, op);
            case BIND_GLOBAL -> NamedVariableOps.bindGlobal(f, op);

            // Arrays and their elements
            case INIT_ARRAY -> ArrayOps.init(f, op);
            case ADD_ARRAY_ELEMENT -> ArrayOps.add(f, op);
            case ADD_ARRAY_UNPACK -> ArrayOps.unpack(f, op);
            case ISSET_ISEMPTY_DIM_OBJ -> next = BranchOps.decide(f, op, ElementReads.isset(f, op));
            case FETCH_DIM_R -> ElementReads.fetch(f, op);
            case FETCH_DIM_IS -> ElementReads.fetchQuietly(f, op);
            case FETCH_LIST_R -> ElementReads.fetchForList(f, op);
            case FETCH_DIM_W -> ElementWrites.fetch(f, op, PropertyAccess.Mode.WRITE);
            case FETCH_DIM_RW -> ElementWrites.fetch(f, op, PropertyAccess.Mode.UPDATE);
            case ASSIGN_DIM -> ElementWrites.assign(f, op);
            case ASSIGN_DIM_OP -> ElementWrites.assignOp(f, op);
            case FETCH_DIM_FUNC_ARG -> ElementWrites.fetchArgument(f, op);
            case FETCH_DIM_UNSET -> ElementWrites.fetch(f, op, PropertyAccess.Mode.UNSET);
            case FETCH_LIST_W -> ElementWrites.fetchForList(f, op);
            case UNSET_DIM -> ElementWrites.unset(f, op);

            // Properties
            case FETCH_OBJ_R -> PropertyReads.fetch(f, op);
            case FETCH_OBJ_IS -> PropertyReads.fetchQuietly(f, op);
            case ISSET_ISEMPTY_PROP_OBJ -> next = BranchOps.decide(f, op, PropertyReads.isset(f, op));
            case FETCH_OBJ_W -> PropertyWrites.fetch(f, op, PropertyAccess.Mode.WRITE);
            case ASSIGN_OBJ -> PropertyWrites.assign(f, op);
            case ASSIGN_OBJ_OP -> PropertyWrites.assignOp(f, op);
            case FETCH_OBJ_RW -> PropertyWrites.fetch(f, op, PropertyAccess.Mode.UPDATE);
            case FETCH_OBJ_UNSET -> PropertyWrites.fetch(f, op, PropertyAccess.Mode.UNSET);
            case FETCH_OBJ_FUNC_ARG -> PropertyWrites.fetchArgument(f, op);
            case ASSIGN_OBJ_REF -> PropertyWrites.assignReference(f, op);
            case PRE_INC_OBJ, PRE_DEC_OBJ, POST_INC_OBJ, POST_DEC_OBJ -> PropertyWrites.step(f, op);
            case UNSET_OBJ -> PropertyWrites.unset(f, op);
            case FETCH_STATIC_PROP_R -> StaticPropertyOps.fetch(f, op, PropertyAccess.Mode.READ);
            case FETCH_STATIC_PROP_W -> StaticPropertyOps.fetch(f, op, PropertyAccess.Mode.WRITE);
            case FETCH_STATIC_PROP_RW -> StaticPropertyOps.fetch(f, op, PropertyAccess.Mode.UPDATE);
            case FETCH_STATIC_PROP_IS -> StaticPropertyOps.fetch(f, op, PropertyAccess.Mode.QUIET);
            case FETCH_STATIC_PROP_UNSET -> StaticPropertyOps.fetch(f, op, PropertyAccess.Mode.UNSET);
            case FETCH_STATIC_PROP_FUNC_ARG -> StaticPropertyOps.fetch(f, op, Operands.fetchMode(f));
            case ASSIGN_STATIC_PROP -> StaticPropertyOps.assign(f, op);
            case ASSIGN_STATIC_PROP_OP -> StaticPropertyOps.assignOp(f, op);
            case ASSIGN_STATIC_PROP_REF -> StaticPropertyOps.assignReference(f, op);
            case PRE_INC_STATIC_PROP, PRE_DEC_STATIC_PROP, POST_INC_STATIC_PROP, POST_DEC_STATIC_PROP ->
                StaticPropertyOps.step(f, op);
            case ISSET_ISEMPTY_STATIC_PROP -> next = BranchOps.decide(f, op, StaticPropertyOps.isset(f, op));
            case UNSET_STATIC_PROP -> StaticPropertyOps.unset(f, op);

            // Classes, constants and declarations
            case GET_CLASS -> ClassOps.getClass(f, op);
            case GET_CALLED_CLASS -> ClassOps.getCalledClass(f, op);
            case INSTANCEOF -> next = BranchOps.decide(f, op, ClassOps.isInstance(f, op));
            case CLONE -> ClassOps.cloneObject(f, op);
            case FETCH_CLASS_CONSTANT -> ClassOps.fetchConstant(f, op);
            case FETCH_CLASS -> ClassOps.fetch(f, op);
            case FETCH_CLASS_NAME -> ClassOps.fetchName(f, op);
            case DECLARE_ANON_CLASS -> ClassOps.declareAnonymous(f, op);
            case DEFINED -> next = BranchOps.decide(f, op, DeclarationOps.isDefined(f, op));
            case FETCH_CONSTANT -> DeclarationOps.fetchConstant(f, op);
            case DECLARE_FUNCTION ->
                f.vm.functions().declare(op.declaredFunction().retain());
            case DECLARE_CLASS -> f.vm.classes().declare(op.declaredClass());
            case DECLARE_CONST -> DeclarationOps.declareConstant(f, op);
            case INCLUDE_OR_EVAL -> DeclarationOps.include(f, op);

            // Jumps and loops
            case JMP -> next = op.target;
            case JMPZ -> next = BranchOps.takeTruth(f, op) ? next : op.target;
            case JMPNZ -> next = BranchOps.takeTruth(f, op) ? op.target : next;
            case JMPZ_EX -> next = BranchOps.keepTruth(f, op) ? next : op.target;
            case JMPNZ_EX -> next = BranchOps.keepTruth(f, op) ? op.target : next;
            case BOOL -> next = BranchOps.decide(f, op, BranchOps.takeTruth(f, op));
            case COALESCE -> next = BranchOps.coalesce(f, op);
            case NOP -> {}
            case BOOL_NOT -> next = BranchOps.decide(f, op, !BranchOps.takeTruth(f, op));
            case JMP_SET -> next = BranchOps.shortTernary(f, op);
            case JMP_NULL -> next = BranchOps.skipIfNull(f, op);
            case SWITCH_LONG, SWITCH_STRING, MATCH -> next = BranchOps.select(f, op);
            case MATCH_ERROR -> throw BranchOps.unhandledMatch(f, op);
            case ASSERT_CHECK -> next = BranchOps.skipAssertion(f, op);
            case FE_FETCH_R -> next = LoopOps.fetch(f, op);
            case FE_FETCH_RW -> next = LoopOps.fetchByReference(f, op);
            case FE_RESET_R -> next = LoopOps.reset(f, op);
            case FE_RESET_RW -> next = LoopOps.resetByReference(f, op);
            case FE_FREE -> LoopOps.free(f, op);

            // Calls
            case INIT_FCALL, INIT_FCALL_BY_NAME, INIT_NS_FCALL_BY_NAME -> CallOps.initFunction(f, op);
            case INIT_METHOD_CALL -> CallOps.initMethod(f, op);
            case INIT_STATIC_METHOD_CALL -> CallOps.initStaticMethod(f, op);
            case NEW -> next = CallOps.instantiate(f, op);
            case INIT_PARENT_PROPERTY_HOOK_CALL -> CallOps.initParentHook(f, op);
            case FRAMELESS_ICALL -> CallOps.callFrameless(f, op);
            case JMP_FRAMELESS -> next = CallOps.chooseFrameless(f, op);
            case INIT_DYNAMIC_CALL -> DynamicCallOps.init(f, op);
            case INIT_USER_CALL -> DynamicCallOps.initUserCall(f, op);
            case SEND_VAL, SEND_VAR -> SendOps.byValue(f, op);
            case SEND_VAL_EX, SEND_VAR_EX, SEND_VAR_NO_REF_EX, SEND_FUNC_ARG -> SendOps.asDeclared(f, op);
            case SEND_REF, SEND_VAR_NO_REF -> SendOps.asDeclared(f, op);
            case SEND_USER -> SendOps.fromCallback(f, op);
            case SEND_UNPACK -> SendOps.unpack(f, op);
            case SEND_ARRAY -> SendOps.array(f, op);
            case CHECK_FUNC_ARG -> SendOps.checkByReference(f, op);
            case CHECK_UNDEF_ARGS -> Passing.fillGaps(f.pendingCall);
            case RECV -> ReceiveOps.receive(f, op);
            case RECV_INIT -> ReceiveOps.receiveOrDefault(f, op);
            case RECV_VARIADIC -> ReceiveOps.receiveRest(f, op);
            case VERIFY_RETURN_TYPE -> ReturnOps.verifyType(f, op);
            case VERIFY_NEVER_TYPE -> throw ReturnOps.returnedFromNever(f);

            // Closures and exceptions
            case DECLARE_LAMBDA_FUNCTION -> ClosureOps.create(f, op);
            case BIND_LEXICAL -> ClosureOps.capture(f, op);
            case BIND_STATIC -> ClosureOps.bindStatic(f, op);
            case BIND_INIT_STATIC_OR_JMP -> next = ClosureOps.bindIfInitialized(f, op);
            case CALLABLE_CONVERT -> ClosureOps.ofPendingCall(f, op);
            case THROW -> throw ExceptionOps.raise(f, op);
            case CATCH -> next = ExceptionOps.tryCatch(f, op);
            case FAST_CALL -> next = ExceptionOps.callFinally(f, op);
            case DISCARD_EXCEPTION -> ExceptionOps.discard(f, op);
            case BEGIN_SILENCE -> ExceptionOps.beginSilence(f, op);
            case END_SILENCE -> ExceptionOps.endSilence(f, op);
            default -> throw new VmFault("no handler for " + op.opcode);
        }
        return next;
    }
}
