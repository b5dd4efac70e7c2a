package zvalbook.vm.opcodes.data;

import zvalbook.compiler.code.Instruction;
import zvalbook.compiler.code.OperandKind;
import zvalbook.heap.Indirect;
import zvalbook.heap.PhpArray;
import zvalbook.heap.PhpString;
import zvalbook.heap.Ref;
import zvalbook.heap.Tag;
import zvalbook.heap.Value;
import zvalbook.profile.messages.NameMessages;
import zvalbook.vm.Superglobals;
import zvalbook.vm.runtime.frames.Frame;
import zvalbook.vm.runtime.objects.ObjectCasts;
import zvalbook.vm.runtime.objects.PropertyAccess;
import zvalbook.vm.runtime.types.Assignment;

/** Variables reached by name at run time: {@code $$name}, {@code $GLOBALS}, superglobals and {@code global}. */
public final class NamedVariableOps {
    private static final PhpString THIS = PhpString.permanent("this");

    private NamedVariableOps() {}

    public static void fetch(Frame f, Instruction op, PropertyAccess.Mode mode) {
        PhpString name = Operands.name(f, op.op1, op.kind1);
        PhpArray table = tableFor(f, op, name);
        if (table.get(name) == null && name.equals(THIS)) {
            fetchThis(f, op, mode);
        } else {
            if (table.get(name) == null
                    && mode != PropertyAccess.Mode.WRITE
                    && mode != PropertyAccess.Mode.QUIET
                    && mode != PropertyAccess.Mode.UNSET) {
                f.vm.report(
                        op.has(Instruction.GLOBAL)
                                ? NameMessages.undefinedGlobal(name.toString())
                                : NameMessages.undefinedVariable(name.toString()));
                f.vm.pending().check();
            }
            Value value = table.get(name);
            f.setAt(
                    op.result,
                    switch (mode) {
                        case READ, QUIET ->
                            value == null ? Tag.NULL : value.deref().retain();
                        case UNSET -> value == null ? Tag.NULL : define(table, name);
                        case WRITE, UPDATE -> define(table, name);
                    });
        }
        if (!op.has(Instruction.KEEP_NAME)) {
            f.free(op.op1, op.kind1);
        }
    }

    private static void fetchThis(Frame f, Instruction op, PropertyAccess.Mode mode) {
        if (mode != PropertyAccess.Mode.READ && mode != PropertyAccess.Mode.QUIET) {
            throw f.vm.error(mode == PropertyAccess.Mode.UNSET ? "Cannot unset $this" : "Cannot re-assign $this");
        }
        if (f.self == null && mode == PropertyAccess.Mode.READ) {
            f.vm.report(NameMessages.undefinedVariable("this"));
        }
        f.values[op.result] = f.self == null ? Tag.NULL : f.self.retain();
    }

    private static Indirect define(PhpArray table, PhpString name) {
        Indirect place = table.placeAt(table.findOrAdd(name));
        if (place.get() == null) {
            place.set(Tag.NULL);
        }
        return place;
    }

    private static PhpArray tableFor(Frame f, Instruction op, PhpString name) {
        if (!op.has(Instruction.GLOBAL)) {
            return f.vm.symbolTables().of(f);
        }
        if (op.kind1 == OperandKind.CONST && f.vm.globals().find(name) == PhpArray.NONE) {
            Superglobals.defineIfLazy(f.vm, name);
        }
        return f.vm.symbolTables().openGlobals();
    }

    public static boolean isset(Frame f, Instruction op) {
        PhpString name = f.values[op.op1] == null ? PhpString.EMPTY : Operands.name(f, op.op1, op.kind1);
        boolean answer = VariableOps.isset(f, op, tableFor(f, op, name).get(name));
        f.free(op.op1, op.kind1);
        return answer;
    }

    public static void unset(Frame f, Instruction op) {
        PhpString name = Operands.name(f, op.op1, op.kind1);
        PhpArray table = tableFor(f, op, name);
        int position = table.find(name);
        VariableOps.noteUnset(f.vm, table, name, position == PhpArray.NONE ? null : table.resolvedAt(position));
        if (position != PhpArray.NONE && table.rawAt(position) instanceof Indirect link) {
            Value old = link.get();
            link.set(null);
            f.heap.release(old);
        } else if (position != PhpArray.NONE) {
            table.removeAt(position);
        }
        f.free(op.op1, op.kind1);
    }

    /** Reading {@code $GLOBALS} whole copies the table. */
    public static void fetchGlobals(Frame f, Instruction op) {
        f.values[op.result] =
                ObjectCasts.withArrayKeys(f.heap, f.vm.symbolTables().openGlobals(), true);
    }

    public static void bindGlobal(Frame f, Instruction op) {
        Ref ref = f.heap.makeRef(define(f.vm.symbolTables().openGlobals(), (PhpString) f.values[op.op2]));
        Assignment.bind(f.heap, new Indirect(f, op.op1), ref, null);
    }
}
