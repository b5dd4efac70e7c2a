package zvalbook.vm.opcodes.data;

import org.jspecify.annotations.Nullable;
import zvalbook.compiler.code.Instruction;
import zvalbook.compiler.code.OperandKind;
import zvalbook.heap.Indirect;
import zvalbook.heap.Ref;
import zvalbook.heap.Tag;
import zvalbook.heap.Type;
import zvalbook.heap.Value;
import zvalbook.profile.Severity;
import zvalbook.vm.runtime.classes.PropertyInfo;
import zvalbook.vm.runtime.frames.Frame;
import zvalbook.vm.runtime.types.Assignment;
import zvalbook.vm.runtime.types.TypedProperties;

/** Making references, and binding places to them. */
public final class ReferenceOps {
    private ReferenceOps() {}

    /** Consumes an operand that was fetched for writing, and returns an owned reference to it. */
    public static Ref take(Frame f, int slot, OperandKind kind) {
        Ref ref = f.values[slot] instanceof Ref made ? made : f.heap.makeRef(Operands.place(f, slot));
        ref.retain();
        f.free(slot, kind);
        return ref;
    }

    /** A call's result is passed on as it is, so that its user can complain if it is no reference. */
    public static void make(Frame f, Instruction op) {
        if (op.kind1 == OperandKind.CV || f.values[op.op1] instanceof Indirect) {
            f.values[op.result] = take(f, op.op1, op.kind1);
        } else {
            Value result = f.valueAt(op.op1);
            f.values[op.op1] = null;
            f.setAt(op.result, result);
        }
    }

    public static void assign(Frame f, Instruction op) {
        if (op.kind1 == OperandKind.VAR && !(f.values[op.op1] instanceof Indirect)) {
            throw f.vm.error("Cannot assign by reference to an array dimension of an object");
        }
        bind(f, op, Operands.place(f, op.op1), null, op.op2, op.kind2);
        f.free(op.op1, op.kind1);
    }

    /** Binds a place, and the typed property that it may be, to the operand in a slot, which is consumed. */
    static void bind(
            Frame f, Instruction op, Indirect place, @Nullable PropertyInfo property, int slot, OperandKind kind) {
        if (op.has(Instruction.RETURNS_FUNCTION) && !(f.values[slot] instanceof Ref)) {
            f.vm.report(Severity.NOTICE, "Only variables should be assigned by reference");
            f.vm.pending().check();
            Value value = f.valueAt(slot).retain();
            Assignment.offerTemporary(f.heap, place, value);
            Updates.store(
                    f,
                    op,
                    place,
                    property == null ? value : TypedProperties.check(f.vm, property, value, f.isStrict()));
        } else {
            Indirect source = Operands.place(f, slot);
            if (property != null) {
                TypedProperties.checkBindable(f.vm, property, source, f.isStrict());
            }
            boolean toItself =
                    source.get() instanceof Ref && source.owner() == place.owner() && source.index() == place.index();
            Ref ref = f.heap.makeRef(source);
            Operands.copyToResult(f, op, ref);
            if (!toItself) {
                Assignment.bind(f.heap, place, ref, property);
            }
        }
        f.free(slot, kind);
    }

    public static void separate(Frame f, Instruction op) {
        if (f.values[op.op1] instanceof Ref ref && ref.refcount() == 1) {
            f.setAt(op.op1, f.heap.unwrap(ref));
        }
    }

    /** Readies a typed property for what the fetch's flags say will be done to it. */
    static void prepareTyped(Frame f, Instruction op, Indirect place, PropertyInfo property) {
        Value value = place.get();
        if (op.has(Instruction.DIM_WRITE)) {
            boolean becomesArray = value == null || value.deref() == Tag.NULL || value.deref() == Tag.FALSE;
            if (becomesArray && !property.type().allows(Type.ARRAY)) {
                throw f.vm.typeError("Cannot auto-initialize an array inside " + property.describe());
            }
        } else if (op.has(Instruction.BY_REF) && !(value instanceof Ref)) {
            if (value == null && !property.type().allows(Type.NULL)) {
                throw f.vm.error(
                        "Cannot access uninitialized non-nullable property " + property.fullName() + " by reference");
            }
            f.heap.makeRef(place).addTypeSource(f.heap, property);
        }
    }
}
