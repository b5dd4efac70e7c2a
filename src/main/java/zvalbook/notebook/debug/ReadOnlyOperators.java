package zvalbook.notebook.debug;

import org.jspecify.annotations.Nullable;
import zvalbook.heap.Heap;
import zvalbook.heap.PhpArray;
import zvalbook.heap.PhpObject;
import zvalbook.heap.PhpString;
import zvalbook.heap.Tag;
import zvalbook.heap.Value;
import zvalbook.operators.Arithmetic;
import zvalbook.operators.BinaryOperations;
import zvalbook.operators.Conversion;
import zvalbook.operators.Host;
import zvalbook.operators.OperandHandlers;
import zvalbook.profile.Behaviour;
import zvalbook.profile.Severity;
import zvalbook.syntax.ast.BinaryOperator;
import zvalbook.view.kit.Bytes;
import zvalbook.vm.Vm;

/**
 * PHP's operators on borrowed values. What they allocate is on a heap of their own, their results are not counted, and
 * whatever would warn, throw or call an object's code is refused.
 */
final class ReadOnlyOperators implements Host {
    private final Vm vm;
    private @Nullable Heap scratch;

    ReadOnlyOperators(Vm vm) {
        this.vm = vm;
    }

    /** All but those that may skip their right side. */
    Value apply(BinaryOperator operator, Value left, Value right) {
        return switch (operator) {
            case EQUAL,
                    NOT_EQUAL,
                    IDENTICAL,
                    NOT_IDENTICAL,
                    SMALLER,
                    SMALLER_OR_EQUAL,
                    GREATER,
                    GREATER_OR_EQUAL,
                    SPACESHIP -> BinaryOperations.apply(this, operator, left, right);
            case BOOLEAN_XOR -> Tag.of(Conversion.toBool(left) != Conversion.toBool(right));
            case CONCAT -> PhpString.permanent(text(left) + text(right));
            default -> uncounted(BinaryOperations.apply(this, operator, scalar(left), scalar(right)));
        };
    }

    Value bitwiseNot(Value operand) {
        return uncounted(Arithmetic.bitwiseNot(this, scalar(operand)));
    }

    /** In Latin-1. */
    String text(Value value) {
        return uncounted(Conversion.toString(this, scalar(value))).toString();
    }

    Value arrayKey(Value offset) {
        Value key = Conversion.toArrayKey(this, scalar(offset));
        if (key == null) {
            throw new DebugRefusal("That value cannot be a key.");
        }
        return key;
    }

    /** An operator may count a string that it is given, so it gets a copy. */
    private static Value scalar(Value value) {
        if (value instanceof PhpArray || value instanceof PhpObject) {
            throw new DebugRefusal("Only scalars can be calculated with, joined or used as keys at a stop.");
        }
        return value instanceof PhpString string ? PhpString.permanent(string.toString()) : value;
    }

    private Value uncounted(Value owned) {
        if (!owned.isCounted()) {
            return owned;
        }
        Value copy = scalar(owned);
        heap().releaseTemporary(owned);
        return copy;
    }

    @Override
    public Heap heap() {
        if (scratch == null) {
            scratch = new Heap(vm.heap().profile());
        }
        return scratch;
    }

    /** In PHP 8, even {@code ==} makes possible roots of two arrays. */
    @Override
    public boolean has(Behaviour behaviour) {
        return behaviour == Behaviour.LOOKING_MAKES_NO_ROOTS || vm.has(behaviour);
    }

    @Override
    public void report(Severity severity, String message) {
        throw new DebugRefusal(severity.label() + ": " + Bytes.readable(message));
    }

    @Override
    public RuntimeException error(String className, String message) {
        return new DebugRefusal(className + ": " + Bytes.readable(message));
    }

    @Override
    public OperandHandlers handlersOf(PhpObject object) {
        throw new DebugRefusal("Comparing an object's contents could run its code. Use === or compare its properties.");
    }

    @Override
    public void pollInterrupt() {
        vm.pollInterrupt();
    }

    @Override
    public int precision() {
        return vm.precision();
    }
}
