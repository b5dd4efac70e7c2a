package zvalbook.vm.opcodes.data;

import java.util.List;
import zvalbook.compiler.code.DeclaredType;
import zvalbook.compiler.code.Instruction;
import zvalbook.heap.PhpArray;
import zvalbook.heap.PhpFloat;
import zvalbook.heap.PhpInt;
import zvalbook.heap.PhpObject;
import zvalbook.heap.PhpResource;
import zvalbook.heap.PhpString;
import zvalbook.heap.Tag;
import zvalbook.heap.Type;
import zvalbook.heap.Value;
import zvalbook.operators.Comparison;
import zvalbook.operators.Conversion;
import zvalbook.operators.TypeNames;
import zvalbook.profile.Behaviour;
import zvalbook.profile.messages.ArgumentMessages;
import zvalbook.profile.messages.LibraryMessages;
import zvalbook.profile.messages.PassedArgument;
import zvalbook.vm.Vm;
import zvalbook.vm.runtime.frames.Frame;
import zvalbook.vm.runtime.objects.ObjectCasts;
import zvalbook.vm.runtime.objects.PropertyAccess;
import zvalbook.vm.runtime.types.Coercion;

/** Casts, and the functions that the compiler turns into one opcode. */
public final class IntrinsicOps {
    private static final DeclaredType STRING = new DeclaredType(Type.STRING.bit(), List.of(), "string");

    private IntrinsicOps() {}

    public static void cast(Frame f, Instruction op) {
        Vm vm = f.vm;
        Value value = f.read(op.op1);
        f.setAt(
                op.result,
                switch (op.castTarget()) {
                    case LONG -> PhpInt.of(Conversion.toLong(vm, value));
                    case DOUBLE -> PhpFloat.of(Conversion.toDouble(vm, value));
                    case STRING -> Conversion.toString(vm, value);
                    case ARRAY -> ObjectCasts.toArray(vm, value);
                    case OBJECT -> ObjectCasts.toObject(vm, value);
                    default -> Tag.of(Conversion.toBool(vm, value));
                });
        f.free(op.op1, op.kind1);
    }

    public static boolean hasType(Frame f, Instruction op) {
        Value raw = f.values[op.op1] == null ? f.warnUndefined(op.op1) : Operands.rawTarget(f, op.op1);
        // A closed resource fails is_resource(), but it is still not null.
        boolean answer =
                raw.isOneOf(op.extended) && !(op.extended == Type.RESOURCE.bit() && ((PhpResource) raw).isClosed());
        f.free(op.op1, op.kind1);
        return answer;
    }

    public static void getType(Frame f, Instruction op) {
        f.values[op.result] = f.heap.intern(TypeNames.legacy(f.read(op.op1)));
        f.free(op.op1, op.kind1);
    }

    public static void strlen(Frame f, Instruction op) {
        Value value = f.read(op.op1);
        if (value instanceof PhpString string) {
            f.setLong(op.result, string.length());
        } else {
            f.setAt(op.result, coercedLength(f, value));
        }
        f.free(op.op1, op.kind1);
    }

    private static Value coercedLength(Frame f, Value value) {
        if (value == Tag.NULL && !f.isStrict()) {
            f.vm.report(ArgumentMessages.nullPassed(new PassedArgument("strlen", 1, "string"), "string"));
            return PhpInt.of(0);
        }
        PhpString text = (PhpString) Coercion.coerce(f.vm, STRING, value, f.isStrict());
        if (text == null) {
            f.vm.refuseArguments(
                    ArgumentMessages.wrongType(
                            new PassedArgument("strlen", 1, "string"), "string", TypeNames.given(value)),
                    f.isStrict());
            return Tag.NULL;
        }
        f.heap.releaseTemporary(text);
        return PhpInt.of(text.length());
    }

    /** An object that must be asked through its method is held meanwhile, and so becomes a possible root. */
    private static long countObject(Vm vm, PhpObject object) {
        PhpObject held = vm.handlersOf(object).hasCountHandler() ? null : object.retain();
        try {
            Value count = vm.callMethod(object, "count");
            long number = Conversion.toLong(vm, count);
            vm.heap().release(count);
            return number;
        } finally {
            vm.heap().release(held);
        }
    }

    public static void count(Frame f, Instruction op) {
        Value value = f.read(op.op1);
        if (value instanceof PhpArray array) {
            f.setLong(op.result, array.count());
        } else if (f.vm.instanceOf(value, "Countable")) {
            f.setLong(op.result, countObject(f.vm, (PhpObject) value));
        } else if (f.vm.has(Behaviour.ANYTHING_CAN_BE_COUNTED)) {
            f.vm.warning((op.extended == 1 ? "sizeof" : "count")
                    + "(): Parameter must be an array or an object that implements Countable");
            f.setLong(op.result, value == Tag.NULL ? 0 : 1);
        } else {
            throw f.vm.error(ArgumentMessages.wrongType(
                    new PassedArgument(op.extended == 1 ? "sizeof" : "count", 1, "value"),
                    "Countable|array",
                    TypeNames.given(value)));
        }
        f.free(op.op1, op.kind1);
    }

    public static boolean inArray(Frame f, Instruction op) {
        PhpArray keys = (PhpArray) f.values[op.op2];
        Value needle = f.read(op.op1);
        boolean strict = op.extended == 1;
        boolean found = false;
        if (needle instanceof PhpString || (strict && needle instanceof PhpInt)) {
            found = keys.find(needle) != PhpArray.NONE;
        } else if (!strict) {
            for (int at = keys.firstFrom(0); at != PhpArray.NONE && !found; at = keys.firstFrom(at + 1)) {
                found = Comparison.looseEquals(f.vm, needle, keys.keyAt(at));
            }
        }
        f.free(op.op1, op.kind1);
        return found;
    }

    public static boolean keyExists(Frame f, Instruction op) {
        f.warnOfUndefined(op);
        Value offset = f.values[op.op1] == null ? PhpString.EMPTY : f.readQuietly(op.op1);
        if (!(f.readQuietly(op.op2) instanceof PhpArray)) {
            throw f.vm.error(ArgumentMessages.wrongType(
                    new PassedArgument("array_key_exists", 2, "array"),
                    "array",
                    TypeNames.given(f.readQuietly(op.op2))));
        }
        if (offset == Tag.NULL) {
            f.vm.report(LibraryMessages.nullKeySought());
        }
        Value key = offset == Tag.NULL ? PhpString.EMPTY : ElementReads.keyOf(f.vm, offset, PropertyAccess.Mode.READ);
        boolean found = f.readQuietly(op.op2) instanceof PhpArray array && array.find(key) != PhpArray.NONE;
        f.free(op.op2, op.kind2);
        f.free(op.op1, op.kind1);
        return found;
    }

    public static void arguments(Frame f, Instruction op) {
        f.values[op.result] = f.argumentsFrom(op.extended);
    }
}
