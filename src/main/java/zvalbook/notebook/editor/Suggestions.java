package zvalbook.notebook.editor;

import java.util.List;
import zvalbook.compiler.code.Symbol;

/** What Tab offers in place of the code from {@code start} up to {@code end}. */
public record Suggestions(int start, int end, List<Match> matches) {
    public Suggestions {
        matches = List.copyOf(matches);
    }

    /** What a name stands for. */
    public enum Kind {
        VARIABLE,
        PROPERTY,
        METHOD,
        FUNCTION,
        CLASS,
        CONSTANT,
        KEYWORD,
        MAGIC;

        /** PHP ignores the case of a function's, a class's or a method's name. */
        boolean ignoresCase() {
            return this == FUNCTION || this == CLASS || this == METHOD;
        }

        /** The name space of a function, a class or a constant. */
        Symbol.Kind symbol() {
            return Symbol.Kind.valueOf(name());
        }
    }

    /** One name. */
    public record Match(String text, Kind kind) {}
}
