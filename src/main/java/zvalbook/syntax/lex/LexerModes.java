package zvalbook.syntax.lex;

import java.util.ArrayDeque;
import java.util.Deque;

/** The lexer's stack of modes: the same bytes make different tokens in HTML, in code and in a string. */
final class LexerModes {
    enum Mode {
        HTML,
        CODE,
        /** After {@code ->}, where a keyword is just a name. */
        PROPERTY_NAME,
        DOUBLE_QUOTES,
        BACKTICKS,
        HEREDOC,
        NOWDOC,
        /** Before the indentation and label that close a heredoc or nowdoc. */
        HEREDOC_END,
        /** After <code>${</code> in a string. */
        VARIABLE_NAME,
        /** In the brackets of {@code "$a[0]"}. */
        VARIABLE_OFFSET
    }

    private final Deque<Mode> suspended = new ArrayDeque<>();
    private Mode current = Mode.CODE;

    Mode current() {
        return current;
    }

    void switchTo(Mode mode) {
        current = mode;
    }

    void push(Mode mode) {
        suspended.push(current);
        current = mode;
    }

    /** Returns to the suspended mode; a stray closing brace finds none. */
    void pop() {
        if (!suspended.isEmpty()) {
            current = suspended.pop();
        }
    }
}
