package zvalbook.view.kit;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Sets the table in aligned columns, for consoles and for exports that take no HTML. */
public final class PlainTable {
    private static final String GAP = "  ";
    private static final String DOT = " · ";

    /** Longer lines are broken where that is possible, since a terminal or a page would break them in mid-word. */
    private static final int WIDTH = 100;

    private PlainTable() {}

    public static String of(Table table) {
        List<String> lines = new ArrayList<>(grid(table.rows()));
        for (Table.Section section : table.sections()) {
            if (section.open()) {
                lines.add(section.title());
                lines.addAll(grid(section.rows()));
            } else if (section.aside()) {
                lines.add(section.title());
            } else {
                Stream<String> names =
                        section.rows().stream().map(row -> row.symbol().words());
                lines.add(section.title() + ": " + names.collect(Collectors.joining(", ")));
            }
        }
        table.notes().forEach(note -> lines.add(note.words()));
        lines.addAll(filled(table.footer()));
        return String.join("\n", lines);
    }

    /** One row with its headings down the side, and then its contents. */
    public static String upright(TableRow row) {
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
    public static List<String> align(List<List<String>> rows) {
        int[] widths = new int[rows.get(0).size()];
        for (List<String> row : rows) {
            Arrays.setAll(widths, column -> Math.max(widths[column], TextWidth.columns(row.get(column))));
        }
        List<String> lines = new ArrayList<>();
        for (List<String> row : rows) {
            StringBuilder line = new StringBuilder();
            for (int column = 0; column < widths.length; column++) {
                String cell = row.get(column);
                line.append(cell)
                        .append(" ".repeat(widths[column] - TextWidth.columns(cell)))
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
        List<String> lines = new ArrayList<>();
        List<String> aligned = align(cells);
        for (int row = 0; row < cells.size(); row++) {
            String line = aligned.get(row);
            String change = row > 0 && cells.get(row).size() > TableRow.CHANGE
                    ? cells.get(row).get(TableRow.CHANGE)
                    : "";
            if (TextWidth.columns(line) > WIDTH && !change.isEmpty()) {
                lines.add(line.substring(0, line.lastIndexOf(change)).stripTrailing());
                lines.add(GAP + "this cell: " + change);
            } else {
                lines.add(line);
            }
            if (row > 0) {
                rows.get(row - 1).difference().forEach(text -> lines.add(GAP + text.words()));
            }
        }
        return lines;
    }

    private static List<String> filled(List<Text> figures) {
        List<String> lines = new ArrayList<>();
        for (Text figure : figures) {
            int last = lines.size() - 1;
            if (last >= 0 && TextWidth.columns(lines.get(last) + DOT + figure.words()) <= WIDTH) {
                lines.set(last, lines.get(last) + DOT + figure.words());
            } else {
                lines.add(figure.words());
            }
        }
        return lines;
    }
}
