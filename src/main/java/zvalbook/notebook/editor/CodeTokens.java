package zvalbook.notebook.editor;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import zvalbook.notebook.catalog.MagicCatalog;
import zvalbook.notebook.cell.Cell;
import zvalbook.syntax.lex.Lexer;
import zvalbook.syntax.lex.Token;
import zvalbook.syntax.lex.TokenKind;
import zvalbook.view.kit.Bytes;

/**
 * The tokens of a cell by index, without its comments and with its brackets paired. Code that is being typed seldom
 * parses, so the editor reads these instead of a tree. All text is in Latin-1, and any index may be asked about.
 */
final class CodeTokens {
    static final int NONE = -1;

    private final List<Token> tokens = new ArrayList<>();
    private final Map<Integer, String> docComments = new HashMap<>();
    private final Map<Integer, Integer> partners = new HashMap<>();

    /** The magics are left out, since their arguments need not be PHP, but for one that the cursor is in. */
    CodeTokens(String code, int cursor) {
        int cursorLine = code.lastIndexOf('\n', cursor - 1) + 1;
        String source = withoutMagics(code.substring(0, cursorLine)) + Bytes.encode(code.substring(cursorLine));
        for (Token token : Lexer.tokenize(source)) {
            if (token.kind() == TokenKind.DOC_COMMENT) {
                docComments.put(tokens.size(), token.text());
            } else if (token.kind() != TokenKind.COMMENT) {
                tokens.add(token);
            }
        }
        pairBrackets();
    }

    private static String withoutMagics(String lines) {
        return Stream.of(Bytes.encode(lines).split("\n", -1))
                .map(line -> isMagic(line) ? " ".repeat(line.length()) : line)
                .collect(Collectors.joining("\n"));
    }

    private static boolean isMagic(String line) {
        return Cell.MagicLine.of(line)
                .filter(magic -> MagicCatalog.exists(magic.name()))
                .isPresent();
    }

    /** A brace also closes what was left open inside it, so that an unfinished call spoils only its own block. */
    private void pairBrackets() {
        Deque<Integer> open = new ArrayDeque<>();
        for (int at = 0; at < size(); at++) {
            while (is(at, TokenKind.CLOSE_BRACE) && !open.isEmpty() && closerOf(open.peek()) != kind(at)) {
                partners.put(open.pop(), at - 1);
            }
            if (opens(at)) {
                open.push(at);
            } else if (!open.isEmpty() && closerOf(open.peek()) == kind(at)) {
                partners.put(at, open.peek());
                partners.put(open.pop(), at);
            }
        }
    }

    private TokenKind closerOf(int at) {
        return switch (kind(at)) {
            case OPEN_PAREN -> TokenKind.CLOSE_PAREN;
            case OPEN_BRACKET, ATTRIBUTE -> TokenKind.CLOSE_BRACKET;
            case OPEN_BRACE, DOLLAR_BRACE, BRACE_BEFORE_DOLLAR -> TokenKind.CLOSE_BRACE;
            default -> TokenKind.END;
        };
    }

    int size() {
        return tokens.size();
    }

    TokenKind kind(int at) {
        return has(at) ? tokens.get(at).kind() : TokenKind.END;
    }

    boolean is(int at, TokenKind... kinds) {
        return List.of(kinds).contains(kind(at));
    }

    String text(int at) {
        return has(at) ? tokens.get(at).text() : "";
    }

    /** A variable's name without its dollar sign, or a string's bytes. */
    String value(int at) {
        return has(at) ? tokens.get(at).value() : "";
    }

    boolean isArrow(int at) {
        return is(at, TokenKind.ARROW, TokenKind.NULLSAFE_ARROW);
    }

    /** Whether the token names a member of what stands before it. */
    boolean isMember(int at) {
        return isArrow(at - 1) || is(at - 1, TokenKind.DOUBLE_COLON);
    }

    boolean opens(int at) {
        return closerOf(at) != TokenKind.END;
    }

    /** Where a bracket is closed, which is past the last token if it is not. For any other token, that token. */
    int endOf(int at) {
        return opens(at) ? partners.getOrDefault(at, size()) : at;
    }

    /** Where a closing bracket was opened, or {@link #NONE}. */
    int openerOf(int closer) {
        return partners.getOrDefault(closer, NONE);
    }

    /** The first token of one of these kinds, brackets being skipped, or else the end of the enclosing bracket. */
    int find(int from, TokenKind... kinds) {
        int at = from;
        while (at < size()
                && !is(at, kinds)
                && !is(at, TokenKind.CLOSE_PAREN, TokenKind.CLOSE_BRACKET, TokenKind.CLOSE_BRACE)) {
            at = endOf(at) + 1;
        }
        return Math.min(at, size());
    }

    /** The last token that starts at a byte offset or before it, or {@link #NONE}. */
    int startingBy(int offset) {
        int at = size() - 1;
        while (at >= 0 && tokens.get(at).offset() > offset) {
            at--;
        }
        return at;
    }

    /** Whether a byte offset is in the token, or at either end of it. */
    boolean touches(int at, int offset) {
        return has(at)
                && tokens.get(at).offset() <= offset
                && offset <= tokens.get(at).end();
    }

    /** The doc comment of the declaration whose keyword, type or modifier this is; empty if it has none. */
    String docCommentOf(int token) {
        int at = token;
        while (!docComments.containsKey(at)) {
            if (is(at - 1, TokenKind.ABSTRACT, TokenKind.FINAL, TokenKind.READONLY)) {
                at--;
            } else if (is(at - 1, TokenKind.CLOSE_BRACKET) && is(openerOf(at - 1), TokenKind.ATTRIBUTE)) {
                at = openerOf(at - 1);
            } else {
                return "";
            }
        }
        return docComments.get(at);
    }

    /** The tokens from one index up to another, on one line. */
    String join(int from, int to) {
        StringBuilder text = new StringBuilder();
        for (int at = from; at < Math.min(to, size()); at++) {
            boolean apart =
                    at > from && tokens.get(at - 1).end() < tokens.get(at).offset();
            if (!(is(at, TokenKind.COMMA) && is(at + 1, TokenKind.CLOSE_PAREN))) {
                boolean spaced = apart && !is(at - 1, TokenKind.OPEN_PAREN) && !is(at, TokenKind.CLOSE_PAREN);
                text.append(spaced ? " " : "").append(text(at));
            }
        }
        return text.toString();
    }

    private boolean has(int at) {
        return at >= 0 && at < size();
    }
}
