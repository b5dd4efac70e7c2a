package zvalbook.syntax.lex;

import java.util.ArrayDeque;
import java.util.Deque;

/** Matches brackets while lexing, as PHP does, so that the error for an unclosed one can say where it was opened. */
final class Brackets {
    private record Open(char bracket, int line) {}

    private final Source source;
    private final Deque<Open> open = new ArrayDeque<>();

    Brackets(Source source) {
        this.source = source;
    }

    void open(char bracket) {
        open.push(new Open(bracket, source.line()));
    }

    void close(char opening, char closing) {
        Open innermost = open.poll();
        if (innermost == null) {
            source.fail("Unmatched '" + closing + "'");
        } else if (innermost.bracket() != opening) {
            source.fail(unclosed(innermost) + " does not match '" + closing + "'");
        }
    }

    void checkAllClosed() {
        Open innermost = open.peek();
        if (innermost != null) {
            source.failIncomplete(unclosed(innermost));
        }
    }

    private String unclosed(Open bracket) {
        String message = "Unclosed '" + bracket.bracket() + "'";
        return bracket.line() == source.line() ? message : message + " on line " + bracket.line();
    }
}
