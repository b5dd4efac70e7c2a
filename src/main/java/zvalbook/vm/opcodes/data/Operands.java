package zvalbook.vm.opcodes.data;

import org.jspecify.annotations.Nullable;
import zvalbook.compiler.code.InlineCache;
import zvalbook.compiler.code.Instruction;
import zvalbook.compiler.code.OperandKind;
import zvalbook.heap.Indirect;
import zvalbook.heap.PhpString;
import zvalbook.heap.Ref;
import zvalbook.heap.Slots;
import zvalbook.heap.Tag;
import zvalbook.heap.Value;
import zvalbook.operators.Conversion;
import zvalbook.vm.runtime.frames.Frame;
import zvalbook.vm.runtime.objects.PropertyAccess;

/** Ways of reading an operand that several families of opcodes share. */
public final class Operands {
    private Operands() {}

    /** Where an operand that is to be written lives: in its variable, or wherever a fetch for writing pointed. */
    public static Indirect place(Frame f, int slot) {
        return f.values[slot] instanceof Indirect link ? link : new Indirect(f, slot);
    }

    /** The first half of the value at that place, behind any reference; null for UNDEF. */
    public static @Nullable Value rawTarget(Frame f, int slot) {
        Value raw = f.values[slot];
        if (raw instanceof Indirect link) {
            raw = Slots.read(link.owner(), link.index());
        }
        return raw instanceof Ref ref ? ref.raw() : raw;
    }

    /** A name given as an operand, borrowed. A converted one takes the operand's place or is not counted. */
    static PhpString name(Frame f, int slot, OperandKind kind) {
        Value value = f.read(slot);
        if (value instanceof PhpString name) {
            return name;
        }
        PhpString name = Conversion.toString(f.vm, value);
        if (kind.isTemporary()) {
            f.free(slot, kind);
            f.values[slot] = name;
            return name;
        }
        f.heap.releaseTemporary(name);
        return PhpString.permanent(name.toString());
    }

    /** A literal name as Java text, which the instruction remembers. */
    public static String literalText(Frame f, Instruction op, int slot) {
        if (!(op.cache instanceof InlineCache.LiteralText)) {
            op.cache = new InlineCache.LiteralText(f.values[slot].toString());
        }
        return ((InlineCache.LiteralText) op.cache).text();
    }

    /** Gives an instruction whose result is used an owned copy of a borrowed value. */
    public static void copyToResult(Frame f, Instruction op, Value borrowed) {
        if (op.result != Instruction.NO_SLOT) {
            borrowed.countUp();
            f.setAt(op.result, borrowed);
        }
    }

    /** Frees the container of a fetch for writing. If that ends it, the result is copied out of it first. */
    static void freeContainer(Frame f, Instruction op) {
        Value container = op.kind1.isTemporary() ? f.values[op.op1] : null;
        if (container != null && container.refcount() == 1 && f.values[op.result] instanceof Indirect link) {
            f.setAt(op.result, link.get() == null ? Tag.NULL : link.get().retain());
        }
        f.free(op.op1, op.kind1);
    }

    /** Refuses to write into a literal or a computed value that turned out to be passed by reference. */
    static void checkWritable(Frame f, Instruction op) {
        if (op.kind1 == OperandKind.CONST || op.kind1 == OperandKind.TMP) {
            throw f.vm.error("Cannot use temporary expression in write context");
        }
    }

    /** How the fetches of an argument work, now that CHECK_FUNC_ARG has seen the callee. */
    public static PropertyAccess.Mode fetchMode(Frame f) {
        return f.pendingCall.has(Frame.SEND_BY_REF) ? PropertyAccess.Mode.WRITE : PropertyAccess.Mode.READ;
    }
}
