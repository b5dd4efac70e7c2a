package zvalbook.vm.opcodes.data;

import zvalbook.compiler.code.Instruction;
import zvalbook.compiler.code.OperandKind;
import zvalbook.heap.ArrayStorage;
import zvalbook.heap.PhpArray;
import zvalbook.heap.PhpInt;
import zvalbook.heap.PhpObject;
import zvalbook.heap.PhpString;
import zvalbook.heap.Value;
import zvalbook.operators.ArrayKeys;
import zvalbook.operators.TypeNames;
import zvalbook.profile.Behaviour;
import zvalbook.profile.messages.ElementMessages;
import zvalbook.vm.Vm;
import zvalbook.vm.errors.PhpThrow;
import zvalbook.vm.runtime.frames.Frame;
import zvalbook.vm.runtime.objects.ObjectIterator;
import zvalbook.vm.runtime.objects.PropertyAccess;

/** Array literals that are built at run time. The array waits in the result's slot while it grows. */
public final class ArrayOps {
    private ArrayOps() {}

    public static void init(Frame f, Instruction op) {
        int size = op.arraySize();
        f.values[op.result] = op.has(Instruction.NOT_PACKED) ? f.heap.newHashedArray(size) : f.heap.newArray(size);
        if (op.kind1 != OperandKind.UNUSED) {
            add(f, op);
        }
    }

    public static void add(Frame f, Instruction op) {
        PhpArray array = (PhpArray) f.values[op.result];
        Value element = op.has(Instruction.BY_REF) ? ReferenceOps.take(f, op.op1, op.kind1) : f.take(op.op1, op.kind1);
        if (op.kind2 == OperandKind.UNUSED) {
            append(f.vm, array, element);
            return;
        }
        try {
            // An undefined variable has its own warning, and is spared the deprecation of null.
            boolean undefined = f.values[op.op2] == null;
            Value offset = f.read(op.op2);
            array.put(
                    undefined ? PhpString.EMPTY : ElementReads.keyOf(f.vm, offset, PropertyAccess.Mode.WRITE), element);
        } catch (PhpThrow illegalKey) {
            f.heap.releaseTemporary(element);
            throw illegalKey;
        }
        f.free(op.op2, op.kind2);
    }

    public static void unpack(Frame f, Instruction op) {
        Vm vm = f.vm;
        PhpArray array = (PhpArray) f.values[op.result];
        Value source = f.read(op.op1);
        if (source instanceof PhpArray elements) {
            if (elements.isPacked() && (!array.hasStorage() || array.isPacked())) {
                ArrayStorage.reserve(array, (long) array.used() + elements.count(), true);
            }
            for (PhpArray.Entry entry : elements.entries()) {
                spread(vm, array, entry.key(), entry.value().retainAsElement());
            }
        } else if (f.isConstantExpression()) {
            throw vm.error("Only arrays can be unpacked in constant expression");
        } else if (ObjectIterator.isTraversable(vm, source)) {
            ObjectIterator.walk(vm, (PhpObject) source, iterator -> spreadCurrent(vm, array, iterator));
        } else {
            throw vm.error(ElementMessages.notUnpackableIntoArray(TypeNames.given(source)));
        }
        f.free(op.op1, op.kind1);
    }

    private static boolean spreadCurrent(Vm vm, PhpArray array, ObjectIterator iterator) {
        Value element = iterator.current();
        Value key = iterator.key();
        try {
            if (!(key instanceof PhpInt) && !(key instanceof PhpString)) {
                throw vm.error("Keys must be of type int|string during array unpacking");
            }
            spread(
                    vm,
                    array,
                    key instanceof PhpString name ? ArrayKeys.normalize(name) : key,
                    element.deref().retain());
            return true;
        } finally {
            vm.heap().release(key);
        }
    }

    /** String keys are kept, and integer keys are numbered anew. */
    private static void spread(Vm vm, PhpArray array, Value key, Value owned) {
        if (key instanceof PhpString && vm.has(Behaviour.ONLY_LISTS_UNPACK)) {
            vm.heap().releaseTemporary(owned);
            throw vm.error("Cannot unpack array with string keys");
        } else if (key instanceof PhpString) {
            array.put(key, owned);
        } else {
            append(vm, array, owned);
        }
    }

    private static void append(Vm vm, PhpArray array, Value owned) {
        if (!array.append(owned)) {
            vm.heap().releaseTemporary(owned);
            throw noNextIndex(vm);
        }
    }

    static PhpThrow noNextIndex(Vm vm) {
        return vm.error(ElementMessages.noNextIndex());
    }
}
