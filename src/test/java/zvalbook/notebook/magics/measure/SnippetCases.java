package zvalbook.notebook.magics.measure;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;

/** The cells whose figures are recorded from real PHP. */
record SnippetCases(String title, String declarations, String cell) {
    static final Path FIGURES = Path.of("src/test/resources/snippets/figures.txt");

    static List<SnippetCases> all() throws IOException {
        return Pattern.compile("(?m)^== ")
                .splitAsStream(Files.readString(FIGURES.resolveSibling("cases.txt")))
                .skip(1)
                .map(text -> text.split("\n", 2))
                .map(parts -> {
                    String[] cells = parts[1].split("(?m)^--\n", 2);
                    return new SnippetCases(parts[0], cells[0], cells[1]);
                })
                .toList();
    }

    String lineFor(String label, long kept, long peak) {
        return title + " / " + label + ": keeps " + kept + ", peak " + peak;
    }
}
