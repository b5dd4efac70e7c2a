package zvalbook.notebook.magics.measure;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import zvalbook.notebook.cell.MagicError;
import zvalbook.syntax.SyntaxError;
import zvalbook.syntax.ast.Stmt;
import zvalbook.syntax.lex.Lexer;
import zvalbook.syntax.lex.Token;
import zvalbook.syntax.lex.TokenKind;
import zvalbook.syntax.parse.Parser;
import zvalbook.view.kit.Bytes;

/**
 * A part of a cell that is measured by itself. Its code is in Latin-1, and keeps the cell's line numbers.
 *
 * @param label as it is shown; empty for a cell that has no labels
 * @param line that of its label, or 0
 * @param setUp all that stands before the cell's first label
 * @param body its own code, after a blank line for each line of the snippets before it
 */
record Snippet(String label, int line, String setUp, String body) {
    /** As many as there are colours. */
    static final int MAX_COUNT = 10;

    private static final int MAX_LABEL = 60;
    private static final Pattern LABEL = Pattern.compile("//[ \\t]*+---(?:[ \\t](.*))?\\s*", Pattern.DOTALL);
    private static final Pattern CLOSING_DASHES = Pattern.compile("(?<![^ \\t])-{3,}+$");
    private static final Pattern NO_LINE_BREAK = Pattern.compile("[^\\r\\n]+");

    private static final Set<TokenKind> OPENING = Set.of(
            TokenKind.OPEN_PAREN,
            TokenKind.OPEN_BRACKET,
            TokenKind.OPEN_BRACE,
            TokenKind.ATTRIBUTE,
            TokenKind.DOLLAR_BRACE,
            TokenKind.BRACE_BEFORE_DOLLAR);
    private static final Set<TokenKind> CLOSING =
            Set.of(TokenKind.CLOSE_PAREN, TokenKind.CLOSE_BRACKET, TokenKind.CLOSE_BRACE);

    /** The snippets of a cell's code, or all of it as one without a label. Throws {@link MagicError}. */
    static List<Snippet> allIn(String php) {
        String source = Bytes.encode(php);
        List<Token> openers = openersIn(source);
        if (openers.isEmpty()) {
            return List.of(new Snippet("", 0, "", closed(source)));
        }
        if (openers.size() > MAX_COUNT) {
            throw MagicError.usage(
                    "a cell may have " + MAX_COUNT + " snippets, and this one has " + openers.size() + ".");
        }
        int first = openers.get(0).offset();
        List<Snippet> snippets = new ArrayList<>();
        Map<String, Integer> lines = new HashMap<>();
        for (int i = 0; i < openers.size(); i++) {
            Token opener = openers.get(i);
            String label = labelOf(opener, i + 1);
            Integer earlier = lines.putIfAbsent(label, opener.line());
            if (earlier != null) {
                throw MagicError.usage("the snippets on lines " + earlier + " and " + opener.line()
                        + " are both called '" + label + "'. Give each a label of its own.");
            }
            int end = i + 1 < openers.size() ? openers.get(i + 1).offset() : source.length();
            // A space keeps a carriage return from joining the next line's line feed.
            String blank =
                    NO_LINE_BREAK.matcher(source.substring(first, opener.end())).replaceAll(" ");
            snippets.add(new Snippet(
                    label,
                    opener.line(),
                    source.substring(0, first),
                    closed(blank + source.substring(opener.end(), end))));
        }
        return snippets;
    }

    /** A label is a comment on a line of its own, outside all brackets. So none is in a string or a function. */
    private static List<Token> openersIn(String source) {
        List<Token> openers = new ArrayList<>();
        int depth = 0;
        for (Token token : Lexer.tokenize(source)) {
            if (OPENING.contains(token.kind())) {
                depth++;
            } else if (CLOSING.contains(token.kind())) {
                depth = Math.max(0, depth - 1);
            } else if (depth == 0
                    && token.kind() == TokenKind.COMMENT
                    && LABEL.matcher(token.text()).matches()
                    && startsLine(source, token.offset())) {
                openers.add(token);
            }
        }
        return openers;
    }

    private static boolean startsLine(String source, int offset) {
        int at = offset - 1;
        while (at >= 0 && (source.charAt(at) == ' ' || source.charAt(at) == '\t')) {
            at--;
        }
        return at < 0 || source.charAt(at) == '\n' || source.charAt(at) == '\r';
    }

    private static String labelOf(Token opener, int number) {
        Matcher match = LABEL.matcher(opener.text());
        String written =
                match.matches() && match.group(1) != null ? match.group(1).trim() : "";
        String label = CLOSING_DASHES.matcher(written).replaceFirst("").trim();
        return label.isEmpty() ? "snippet " + number : Bytes.shortened(Bytes.readable(label), MAX_LABEL);
    }

    /** With the semicolon that a cell's last expression may leave out, and with a line after the label's. */
    private static String closed(String code) {
        try {
            List<Stmt> statements = Parser.parseCell(code).statements();
            boolean isOpen = !statements.isEmpty() && statements.get(statements.size() - 1) instanceof Stmt.CellResult;
            return code + (isOpen ? "\n;" : "\n");
        } catch (SyntaxError reportedWhenItRuns) {
            return code;
        }
    }

    /** What a message calls it. */
    String title() {
        return label.isEmpty() ? "the code" : "'" + label + "'";
    }

    boolean hasSetUp() {
        return Lexer.tokenize(setUp).stream()
                .map(Token::kind)
                .anyMatch(kind -> kind != TokenKind.COMMENT && kind != TokenKind.DOC_COMMENT);
    }

    /** The set-up and the snippet as one script, with code on the label's line. The set-up too may lack its last semicolon. */
    String script(String between) {
        return setUp + (between.isEmpty() ? "" : ";" + between) + body;
    }
}
