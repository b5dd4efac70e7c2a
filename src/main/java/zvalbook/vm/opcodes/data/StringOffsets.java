package zvalbook.vm.opcodes.data;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;
import zvalbook.compiler.code.Instruction;
import zvalbook.compiler.code.Opcode;
import zvalbook.compiler.code.OperandKind;
import zvalbook.heap.Block;
import zvalbook.heap.Heap;
import zvalbook.heap.PhpFloat;
import zvalbook.heap.PhpInt;
import zvalbook.heap.PhpString;
import zvalbook.heap.Place;
import zvalbook.heap.Tag;
import zvalbook.heap.Value;
import zvalbook.operators.Conversion;
import zvalbook.operators.NumericString;
import zvalbook.operators.TypeNames;
import zvalbook.profile.messages.ElementMessages;
import zvalbook.vm.Vm;
import zvalbook.vm.errors.PhpThrow;
import zvalbook.vm.runtime.frames.Frame;

/** One byte of a string, by square brackets. Negative offsets count from the end. */
final class StringOffsets {
    private StringOffsets() {}

    static Value read(Vm vm, PhpString string, Value offset, boolean quiet) {
        if (quiet && offset instanceof PhpString text && wholeNumber(text) == null) {
            return Tag.NULL;
        }
        long index = indexOf(vm, offset, quiet);
        if (ElementReads.isOrphan(string)) {
            return Tag.NULL;
        }
        PhpString found = byteAt(string, index);
        if (found != null || quiet) {
            return found == null ? Tag.NULL : found;
        }
        vm.report(ElementMessages.offsetOutsideString(index));
        return PhpString.EMPTY;
    }

    /** The byte that isset() sees, if any. */
    static @Nullable PhpString test(Vm vm, PhpString string, Value offset) {
        if (offset instanceof PhpString text) {
            NumericString number = NumericString.parseWhole(vm, text);
            return number != null && number.number() instanceof PhpInt index ? byteAt(string, index.value()) : null;
        }
        if (offset instanceof Block) {
            return null;
        }
        long index = Conversion.toLong(vm, offset);
        if (offset instanceof PhpFloat real && !Conversion.isIntegral(real.value())) {
            Conversion.deprecateLoss(vm, real.value());
        }
        return byteAt(string, index);
    }

    private static @Nullable PhpString byteAt(PhpString string, long index) {
        long position = index < 0 ? index + string.length() : index;
        return position >= 0 && position < string.length() ? PhpString.ofByte(string.byteAt((int) position)) : null;
    }

    /** Writes the first byte of a value, padding with spaces if need be. Returns that byte, or null if nothing was. */
    static Value assign(Vm vm, Place target, Value offset, Value value) {
        Heap heap = vm.heap();
        if (!(target.get() instanceof PhpString string)) {
            // The handler of a warning has taken the string away.
            indexOf(vm, offset, false);
            return Tag.NULL;
        }
        if (string.refcount() != 1) {
            string = heap.resize(string, string.length());
            target.set(string);
        }
        long index = indexOf(vm, offset, false);
        if (index < -string.length()) {
            vm.report(ElementMessages.offsetBeforeString(index));
            return Tag.NULL;
        }
        int written = firstByte(vm, value);
        vm.pending().check();
        if (target.get() != string) {
            return Tag.NULL;
        }
        int length = string.length();
        long position = index < 0 ? index + length : index;
        if (position >= length || string.refcount() != 1) {
            string = heap.resize(string, Math.max(length, Math.min(position, Long.MAX_VALUE / 2) + 1));
            Arrays.fill(string.bytes(), length, string.length(), (byte) ' ');
            target.set(string);
        }
        string.setByte((int) position, written);
        return PhpString.ofByte(written);
    }

    private static int firstByte(Vm vm, Value value) {
        PhpString text = Conversion.toString(vm, value);
        int length = text.length();
        int first = length == 0 ? 0 : text.byteAt(0);
        vm.heap().releaseTemporary(text);
        if (length == 0) {
            throw vm.error(ElementMessages.noByteAssigned());
        }
        if (length > 1) {
            vm.report(ElementMessages.onlyFirstByteAssigned());
        }
        return first;
    }

    /** A byte is no zval, so nothing can point at it. The error says what was attempted. */
    static PhpThrow refuseFetch(Frame f, Instruction op) {
        if (op.kind2 == OperandKind.UNUSED) {
            return refuseAppend(f.vm);
        }
        Value offset = f.read(op.op2);
        if (op.opcode != Opcode.FETCH_DIM_UNSET || !(offset instanceof Block)) {
            indexOf(f.vm, offset, false);
        } else if (!(offset instanceof PhpString text) || wholeNumber(text) == null) {
            return f.vm.error("Cannot unset string offsets");
        }
        if (op.opcode == Opcode.ASSIGN_DIM_OP) {
            return f.vm.error("Cannot use assign-op operators with string offsets");
        }
        return f.vm.error(
                switch (op.extended) {
                    case Instruction.DIM_WRITE -> "Cannot use string offset as an array";
                    case Instruction.OBJ_WRITE -> "Cannot use string offset as an object";
                    case Instruction.INC_DEC -> "Cannot increment/decrement string offsets";
                    default -> "Cannot create references to/from string offsets";
                });
    }

    static PhpThrow refuseAppend(Vm vm) {
        return vm.error("[] operator not supported for strings");
    }

    private static long indexOf(Vm vm, Value offset, boolean quiet) {
        if (offset instanceof PhpInt index) {
            return index.value();
        }
        PhpInt spelt = offset instanceof PhpString text ? wholeNumber(text) : null;
        if (spelt != null) {
            if (NumericString.parseWhole(vm, (PhpString) offset) == null) {
                vm.report(ElementMessages.textAfterOffset(offset.toString()));
            }
            return spelt.value();
        }
        if (offset instanceof Block) {
            throw vm.error(ElementMessages.illegalOffset(TypeNames.ofType(offset)));
        }
        if (!quiet) {
            vm.report(ElementMessages.offsetCast());
        }
        return offset instanceof PhpFloat real ? Conversion.wrapToLong(real.value()) : Conversion.toLong(vm, offset);
    }

    /** The integer that a string starts with, if it does. */
    private static @Nullable PhpInt wholeNumber(PhpString text) {
        NumericString number = NumericString.parse(text);
        return number != null && number.number() instanceof PhpInt index ? index : null;
    }
}
