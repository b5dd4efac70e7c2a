package zvalbook.inspect.trace;

import org.jspecify.annotations.Nullable;
import zvalbook.compiler.code.Instruction;
import zvalbook.heap.Block;
import zvalbook.heap.PhpArray;
import zvalbook.heap.PhpObject;
import zvalbook.heap.PhpString;
import zvalbook.heap.Tag;
import zvalbook.heap.Value;
import zvalbook.heap.alloc.Allocator;
import zvalbook.operators.ArrayKeys;
import zvalbook.vm.Vm;
import zvalbook.vm.runtime.classes.PhpClass;
import zvalbook.vm.runtime.frames.Frame;

/** Counts the work of the code that runs while it is open. */
public final class CostProbe extends Probe {
    private final int runsBefore;
    private final long codeBefore;
    private long opcodes;
    private long calls;
    private long hashLookups;
    private long separations;
    private long separatedBytes;
    private long strings;
    private long stringBytes;
    private long resizes;

    private CostProbe(Vm vm) {
        super(vm);
        runsBefore = vm.heap().collector().runs();
        codeBefore = vm.heap().code().resetPeak();
    }

    public static CostProbe open(Vm vm) {
        CostProbe probe = new CostProbe(vm);
        probe.start();
        return probe;
    }

    public Cost result() {
        return new Cost(
                opcodes,
                calls,
                hashLookups,
                meter.allocations(),
                meter.allocatedBytes(),
                meter.frees(),
                meter.freedBytes(),
                separations,
                separatedBytes,
                strings,
                stringBytes,
                resizes,
                vm.heap().collector().runs() - runsBefore,
                meter.peak(),
                vm.heap().code().bytes() - codeBefore,
                vm.heap().code().peak() - codeBefore);
    }

    @Override
    public void before(Frame frame, Instruction op) {
        if (frame.isConstantExpression()) {
            return;
        }
        opcodes++;
        switch (op.opcode) {
            case DO_FCALL, DO_ICALL, DO_UCALL, DO_FCALL_BY_NAME, FRAMELESS_ICALL -> calls++;
            default -> hashLookups += looksUp(frame, op) ? 1 : 0;
        }
    }

    /** Whether the instruction searches a hash table. A packed array is indexed, and a declared property has a slot. */
    private static boolean looksUp(Frame frame, Instruction op) {
        return switch (op.opcode) {
            case FETCH_DIM_R, FETCH_DIM_IS, FETCH_DIM_UNSET, FETCH_LIST_R, ISSET_ISEMPTY_DIM_OBJ, UNSET_DIM ->
                isHashed(frame.peek(op.op1));
            case FETCH_DIM_W, FETCH_DIM_RW, FETCH_DIM_FUNC_ARG, FETCH_LIST_W, ASSIGN_DIM, ASSIGN_DIM_OP ->
                writesByHash(frame.peek(op.op1), frame.peek(op.op2));
            case ARRAY_KEY_EXISTS, IN_ARRAY -> isHashed(frame.peek(op.op2));
            case FETCH_R, FETCH_W, FETCH_RW, FETCH_IS, FETCH_UNSET, FETCH_FUNC_ARG, ISSET_ISEMPTY_VAR, UNSET_VAR ->
                true;
            case FETCH_OBJ_R,
                    FETCH_OBJ_W,
                    FETCH_OBJ_RW,
                    FETCH_OBJ_IS,
                    ASSIGN_OBJ,
                    ASSIGN_OBJ_OP,
                    ISSET_ISEMPTY_PROP_OBJ,
                    UNSET_OBJ,
                    PRE_INC_OBJ,
                    PRE_DEC_OBJ,
                    POST_INC_OBJ,
                    POST_DEC_OBJ -> isDynamic(frame, op);
            default -> false;
        };
    }

    private static boolean isHashed(@Nullable Value container) {
        return container instanceof PhpArray array && array.hasStorage() && !array.isPacked();
    }

    /** A name makes an array hashed if it was not. An append needs no search. */
    private static boolean writesByHash(@Nullable Value container, @Nullable Value key) {
        boolean isArray = container == null || container == Tag.NULL || container instanceof PhpArray;
        return key != null
                && (isHashed(container)
                        || (isArray && key instanceof PhpString name && ArrayKeys.normalize(name) == name));
    }

    private static boolean isDynamic(Frame frame, Instruction op) {
        Value receiver = op.op1 == Instruction.NO_SLOT ? frame.self : frame.peek(op.op1);
        return receiver instanceof PhpObject object
                && frame.peek(op.op2) instanceof PhpString name
                && PhpClass.of(object).property(name) == null;
    }

    @Override
    public void allocated(Block block) {
        if (block instanceof PhpString string && Allocator.isOnHeap(string.address())) {
            strings++;
            stringBytes += string.length();
        }
    }

    @Override
    public void resized(Block block, long bytesBefore, long bytesNow) {
        resizes += (bytesBefore != 0 && bytesNow != 0 && bytesBefore != bytesNow) ? 1 : 0;
    }

    @Override
    public void separated(Block original, Block copy) {
        if (original == PhpArray.EMPTY) {
            return;
        }
        separations++;
        separatedBytes += copiedBytes(original, copy);
        if (copy instanceof PhpString string) {
            strings--;
            stringBytes -= string.length();
        }
    }
}
