package zvalbook.vm.jit;

import org.objectweb.asm.Label;
import org.objectweb.asm.Opcodes;
import zvalbook.compiler.code.Instruction;
import zvalbook.compiler.code.Opcode;
import zvalbook.heap.Type;
import zvalbook.heap.Value;

/** Arithmetic and comparison on the JVM's own longs and doubles. What would overflow, warn or throw fails a guard. */
final class NumberCode {
    private final Group group;
    private final Assembler code;

    NumberCode(Group group) {
        this.group = group;
        this.code = group.code;
    }

    boolean binary(Instruction op) {
        TypedOperand left = group.first(op);
        TypedOperand right = group.second(op);
        int allowed = operandTypes(op.opcode);
        if (!group.canRead(left, allowed) || !group.canRead(right, allowed)) {
            return false;
        }
        group.add(op);
        group.setResult(op, apply(op.opcode, group.take(left), left, group.take(right), right));
        return true;
    }

    /** The types for which {@link #apply} has code. */
    static int operandTypes(Opcode operator) {
        return switch (operator) {
            case ADD, SUB, MUL, DIV -> TypeSets.NUMBER;
            case IS_SMALLER, IS_SMALLER_OR_EQUAL, IS_EQUAL, IS_NOT_EQUAL -> TypeSets.NUMBER;
            case MOD, SL, SR, BW_AND, BW_OR, BW_XOR, SPACESHIP -> TypeSets.LONG;
            default -> 0;
        };
    }

    LocalValue apply(Opcode operator, LocalValue a, TypedOperand left, LocalValue b, TypedOperand right) {
        if (left.isWithin(TypeSets.LONG) && right.isWithin(TypeSets.LONG)) {
            return onLongs(operator, group.asLong(a), group.asLong(b));
        }
        if (left.isWithin(TypeSets.DOUBLE) || right.isWithin(TypeSets.DOUBLE)) {
            return onDoubles(operator, group.asDouble(a, left), group.asDouble(b, right));
        }
        Term.Local raw = code.newLocal(Value.class);
        Term.Local bits = code.newLocal(long.class);
        Label floats = new Label();
        Label end = new Label();
        code.jumpUnless(a.raw().same(LocalValue.LONG_TAG), floats);
        code.jumpUnless(b.raw().same(LocalValue.LONG_TAG), floats);
        assign(raw, bits, onLongs(operator, code.keep(a.bits()), code.keep(b.bits())));
        code.jump(end);
        code.mark(floats);
        assign(raw, bits, onDoubles(operator, group.asDouble(a, left), group.asDouble(b, right)));
        code.mark(end);
        return new LocalValue.Zval(raw, bits);
    }

    private void assign(Term raw, Term bits, LocalValue value) {
        code.assign(raw, value.raw());
        code.assign(bits, value.bits());
    }

    private LocalValue onLongs(Opcode operator, Term a, Term b) {
        return switch (operator) {
            case ADD -> checked(sumOverflows(a, b), Opcodes.LADD, a, b);
            case SUB -> checked(differenceOverflows(a, b), Opcodes.LSUB, a, b);
            case MUL -> checked(NumbersTerms.productOverflows(a, b), Opcodes.LMUL, a, b);
            case DIV -> quotient(a, b);
            case MOD -> {
                group.guard(b.same(Term.of(0L)).not());
                yield integer(Opcodes.LREM, a, b);
            }
            case SL, SR -> {
                group.guard(ShortcutsTerms.isPlainShift(b));
                Term distance = Term.operation(Opcodes.L2I, int.class, b);
                yield integer(operator == Opcode.SL ? Opcodes.LSHL : Opcodes.LSHR, a, distance);
            }
            case BW_AND -> integer(Opcodes.LAND, a, b);
            case BW_OR -> integer(Opcodes.LOR, a, b);
            case BW_XOR -> integer(Opcodes.LXOR, a, b);
            case SPACESHIP -> integer(Opcodes.I2L, Term.operation(Opcodes.LCMP, int.class, a, b));
            default -> compare(operator, a, b);
        };
    }

    /** Most steps are literals above zero, which take one comparison. */
    private static Term sumOverflows(Term a, Term b) {
        return b instanceof Term.Constant literal && literal.value() instanceof Long step && step > 0
                ? new Term.Test(Term.of(Long.MAX_VALUE - step), Opcodes.IFLT, a)
                : NumbersTerms.sumOverflows(a, b);
    }

    private static Term differenceOverflows(Term a, Term b) {
        return b instanceof Term.Constant literal && literal.value() instanceof Long step && step > 0
                ? new Term.Test(a, Opcodes.IFLT, Term.of(Long.MIN_VALUE + step))
                : NumbersTerms.differenceOverflows(a, b);
    }

    private LocalValue checked(Term overflows, int opcode, Term a, Term b) {
        group.guard(overflows.not());
        return integer(opcode, a, b);
    }

    private LocalValue integer(int opcode, Term... operands) {
        return new LocalValue.Int(code.keep(Term.operation(opcode, long.class, operands)));
    }

    private LocalValue quotient(Term a, Term b) {
        group.guard(new Term.Test(Term.of(0L), Opcodes.IFLT, b));
        Term exact = code.keep(Term.operation(Opcodes.LREM, long.class, a, b).same(Term.of(0L)));
        return new LocalValue.Zval(
                code.keep(ShortcutsTerms.quotientTag(exact)), code.keep(ShortcutsTerms.quotientBits(exact, a, b)));
    }

    private LocalValue onDoubles(Opcode operator, Term a, Term b) {
        return switch (operator) {
            case ADD -> real(Opcodes.DADD, a, b);
            case SUB -> real(Opcodes.DSUB, a, b);
            case MUL -> real(Opcodes.DMUL, a, b);
            case DIV -> {
                group.guard(b.same(Term.of(0.0)).not());
                yield real(Opcodes.DDIV, a, b);
            }
            default -> compare(operator, a, b);
        };
    }

    private LocalValue real(int opcode, Term a, Term b) {
        return new LocalValue.Real(code.keep(Term.operation(opcode, double.class, a, b)));
    }

    private static LocalValue compare(Opcode operator, Term a, Term b) {
        return new LocalValue.Truth(
                switch (operator) {
                    case IS_SMALLER -> new Term.Test(a, Opcodes.IFLT, b);
                    case IS_SMALLER_OR_EQUAL -> new Term.Test(a, Opcodes.IFLE, b);
                    case IS_EQUAL -> a.same(b);
                    default -> a.same(b).not();
                });
    }

    boolean cast(Instruction op) {
        TypedOperand operand = group.first(op);
        boolean toLong = op.castTarget() == Type.LONG;
        if ((!toLong && op.castTarget() != Type.DOUBLE) || !group.canRead(operand, TypeSets.NUMBER)) {
            return false;
        }
        group.add(op);
        LocalValue value = group.take(operand);
        if (!toLong) {
            group.setResult(op, new LocalValue.Real(group.asDouble(value, operand)));
        } else if (operand.isWithin(TypeSets.LONG)) {
            group.setResult(op, new LocalValue.Int(group.asLong(value)));
        } else {
            Term real = group.asDouble(value, operand);
            group.guard(ShortcutsTerms.isExactAsLong(real));
            group.setResult(op, integer(Opcodes.D2L, real));
        }
        return true;
    }
}
