package zvalbook.compiler.expr;

import java.util.ArrayDeque;
import java.util.Deque;
import zvalbook.compiler.code.DeclaredType;
import zvalbook.compiler.code.Instruction;
import zvalbook.compiler.code.Opcode;
import zvalbook.compiler.code.OperandKind;
import zvalbook.compiler.context.CompileError;
import zvalbook.compiler.emit.Label;
import zvalbook.compiler.emit.Operand;
import zvalbook.heap.PhpArray;
import zvalbook.heap.PhpInt;
import zvalbook.heap.PhpString;
import zvalbook.heap.Tag;
import zvalbook.heap.Type;
import zvalbook.heap.Value;
import zvalbook.syntax.ast.BinaryOperator;
import zvalbook.syntax.ast.Expr;
import zvalbook.syntax.ast.UnaryOperator;

/** Unary, binary and conditional operators, and casts. */
public final class Operators extends Part<ExpressionUnit> {
    Operators(ExpressionUnit unit) {
        super(unit);
    }

    /** Whether the operator only computes a value from a value. */
    public static boolean isPure(UnaryOperator operator) {
        return switch (operator) {
            case PLUS, MINUS, BOOLEAN_NOT, BITWISE_NOT -> true;
            default -> false;
        };
    }

    /** The opcode of an operator that evaluates both sides; {@code >} and {@code >=} need them swapped. */
    static Opcode opcodeOf(BinaryOperator operator) {
        return switch (operator) {
            case ADD -> Opcode.ADD;
            case SUBTRACT -> Opcode.SUB;
            case MULTIPLY -> Opcode.MUL;
            case DIVIDE -> Opcode.DIV;
            case MODULO -> Opcode.MOD;
            case POWER -> Opcode.POW;
            case CONCAT -> Opcode.CONCAT;
            case SHIFT_LEFT -> Opcode.SL;
            case SHIFT_RIGHT -> Opcode.SR;
            case BITWISE_AND -> Opcode.BW_AND;
            case BITWISE_OR -> Opcode.BW_OR;
            case BITWISE_XOR -> Opcode.BW_XOR;
            case BOOLEAN_XOR -> Opcode.BOOL_XOR;
            case EQUAL -> Opcode.IS_EQUAL;
            case NOT_EQUAL -> Opcode.IS_NOT_EQUAL;
            case IDENTICAL -> Opcode.IS_IDENTICAL;
            case NOT_IDENTICAL -> Opcode.IS_NOT_IDENTICAL;
            case SMALLER, GREATER -> Opcode.IS_SMALLER;
            case SMALLER_OR_EQUAL, GREATER_OR_EQUAL -> Opcode.IS_SMALLER_OR_EQUAL;
            case SPACESHIP -> Opcode.SPACESHIP;
            case BOOLEAN_AND, BOOLEAN_OR, COALESCE, PIPE -> throw new IllegalArgumentException(operator.symbol());
        };
    }

    /** A chain such as {@code $a . $b . $c} leans left and may be very long, so it is walked in a loop. */
    Operand binary(Expr.Binary outermost) {
        if (outermost.operator() == BinaryOperator.COALESCE) {
            return coalesce(outermost);
        }
        Deque<Expr.Binary> links = new ArrayDeque<>();
        links.push(outermost);
        while (links.peek().left() instanceof Expr.Binary inner && continuesChain(inner)) {
            links.push(inner);
        }
        Operand result = value(links.peek().left());
        for (Expr.Binary link : links) {
            result = switch (link.operator()) {
                case BOOLEAN_AND -> shortCircuit(result, link.right(), false);
                case BOOLEAN_OR -> shortCircuit(result, link.right(), true);
                default -> apply(link.operator(), result, value(link.right()));
            };
        }
        return result;
    }

    private boolean continuesChain(Expr.Binary inner) {
        return inner.operator() != BinaryOperator.COALESCE
                && inner.operator() != BinaryOperator.PIPE
                && !unit.expressions.isSubstituted(inner);
    }

    private Operand apply(BinaryOperator operator, Operand left, Operand right) {
        if (left.isConstant() && right.isConstant()) {
            Value folded = source.evaluator.binary(operator, left.value(), right.value());
            if (folded != null) {
                return folded(folded);
            }
        }
        Opcode opcode = opcodeOf(operator);
        return switch (operator) {
            case GREATER, GREATER_OR_EQUAL -> code.compute(opcode, right, left);
            case IDENTICAL, NOT_IDENTICAL -> identity(opcode, left, right);
            case CONCAT -> concatenate(asString(left), asString(right));
            default -> code.compute(opcode, left, right);
        };
    }

    /** A folded string will be interned if it is used at all, so it need not stay on the heap meanwhile. */
    private Operand folded(Value owned) {
        if (owned instanceof PhpString string && string.isCounted()) {
            PhpString uncounted = PhpString.permanent(string.toString());
            source.heap.releaseTemporary(string);
            return Operand.constant(uncounted);
        }
        return Operand.constant(source.keep(owned));
    }

    /** Comparing with null, false or true only takes a look at the type. */
    private Operand identity(Opcode opcode, Operand left, Operand right) {
        Operand constant = left.isConstant() ? left : right;
        if (!(constant.value() instanceof Tag tag)) {
            return code.compute(opcode, left, right);
        }
        int mask = tag.type().bit();
        return typeCheck(
                left.isConstant() ? right : left, opcode == Opcode.IS_IDENTICAL ? mask : DeclaredType.MIXED - mask);
    }

    Operand typeCheck(Operand value, int mask) {
        Operand result = code.compute(Opcode.TYPE_CHECK, value);
        code.last().extended = mask;
        return result;
    }

    private Operand concatenate(Operand left, Operand right) {
        return code.compute(left.isConstant() && right.isConstant() ? Opcode.FAST_CONCAT : Opcode.CONCAT, left, right);
    }

    /** Converts a constant to a string now; an array warns, so that waits for run time. */
    Operand asString(Operand operand) {
        if (!operand.isConstant() || operand.value() instanceof PhpString) {
            return operand;
        }
        if (operand.value() instanceof PhpArray) {
            return code.cast(operand, Type.STRING);
        }
        return code.text(source.evaluator.toText(operand.value()));
    }

    private Operand shortCircuit(Operand left, Expr rightExpr, boolean decisive) {
        if (left.isConstant()) {
            if (source.evaluator.isTrue(left.value()) == decisive) {
                return Operand.constant(Tag.of(decisive));
            }
            Operand right = value(rightExpr);
            return right.isConstant()
                    ? Operand.constant(Tag.of(source.evaluator.isTrue(right.value())))
                    : code.compute(Opcode.BOOL, right);
        }
        Label end = new Label();
        Instruction jump = code.jump(decisive ? Opcode.JMPNZ_EX : Opcode.JMPZ_EX, left, end);
        // The engine writes the result over a TMP operand.
        Operand result = code.setResult(jump, code.temporaries(1, left.is(OperandKind.TMP) ? 0 : 1));
        code.setResult(code.emit(Opcode.BOOL, value(rightExpr)), result);
        code.place(end);
        return result;
    }

    private Operand coalesce(Expr.Binary binary) {
        return firstOr(Opcode.COALESCE, unit.fetches.fetch(binary.left(), Access.QUIET, false), binary.right());
    }

    private Operand firstOr(Opcode test, Operand first, Expr fallback) {
        Label end = new Label();
        Operand result = code.result(code.jump(test, first, end), OperandKind.TMP);
        code.setResult(code.emit(Opcode.QM_ASSIGN, value(fallback)), result);
        code.place(end);
        return result;
    }

    Operand ternary(Expr.Ternary ternary) {
        checkParentheses(ternary);
        Operand condition = value(ternary.condition());
        if (ternary.then() == null) {
            return firstOr(Opcode.JMP_SET, condition, ternary.otherwise());
        }
        Label otherwise = new Label();
        Label end = new Label();
        code.jump(Opcode.JMPZ, condition, otherwise);
        Operand result = code.compute(Opcode.QM_ASSIGN, value(ternary.then()));
        code.jump(end);
        code.place(otherwise);
        code.setResult(code.emit(Opcode.QM_ASSIGN, value(ternary.otherwise())), result);
        code.place(end);
        return result;
    }

    private void checkParentheses(Expr.Ternary outer) {
        if (!(outer.condition() instanceof Expr.Ternary inner) || inner.parenthesized()) {
            return;
        }
        if (inner.then() != null && outer.then() != null) {
            throw ambiguous("a ? b : c ? d : e", "(a ? b : c) ? d : e", "a ? b : (c ? d : e)");
        } else if (inner.then() != null) {
            throw ambiguous("a ? b : c ?: d", "(a ? b : c) ?: d", "a ? b : (c ?: d)");
        } else if (outer.then() != null) {
            throw ambiguous("a ?: b ? c : d", "(a ?: b) ? c : d", "a ?: (b ? c : d)");
        }
    }

    private CompileError ambiguous(String written, String left, String right) {
        return error(
                "Unparenthesized `" + written + "` is not supported. Use either `" + left + "` or `" + right + "`");
    }

    Operand unary(Expr.Unary unary) {
        UnaryOperator operator = unary.operator();
        if (operator == UnaryOperator.SILENCE) {
            return silence(unary.operand());
        }
        if (!isPure(operator)) {
            return unit.assignments.step(operator, unary.operand());
        }
        Operand operand = value(unary.operand());
        Value folded = operand.isConstant() ? source.evaluator.unary(operator, operand.value()) : null;
        if (folded != null) {
            return folded(folded);
        }
        return switch (operator) {
            case BOOLEAN_NOT -> code.compute(Opcode.BOOL_NOT, operand);
            case BITWISE_NOT -> code.compute(Opcode.BW_NOT, operand);
            default ->
                code.compute(Opcode.MUL, operand, Operand.constant(PhpInt.of(operator == UnaryOperator.PLUS ? 1 : -1)));
        };
    }

    private Operand silence(Expr expr) {
        Operand level = code.compute(Opcode.BEGIN_SILENCE, Operand.UNUSED);
        // A CV would be read, and warn, only after the silence has ended.
        Operand result = expr instanceof Expr.Variable variable && !Shapes.isThis(expr) && !Shapes.isGlobals(expr)
                ? unit.fetches.readByName(variable)
                : value(expr);
        code.emit(Opcode.END_SILENCE, level);
        return result;
    }

    Operand cast(Expr.Cast cast) {
        Operand operand = value(cast.operand());
        return switch (cast.type()) {
            case BOOL -> code.compute(Opcode.BOOL, operand);
            case INT -> code.cast(operand, Type.LONG);
            case FLOAT -> code.cast(operand, Type.DOUBLE);
            case STRING -> code.cast(operand, Type.STRING);
            case ARRAY -> code.cast(operand, Type.ARRAY);
            case OBJECT -> code.cast(operand, Type.OBJECT);
            case UNSET -> throw error("The (unset) cast is no longer supported");
        };
    }
}
