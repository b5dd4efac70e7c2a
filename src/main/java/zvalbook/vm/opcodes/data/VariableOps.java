package zvalbook.vm.opcodes.data;

import org.jspecify.annotations.Nullable;
import zvalbook.compiler.code.Instruction;
import zvalbook.compiler.code.Opcode;
import zvalbook.compiler.code.OperandKind;
import zvalbook.heap.Indirect;
import zvalbook.heap.PhpArray;
import zvalbook.heap.PhpString;
import zvalbook.heap.Ref;
import zvalbook.heap.Tag;
import zvalbook.heap.Value;
import zvalbook.operators.Concatenation;
import zvalbook.operators.Conversion;
import zvalbook.operators.Numbers;
import zvalbook.vm.Vm;
import zvalbook.vm.runtime.frames.Frame;

/** Assigning, updating, testing and unsetting a whole variable. */
public final class VariableOps {
    private VariableOps() {}

    public static void assign(Frame f, Instruction op) {
        Value old = f.values[op.op1];
        Value raw = f.values[op.op2];
        if (raw == old && Tag.marksNumber(raw)) {
            f.numbers[op.op1] = f.numbers[op.op2];
            if (op.result != Instruction.NO_SLOT) {
                f.setRawAt(op.result, raw, f.numbers[op.op2]);
            }
        } else if (old instanceof Ref || old instanceof Indirect || raw == null || op.result != Instruction.NO_SLOT) {
            Updates.assign(f, op, Operands.place(f, op.op1), op.op2, op.kind2);
            f.free(op.op1, op.kind1);
        } else {
            f.takeInto(op.op2, op.kind2, f, op.op1);
            f.heap.release(old);
        }
    }

    public static void assignOp(Frame f, Instruction op) {
        Value left = f.values[op.op1];
        if (left instanceof PhpString text) {
            append(f, op, text);
        } else if (!combineNumbers(f, op, left)) {
            assignOpSlowly(f, op);
        }
    }

    private static boolean combineNumbers(Frame f, Instruction op, @Nullable Value left) {
        if (left instanceof Ref ref) {
            return op.kind1 == OperandKind.CV && Updates.combineNumbers(f, op, ref, 0, op.op2);
        }
        return Updates.combineNumbers(f, op, f, op.op1, op.op2);
    }

    private static void append(Frame f, Instruction op, PhpString text) {
        if (op.detail == Opcode.CONCAT && op.kind1 == OperandKind.CV && f.values[op.op2] instanceof PhpString tail) {
            PhpString longer = Concatenation.append(f.heap, text, tail);
            f.setRawAt(op.op1, longer, 0);
            Operands.copyToResult(f, op, longer);
            f.free(op.op2, op.kind2);
        } else {
            assignOpSlowly(f, op);
        }
    }

    private static void assignOpSlowly(Frame f, Instruction op) {
        f.read(op.op2);
        Updates.combine(f, op, op.operation(), definedPlace(f, op), null, f.readQuietly(op.op2));
        f.free(op.op2, op.kind2);
        f.free(op.op1, op.kind1);
    }

    public static void step(Frame f, Instruction op, int by) {
        long before = f.numbers[op.op1];
        if (f.values[op.op1] != Tag.LONG || Numbers.sumOverflows(before, by)) {
            Updates.step(f, op, definedPlace(f, op), null);
            f.free(op.op1, op.kind1);
            return;
        }
        f.numbers[op.op1] = before + by;
        if (op.result != Instruction.NO_SLOT) {
            f.setLong(op.result, op.opcode == Opcode.POST_INC || op.opcode == Opcode.POST_DEC ? before : before + by);
        }
    }

    private static Indirect definedPlace(Frame f, Instruction op) {
        boolean undefined = f.values[op.op1] == null;
        if (undefined) {
            f.warnUndefined(op.op1);
        }
        Indirect place = Operands.place(f, op.op1);
        if (undefined || place.get() == null) {
            // The engine starts from null, whatever the warning's handler has assigned.
            Value assigned = place.get();
            place.set(Tag.NULL);
            f.heap.release(assigned);
        }
        return place;
    }

    /** The answer of isset() or empty() for a value that may be UNDEF or a reference. */
    public static boolean isset(Frame f, Instruction op, @Nullable Value value) {
        if (op.has(Instruction.EMPTY)) {
            return value == null || !Conversion.toBool(f.vm, value.deref());
        }
        return value != null && value.deref() != Tag.NULL;
    }

    public static void unset(Frame f, Instruction op) {
        Value old = f.values[op.op1];
        if (f.symbolTable != null) {
            noteUnset(f.vm, f.symbolTable, f.routine.variableName(op.op1), f.valueAt(op.op1));
        }
        f.values[op.op1] = null;
        f.heap.release(old);
    }

    /** Only a notebook can look at a variable that is no longer set. */
    static void noteUnset(Vm vm, PhpArray table, PhpString name, @Nullable Value old) {
        if (old != null && table == vm.globals() && vm.options().mode() == Vm.Mode.NOTEBOOK) {
            vm.symbolTables().unsetGlobals().record(name, old);
        }
    }

    public static void fetchThis(Frame f, Instruction op) {
        if (f.self == null) {
            throw f.vm.error("Using $this when not in object context");
        }
        f.values[op.result] = f.self.retain();
    }

    public static void showResult(Frame f, Instruction op) {
        f.vm.scripts().showResult(f.read(op.op1));
        f.free(op.op1, op.kind1);
    }
}
