package zvalbook.vm.opcodes.data;

import org.jspecify.annotations.Nullable;
import zvalbook.compiler.code.Instruction;
import zvalbook.compiler.code.Opcode;
import zvalbook.compiler.code.OperandKind;
import zvalbook.heap.Container;
import zvalbook.heap.PhpArray;
import zvalbook.heap.PhpFloat;
import zvalbook.heap.PhpInt;
import zvalbook.heap.PhpString;
import zvalbook.heap.Place;
import zvalbook.heap.Ref;
import zvalbook.heap.Slots;
import zvalbook.heap.Tag;
import zvalbook.heap.Value;
import zvalbook.operators.Arithmetic;
import zvalbook.operators.Concatenation;
import zvalbook.operators.Conversion;
import zvalbook.operators.Numbers;
import zvalbook.operators.Stepping;
import zvalbook.vm.Vm;
import zvalbook.vm.runtime.classes.PropertyInfo;
import zvalbook.vm.runtime.frames.Frame;
import zvalbook.vm.runtime.types.Assignment;
import zvalbook.vm.runtime.types.TypedProperties;

/**
 * {@code =}, {@code +=} and {@code ++} on a place that has been found, be it a variable, an element or a property.
 * Where a method takes a property, that is the place's own, if it has a type.
 */
final class Updates {
    private Updates() {}

    /** Consumes the operand in a slot. */
    static void assign(Frame f, Instruction op, Place place, int slot, OperandKind kind) {
        boolean temporary = kind != OperandKind.CV && kind != OperandKind.CONST && !(f.values[slot] instanceof Ref);
        Value owned = f.take(slot, kind);
        if (temporary) {
            Assignment.offerTemporary(f.heap, place, owned);
        }
        store(f, op, place, owned);
    }

    static void store(Frame f, Instruction op, Place place, Value owned) {
        if (op.result == Instruction.NO_SLOT) {
            Assignment.store(f.vm, place, owned, f.isStrict());
        } else {
            f.setAt(op.result, Assignment.storeAndCopy(f.vm, place, owned, f.isStrict()));
        }
    }

    /** Adds or subtracts in a slot, if that keeps the type of the number there and no result is wanted. */
    static boolean combineNumbers(Frame f, Instruction op, Slots owner, int index, int operand) {
        Value left = owner.rawAt(index);
        Value right = f.values[operand];
        boolean adds = op.detail == Opcode.ADD;
        if ((!adds && op.detail != Opcode.SUB) || op.result != Instruction.NO_SLOT) {
            return false;
        }
        if (left == Tag.LONG && right == Tag.LONG) {
            long a = owner.bitsAt(index);
            long b = f.numbers[operand];
            if (adds ? Numbers.sumOverflows(a, b) : Numbers.differenceOverflows(a, b)) {
                return false;
            }
            owner.setBitsAt(index, adds ? a + b : a - b);
            return true;
        }
        if (left == Tag.DOUBLE && Tag.marksNumber(right)) {
            double a = Double.longBitsToDouble(owner.bitsAt(index));
            double b = f.numberAt(operand);
            owner.setBitsAt(index, Double.doubleToRawLongBits(adds ? a + b : a - b));
            return true;
        }
        return false;
    }

    /** A compound assignment. Strings and arrays that nobody else holds are changed where they are. */
    static void combine(
            Frame f, Instruction op, Opcode operator, Place place, @Nullable PropertyInfo property, Value right) {
        Place target = place.target();
        Value left = target.get();
        if (operator == Opcode.CONCAT && left instanceof PhpString text) {
            append(f, op, target, text, right);
        } else if (operator == Opcode.ADD
                && left instanceof PhpArray
                && right instanceof PhpArray more
                && property == null) {
            if (left != more) {
                Arithmetic.union(f.heap, f.heap.separateIn(target), more);
            }
            Operands.copyToResult(f, op, target.get());
        } else {
            store(f, op, target, checked(f, target, property, ArithmeticOps.apply(f.vm, operator, left, right)));
        }
    }

    private static void append(Frame f, Instruction op, Place target, PhpString text, Value right) {
        if (right instanceof Container) {
            // The conversion may run code that changes the left side, so that is not extended in place.
            store(f, op, target, Concatenation.concat(f.vm, text, right));
            return;
        }
        PhpString tail = right instanceof PhpString string ? string : Conversion.toString(f.vm, right);
        PhpString longer = Concatenation.append(f.heap, text, tail);
        target.set(longer);
        if (tail != right) {
            f.heap.releaseTemporary(tail);
        }
        Operands.copyToResult(f, op, longer);
    }

    /** Any of the four forms of {@code ++} and {@code --}. */
    static void step(Frame f, Instruction op, Place place, @Nullable PropertyInfo property) {
        Place target = place.target();
        Value before = target.get();
        if (isPostfix(op.opcode)) {
            Operands.copyToResult(f, op, before);
        }
        Value after = stepped(f.vm, op.opcode, before);
        if (before instanceof PhpString && f.vm.diagnostics().handlerHasThrown()) {
            f.heap.releaseTemporary(after);
            return;
        }
        PropertyInfo refusing = before instanceof PhpInt && after instanceof PhpFloat
                ? TypedProperties.refusingFloats(target, property)
                : null;
        if (refusing != null) {
            boolean up = increments(op.opcode);
            throw f.vm.typeError("Cannot " + (up ? "increment " : "decrement ")
                    + (target instanceof Ref ? "a reference held by " : "") + refusing.describe() + " past its "
                    + (up ? "maximal" : "minimal") + " value");
        }
        if (isPostfix(op.opcode)) {
            Assignment.store(f.vm, target, checked(f, target, property, after), f.isStrict());
        } else {
            store(f, op, target, checked(f, target, property, after));
        }
    }

    /** The owned successor or predecessor. A deprecation may run a handler that frees the borrowed value. */
    static Value stepped(Vm vm, Opcode opcode, Value value) {
        value.countUp();
        try {
            return increments(opcode) ? Stepping.increment(vm, value) : Stepping.decrement(vm, value);
        } finally {
            vm.heap().releaseTemporary(value);
        }
    }

    /** A reference checks its own types when it is stored to. */
    private static Value checked(Frame f, Place target, @Nullable PropertyInfo property, Value owned) {
        return property == null || target instanceof Ref
                ? owned
                : TypedProperties.check(f.vm, property, owned, f.isStrict());
    }

    static boolean increments(Opcode opcode) {
        return switch (opcode) {
            case PRE_INC, POST_INC, PRE_INC_OBJ, POST_INC_OBJ, PRE_INC_STATIC_PROP, POST_INC_STATIC_PROP -> true;
            default -> false;
        };
    }

    static boolean isPostfix(Opcode opcode) {
        return switch (opcode) {
            case POST_INC, POST_DEC, POST_INC_OBJ, POST_DEC_OBJ, POST_INC_STATIC_PROP, POST_DEC_STATIC_PROP -> true;
            default -> false;
        };
    }
}
