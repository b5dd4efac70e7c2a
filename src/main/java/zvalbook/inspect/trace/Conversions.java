package zvalbook.inspect.trace;

import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import zvalbook.compiler.code.Instruction;
import zvalbook.compiler.code.Opcode;
import zvalbook.heap.PhpArray;
import zvalbook.heap.PhpFloat;
import zvalbook.heap.PhpInt;
import zvalbook.heap.PhpString;
import zvalbook.heap.Tag;
import zvalbook.heap.Type;
import zvalbook.heap.Value;
import zvalbook.inspect.snapshot.Capture;
import zvalbook.operators.ArrayKeys;
import zvalbook.operators.FloatFormat;
import zvalbook.operators.NumericString;
import zvalbook.vm.runtime.frames.Frame;

/** Tells from an instruction's operands, before and after it runs, what it converted without being asked to. */
final class Conversions {
    private static final int MAX_SHOWN_BYTES = 24;

    private final Consumer<Event> events;
    private @Nullable Frame frame;
    private int watchedSlot;
    private @Nullable Value watched;
    private boolean mayOverflow;

    Conversions(Consumer<Event> events) {
        this.events = events;
    }

    void before(Frame running, Instruction op) {
        switch (op.opcode) {
            case ADD, SUB, MUL, DIV, POW -> arithmetic(running, op, op.opcode, op.result);
            case ASSIGN_OP -> {
                if (op.detail == Opcode.CONCAT) {
                    toText(running.peek(op.op1));
                    toText(running.peek(op.op2));
                } else {
                    arithmetic(running, op, op.operation(), op.op1);
                }
            }
            case MOD, SL, SR -> {
                toInteger(running.peek(op.op1));
                toInteger(running.peek(op.op2));
            }
            case PRE_INC, PRE_DEC, POST_INC, POST_DEC -> watch(running, op.op1, running.peek(op.op1) instanceof PhpInt);
            case CONCAT, FAST_CONCAT -> {
                toText(running.peek(op.op1));
                toText(running.peek(op.op2));
            }
            case ROPE_INIT, ROPE_ADD, ROPE_END -> toText(running.peek(op.op2));
            case FETCH_DIM_R, FETCH_DIM_W, ASSIGN_DIM, ASSIGN_DIM_OP ->
                toKey(running.peek(op.op1), running.peek(op.op2));
            case IS_EQUAL, IS_NOT_EQUAL, IS_SMALLER, IS_SMALLER_OR_EQUAL, SPACESHIP, CASE -> {
                compared(running.peek(op.op1), running.peek(op.op2));
                compared(running.peek(op.op2), running.peek(op.op1));
            }
            case RECV, RECV_INIT -> watch(running, op.result, false);
            case VERIFY_RETURN_TYPE -> watch(running, op.op1, false);
            default -> {}
        }
    }

    /** Looks at what the last instruction left, now that the next one is about to run. */
    void after(Frame running) {
        Value now = frame == running ? running.peek(watchedSlot) : null;
        if (mayOverflow && now instanceof PhpFloat result) {
            events.accept(new Event.Overflowed(result.value()));
        } else if (!mayOverflow && watched != null && now != null && kindOf(now) != kindOf(watched)) {
            report(watched, kindOf(now));
        }
        frame = null;
        watched = null;
    }

    private void watch(Frame running, int slot, boolean forOverflow) {
        frame = running;
        watchedSlot = slot;
        watched = running.peek(slot);
        mayOverflow = forOverflow;
    }

    private void arithmetic(Frame running, Instruction op, Opcode operator, int resultSlot) {
        Value left = running.peek(op.op1);
        Value right = running.peek(op.op2);
        toNumber(left);
        toNumber(right);
        boolean staysWhole = operator == Opcode.ADD
                || operator == Opcode.SUB
                || operator == Opcode.MUL
                || (operator == Opcode.POW && right instanceof PhpInt power && power.value() >= 0);
        if (staysWhole && left instanceof PhpInt && right instanceof PhpInt) {
            watch(running, resultSlot, true);
        }
    }

    private void toNumber(@Nullable Value value) {
        NumericString numeric = value instanceof PhpString text ? NumericString.parse(text) : null;
        if (numeric != null || value instanceof Tag) {
            report(value, numeric == null ? Type.LONG : numeric.number().type());
        }
    }

    private void toInteger(@Nullable Value value) {
        if (value instanceof PhpFloat) {
            report(value, Type.LONG);
        } else {
            toNumber(value);
        }
    }

    private void toText(@Nullable Value value) {
        if (value != null && !(value instanceof PhpString)) {
            report(value, Type.STRING);
        }
    }

    private void toKey(@Nullable Value container, @Nullable Value key) {
        boolean becomesIndex = key instanceof PhpString name
                ? ArrayKeys.normalize(name) != name
                : (key instanceof PhpFloat || key == Tag.TRUE || key == Tag.FALSE);
        if (container instanceof PhpArray && becomesIndex) {
            report(key, Type.LONG);
        }
    }

    /** Only the cases in which every version of PHP agrees. */
    private void compared(@Nullable Value value, @Nullable Value other) {
        if (value == null || other == null || kindOf(value) == kindOf(other)) {
            return;
        }
        if (kindOf(other) == Type.TRUE) {
            report(value, Type.TRUE);
        } else if (value instanceof PhpString text
                && (other instanceof PhpInt || other instanceof PhpFloat)
                && isNumeric(text)) {
            toNumber(value);
        }
    }

    private static boolean isNumeric(PhpString text) {
        NumericString numeric = NumericString.parse(text);
        return numeric != null && !numeric.hasTrailingText();
    }

    /** The type, with TRUE for both booleans. */
    private static Type kindOf(Value value) {
        return value == Tag.FALSE ? Type.TRUE : value.type();
    }

    private void report(Value value, Type to) {
        String shown = "";
        if (value instanceof PhpString text) {
            shown = Capture.prefix(text, MAX_SHOWN_BYTES + 1);
        } else if (value instanceof PhpFloat number) {
            shown = FloatFormat.format(number.value(), FloatFormat.SHORTEST);
        } else if (value instanceof PhpInt) {
            shown = value.toString();
        }
        events.accept(new Event.Converted(value.type(), shown, to));
    }
}
