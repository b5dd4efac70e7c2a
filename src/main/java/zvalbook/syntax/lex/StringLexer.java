package zvalbook.syntax.lex;

import java.util.ArrayDeque;
import java.util.Deque;
import org.jspecify.annotations.Nullable;

/** The lexer's modes for quoted strings, backticks, heredocs and the variables inside them. */
final class StringLexer {
    private final Source source;
    private final LexerModes modes;
    private final Brackets brackets;
    private final Deque<String> heredocLabels = new ArrayDeque<>();

    /** PHP wants a byte after a heredoc's closing label; a cell's result may do without. */
    private final boolean labelMayEndSource;

    StringLexer(Source source, LexerModes modes, Brackets brackets, boolean labelMayEndSource) {
        this.source = source;
        this.modes = modes;
        this.brackets = brackets;
        this.labelMayEndSource = labelMayEndSource;
    }

    /** If a string starts here, takes all of it, or only its opening when it has several parts. */
    @Nullable
    Token open() {
        int start = source.position();
        int quote = source.at(start) == 'b' || source.at(start) == 'B' ? start + 1 : start;
        return switch (source.at(quote)) {
            case '\'' -> singleQuoted(quote + 1);
            case '"' -> doubleQuoted(quote + 1);
            case '<' -> source.text.startsWith("<<<", quote) ? heredocStart(quote + 3) : null;
            default -> null;
        };
    }

    private Token singleQuoted(int contentStart) {
        int length = source.text.length();
        int end = contentStart;
        while (end < length && source.at(end) != '\'') {
            end += source.at(end) == '\\' ? 2 : 1;
        }
        if (end >= length) {
            // No rule accepts this token, so the parser reports it, on the line where it starts.
            Token rest = source.take(TokenKind.STRING_CONTENT, length);
            return new Token(rest.kind(), rest.text(), rest.value(), rest.offset(), rest.line(), rest.line());
        }
        String value = Escapes.decodeSingleQuoted(source.text.substring(contentStart, end));
        return source.take(TokenKind.QUOTED_STRING, end + 1, value);
    }

    private Token doubleQuoted(int contentStart) {
        int end = endOfText(contentStart, '"');
        if (source.at(end) == '"') {
            return source.take(TokenKind.QUOTED_STRING, end + 1, decode(contentStart, end, '"'));
        }
        modes.switchTo(LexerModes.Mode.DOUBLE_QUOTES);
        return source.take(TokenKind.DOUBLE_QUOTE, contentStart);
    }

    Token insideQuotes(char quote, TokenKind quoteKind) {
        int start = source.position();
        if (source.at(start) == quote) {
            modes.switchTo(LexerModes.Mode.CODE);
            return source.take(quoteKind, start + 1);
        }
        if (isInterpolationAt(start)) {
            return interpolation(start);
        }
        int end = endOfText(start, quote);
        return source.take(TokenKind.STRING_CONTENT, end, decode(start, end, quote));
    }

    private String decode(int start, int end, char quote) {
        return Escapes.decode(source.text.substring(start, end), quote, source, source.line(), start);
    }

    private int endOfText(int start, char quote) {
        int length = source.text.length();
        int end = start;
        while (end < length && source.at(end) != quote && !isInterpolationAt(end)) {
            end += source.at(end) == '\\' ? 2 : 1;
        }
        return Math.min(end, length);
    }

    private boolean isInterpolationAt(int offset) {
        char c = source.at(offset);
        char next = source.at(offset + 1);
        return c == '$' ? next == '{' || Source.isLabelStart(next) : c == '{' && next == '$';
    }

    private Token interpolation(int start) {
        if (source.at(start) == '{') {
            brackets.open('{');
            modes.push(LexerModes.Mode.CODE);
            return source.take(TokenKind.BRACE_BEFORE_DOLLAR, start + 1);
        }
        if (source.at(start + 1) == '{') {
            brackets.open('{');
            modes.push(LexerModes.Mode.VARIABLE_NAME);
            return source.take(TokenKind.DOLLAR_BRACE, start + 2);
        }
        Token variable = source.takeVariable();
        int end = variable.end();
        int arrow = source.at(end) == '?' ? end + 1 : end;
        if (source.at(end) == '[') {
            modes.push(LexerModes.Mode.VARIABLE_OFFSET);
        } else if (source.text.startsWith("->", arrow) && Source.isLabelStart(source.at(arrow + 2))) {
            modes.push(LexerModes.Mode.PROPERTY_NAME);
        }
        return variable;
    }

    @Nullable
    Token variableName() {
        modes.switchTo(LexerModes.Mode.CODE);
        int start = source.position();
        int end = source.endOfLabel(start);
        boolean isName = Source.isLabelStart(source.at(start)) && (source.at(end) == '[' || source.at(end) == '}');
        return isName ? source.take(TokenKind.STRING_VARIABLE_NAME, end) : null;
    }

    Token variableOffset() {
        int start = source.position();
        char c = source.at(start);
        if (source.isVariableAt(start)) {
            return source.takeVariable();
        }
        if (Source.isDigit(c, 10)) {
            return source.take(TokenKind.STRING_OFFSET_NUMBER, NumberLexer.endOfInteger(source, start));
        }
        if (Source.isLabelStart(c)) {
            return source.take(TokenKind.IDENTIFIER, source.endOfLabel(start));
        }
        if (Source.isWhitespace(c) || c == '\\' || c == '\'' || c == '#') {
            modes.pop();
            return source.take(TokenKind.STRING_CONTENT, start);
        }
        if (c == ']') {
            modes.pop();
        }
        TokenKind symbol = Vocabulary.symbol(String.valueOf(c));
        return source.take(symbol == null ? TokenKind.BAD_CHARACTER : symbol, start + 1);
    }

    /** The value of the token is the quote around its label, if any. */
    private @Nullable Token heredocStart(int afterArrows) {
        int open = source.endOfBlanks(afterArrows);
        String quote = source.at(open) == '\'' || source.at(open) == '"' ? String.valueOf(source.at(open)) : "";
        int labelStart = open + quote.length();
        int labelEnd = source.endOfLabel(labelStart);
        int lineEnd = labelEnd + quote.length();
        if (!Source.isLabelStart(source.at(labelStart))
                || !source.text.startsWith(quote, labelEnd)
                || !Source.isLineBreak(source.at(lineEnd))) {
            return null;
        }
        heredocLabels.push(source.text.substring(labelStart, labelEnd));
        modes.switchTo(quote.equals("'") ? LexerModes.Mode.NOWDOC : LexerModes.Mode.HEREDOC);
        Token token = source.take(TokenKind.HEREDOC_START, source.endOfLineBreak(lineEnd), quote);
        closeHeredocAt(token.end());
        return token;
    }

    /** The text keeps its indentation and escapes: only the closing label says how much indentation to remove. */
    Token insideHeredoc(boolean interpolates) {
        int start = source.position();
        if (interpolates && isInterpolationAt(start)) {
            return interpolation(start);
        }
        int length = source.text.length();
        int end = start;
        while (end < length && !(interpolates && isInterpolationAt(end))) {
            if (Source.isLineBreak(source.at(end))) {
                int nextLine = source.endOfLineBreak(end);
                if (closeHeredocAt(nextLine)) {
                    return source.take(TokenKind.STRING_CONTENT, nextLine, source.text.substring(start, end));
                }
                end = nextLine;
            } else {
                end += source.at(end) == '\\' && !Source.isLineBreak(source.at(end + 1)) ? 2 : 1;
            }
        }
        return source.take(TokenKind.STRING_CONTENT, Math.min(end, length));
    }

    /** If the line that starts at an offset closes the heredoc, prepares to read its label. */
    private boolean closeHeredocAt(int lineStart) {
        String label = heredocLabels.element();
        int labelStart = source.endOfBlanks(lineStart);
        char after = source.at(labelStart + label.length());
        if (!source.text.startsWith(label, labelStart)
                || Source.isLabelPart(after)
                || (after == Source.OUTSIDE && !labelMayEndSource)) {
            return false;
        }
        String indentation = source.text.substring(lineStart, labelStart);
        if (indentation.indexOf(' ') >= 0 && indentation.indexOf('\t') >= 0) {
            source.fail(HeredocIndentation.MIXED);
        }
        modes.switchTo(LexerModes.Mode.HEREDOC_END);
        return true;
    }

    /** The value of the token is its indentation. */
    Token heredocEnd() {
        modes.switchTo(LexerModes.Mode.CODE);
        int start = source.position();
        int labelStart = source.endOfBlanks(start);
        int end = labelStart + heredocLabels.pop().length();
        return source.take(TokenKind.HEREDOC_END, end, source.text.substring(start, labelStart));
    }
}
