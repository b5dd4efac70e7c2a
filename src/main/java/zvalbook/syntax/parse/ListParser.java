package zvalbook.syntax.parse;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import zvalbook.syntax.Construct;
import zvalbook.syntax.ast.Argument;
import zvalbook.syntax.ast.Arguments;
import zvalbook.syntax.ast.AttributeGroup;
import zvalbook.syntax.ast.Expr;
import zvalbook.syntax.ast.Name;
import zvalbook.syntax.lex.Token;
import zvalbook.syntax.lex.TokenKind;

/** Parses the bracketed lists inside expressions: arguments, array items and attributes. */
final class ListParser {
    private final Parser parser;
    private final TokenCursor tokens;

    ListParser(Parser parser, TokenCursor tokens) {
        this.parser = parser;
        this.tokens = tokens;
    }

    Arguments arguments() {
        tokens.expect(TokenKind.OPEN_PAREN);
        return argumentsAfterParenthesis();
    }

    /** No arguments, if no parenthesis follows. */
    Arguments optionalArguments() {
        return tokens.at(TokenKind.OPEN_PAREN) ? arguments() : new Arguments(List.of(), false, tokens.line());
    }

    Arguments argumentsAfterParenthesis() {
        boolean firstClassCallable = tokens.at(TokenKind.ELLIPSIS) && tokens.peekSecond() == TokenKind.CLOSE_PAREN;
        if (firstClassCallable) {
            tokens.note(Construct.FIRST_CLASS_CALLABLE);
            tokens.advance();
        }
        if (tokens.accept(TokenKind.CLOSE_PAREN)) {
            return new Arguments(List.of(), firstClassCallable, tokens.line());
        }
        return argumentsAfter(argument());
    }

    Arguments argumentsAfter(Argument first) {
        List<Argument> list = new ArrayList<>();
        list.add(first);
        while (tokens.accept(TokenKind.COMMA) && startsArgument(tokens.peek())) {
            list.add(argument());
        }
        tokens.expect(TokenKind.CLOSE_PAREN);
        return new Arguments(list, false, tokens.line());
    }

    static boolean startsArgument(TokenKind kind) {
        return kind == TokenKind.ELLIPSIS || kind.isMemberName() || ExpressionParser.startsExpression(kind);
    }

    /** A keyword is taken as an argument's name unless what follows makes it the start of an expression. */
    boolean atNamedArgument() {
        if (!tokens.peek().isMemberName()) {
            return false;
        }
        TokenKind second = tokens.peekSecond();
        return switch (tokens.peek()) {
            case ARRAY, LIST, ISSET, EMPTY, EVAL, MATCH, READONLY -> second != TokenKind.OPEN_PAREN;
            case INCLUDE, INCLUDE_ONCE, REQUIRE, REQUIRE_ONCE, PRINT, THROW, CLONE ->
                !ExpressionParser.startsExpression(second);
            case IDENTIFIER -> second == TokenKind.COLON || second == TokenKind.AS;
            case STATIC -> second != TokenKind.DOUBLE_COLON && second != TokenKind.FUNCTION && second != TokenKind.FN;
            case NEW ->
                !ChainParser.startsClassReference(second)
                        && !ModifierRules.isForClass(second)
                        && second != TokenKind.CLASS
                        && second != TokenKind.ATTRIBUTE;
            default -> second == TokenKind.COLON || !parser.expressions.atExpression();
        };
    }

    private Argument argument() {
        if (atNamedArgument()) {
            Token name = tokens.memberName();
            tokens.expect(TokenKind.COLON);
            tokens.note(Construct.NAMED_ARGUMENT);
            return new Argument(name.text(), parser.expressions.expression(), false, name.line());
        }
        boolean unpack = tokens.accept(TokenKind.ELLIPSIS);
        Expr value = parser.expressions.expression();
        return new Argument(null, value, unpack, value.line());
    }

    Expr shortArray() {
        tokens.advance();
        return items(Expr.ArraySyntax.SHORT, TokenKind.CLOSE_BRACKET);
    }

    Expr longArray() {
        tokens.advance();
        tokens.expect(TokenKind.OPEN_PAREN);
        return items(Expr.ArraySyntax.LONG, TokenKind.CLOSE_PAREN);
    }

    Expr listPattern() {
        tokens.advance();
        tokens.expect(TokenKind.OPEN_PAREN);
        return items(Expr.ArraySyntax.LIST, TokenKind.CLOSE_PAREN);
    }

    private Expr items(Expr.ArraySyntax syntax, TokenKind close) {
        List<Expr.@Nullable ArrayItem> items = new ArrayList<>();
        Expr.ArrayItem item = item();
        int line = item == null ? tokens.line() : item.value().line();
        while (tokens.accept(TokenKind.COMMA)) {
            items.add(item);
            item = item();
        }
        if (item != null) {
            items.add(item);
        }
        tokens.expect(close);
        return new Expr.ArrayLiteral(items, syntax, line);
    }

    /** Null for a skipped place, and for the nothing after a trailing comma. */
    private Expr.@Nullable ArrayItem item() {
        if (tokens.accept(TokenKind.ELLIPSIS)) {
            return new Expr.ArrayItem(null, parser.expressions.expression(), false, true);
        }
        if (tokens.acceptAmpersand()) {
            return new Expr.ArrayItem(null, referencedItem(), true, false);
        }
        if (!parser.expressions.atExpression()) {
            return null;
        }
        Expr first = valueOrPattern();
        boolean isPattern = first instanceof Expr.ArrayLiteral array && array.syntax() == Expr.ArraySyntax.LIST;
        if (isPattern || !tokens.accept(TokenKind.DOUBLE_ARROW)) {
            return new Expr.ArrayItem(null, first, false, false);
        }
        boolean byRef = tokens.acceptAmpersand();
        return new Expr.ArrayItem(first, byRef ? referencedItem() : valueOrPattern(), byRef, false);
    }

    private Expr referencedItem() {
        return parser.chains.variableBefore(TokenKind.COMMA, TokenKind.CLOSE_BRACKET, TokenKind.CLOSE_PAREN);
    }

    /** Only as an item may {@code list(...)} stand without an assignment. */
    private Expr valueOrPattern() {
        if (!tokens.at(TokenKind.LIST)) {
            return parser.expressions.expression();
        }
        tokens.enter();
        Expr pattern = listPattern();
        tokens.leave();
        return tokens.at(TokenKind.ASSIGN)
                ? parser.expressions.continueFrom(parser.expressions.destructuring(pattern))
                : pattern;
    }

    /** Any number of {@code #[...]}. */
    List<AttributeGroup> attributes() {
        if (!tokens.at(TokenKind.ATTRIBUTE)) {
            return List.of();
        }
        List<AttributeGroup> groups = new ArrayList<>();
        while (tokens.accept(TokenKind.ATTRIBUTE)) {
            int firstLine = tokens.line();
            String docCommentBefore = tokens.takeDocComment();
            List<AttributeGroup.Attribute> group = new ArrayList<>();
            do {
                Name name = tokens.className();
                Arguments arguments = tokens.at(TokenKind.OPEN_PAREN) ? arguments() : null;
                group.add(new AttributeGroup.Attribute(name, arguments, name.line()));
            } while (tokens.accept(TokenKind.COMMA) && tokens.atClassName());
            int lastLine = tokens.expect(TokenKind.CLOSE_BRACKET).line();
            tokens.restoreDocComment(docCommentBefore);
            tokens.noteIf(lastLine != firstLine || tokens.token().line() == lastLine, Construct.ATTRIBUTE_AMONG_CODE);
            groups.add(new AttributeGroup(group));
        }
        return groups;
    }
}
