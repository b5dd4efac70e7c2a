package zvalbook.syntax.ast;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * An expression.
 *
 * <p>As in Zend, the name of a variable, property, method or class constant is itself an expression, and a {@link
 * StringLiteral} when it is written out. {@code exit}, {@code die} and {@code clone} are {@link FuncCall}s of the fully
 * qualified names {@code exit} and {@code clone}; {@code true}, {@code false} and {@code null} are {@link ConstFetch}es.
 */
public sealed interface Expr extends NameOrExpr {
    /** An integer literal; negative only as the offset in {@code "$a[-1]"}. */
    record IntLiteral(long value, int line) implements Expr {}

    /** A float literal, or an integer literal too large for 64 bits. */
    record FloatLiteral(double value, int line) implements Expr {}

    /**
     * A string without interpolation, escapes decoded. Like Zend's parser, ours joins {@code 'a' . 'b'} into one.
     *
     * @param allocatedLength the length that Zend's lexer allocates, which is that of the text before its escapes are
     *     decoded; at 0 or 1 it uses the shared empty or one-byte string instead
     */
    record StringLiteral(String value, int allocatedLength, int line) implements Expr {
        public StringLiteral(String value, int line) {
            this(value, value.length(), line);
        }
    }

    /** A double-quoted string or heredoc with variables. Its text parts are StringLiterals, in a heredoc maybe empty. */
    record Interpolation(List<Expr> parts, int line) implements Expr {}

    /** {@code `command`}, where the command is a StringLiteral or an Interpolation. */
    record ShellExec(Expr command, int line) implements Expr {}

    /** {@code __LINE__} and its kin. */
    record MagicConst(MagicConstant kind, int line) implements Expr {}

    /** {@code NAME}. */
    record ConstFetch(Name name, int line) implements Expr {}

    /** {@code A::NAME} or <code>A::{$name}</code>. */
    record ClassConstFetch(NameOrExpr classRef, Expr name, int line) implements Expr {}

    /** {@code A::class} or {@code $object::class}. */
    record ClassNameFetch(NameOrExpr classRef, int line) implements Expr {}

    /** An array literal or a destructuring pattern. A null item is a skipped place, as in {@code [, $b]}. */
    record ArrayLiteral(List<@Nullable ArrayItem> items, ArraySyntax syntax, int line) implements Expr {}

    /** {@code key => value}, {@code &value} or {@code ...value} in an array literal. */
    record ArrayItem(@Nullable Expr key, Expr value, boolean byRef, boolean unpack) {}

    /** {@code []}, {@code array()} or {@code list()}. */
    enum ArraySyntax {
        SHORT,
        LONG,
        LIST
    }

    /** {@code $a}, {@code $$a} or <code>${expr}</code>. */
    record Variable(Expr name, DollarBrace dollarBrace, int line) implements Expr {
        public Variable(Expr name, int line) {
            this(name, DollarBrace.NONE, line);
        }

        /** The name without its dollar sign, or null unless it is a string literal. */
        public @Nullable String literalName() {
            return name instanceof StringLiteral literal ? literal.value() : null;
        }
    }

    /** The deprecated interpolations: NAME is <code>"${a}"</code> or <code>"${a[1]}"</code>, EXPR is any other. */
    enum DollarBrace {
        NONE,
        NAME,
        EXPR
    }

    /** {@code array[dim]}, or {@code array[]} without a dim. */
    record ArrayDimFetch(Expr array, @Nullable Expr dim, DollarBrace dollarBrace, int line) implements Expr {
        public ArrayDimFetch(Expr array, @Nullable Expr dim, int line) {
            this(array, dim, DollarBrace.NONE, line);
        }
    }

    /** {@code object->name} or {@code object?->name}. */
    record PropertyFetch(Expr object, Expr name, boolean nullsafe, int line) implements Expr {}

    /** {@code A::$name}. In parentheses, {@code (parent::$p)::get()} is not a call of the parent's hook. */
    record StaticPropertyFetch(NameOrExpr classRef, Expr name, boolean parenthesized, int line) implements Expr {}

    /** {@code f(...)} or {@code expr(...)}. Zend takes a StringLiteral callee as a fully qualified name. */
    record FuncCall(NameOrExpr callee, Arguments arguments, int line) implements Expr {}

    /** {@code object->name(...)} or {@code object?->name(...)}. */
    record MethodCall(Expr object, Expr name, Arguments arguments, boolean nullsafe, int line) implements Expr {}

    /** {@code A::name(...)}; also {@code parent::$p::get()}, whose class is a StaticPropertyFetch. */
    record StaticCall(NameOrExpr classRef, Expr name, Arguments arguments, int line) implements Expr {}

    /** {@code new A(...)}; the arguments are empty when the parentheses are left out. */
    record New(NameOrExpr classRef, Arguments arguments, int line) implements Expr {}

    /** {@code new class(...) {}}. */
    record NewAnonymous(Stmt.ClassDecl declaration, Arguments arguments, int line) implements Expr {}

    /** {@code target = value}; the target is an ArrayLiteral when it destructures. */
    record Assign(Expr target, Expr value, int line) implements Expr {}

    /** {@code target = &source}. */
    record AssignRef(Expr target, Expr source, int line) implements Expr {}

    /** {@code target += value} and its kin, {@code ??=} among them. */
    record AssignOp(BinaryOperator operator, Expr target, Expr value, int line) implements Expr {}

    /** {@code left operator right}, short-circuiting operators and the pipe included. */
    record Binary(BinaryOperator operator, Expr left, Expr right, int line) implements Expr {}

    /** A prefix or postfix operator. */
    record Unary(UnaryOperator operator, Expr operand, int line) implements Expr {}

    /** {@code (int) operand}. The lexer reports spellings such as {@code (integer)} in {@link Program#warnings}. */
    record Cast(CastType type, Expr operand, int line) implements Expr {}

    /** {@code (void) operand}, found only as a whole statement or in the head of a {@code for}. */
    record VoidCast(Expr operand, int line) implements Expr {}

    /** {@code condition ? then : otherwise}, or {@code condition ?: otherwise} without a then. */
    record Ternary(Expr condition, @Nullable Expr then, Expr otherwise, boolean parenthesized, int line)
            implements Expr {}

    /** {@code operand instanceof A}. */
    record Instanceof(Expr operand, NameOrExpr classRef, int line) implements Expr {}

    /** {@code isset(operand)}. As in Zend, {@code isset($a, $b)} is parsed to {@code isset($a) && isset($b)}. */
    record Isset(Expr operand, int line) implements Expr {}

    /** {@code empty(operand)}. */
    record Empty(Expr operand, int line) implements Expr {}

    /** {@code include operand} and its kin, and {@code eval(operand)}. */
    record Include(IncludeKind kind, Expr operand, int line) implements Expr {}

    /** The five ways to run other code. */
    enum IncludeKind {
        INCLUDE,
        INCLUDE_ONCE,
        REQUIRE,
        REQUIRE_ONCE,
        EVAL
    }

    /** {@code print operand}. */
    record Print(Expr operand, int line) implements Expr {}

    /** {@code throw operand}. */
    record Throw(Expr operand, int line) implements Expr {}

    /** {@code yield}, {@code yield value} or {@code yield key => value}. */
    record Yield(@Nullable Expr key, @Nullable Expr value, int line) implements Expr {}

    /** {@code yield from operand}. */
    record YieldFrom(Expr operand, int line) implements Expr {}

    /** <code>match (subject) { arms }</code>. */
    record Match(Expr subject, List<MatchArm> arms, int line) implements Expr {}

    /** {@code conditions => body}; the default arm has no conditions. */
    record MatchArm(List<Expr> conditions, Expr body, int line) implements Node {}

    /** <code>function () use (uses) { body }</code>. */
    record Closure(Signature signature, boolean isStatic, List<ClosureUse> uses, Stmt.Block body, int line, int endLine)
            implements Expr {}

    /** {@code $name} or {@code &$name} in the use list of a closure. */
    record ClosureUse(String name, boolean byRef, int line) implements Node {}

    /** {@code fn () => body}. */
    record ArrowFunction(Signature signature, boolean isStatic, Expr body, boolean parenthesized, int line, int endLine)
            implements Expr {}
}
