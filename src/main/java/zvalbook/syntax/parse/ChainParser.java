package zvalbook.syntax.parse;

import org.jspecify.annotations.Nullable;
import zvalbook.syntax.Construct;
import zvalbook.syntax.SyntaxError;
import zvalbook.syntax.ast.Expr;
import zvalbook.syntax.ast.MagicConstant;
import zvalbook.syntax.ast.Name;
import zvalbook.syntax.ast.NameOrExpr;
import zvalbook.syntax.lex.Token;
import zvalbook.syntax.lex.TokenKind;

/** Parses variables, names and {@code new}, and the {@code []}, {@code ->}, {@code ::} and calls that follow them. */
final class ChainParser {
    /** What the grammar lets follow a chain. */
    enum Shape {
        /** A variable, element, property or call: anything, assignments included. */
        VARIABLE,
        /** {@code [...]}: any link, or {@code =} to destructure. */
        SHORT_ARRAY,
        /** Any link. */
        VALUE,
        /** Only {@code []} and {@code ->}. */
        CONSTANT,
        /** {@code new A} without parentheses: nothing. */
        BARE_NEW
    }

    record Chain(Expr expr, Shape shape) {}

    private final Parser parser;
    private final TokenCursor tokens;

    ChainParser(Parser parser, TokenCursor tokens) {
        this.parser = parser;
        this.tokens = tokens;
    }

    static boolean startsChain(TokenKind kind) {
        return switch (kind) {
            case VARIABLE, DOLLAR, OPEN_PAREN, OPEN_BRACKET, ARRAY, QUOTED_STRING, DOUBLE_QUOTE, NEW, READONLY -> true;
            default -> kind.isName() || kind == TokenKind.STATIC || magicConstant(kind) != null;
        };
    }

    Chain chain() {
        TokenKind first = tokens.peek();
        Chain head = head();
        Chain chain = links(head);
        if (chain != head) {
            noteLinkAfter(first, head.expr());
        }
        return chain;
    }

    private void noteLinkAfter(TokenKind first, Expr head) {
        tokens.noteIf(first == TokenKind.NEW, Construct.LINK_AFTER_NEW);
        tokens.noteIf(
                first == TokenKind.DOUBLE_QUOTE || (first != TokenKind.OPEN_PAREN && head instanceof Expr.MagicConst),
                Construct.LINK_AFTER_CONSTANT);
    }

    /** The chain whose head is an expression after an opening parenthesis, both already consumed. */
    Chain chainAfterParenthesized(Expr inner) {
        return links(closeParenthesis(inner));
    }

    /** A chain in a place that takes only something to write to. */
    Expr variable() {
        tokens.enter();
        Chain chain = chain();
        tokens.leave();
        return asVariable(chain);
    }

    /** As {@link #variable}, in a list. Unless one of the followers comes next, PHP asks for a further link. */
    Expr variableBefore(TokenKind... followers) {
        return checkFollower(variable(), followers);
    }

    Expr checkFollower(Expr variable, TokenKind... followers) {
        for (TokenKind follower : followers) {
            if (tokens.at(follower)) {
                return variable;
            }
        }
        throw missingLink();
    }

    private SyntaxError missingLink() {
        return tokens.unexpected(TokenKind.ARROW, TokenKind.NULLSAFE_ARROW, TokenKind.OPEN_BRACKET);
    }

    Expr asVariable(Chain chain) {
        return switch (chain.shape()) {
            case VARIABLE -> chain.expr();
            case BARE_NEW -> throw tokens.unexpected(TokenKind.OPEN_PAREN);
            default -> throw missingLink();
        };
    }

    /** {@code $a}, {@code $$a} or <code>${expr}</code>. */
    Expr.Variable simpleVariable() {
        Expr name = variableName();
        return new Expr.Variable(name, name.line());
    }

    private Expr variableName() {
        if (tokens.at(TokenKind.VARIABLE)) {
            return literal(tokens.advance());
        }
        tokens.expectListing(TokenKind.DOLLAR, TokenKind.VARIABLE, TokenKind.DOLLAR);
        if (tokens.at(TokenKind.OPEN_BRACE)) {
            return inBraces();
        }
        if (!atSimpleVariable()) {
            throw tokens.unexpected(TokenKind.VARIABLE, TokenKind.OPEN_BRACE, TokenKind.DOLLAR);
        }
        tokens.enter();
        Expr inner = simpleVariable();
        tokens.leave();
        return inner;
    }

    private boolean atSimpleVariable() {
        return tokens.at(TokenKind.VARIABLE) || tokens.at(TokenKind.DOLLAR);
    }

    private Chain head() {
        return switch (tokens.peek()) {
            case VARIABLE, DOLLAR -> new Chain(simpleVariable(), Shape.VARIABLE);
            case OPEN_PAREN -> {
                tokens.advance();
                yield closeParenthesis(parser.expressions.expression());
            }
            case OPEN_BRACKET -> new Chain(parser.lists.shortArray(), Shape.SHORT_ARRAY);
            case ARRAY -> new Chain(parser.lists.longArray(), Shape.VALUE);
            case QUOTED_STRING, DOUBLE_QUOTE -> new Chain(parser.strings.quoted(), Shape.VALUE);
            case NEW -> instantiation();
            case READONLY -> {
                tokens.advance();
                yield new Chain(parser.expressions.keywordCall("readonly", parser.lists.arguments()), Shape.VARIABLE);
            }
            case STATIC -> staticMember(tokens.className());
            case IDENTIFIER, QUALIFIED_NAME, FULLY_QUALIFIED_NAME, RELATIVE_NAME -> afterName(tokens.name());
            default -> {
                MagicConstant constant = magicConstant(tokens.peek());
                if (constant == null) {
                    throw tokens.unexpected();
                }
                yield new Chain(new Expr.MagicConst(constant, tokens.advanceToLine()), Shape.CONSTANT);
            }
        };
    }

    private Chain afterName(Name name) {
        return switch (tokens.peek()) {
            case OPEN_PAREN -> call(name);
            case DOUBLE_COLON -> staticMember(name);
            default -> new Chain(new Expr.ConstFetch(name, name.line()), Shape.CONSTANT);
        };
    }

    /** Parentheses leave no node, only a mark on the three kinds whose meaning they can change. */
    private Chain closeParenthesis(Expr inner) {
        tokens.require(TokenKind.CLOSE_PAREN);
        Expr marked = inner;
        if (inner instanceof Expr.Ternary ternary) {
            marked = new Expr.Ternary(ternary.condition(), ternary.then(), ternary.otherwise(), true, inner.line());
        } else if (inner instanceof Expr.StaticPropertyFetch fetch) {
            marked = new Expr.StaticPropertyFetch(fetch.classRef(), fetch.name(), true, inner.line());
        } else if (inner instanceof Expr.ArrowFunction arrow) {
            marked = new Expr.ArrowFunction(
                    arrow.signature(), arrow.isStatic(), arrow.body(), true, inner.line(), arrow.endLine());
        }
        return new Chain(marked, Shape.VALUE);
    }

    private Chain links(Chain head) {
        Chain chain = head;
        while (chain.shape() != Shape.BARE_NEW) {
            TokenKind kind = tokens.peek();
            tokens.noteIf(kind == TokenKind.ARROW && chain.shape() == Shape.CONSTANT, Construct.LINK_AFTER_CONSTANT);
            if (kind == TokenKind.OPEN_BRACKET) {
                chain = new Chain(element(chain.expr()), Shape.VARIABLE);
            } else if (kind == TokenKind.ARROW || kind == TokenKind.NULLSAFE_ARROW) {
                chain = new Chain(member(chain.expr(), true), Shape.VARIABLE);
            } else if (kind == TokenKind.DOUBLE_COLON && chain.shape() != Shape.CONSTANT) {
                chain = staticMember(chain.expr());
            } else if (kind == TokenKind.OPEN_PAREN && chain.shape() != Shape.CONSTANT) {
                chain = call(chain.expr());
            } else {
                break;
            }
        }
        return chain;
    }

    private Expr element(Expr array) {
        tokens.advance();
        Expr dim = parser.expressions.optionalExpression();
        tokens.expect(TokenKind.CLOSE_BRACKET);
        return new Expr.ArrayDimFetch(array, dim, array.line());
    }

    private Expr member(Expr object, boolean mayCall) {
        boolean nullsafe = tokens.advance().kind() == TokenKind.NULLSAFE_ARROW;
        Expr name =
                switch (tokens.peek()) {
                    case IDENTIFIER -> literal(tokens.advance());
                    case OPEN_BRACE -> inBraces();
                    case VARIABLE, DOLLAR -> simpleVariable();
                    default ->
                        throw tokens.unexpected(
                                TokenKind.IDENTIFIER, TokenKind.VARIABLE, TokenKind.OPEN_BRACE, TokenKind.DOLLAR);
                };
        return mayCall && tokens.at(TokenKind.OPEN_PAREN)
                ? new Expr.MethodCall(object, name, parser.lists.arguments(), nullsafe, object.line())
                : new Expr.PropertyFetch(object, name, nullsafe, object.line());
    }

    /** A call by name is on the line of the name, and any other on that of its opening parenthesis. */
    private Chain call(NameOrExpr callee) {
        int line = callee instanceof Name ? callee.line() : tokens.line();
        return new Chain(new Expr.FuncCall(callee, parser.lists.arguments(), line), Shape.VARIABLE);
    }

    private Chain staticMember(NameOrExpr classRef) {
        tokens.expect(TokenKind.DOUBLE_COLON);
        int line = classRef.line();
        boolean isVariable = atSimpleVariable();
        boolean isWord = tokens.peek().isMemberName();
        if (!isVariable && !isWord && !tokens.at(TokenKind.OPEN_BRACE)) {
            throw tokens.unexpected();
        }
        Expr name = isVariable ? variableName() : isWord ? literal(tokens.memberName()) : inBraces();
        if (tokens.at(TokenKind.OPEN_PAREN)) {
            Expr method = isVariable ? new Expr.Variable(name, name.line()) : name;
            return new Chain(new Expr.StaticCall(classRef, method, parser.lists.arguments(), line), Shape.VARIABLE);
        }
        if (isVariable) {
            return new Chain(new Expr.StaticPropertyFetch(classRef, name, false, line), Shape.VARIABLE);
        }
        if (isWord && name instanceof Expr.StringLiteral word && word.value().equalsIgnoreCase("class")) {
            tokens.noteIf(classRef instanceof Expr, Construct.CLASS_OF_OBJECT);
            return new Chain(new Expr.ClassNameFetch(classRef, line), Shape.VALUE);
        }
        tokens.noteIf(!isWord, Construct.COMPUTED_CONSTANT_NAME);
        tokens.noteIf(tokens.at(TokenKind.ARROW) || tokens.at(TokenKind.DOUBLE_COLON), Construct.LINK_AFTER_CONSTANT);
        return new Chain(new Expr.ClassConstFetch(classRef, name, line), Shape.VALUE);
    }

    private Chain instantiation() {
        tokens.advance();
        if (!startsClassReference(tokens.peek())) {
            return new Chain(parser.classes.anonymousClass(), Shape.VALUE);
        }
        NameOrExpr classRef = classReference();
        Shape shape = tokens.at(TokenKind.OPEN_PAREN) ? Shape.VALUE : Shape.BARE_NEW;
        return new Chain(new Expr.New(classRef, parser.lists.optionalArguments(), classRef.line()), shape);
    }

    static boolean startsClassReference(TokenKind kind) {
        return switch (kind) {
            case STATIC, VARIABLE, DOLLAR, OPEN_PAREN -> true;
            default -> kind.isName();
        };
    }

    /** The class after {@code new} or {@code instanceof}: a name, a chain without calls, or {@code (expr)}. */
    NameOrExpr classReference() {
        if (tokens.at(TokenKind.OPEN_PAREN)) {
            tokens.note(Construct.CLASS_IN_PARENTHESES);
            return parser.expressions.inParentheses();
        }
        if (!startsClassReference(tokens.peek())) {
            throw tokens.unexpected();
        }
        NameOrExpr reference = tokens.atClassName() ? tokens.className() : simpleVariable();
        while (true) {
            if (tokens.accept(TokenKind.DOUBLE_COLON)) {
                reference = new Expr.StaticPropertyFetch(reference, variableName(), false, reference.line());
            } else if (reference instanceof Expr array && tokens.at(TokenKind.OPEN_BRACKET)) {
                reference = element(array);
            } else if (reference instanceof Expr object
                    && (tokens.at(TokenKind.ARROW) || tokens.at(TokenKind.NULLSAFE_ARROW))) {
                reference = member(object, false);
            } else {
                return reference;
            }
        }
    }

    private Expr inBraces() {
        tokens.advance();
        Expr inner = parser.expressions.expression();
        tokens.require(TokenKind.CLOSE_BRACE);
        return inner;
    }

    /** The name in a variable or identifier token, as an expression. */
    static Expr.StringLiteral literal(Token token) {
        return new Expr.StringLiteral(token.value(), token.line());
    }

    private static @Nullable MagicConstant magicConstant(TokenKind kind) {
        return switch (kind) {
            case MAGIC_LINE -> MagicConstant.LINE;
            case MAGIC_FILE -> MagicConstant.FILE;
            case MAGIC_DIR -> MagicConstant.DIR;
            case MAGIC_CLASS -> MagicConstant.CLASS;
            case MAGIC_TRAIT -> MagicConstant.TRAIT;
            case MAGIC_METHOD -> MagicConstant.METHOD;
            case MAGIC_FUNCTION -> MagicConstant.FUNCTION;
            case MAGIC_PROPERTY -> MagicConstant.PROPERTY;
            case MAGIC_NAMESPACE -> MagicConstant.NAMESPACE;
            default -> null;
        };
    }
}
