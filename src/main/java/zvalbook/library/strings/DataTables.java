package zvalbook.library.strings;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.List;

/** The tables that the scripts in src/tables write into the jar. */
public final class DataTables {
    private DataTables() {}

    /** The lines of a table that lies beside a class, without its comments. */
    public static List<String> lines(Class<?> neighbour, String name) {
        try (InputStream table = neighbour.getResourceAsStream(name)) {
            return new String(table.readAllBytes(), StandardCharsets.ISO_8859_1)
                    .lines()
                    .filter(line -> !line.startsWith("#"))
                    .toList();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
