package zvalbook.vm.opcodes.data;

import org.jspecify.annotations.Nullable;
import zvalbook.compiler.code.Instruction;
import zvalbook.compiler.code.Opcode;
import zvalbook.compiler.code.OperandKind;
import zvalbook.heap.Indirect;
import zvalbook.heap.PhpObject;
import zvalbook.heap.PhpString;
import zvalbook.heap.Ref;
import zvalbook.heap.Tag;
import zvalbook.heap.Value;
import zvalbook.operators.TypeNames;
import zvalbook.profile.Behaviour;
import zvalbook.profile.messages.ObjectMessages;
import zvalbook.vm.errors.PhpThrow;
import zvalbook.vm.runtime.classes.PhpClass;
import zvalbook.vm.runtime.classes.PropertyInfo;
import zvalbook.vm.runtime.frames.Frame;
import zvalbook.vm.runtime.objects.PropertyAccess;
import zvalbook.vm.runtime.types.Assignment;

/** Writing {@code $object->name}. A property that has no zval to point at is read, changed and written back. */
public final class PropertyWrites {
    private PropertyWrites() {}

    public static void assign(Frame f, Instruction op) {
        if (PropertySite.receiver(f, op) instanceof PhpObject object) {
            PropertySite site = PropertySite.at(f, op, object);
            Value raw = op.dataKind == OperandKind.CV ? Operands.rawTarget(f, op.data) : f.values[op.data];
            if (site != null && raw != null && !(raw instanceof Ref) && isPlainStore(f, site, object, raw)) {
                Value old = object.rawAt(site.slot());
                f.takeInto(op.data, op.dataKind, object, site.slot());
                if (op.result != Instruction.NO_SLOT) {
                    f.copyFrom(object, site.slot(), op.result);
                }
                f.heap.release(old);
                f.free(op.op1, op.kind1);
                return;
            }
        }
        assignSlowly(f, op);
    }

    private static boolean isPlainStore(Frame f, PropertySite site, PhpObject object, Value raw) {
        Value old = object.rawAt(site.slot());
        boolean allowed = old == null
                ? PropertySite.mayInitialize(object) && site.property().isSettableFrom(site.scope())
                : site.writable() && !(old instanceof Ref);
        return allowed && site.property().accepts(f.vm, raw);
    }

    private static void assignSlowly(Frame f, Instruction op) {
        f.read(op.data);
        PropertyAccess access = PropertySite.access(f, op, objectOf(f, op, "assign"));
        f.setResult(op, access.write(f.readQuietly(op.data), f.isStrict(), op.result != Instruction.NO_SLOT));
        f.free(op.data, op.dataKind);
        freeOperands(f, op);
    }

    public static void assignOp(Frame f, Instruction op) {
        if (PropertySite.receiver(f, op) instanceof PhpObject object) {
            PropertySite site = PropertySite.at(f, op, object);
            if (site != null && site.writable() && Updates.combineNumbers(f, op, object, site.slot(), op.data)) {
                f.free(op.op1, op.kind1);
                return;
            }
        }
        assignOpSlowly(f, op);
    }

    private static void assignOpSlowly(Frame f, Instruction op) {
        f.read(op.data);
        update(f, op, objectOf(f, op, "assign"));
        f.free(op.data, op.dataKind);
        freeOperands(f, op);
    }

    public static void step(Frame f, Instruction op) {
        update(f, op, objectOf(f, op, "increment/decrement"));
        freeOperands(f, op);
    }

    /** A compound assignment or a step. */
    private static void update(Frame f, Instruction op, PhpObject object) {
        Indirect place = cachedPlace(f, op, object);
        if (place != null) {
            updateAt(f, op, place, PhpClass.of(object).slotType(place.index()));
            return;
        }
        PropertyAccess access = PropertySite.access(f, op, object);
        place = access.place(PropertyAccess.Mode.UPDATE);
        if (place != null) {
            updateAt(f, op, place, access.typed());
        } else {
            rewrite(f, op, object, access);
        }
    }

    private static void updateAt(Frame f, Instruction op, Indirect place, @Nullable PropertyInfo typed) {
        if (op.opcode == Opcode.ASSIGN_OBJ_OP) {
            Updates.combine(f, op, op.operation(), place, typed, f.readQuietly(op.data));
        } else {
            Updates.step(f, op, place, typed);
        }
    }

    private static void rewrite(Frame f, Instruction op, PhpObject object, PropertyAccess access) {
        Value before = null;
        Value after = null;
        object.retain();
        try {
            before = access.read(PropertyAccess.Mode.READ);
            after = op.opcode == Opcode.ASSIGN_OBJ_OP
                    ? ArithmeticOps.apply(f.vm, op.operation(), before, f.readQuietly(op.data))
                    : steppedOrSame(f, op, before);
            access.write(after, f.isStrict(), false);
            Operands.copyToResult(f, op, Updates.isPostfix(op.opcode) ? before : after);
        } finally {
            f.heap.release(before);
            f.heap.release(after);
            f.heap.release(object);
        }
    }

    /** zend_pre_incdec_overloaded_property writes the value back even if it could not be stepped. */
    private static Value steppedOrSame(Frame f, Instruction op, Value before) {
        try {
            return Updates.stepped(f.vm, op.opcode, before);
        } catch (PhpThrow thrown) {
            f.vm.pending().park(thrown.exception());
            return before.retain();
        }
    }

    public static void fetch(Frame f, Instruction op, PropertyAccess.Mode mode) {
        Value receiver = PropertySite.receiver(f, op);
        Indirect place = receiver instanceof PhpObject object ? cachedPlace(f, op, object) : null;
        if (place != null) {
            PropertyInfo typed = PhpClass.of((PhpObject) receiver).slotType(place.index());
            if (typed != null) {
                ReferenceOps.prepareTyped(f, op, place, typed);
            }
            f.values[op.result] = place;
        } else {
            f.setAt(op.result, pointSlowly(f, op, mode));
            f.free(op.op2, op.kind2);
        }
        Operands.freeContainer(f, op);
    }

    private static @Nullable Indirect cachedPlace(Frame f, Instruction op, PhpObject object) {
        PropertySite site = PropertySite.at(f, op, object);
        return site != null && site.writable() && object.rawAt(site.slot()) != null
                ? new Indirect(object, site.slot())
                : null;
    }

    private static Value pointSlowly(Frame f, Instruction op, PropertyAccess.Mode mode) {
        if (mode == PropertyAccess.Mode.UNSET && !(PropertySite.receiver(f, op) instanceof PhpObject)) {
            f.read(op.op1);
            return Tag.NULL;
        }
        PropertyAccess access = PropertySite.access(f, op, objectOf(f, op, "modify"));
        Indirect place = access.place(mode);
        if (place == null) {
            Value value = access.read(mode);
            return value.refcount() == 1 ? f.heap.unwrap(value) : value;
        }
        if (access.typed() != null) {
            ReferenceOps.prepareTyped(f, op, place, access.typed());
        }
        return place;
    }

    public static void fetchArgument(Frame f, Instruction op) {
        if (Operands.fetchMode(f) == PropertyAccess.Mode.READ) {
            PropertyReads.fetch(f, op);
        } else {
            Operands.checkWritable(f, op);
            fetch(f, op, PropertyAccess.Mode.WRITE);
        }
    }

    public static void assignReference(Frame f, Instruction op) {
        PropertyAccess access = PropertySite.access(f, op, objectOf(f, op, "modify"));
        Indirect place = access.place(PropertyAccess.Mode.WRITE);
        if (place == null) {
            try {
                f.heap.release(access.read(PropertyAccess.Mode.WRITE));
            } catch (PhpThrow thrown) {
                if (access.declared() == null || access.declared().getter() == null) {
                    throw thrown;
                }
                // The hook's complaint becomes the previous exception.
                f.vm.pending().park(thrown.exception());
            }
            throw f.vm.error("Cannot assign by reference to overloaded object");
        }
        ReferenceOps.bind(f, op, place, access.typed(), op.data, op.dataKind);
        freeOperands(f, op);
    }

    public static void unset(Frame f, Instruction op) {
        if (PropertySite.receiver(f, op) instanceof PhpObject object) {
            PropertySite.access(f, op, object).unset();
        } else {
            f.read(op.op2);
        }
        freeOperands(f, op);
    }

    private static PhpObject objectOf(Frame f, Instruction op, String verb) {
        Value receiver = PropertySite.receiver(f, op);
        if (receiver instanceof PhpObject object) {
            return object;
        }
        boolean isEmpty = receiver == null
                || receiver == Tag.NULL
                || receiver == Tag.FALSE
                || (receiver instanceof PhpString text && text.isEmpty());
        if (f.values[op.op1] == null
                && op.opcode != Opcode.ASSIGN_OBJ
                && op.opcode != Opcode.FETCH_OBJ_W
                && op.opcode != Opcode.FETCH_OBJ_FUNC_ARG
                && op.opcode != Opcode.ASSIGN_OBJ_REF) {
            f.warnUndefined(op.op1);
        }
        if (isEmpty && f.vm.has(Behaviour.EMPTY_VALUES_BECOME_OBJECTS)) {
            Assignment.store(f.vm, Operands.place(f, op.op1), f.vm.newObject("stdClass"), f.isStrict());
            f.vm.warning("Creating default object from empty value");
            // The error handler may have replaced it.
            if (PropertySite.receiver(f, op) instanceof PhpObject made) {
                return made;
            }
        }
        throw f.vm.error(ObjectMessages.propertyWrittenOnScalar(
                verb, Operands.name(f, op.op2, op.kind2).toString(), TypeNames.given(receiver)));
    }

    private static void freeOperands(Frame f, Instruction op) {
        f.free(op.op2, op.kind2);
        f.free(op.op1, op.kind1);
    }
}
