package zvalbook.notebook.magics.leaks;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.stream.Collectors;

/** Takes the plain text of {@code %diff} apart. */
final class DiffText {
    private DiffText() {}

    /** The line that starts with some words, and the indented ones below it. */
    static String pile(String text, String start) {
        assertThat(text).contains("\n" + start);
        String rest = text.substring(text.indexOf("\n" + start) + 1);
        return rest.lines().findFirst().orElseThrow() + "\n"
                + rest.lines()
                        .skip(1)
                        .takeWhile(line -> line.startsWith(" "))
                        .map(line -> line.strip().replaceAll(" +", " ") + "\n")
                        .collect(Collectors.joining());
    }
}
