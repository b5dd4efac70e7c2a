package zvalbook.vm.opcodes.data;

import zvalbook.compiler.code.Instruction;
import zvalbook.heap.Container;
import zvalbook.heap.PhpArray;
import zvalbook.heap.PhpInt;
import zvalbook.heap.PhpObject;
import zvalbook.heap.PhpString;
import zvalbook.heap.Tag;
import zvalbook.heap.Value;
import zvalbook.operators.ArrayKeys;
import zvalbook.operators.Conversion;
import zvalbook.operators.TypeNames;
import zvalbook.profile.messages.ElementMessages;
import zvalbook.vm.Vm;
import zvalbook.vm.runtime.frames.Frame;
import zvalbook.vm.runtime.objects.PropertyAccess;

/** Reading and testing {@code $container[$offset]}. */
public final class ElementReads {
    private ElementReads() {}

    public static void fetch(Frame f, Instruction op) {
        if (!copyElement(f, op)) {
            fetchSlowly(f, op, PropertyAccess.Mode.READ);
        }
        f.free(op.op2, op.kind2);
        f.free(op.op1, op.kind1);
    }

    public static void fetchQuietly(Frame f, Instruction op) {
        if (!copyElement(f, op)) {
            fetchSlowly(f, op, PropertyAccess.Mode.QUIET);
        }
        f.free(op.op2, op.kind2);
        f.free(op.op1, op.kind1);
    }

    /** Destructuring takes null for each element of what is no array. */
    public static void fetchForList(Frame f, Instruction op) {
        Value container = f.read(op.op1);
        if (!(container instanceof Container)) {
            f.read(op.op2);
            if (container != Tag.NULL) {
                f.vm.report(ElementMessages.scalarDestructured(TypeNames.ofType(container)));
            }
            f.values[op.result] = Tag.NULL;
        } else if (!copyElement(f, op)) {
            fetchSlowly(f, op, PropertyAccess.Mode.READ);
        }
        f.free(op.op2, op.kind2);
    }

    private static boolean copyElement(Frame f, Instruction op) {
        if (Operands.rawTarget(f, op.op1) instanceof PhpArray array) {
            int position = findPlainKey(f, array, op.op2);
            if (position != PhpArray.NONE) {
                f.copyFrom(array, position, op.result);
                return true;
            }
        }
        return false;
    }

    /** The position under an integer or a string, which need no conversion; NONE for any other key too. */
    public static int findPlainKey(Frame f, PhpArray array, int slot) {
        Value key = f.values[slot];
        if (key == Tag.LONG) {
            return array.find(f.numbers[slot]);
        }
        if (key instanceof PhpString name) {
            return array.find(ArrayKeys.normalize(name));
        }
        return PhpArray.NONE;
    }

    private static void fetchSlowly(Frame f, Instruction op, PropertyAccess.Mode mode) {
        boolean quiet = mode == PropertyAccess.Mode.QUIET;
        Value container = quiet ? f.readQuietly(op.op1) : f.read(op.op1);
        if (container instanceof PhpObject && f.isConstantExpression()) {
            throw f.vm.error("Cannot use [] on objects in constant expression");
        }
        // A warning may run a handler that overwrites the container's variable.
        container.countUp();
        try {
            Value offset = f.read(op.op2);
            f.setAt(op.result, isOrphan(container) ? Tag.NULL : read(f.vm, container, offset, mode));
        } finally {
            f.heap.releaseTemporary(container);
        }
    }

    /** Whether a handler has left an array or a string with only the count of this read, which then gives null. */
    static boolean isOrphan(Value container) {
        return container.isCounted() && container.refcount() == 1 && !(container instanceof PhpObject);
    }

    private static Value read(Vm vm, Value container, Value offset, PropertyAccess.Mode mode) {
        boolean quiet = mode == PropertyAccess.Mode.QUIET;
        if (container instanceof PhpArray array) {
            Value key = keyOf(vm, offset, PropertyAccess.Mode.READ);
            if (isOrphan(array)) {
                return Tag.NULL;
            }
            Value element = array.get(key);
            if (element == null && !quiet) {
                warnUndefinedKey(vm, key);
            }
            return element == null ? Tag.NULL : element.deref().retain();
        }
        if (container instanceof PhpString string) {
            return StringOffsets.read(vm, string, offset, quiet);
        }
        if (container instanceof PhpObject object) {
            return vm.heap().unwrap(vm.handlersOf(object).readElement(offset, mode));
        }
        if (!quiet) {
            vm.report(ElementMessages.scalarReadAsArray(TypeNames.given(container)));
        }
        return Tag.NULL;
    }

    /** The borrowed key that an offset stands for. */
    static Value keyOf(Vm vm, Value offset, PropertyAccess.Mode mode) {
        Value key = offset == Tag.NULL && mode == PropertyAccess.Mode.UNSET
                ? PhpString.EMPTY
                : Conversion.toArrayKey(vm, offset);
        if (key == null) {
            String type = TypeNames.ofType(offset);
            throw vm.error(
                    switch (mode) {
                        case QUIET -> ElementMessages.illegalKeyInIsset(type);
                        case UNSET -> ElementMessages.illegalKeyInUnset(type, "array");
                        default -> ElementMessages.illegalKey(type, "array");
                    });
        }
        return key;
    }

    static void warnUndefinedKey(Vm vm, Value key) {
        vm.report(
                key instanceof PhpInt index
                        ? ElementMessages.undefinedIndex(index.value())
                        : ElementMessages.undefinedKey(PhpString.beforeNul(key.toString())));
    }

    public static boolean isset(Frame f, Instruction op) {
        Value key = f.values[op.op2];
        boolean answer;
        if (Operands.rawTarget(f, op.op1) instanceof PhpArray array && (key == Tag.LONG || key instanceof PhpString)) {
            int position = findPlainKey(f, array, op.op2);
            answer = VariableOps.isset(f, op, position == PhpArray.NONE ? null : array.valueAt(position));
        } else {
            answer = issetSlowly(f, op);
        }
        f.free(op.op2, op.kind2);
        f.free(op.op1, op.kind1);
        return answer;
    }

    private static boolean issetSlowly(Frame f, Instruction op) {
        Value offset = f.read(op.op2);
        Value container = f.readQuietly(op.op1);
        if (container instanceof PhpObject object) {
            boolean empty = op.has(Instruction.EMPTY);
            return empty != f.vm.handlersOf(object).hasElement(offset, empty);
        }
        if (container instanceof PhpString string) {
            return VariableOps.isset(f, op, StringOffsets.test(f.vm, string, offset));
        }
        Value key = container instanceof PhpArray ? keyOf(f.vm, offset, PropertyAccess.Mode.QUIET) : null;
        return VariableOps.isset(
                f, op, key != null && f.readQuietly(op.op1) instanceof PhpArray array ? array.get(key) : null);
    }
}
