package zvalbook.jupyter.language;

import java.util.List;

/** The texts that could replace the code from {@code start} up to {@code end}. */
public record Completions(int start, int end, List<Match> matches) {
    public Completions {
        matches = List.copyOf(matches);
    }

    /** One candidate. JupyterLab shows its type, such as "function" or "variable", beside it. */
    public record Match(String text, String type) {}
}
