package zvalbook.notebook.expect;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.StringJoiner;
import zvalbook.heap.PhpArray;
import zvalbook.heap.PhpFloat;
import zvalbook.heap.PhpInt;
import zvalbook.heap.PhpObject;
import zvalbook.heap.PhpResource;
import zvalbook.heap.PhpString;
import zvalbook.heap.Value;
import zvalbook.operators.ArrayKeys;
import zvalbook.syntax.SyntaxError;
import zvalbook.syntax.ast.BinaryOperator;
import zvalbook.syntax.ast.Expr;
import zvalbook.syntax.ast.Stmt;
import zvalbook.syntax.ast.UnaryOperator;
import zvalbook.syntax.parse.Parser;
import zvalbook.view.kit.Bytes;

/** Writes live values and PHP literals in one form, so that they can be compared without making a PHP value. */
final class Literals {
    private static final int MAX_DEPTH = 32;
    private static final int MAX_BYTES = 4 << 20;
    private static final int BYTES_PER_ELEMENT = 32;
    private static final List<String> CONSTANTS = List.of("true", "false", "null");

    private long room = MAX_BYTES;

    private Literals() {}

    /** References are looked through. An object or a resource is equal to itself alone. */
    static Reading ofValue(Value value) {
        return new Literals().write(value.deref(), 0);
    }

    /** A scalar, an array of literals, or integers joined by {@code + - *}; nothing for any other code. */
    static Optional<Reading> parse(String php) {
        try {
            List<Stmt> statements = Parser.parseCell(Bytes.encode(php)).statements();
            Stmt only = statements.size() == 1 ? statements.get(0) : null;
            if (only instanceof Stmt.Expression withSemicolon) {
                return Optional.of(read(withSemicolon.expr()));
            }
            return only instanceof Stmt.CellResult result ? Optional.of(read(result.expr())) : Optional.empty();
        } catch (SyntaxError | Unclear | ArithmeticException notLiteral) {
            return Optional.empty();
        }
    }

    private Reading write(Value value, int depth) {
        room -= value instanceof PhpString string ? string.length() : BYTES_PER_ELEMENT;
        if (room < 0 || depth > MAX_DEPTH) {
            throw new Unclear("cannot compare a value so large or so deep. Try length(), count() or one element.");
        }
        if (value instanceof PhpInt number) {
            return Reading.of(number.value());
        }
        if (value instanceof PhpFloat number) {
            return Reading.of(number.value());
        }
        if (value instanceof PhpString string) {
            return Reading.ofString(string.toString());
        }
        if (value instanceof PhpObject object) {
            return new Reading("object(" + object.layout().displayName() + ")#" + object.handle(), null);
        }
        if (value instanceof PhpResource resource) {
            return Reading.ofWord("resource(" + resource.id() + ")");
        }
        if (value instanceof PhpArray array) {
            Map<Reading, Reading> elements = new LinkedHashMap<>();
            for (PhpArray.Entry entry : array.entries()) {
                elements.put(write(entry.key(), depth), write(entry.value().deref(), depth + 1));
            }
            return array(elements);
        }
        return Reading.ofWord(value.type().name());
    }

    private static Reading array(Map<Reading, Reading> elements) {
        StringJoiner text = new StringJoiner(", ", "[", "]");
        long position = 0;
        boolean isList = true;
        for (Map.Entry<Reading, Reading> element : elements.entrySet()) {
            isList &= element.getKey().equals(Reading.of(position++));
            text.add((isList ? "" : element.getKey().text() + " => ")
                    + element.getValue().text());
        }
        return new Reading(text.toString(), null);
    }

    private static Reading read(Expr expr) {
        if (expr instanceof Expr.StringLiteral string) {
            return Reading.ofString(string.value());
        }
        if (expr instanceof Expr.FloatLiteral number) {
            return Reading.of(number.value());
        }
        if (expr instanceof Expr.Unary unary
                && unary.operator() == UnaryOperator.MINUS
                && unary.operand() instanceof Expr.FloatLiteral number) {
            return Reading.of(-number.value());
        }
        if (expr instanceof Expr.ConstFetch constant
                && CONSTANTS.contains(constant.name().text().toLowerCase(Locale.ROOT))) {
            return Reading.ofWord(constant.name().text());
        }
        return expr instanceof Expr.ArrayLiteral array ? readArray(array) : Reading.of(integer(expr));
    }

    private static Reading readArray(Expr.ArrayLiteral array) {
        Map<Reading, Reading> elements = new LinkedHashMap<>();
        long next = 0;
        for (Expr.ArrayItem item : array.items()) {
            if (item == null || item.byRef() || item.unpack()) {
                throw new Unclear("not a literal");
            }
            Reading key = item.key() instanceof Expr.StringLiteral name
                    ? ofValue(ArrayKeys.normalize(PhpString.permanent(name.value())))
                    : Reading.of(item.key() == null ? next : integer(item.key()));
            next = key.number() == null ? next : Math.max(next, key.number().longValue() + 1);
            elements.put(key, read(item.value()));
        }
        return array(elements);
    }

    private static long integer(Expr expr) {
        if (expr instanceof Expr.IntLiteral number) {
            return number.value();
        }
        if (expr instanceof Expr.Unary unary && unary.operator() == UnaryOperator.MINUS) {
            return Math.negateExact(integer(unary.operand()));
        }
        if (expr instanceof Expr.Unary unary && unary.operator() == UnaryOperator.PLUS) {
            return integer(unary.operand());
        }
        if (expr instanceof Expr.Binary binary) {
            return combine(binary.operator(), integer(binary.left()), integer(binary.right()));
        }
        throw new Unclear("not a literal");
    }

    private static long combine(BinaryOperator operator, long left, long right) {
        return switch (operator) {
            case ADD -> Math.addExact(left, right);
            case SUBTRACT -> Math.subtractExact(left, right);
            case MULTIPLY -> Math.multiplyExact(left, right);
            default -> throw new Unclear("not a literal");
        };
    }
}
