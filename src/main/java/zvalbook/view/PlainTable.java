package zvalbook.view;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Sets the table in aligned columns, for consoles and for exports that take no HTML. */
final class PlainTable {
    private static final String GAP = "  ";

    private PlainTable() {}

    static String of(Table table) {
        List<String> lines = new ArrayList<>(grid(table.rows()));
        for (Table.Section section : table.sections()) {
            if (section.open()) {
                lines.add(section.title());
                lines.addAll(grid(section.rows()));
            } else {
                Stream<String> names =
                        section.rows().stream().map(row -> row.symbol().words());
                lines.add(section.title() + ": " + names.collect(Collectors.joining(", ")));
            }
        }
        table.notes().forEach(note -> lines.add(note.words()));
        lines.add(Text.join(table.footer(), Text.of(" · ")).words());
        return String.join("\n", lines);
    }

    /** One row with its headings down the side, and then its contents. */
    static String upright(TableRow row) {
        List<List<String>> pairs = new ArrayList<>();
        for (int column = 0; column < row.cells().size(); column++) {
            if (!row.cells().get(column).isEmpty()) {
                pairs.add(List.of(
                        TableRow.HEADINGS.get(column), row.cells().get(column).words()));
            }
        }
        List<String> lines = new ArrayList<>(align(pairs));
        if (!row.contents().isEmpty()) {
            lines.add("");
            row.contents().forEach(entry -> lines.add(entry.line().words()));
        }
        return String.join("\n", lines);
    }

    /** Pads each cell to the width of its column. */
    static List<String> align(List<List<String>> rows) {
        int[] widths = new int[rows.get(0).size()];
        for (List<String> row : rows) {
            Arrays.setAll(widths, column -> Math.max(widths[column], width(row.get(column))));
        }
        List<String> lines = new ArrayList<>();
        for (List<String> row : rows) {
            StringBuilder line = new StringBuilder();
            for (int column = 0; column < widths.length; column++) {
                String cell = row.get(column);
                line.append(cell)
                        .append(" ".repeat(widths[column] - width(cell)))
                        .append(GAP);
            }
            lines.add(line.toString().stripTrailing());
        }
        return lines;
    }

    private static List<String> grid(List<TableRow> rows) {
        if (rows.isEmpty()) {
            return List.of();
        }
        List<List<String>> cells = new ArrayList<>(List.of(rows.get(0).headings()));
        for (TableRow row : rows) {
            cells.add(row.cells().stream().map(Text::words).toList());
        }
        return align(cells);
    }

    private static int width(String text) {
        return text.codePointCount(0, text.length());
    }
}
