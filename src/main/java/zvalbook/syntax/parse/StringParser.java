package zvalbook.syntax.parse;

import java.util.ArrayList;
import java.util.List;
import zvalbook.syntax.ast.Expr;
import zvalbook.syntax.lex.Escapes;
import zvalbook.syntax.lex.HeredocIndentation;
import zvalbook.syntax.lex.NumberLexer;
import zvalbook.syntax.lex.Source;
import zvalbook.syntax.lex.Token;
import zvalbook.syntax.lex.TokenKind;

/** Parses quoted strings, heredocs and backticks, with the variables interpolated in them. */
final class StringParser {
    private final Parser parser;
    private final TokenCursor tokens;

    StringParser(Parser parser, TokenCursor tokens) {
        this.parser = parser;
        this.tokens = tokens;
    }

    Expr quoted() {
        Token open = tokens.advance();
        if (open.kind() == TokenKind.QUOTED_STRING) {
            boolean hasPrefix = Source.isLabelStart(open.text().charAt(0));
            return new Expr.StringLiteral(open.value(), open.text().length() - (hasPrefix ? 3 : 2), open.line());
        }
        List<Token> texts = new ArrayList<>();
        List<Expr> parts = parts(texts);
        if (parts.isEmpty()) {
            throw tokens.unexpected(
                    TokenKind.VARIABLE,
                    TokenKind.STRING_CONTENT,
                    TokenKind.DOLLAR_BRACE,
                    TokenKind.BRACE_BEFORE_DOLLAR);
        }
        if (isPlainText(parts)) {
            throw tokens.unexpected(TokenKind.VARIABLE, TokenKind.DOLLAR_BRACE, TokenKind.BRACE_BEFORE_DOLLAR);
        }
        tokens.require(TokenKind.DOUBLE_QUOTE);
        return join(parts);
    }

    Expr shellExec() {
        tokens.advance();
        Expr command = join(parts(new ArrayList<>()));
        tokens.expect(TokenKind.BACKTICK);
        return new Expr.ShellExec(command, command.line());
    }

    Expr heredoc() {
        Token open = tokens.advance();
        List<Token> texts = new ArrayList<>();
        List<Expr> parts = parts(texts);
        if (isPlainText(parts) && !tokens.at(TokenKind.HEREDOC_END)) {
            throw tokens.unexpected(
                    TokenKind.VARIABLE, TokenKind.HEREDOC_END, TokenKind.DOLLAR_BRACE, TokenKind.BRACE_BEFORE_DOLLAR);
        }
        HeredocIndentation indentation = new HeredocIndentation(parser.source, tokens.require(TokenKind.HEREDOC_END));
        if (!parts.isEmpty() && !(parts.get(0) instanceof Expr.StringLiteral)) {
            indentation.checkStartsWithVariable(open);
        }
        boolean isNowdoc = open.value().equals("'");
        int nextText = 0;
        for (int i = 0; i < parts.size(); i++) {
            if (parts.get(i) instanceof Expr.StringLiteral) {
                Token text = texts.get(nextText++);
                parts.set(i, heredocText(text, indentation.strip(text), isNowdoc));
            }
        }
        return join(parts);
    }

    /** Zend strips a nowdoc in the block it was first copied to, and copies a heredoc again to decode it. */
    private Expr heredocText(Token text, String stripped, boolean isNowdoc) {
        if (isNowdoc) {
            return new Expr.StringLiteral(stripped, text.value().length(), text.line());
        }
        String decoded = Escapes.decode(stripped, Escapes.NO_QUOTE, parser.source, text.line(), text.offset());
        return new Expr.StringLiteral(decoded, stripped.length(), text.line());
    }

    private static boolean isPlainText(List<Expr> parts) {
        return parts.size() == 1 && parts.get(0) instanceof Expr.StringLiteral;
    }

    private Expr join(List<Expr> parts) {
        if (parts.isEmpty()) {
            return new Expr.StringLiteral("", tokens.line());
        }
        return isPlainText(parts)
                ? parts.get(0)
                : new Expr.Interpolation(parts, parts.get(0).line());
    }

    /** The text and variables up to the end of the string. The token of each StringLiteral is added to the texts. */
    private List<Expr> parts(List<Token> texts) {
        List<Expr> parts = new ArrayList<>();
        while (true) {
            switch (tokens.peek()) {
                case STRING_CONTENT -> {
                    Token text = tokens.advance();
                    texts.add(text);
                    parts.add(new Expr.StringLiteral(text.value(), text.text().length(), text.line()));
                }
                case VARIABLE -> parts.add(simpleInterpolation());
                case DOLLAR_BRACE -> parts.add(dollarBrace());
                case BRACE_BEFORE_DOLLAR -> {
                    tokens.advance();
                    parts.add(parser.chains.variableBefore(TokenKind.CLOSE_BRACE));
                    tokens.advance();
                }
                default -> {
                    return parts;
                }
            }
        }
    }

    /** {@code $a}, {@code $a[key]} or {@code $a->name}. */
    private Expr simpleInterpolation() {
        Expr variable = parser.chains.simpleVariable();
        if (tokens.accept(TokenKind.OPEN_BRACKET)) {
            Expr key = offset();
            tokens.expect(TokenKind.CLOSE_BRACKET);
            return new Expr.ArrayDimFetch(variable, key, variable.line());
        }
        boolean nullsafe = tokens.accept(TokenKind.NULLSAFE_ARROW);
        if (nullsafe || tokens.accept(TokenKind.ARROW)) {
            Expr name = ChainParser.literal(tokens.expect(TokenKind.IDENTIFIER));
            return new Expr.PropertyFetch(variable, name, nullsafe, variable.line());
        }
        return variable;
    }

    private Expr offset() {
        return switch (tokens.peek()) {
            case IDENTIFIER -> ChainParser.literal(tokens.advance());
            case VARIABLE -> parser.chains.simpleVariable();
            case STRING_OFFSET_NUMBER, MINUS -> numericOffset();
            default ->
                throw tokens.unexpected(
                        TokenKind.MINUS, TokenKind.IDENTIFIER, TokenKind.VARIABLE, TokenKind.STRING_OFFSET_NUMBER);
        };
    }

    /** Only a plain decimal is an integer key here; {@code 01}, {@code 0x1} and {@code -0} are strings. */
    private Expr numericOffset() {
        boolean negative = tokens.accept(TokenKind.MINUS);
        Token number = tokens.expect(TokenKind.STRING_OFFSET_NUMBER);
        long magnitude = NumberLexer.intValue(number.text());
        long value = negative ? -magnitude : magnitude;
        String written = negative ? "-" + number.text() : number.text();
        return Long.toString(value).equals(written)
                ? new Expr.IntLiteral(value, number.line())
                : new Expr.StringLiteral(written, number.line());
    }

    private Expr dollarBrace() {
        tokens.advance();
        if (!tokens.at(TokenKind.STRING_VARIABLE_NAME)) {
            Expr name = parser.expressions.expression();
            tokens.require(TokenKind.CLOSE_BRACE);
            return new Expr.Variable(name, Expr.DollarBrace.EXPR, name.line());
        }
        Expr name = ChainParser.literal(tokens.advance());
        if (tokens.accept(TokenKind.CLOSE_BRACE)) {
            return new Expr.Variable(name, Expr.DollarBrace.NAME, name.line());
        }
        tokens.expect(TokenKind.OPEN_BRACKET);
        Expr key = parser.expressions.expression();
        tokens.require(TokenKind.CLOSE_BRACKET);
        tokens.expect(TokenKind.CLOSE_BRACE);
        return new Expr.ArrayDimFetch(new Expr.Variable(name, name.line()), key, Expr.DollarBrace.NAME, name.line());
    }
}
