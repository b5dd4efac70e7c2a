package zvalbook.vm.opcodes;

import org.jspecify.annotations.Nullable;
import zvalbook.compiler.code.Instruction;
import zvalbook.heap.PhpArray;
import zvalbook.heap.PhpObject;
import zvalbook.heap.Value;
import zvalbook.vm.opcodes.control.MethodSite;
import zvalbook.vm.opcodes.data.ElementReads;
import zvalbook.vm.opcodes.data.PropertySite;
import zvalbook.vm.opcodes.data.SiteTable;
import zvalbook.vm.runtime.classes.PhpClass;
import zvalbook.vm.runtime.frames.Frame;

/** What an instruction is about to touch, apart from its operands. Feedback asks this, and nothing changes by it. */
public final class Lookahead {
    private Lookahead() {}

    /** The element or declared property that it will read or update, or null if there is none. */
    public static @Nullable Value subjectOf(Frame f, Instruction op) {
        return switch (op.opcode) {
            case FETCH_DIM_R, FETCH_DIM_FUNC_ARG, FETCH_LIST_R, ASSIGN_DIM_OP -> {
                PhpArray array = f.peek(op.op1) instanceof PhpArray found ? found : PhpArray.EMPTY;
                int position = op.op2 < 0 ? PhpArray.NONE : ElementReads.findPlainKey(f, array, op.op2);
                yield position == PhpArray.NONE ? null : array.rawAt(position);
            }
            case FE_FETCH_R -> {
                PhpArray array = f.values[op.op1] instanceof PhpArray found ? found : PhpArray.EMPTY;
                int position = array.isEmpty() ? PhpArray.NONE : array.firstFrom((int) f.numbers[op.op1]);
                yield position == PhpArray.NONE ? null : array.rawAt(position);
            }
            default ->
                op.cache instanceof PropertySite site
                                && PropertySite.receiver(f, op) instanceof PhpObject object
                                && PropertySite.at(f, op, object) != null
                        ? object.rawAt(site.slot())
                        : null;
        };
    }

    /** What it has looked up, if anything: its cache, the method, or for a call the builtin or the routine of PHP code. */
    public static @Nullable Object targetOf(Frame f, Instruction op) {
        return switch (op.opcode) {
            case DO_FCALL, DO_ICALL, DO_FCALL_BY_NAME ->
                f.pendingCall.function.isBuiltin() ? f.pendingCall.function : f.pendingCall.routine;
            case INIT_METHOD_CALL ->
                PropertySite.receiver(f, op) instanceof PhpObject object
                        ? MethodSite.methodAt(op, PhpClass.of(object), f.scope())
                        : null;
            default -> op.cache;
        };
    }

    /** Whether it has met another class than the first in its cache. */
    public static boolean meetsOtherClass(Frame f, Instruction op) {
        return op.cache instanceof SiteTable
                || (op.cache instanceof PropertySite site
                        && PropertySite.receiver(f, op) instanceof PhpObject object
                        && object.layout() != site.type());
    }

    /** Whether it works on an argument that goes by reference, or has no slot. */
    public static boolean passesSpecially(Frame f, Instruction op) {
        return switch (op.opcode) {
            case SEND_VAL, SEND_VAR, SEND_VAL_EX, SEND_VAR_EX, SEND_VAR_NO_REF_EX, SEND_FUNC_ARG ->
                !Shortcuts.takesValue(f.pendingCall, op.extended);
            case CHECK_FUNC_ARG ->
                !Shortcuts.takesValue(f.pendingCall, op.extended) || !Shortcuts.fetchesValue(f.pendingCall);
            case FETCH_DIM_FUNC_ARG, FETCH_OBJ_FUNC_ARG -> !Shortcuts.fetchesValue(f.pendingCall);
            default -> false;
        };
    }
}
