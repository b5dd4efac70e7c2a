package zvalbook.notebook.editor;

import java.util.List;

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
        MAGIC
    }

    /** One name. */
    public record Match(String text, Kind kind) {}
}
