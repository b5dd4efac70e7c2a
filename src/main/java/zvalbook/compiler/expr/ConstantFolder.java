package zvalbook.compiler.expr;

import java.nio.charset.StandardCharsets;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.IdentityHashMap;
import org.jspecify.annotations.Nullable;
import zvalbook.heap.PhpArray;
import zvalbook.heap.PhpFloat;
import zvalbook.heap.PhpInt;
import zvalbook.heap.PhpString;
import zvalbook.heap.Tag;
import zvalbook.heap.Value;
import zvalbook.operators.ArrayKeys;
import zvalbook.operators.TypeNames;
import zvalbook.syntax.ast.BinaryOperator;
import zvalbook.syntax.ast.Children;
import zvalbook.syntax.ast.Expr;

/**
 * Works out constant expressions in the places where the engine does so on the tree: array literals, initializers and
 * case labels. It goes further than the folding of operands elsewhere. The engine rewrites the tree as it goes; here
 * the results are kept beside it, so that the constant parts of an expression that is not constant stay folded.
 */
public final class ConstantFolder extends Part<ExpressionUnit> {
    /** Every node visited, with its borrowed value or null. */
    private final IdentityHashMap<Expr, @Nullable Value> values = new IdentityHashMap<>();
    /** For a conditional whose condition is constant, the branch that is left of it. */
    private final IdentityHashMap<Expr, Expr> branches = new IdentityHashMap<>();
    /** A folded node stands on the line that the compiler was at, not on its own. */
    private final IdentityHashMap<Expr, Integer> lines = new IdentityHashMap<>();

    ConstantFolder(ExpressionUnit unit) {
        super(unit);
    }

    /** The borrowed value of an expression, or null if it has to be run. */
    public @Nullable Value fold(Expr expr) {
        if (values.containsKey(expr)) {
            return values.get(expr);
        }
        Value value = evaluate(expr);
        values.put(expr, value);
        if (value != null && !Shapes.isLiteral(expr)) {
            lines.put(expr, source.line);
        }
        return value;
    }

    int lineOf(Expr expr) {
        return lines.isEmpty() ? expr.line() : lines.getOrDefault(expr, expr.line());
    }

    /** The value that an earlier {@link #fold} found. */
    public @Nullable Value valueOf(Expr expr) {
        return values.isEmpty() ? null : values.get(expr);
    }

    /** What an earlier {@link #fold} left of an expression that is not constant. */
    public Expr remainderOf(Expr expr) {
        Expr remainder = expr;
        while (!branches.isEmpty() && branches.containsKey(remainder)) {
            remainder = branches.get(remainder);
        }
        return remainder;
    }

    private @Nullable Value evaluate(Expr expr) {
        if (expr instanceof Expr.IntLiteral literal) {
            return PhpInt.of(literal.value());
        } else if (expr instanceof Expr.StringLiteral literal) {
            return string(literal);
        } else if (expr instanceof Expr.FloatLiteral literal) {
            return PhpFloat.of(literal.value());
        } else if (expr instanceof Expr.ArrayLiteral array) {
            return array(array);
        } else if (expr instanceof Expr.ConstFetch constant) {
            return new NamedConstants(unit).known(constant.name());
        } else if (expr instanceof Expr.ClassConstFetch constant) {
            return new NamedConstants(unit).known(constant);
        } else if (expr instanceof Expr.MagicConst constant) {
            return new NamedConstants(unit).known(constant);
        } else if (expr instanceof Expr.ClassNameFetch fetch) {
            String name = unit.classNames.knownName(fetch.classRef());
            return name == null ? null : source.heap.intern(name);
        } else if (expr instanceof Expr.Binary binary) {
            return chain(binary);
        } else if (expr instanceof Expr.Unary unary) {
            Value operand = Operators.isPure(unary.operator()) ? fold(unary.operand()) : null;
            return operand == null ? null : keep(source.evaluator.unary(unary.operator(), operand));
        } else if (expr instanceof Expr.Cast cast) {
            Value operand = fold(cast.operand());
            return operand == null ? null : keep(source.evaluator.cast(cast.type(), operand));
        } else if (expr instanceof Expr.Ternary ternary) {
            return ternary(ternary);
        } else if (expr instanceof Expr.ArrayDimFetch element) {
            return element(element);
        } else if (expr instanceof Expr.New || expr instanceof Expr.PropertyFetch) {
            for (Expr child : Children.of(expr)) {
                fold(child);
            }
        }
        return null;
    }

    /** The string as the lexer made it: counted, with room for the text before its escapes were decoded. */
    private PhpString string(Expr.StringLiteral literal) {
        if (literal.allocatedLength() <= 1 || source.isStub()) {
            return source.heap.intern(literal.value());
        }
        byte[] bytes = literal.value().getBytes(StandardCharsets.ISO_8859_1);
        PhpString string = source.heap.allocateString(bytes.length, PhpString.bytesFor(literal.allocatedLength()));
        System.arraycopy(bytes, 0, string.bytes(), 0, bytes.length);
        return source.keep(string);
    }

    /** Folds {@code a + b + c} from the left in a loop, keeping only the last value that is constant. */
    private @Nullable Value chain(Expr.Binary outermost) {
        Deque<Expr.Binary> links = new ArrayDeque<>();
        Expr first = outermost;
        while (first instanceof Expr.Binary link
                && link.operator() != BinaryOperator.PIPE
                && !values.containsKey(link)) {
            links.push(link);
            first = link.left();
        }
        if (links.isEmpty()) {
            return null;
        }
        Value left = fold(first);
        Value owned = left == null ? null : left.retain();
        for (Expr.Binary link : links) {
            Value next = binary(link, owned);
            if (next == null) {
                values.put(link.left(), keep(owned));
            } else {
                source.heap.releaseTemporary(owned);
            }
            owned = next;
        }
        return keep(owned);
    }

    /** The owned value of one operation. */
    private @Nullable Value binary(Expr.Binary link, @Nullable Value left) {
        BinaryOperator operator = link.operator();
        if (operator == BinaryOperator.COALESCE && left != null) {
            Value chosen = left == Tag.NULL ? choose(link, link.right()) : left;
            return chosen == null ? null : chosen.retain();
        }
        Value right = fold(link.right());
        if (left == null) {
            return null;
        }
        if (operator == BinaryOperator.BOOLEAN_AND || operator == BinaryOperator.BOOLEAN_OR) {
            boolean truth = source.evaluator.isTrue(left);
            if (truth == (operator == BinaryOperator.BOOLEAN_OR)) {
                return Tag.of(truth);
            }
            return right == null ? null : Tag.of(source.evaluator.isTrue(right));
        }
        return right == null ? null : source.evaluator.binary(operator, left, right);
    }

    private @Nullable Value ternary(Expr.Ternary ternary) {
        Value condition = fold(ternary.condition());
        if (condition == null) {
            if (ternary.then() != null) {
                fold(ternary.then());
            }
            fold(ternary.otherwise());
            return null;
        }
        if (!source.evaluator.isTrue(condition)) {
            return choose(ternary, ternary.otherwise());
        }
        return ternary.then() == null ? condition : choose(ternary, ternary.then());
    }

    private @Nullable Value choose(Expr conditional, Expr branch) {
        branches.put(conditional, branch);
        return fold(branch);
    }

    private @Nullable Value element(Expr.ArrayDimFetch element) {
        if (element.dim() == null) {
            throw error("Cannot use [] for reading");
        }
        Value container = fold(element.array());
        Value offset = fold(element.dim());
        if (offset == null) {
            return null;
        }
        if (container instanceof PhpArray array) {
            Value key = source.evaluator.arrayKey(offset);
            return key == null ? null : array.get(key);
        }
        if (container instanceof PhpString string) {
            Value index = offset instanceof PhpString text ? ArrayKeys.normalize(text) : offset;
            if (index instanceof PhpInt number && number.value() >= 0 && number.value() < string.length()) {
                return PhpString.ofByte(string.byteAt((int) number.value()));
            }
        }
        return null;
    }

    /** The array that a literal stands for, made anew at each call; or null, with its constant items folded. */
    @Nullable
    PhpArray array(Expr.ArrayLiteral literal) {
        if (!foldItems(literal)) {
            return null;
        }
        if (literal.items().isEmpty()) {
            return PhpArray.EMPTY;
        }
        if (source.isStub()) {
            return null;
        }
        PhpArray array = source.keep(source.heap.newArray(literal.items().size()));
        for (Expr.ArrayItem item : literal.items()) {
            Value value = values.get(item.value());
            if (!(item.unpack() ? spread(array, value) : add(array, item.key(), value))) {
                return null;
            }
        }
        return array;
    }

    private boolean foldItems(Expr.ArrayLiteral literal) {
        if (literal.syntax() == Expr.ArraySyntax.LIST) {
            throw error("Cannot use list() as standalone expression");
        }
        boolean constant = true;
        int line = source.line;
        for (Expr.ArrayItem item : literal.items()) {
            if (item == null) {
                source.line = line;
                throw error("Cannot use empty array elements in arrays");
            }
            constant &= fold(item.value()) != null && !item.byRef();
            constant &= item.key() == null || fold(item.key()) != null;
            line = item.value().line();
        }
        return constant;
    }

    private boolean spread(PhpArray array, Value value) {
        if (!(value instanceof PhpArray items)) {
            throw error("Only arrays and Traversables can be unpacked, " + TypeNames.ofValue(value) + " given");
        }
        for (PhpArray.Entry entry : items.entries()) {
            if (entry.key() instanceof PhpString) {
                array.put(entry.key(), entry.value().retain());
            } else if (!add(array, null, entry.value())) {
                return false;
            }
        }
        return true;
    }

    private boolean add(PhpArray array, @Nullable Expr keyExpr, Value value) {
        int position;
        if (keyExpr == null) {
            position = array.addNext();
        } else {
            Value offset = values.get(keyExpr);
            if (offset instanceof PhpArray) {
                throw error("Illegal offset type");
            }
            Value key = source.evaluator.arrayKey(offset);
            position = key == null ? PhpArray.NONE : array.findOrAdd(key);
        }
        if (position != PhpArray.NONE) {
            array.replaceAt(position, value.retain());
        }
        return position != PhpArray.NONE;
    }

    private @Nullable Value keep(@Nullable Value owned) {
        return owned == null ? null : source.keep(owned);
    }
}
