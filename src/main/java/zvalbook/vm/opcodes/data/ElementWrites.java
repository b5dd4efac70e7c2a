package zvalbook.vm.opcodes.data;

import org.jspecify.annotations.Nullable;
import zvalbook.compiler.code.Instruction;
import zvalbook.compiler.code.Opcode;
import zvalbook.compiler.code.OperandKind;
import zvalbook.heap.Indirect;
import zvalbook.heap.PhpArray;
import zvalbook.heap.PhpObject;
import zvalbook.heap.PhpString;
import zvalbook.heap.Place;
import zvalbook.heap.Ref;
import zvalbook.heap.Tag;
import zvalbook.heap.Value;
import zvalbook.operators.ArrayKeys;
import zvalbook.profile.Severity;
import zvalbook.profile.messages.ElementMessages;
import zvalbook.vm.Vm;
import zvalbook.vm.errors.PhpThrow;
import zvalbook.vm.runtime.frames.Frame;
import zvalbook.vm.runtime.objects.OffsetMethods;
import zvalbook.vm.runtime.objects.PropertyAccess;
import zvalbook.vm.runtime.types.TypedProperties;

/** Writing {@code $container[$offset]}. This is where a shared array is separated, and where null becomes an array. */
public final class ElementWrites {
    private ElementWrites() {}

    public static void assign(Frame f, Instruction op) {
        if (Operands.rawTarget(f, op.op1) instanceof PhpArray found && f.values[op.data] != null) {
            PhpArray array = unshared(f, op, found);
            int position = claimPlainKey(f, op, array);
            Value old = position == PhpArray.NONE ? null : array.rawAt(position);
            if (old != null && !(old instanceof Ref)) {
                f.takeInto(op.data, op.dataKind, array, position);
                if (op.result != Instruction.NO_SLOT) {
                    f.copyFrom(array, position, op.result);
                }
                f.heap.release(old);
                freeOperands(f, op);
                return;
            }
        }
        assignSlowly(f, op);
    }

    /** The array of operand 1, separated if need be. */
    private static PhpArray unshared(Frame f, Instruction op, PhpArray array) {
        return array.isShared() ? f.heap.separateIn(Operands.place(f, op.op1).target()) : array;
    }

    /** The position under a key that needs no conversion, or the next one. A missing element is added as null. */
    private static int claimPlainKey(Frame f, Instruction op, PhpArray array) {
        if (op.kind2 == OperandKind.UNUSED) {
            return array.addNext();
        }
        Value key = f.values[op.op2];
        if (key == Tag.LONG) {
            return array.findOrAdd(f.numbers[op.op2]);
        }
        return key instanceof PhpString name ? array.findOrAdd(ArrayKeys.normalize(name)) : PhpArray.NONE;
    }

    private static void assignSlowly(Frame f, Instruction op) {
        Place target = Operands.place(f, op.op1).target();
        if (target.get() instanceof PhpObject object) {
            assignInObject(f, op, object);
        } else if (target.get() instanceof PhpString) {
            if (op.kind2 == OperandKind.UNUSED) {
                throw StringOffsets.refuseAppend(f.vm);
            }
            Value offset = f.read(op.op2);
            Value value = f.read(op.data);
            f.setResult(op, StringOffsets.assign(f.vm, target, offset, value));
        } else {
            assignInArray(f, op, target);
        }
        f.free(op.data, op.dataKind);
        freeOperands(f, op);
    }

    /** The warning for an undefined operand may run a handler that drops the object. */
    private static void assignInObject(Frame f, Instruction op, PhpObject object) {
        object.retain();
        try {
            offsetOf(f, op);
            Value value = f.read(op.data);
            Operands.copyToResult(f, op, value);
            f.vm.handlersOf(object).writeElement(op.kind2 == OperandKind.UNUSED ? null : f.readQuietly(op.op2), value);
        } finally {
            f.heap.releaseTemporary(object);
        }
    }

    private static void assignInArray(Frame f, Instruction op, Place target) {
        Indirect element = locate(f, op, target, PropertyAccess.Mode.WRITE);
        if (element != null && f.values[op.data] == null) {
            f.warnUndefined(op.data);
            element = target.get() == element.owner() ? element : null;
        }
        if (element == null) {
            f.setResult(op, Tag.NULL);
        } else {
            if (f.values[op.data] == null) {
                Updates.store(f, op, element, Tag.NULL);
            } else {
                Updates.assign(f, op, element, op.data, op.dataKind);
            }
        }
    }

    public static void assignOp(Frame f, Instruction op) {
        int position = op.kind2 != OperandKind.UNUSED
                        && Operands.rawTarget(f, op.op1) instanceof PhpArray array
                        && !array.isShared()
                ? ElementReads.findPlainKey(f, array, op.op2)
                : PhpArray.NONE;
        if (position == PhpArray.NONE
                || !Updates.combineNumbers(f, op, (PhpArray) Operands.rawTarget(f, op.op1), position, op.data)) {
            assignOpSlowly(f, op);
        }
        freeOperands(f, op);
    }

    private static void assignOpSlowly(Frame f, Instruction op) {
        Place target = containerOf(f, op, PropertyAccess.Mode.UPDATE);
        if (target.get() instanceof PhpObject object) {
            combineInObject(f, op, object);
        } else if (target.get() instanceof PhpString) {
            throw StringOffsets.refuseFetch(f, op);
        } else if (!(target.get() instanceof PhpArray) && !canBecomeArray(target.get())) {
            offsetOf(f, op);
            throw refuseScalar(f.vm);
        } else {
            Indirect element = locate(f, op, target, PropertyAccess.Mode.UPDATE);
            Value right = f.read(op.data);
            if (element == null || target.get() != element.owner()) {
                f.setResult(op, Tag.NULL);
            } else {
                combineInArray(f, op, element, right);
            }
        }
        f.free(op.data, op.dataKind);
    }

    /** The operator may run code that drops the array, which must last until the result is stored. */
    private static void combineInArray(Frame f, Instruction op, Indirect element, Value right) {
        PhpArray array = ((PhpArray) element.owner()).retain();
        try {
            Updates.combine(f, op, op.operation(), element, null, right);
        } finally {
            f.heap.releaseTemporary(array);
        }
    }

    private static void combineInObject(Frame f, Instruction op, PhpObject object) {
        Value left = null;
        Value result = null;
        object.retain();
        try {
            Value offset = offsetOf(f, op);
            f.read(op.data);
            left = readToCombine(f.vm, object, offset);
            result = ArithmeticOps.apply(f.vm, op.operation(), left.deref(), f.readQuietly(op.data));
            f.vm.handlersOf(object).writeElement(offset == null ? null : f.readQuietly(op.op2), result);
            Operands.copyToResult(f, op, result);
        } finally {
            f.heap.release(left);
            f.heap.release(result);
            f.heap.releaseTemporary(object);
        }
    }

    /** As in zend_binary_assign_op_obj_dim, the exception of a read that gives nothing becomes the previous of another. */
    private static Value readToCombine(Vm vm, PhpObject object, @Nullable Value offset) {
        try {
            return vm.handlersOf(object).readElement(offset, PropertyAccess.Mode.READ);
        } catch (PhpThrow thrown) {
            vm.pending().park(thrown.exception());
            if (vm.handlersOf(object).failedReadGivesNull()) {
                return Tag.NULL;
            }
            throw OffsetMethods.refuse(vm, object);
        }
    }

    public static void fetch(Frame f, Instruction op, PropertyAccess.Mode mode) {
        point(f, op, mode);
        f.free(op.op2, op.kind2);
        Operands.freeContainer(f, op);
    }

    public static void fetchArgument(Frame f, Instruction op) {
        if (Operands.fetchMode(f) == PropertyAccess.Mode.WRITE) {
            Operands.checkWritable(f, op);
            fetch(f, op, PropertyAccess.Mode.WRITE);
        } else if (op.kind2 == OperandKind.UNUSED) {
            throw f.vm.error("Cannot use [] for reading");
        } else {
            ElementReads.fetch(f, op);
        }
    }

    public static void fetchForList(Frame f, Instruction op) {
        if (op.kind1 == OperandKind.VAR && !(f.values[op.op1] instanceof Place)) {
            f.vm.report(Severity.NOTICE, "Attempting to set reference to non referenceable value");
            ElementReads.fetchForList(f, op);
        } else {
            point(f, op, PropertyAccess.Mode.WRITE);
            f.free(op.op2, op.kind2);
        }
    }

    private static void point(Frame f, Instruction op, PropertyAccess.Mode mode) {
        if (Operands.rawTarget(f, op.op1) instanceof PhpArray found) {
            PhpArray array = unshared(f, op, found);
            int position = PhpArray.NONE;
            if (mode == PropertyAccess.Mode.WRITE) {
                position = claimPlainKey(f, op, array);
            } else if (op.kind2 != OperandKind.UNUSED) {
                position = ElementReads.findPlainKey(f, array, op.op2);
            }
            if (position != PhpArray.NONE) {
                f.values[op.result] = new Indirect(array, position);
                return;
            }
        }
        f.setAt(op.result, pointSlowly(f, op, mode));
    }

    private static Value pointSlowly(Frame f, Instruction op, PropertyAccess.Mode mode) {
        Place target = containerOf(f, op, mode);
        Value container = target.get();
        if (container instanceof PhpObject object) {
            String className = object.layout().displayName();
            Value element = readToChange(f, op, object, mode);
            if (!(element instanceof Place) && !(element instanceof PhpObject)) {
                f.vm.report(
                        Severity.NOTICE,
                        "Indirect modification of overloaded element of " + className + " has no effect");
            }
            return element.refcount() == 1 ? f.heap.unwrap(element) : element;
        }
        if (container instanceof PhpString) {
            throw StringOffsets.refuseFetch(f, op);
        }
        if (mode == PropertyAccess.Mode.UNSET && !(container instanceof PhpArray)) {
            if (!(target instanceof Ref && canBecomeArray(container))) {
                checkUnsettable(f.vm, container);
            }
            f.read(op.op2);
            return Tag.NULL;
        }
        Indirect element = locate(f, op, target, mode);
        return element == null ? Tag.NULL : element;
    }

    private static Value readToChange(Frame f, Instruction op, PhpObject object, PropertyAccess.Mode mode) {
        object.retain();
        try {
            Value offset = offsetOf(f, op);
            return f.vm.handlersOf(object).readElement(offset, mode);
        } finally {
            f.heap.releaseTemporary(object);
        }
    }

    public static void unset(Frame f, Instruction op) {
        Value key = f.values[op.op2];
        if (Operands.rawTarget(f, op.op1) instanceof PhpArray found && (key == Tag.LONG || key instanceof PhpString)) {
            PhpArray array = unshared(f, op, found);
            int position = ElementReads.findPlainKey(f, array, op.op2);
            if (position != PhpArray.NONE) {
                array.removeAt(position);
            }
            freeOperands(f, op);
        } else {
            unsetSlowly(f, op);
        }
    }

    private static void unsetSlowly(Frame f, Instruction op) {
        Place target = containerOf(f, op, PropertyAccess.Mode.UNSET);
        if (target.get() instanceof PhpArray) {
            f.heap.separateIn(target);
        }
        Value offset = f.read(op.op2);
        if (target.get() instanceof PhpArray) {
            Value key = ElementReads.keyOf(f.vm, offset, PropertyAccess.Mode.UNSET);
            if (target.get() instanceof PhpArray) {
                f.heap.separateIn(target).remove(key);
            }
        } else if (target.get() instanceof PhpObject object) {
            f.vm.handlersOf(object).unsetElement(offset);
        } else if (target.get() instanceof PhpString) {
            throw f.vm.error("Cannot unset string offsets");
        } else {
            checkUnsettable(f.vm, target.get());
        }
        freeOperands(f, op);
    }

    private static void checkUnsettable(Vm vm, @Nullable Value scalar) {
        if (scalar == Tag.FALSE) {
            deprecateFalse(vm);
        } else if (scalar != null && scalar != Tag.NULL) {
            throw vm.error("Cannot unset offset in a non-array variable");
        }
    }

    private static Place containerOf(Frame f, Instruction op, PropertyAccess.Mode mode) {
        if (f.values[op.op1] == null && mode != PropertyAccess.Mode.WRITE) {
            f.warnUndefined(op.op1);
        }
        return Operands.place(f, op.op1).target();
    }

    /**
     * Makes an unshared array of the container, and finds or adds the element. Returns null if the element is missing
     * and only to be unset, or if an error handler has taken the array away or shared it meanwhile.
     */
    private static @Nullable Indirect locate(Frame f, Instruction op, Place target, PropertyAccess.Mode mode) {
        PhpArray array = target.get() instanceof PhpArray ? f.heap.separateIn(target) : autovivify(f, op, target);
        if (target.get() != array) {
            return null;
        }
        if (op.kind2 == OperandKind.UNUSED) {
            int position = isStillIn(target, array) ? array.addNext() : PhpArray.NONE;
            if (position == PhpArray.NONE && isStillIn(target, array)) {
                throw ArrayOps.noNextIndex(f.vm);
            }
            return position == PhpArray.NONE ? null : new Indirect(array, position);
        }
        Value key = ElementReads.keyOf(f.vm, f.read(op.op2), PropertyAccess.Mode.WRITE)
                .retain();
        boolean missing = array.find(key) == PhpArray.NONE;
        if (missing && mode == PropertyAccess.Mode.UPDATE) {
            ElementReads.warnUndefinedKey(f.vm, key);
        }
        // The handler may also have added the very element.
        boolean abandoned = !isStillIn(target, array)
                || (missing && array.find(key) != PhpArray.NONE)
                || f.vm.pending().exception() != null
                || (missing && mode == PropertyAccess.Mode.UNSET);
        Indirect element = abandoned ? null : new Indirect(array, array.findOrAdd(key));
        f.heap.releaseTemporary(key);
        return element;
    }

    private static boolean isStillIn(Place target, PhpArray array) {
        return target.get() == array && !array.isShared();
    }

    private static boolean canBecomeArray(@Nullable Value value) {
        return value == null || value == Tag.NULL || value == Tag.FALSE;
    }

    private static PhpThrow refuseScalar(Vm vm) {
        return vm.error(ElementMessages.scalarWrittenAsArray());
    }

    private static PhpArray autovivify(Frame f, Instruction op, Place target) {
        Value old = target.get();
        if (!canBecomeArray(old)) {
            throw refuseScalar(f.vm);
        }
        if (target instanceof Ref ref) {
            TypedProperties.checkAutovivification(f.vm, ref);
        }
        PhpArray array = f.heap.newArray(0);
        target.set(array);
        // zend_fetch_dimension_address has a path of its own for references, which lacks the deprecation.
        boolean assigns = op.opcode == Opcode.ASSIGN_DIM || op.opcode == Opcode.ASSIGN_DIM_OP;
        if (old == Tag.FALSE && (assigns || !(target instanceof Ref))) {
            deprecateFalse(f.vm);
        }
        return array;
    }

    private static void deprecateFalse(Vm vm) {
        vm.report(ElementMessages.falseBecomesArray());
    }

    private static @Nullable Value offsetOf(Frame f, Instruction op) {
        return op.kind2 == OperandKind.UNUSED ? null : f.read(op.op2);
    }

    private static void freeOperands(Frame f, Instruction op) {
        f.free(op.op2, op.kind2);
        f.free(op.op1, op.kind1);
    }
}
