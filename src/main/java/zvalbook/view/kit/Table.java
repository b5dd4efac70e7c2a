package zvalbook.view.kit;

import java.util.List;

/** The table as it is to be set: the rows in view, the sections that fold, what was left out, and the footer. */
public record Table(List<TableRow> rows, List<Section> sections, List<Text> notes, List<Text> footer) {
    /** Rows under a title that opens and closes. Plain text names the rows of a closed one, unless it is an {@code aside}. */
    public record Section(String title, List<TableRow> rows, boolean open, boolean aside) {
        public Section(String title, List<TableRow> rows, boolean open) {
            this(title, rows, open, false);
        }

        public static Section aside(String title, List<TableRow> rows) {
            return new Section(title, rows, false, true);
        }
    }
}
