package zvalbook.notebook.magics.measure;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import zvalbook.notebook.TestNotebook.Outputs;

/** A row of the table of {@code %%compare}, as it is read from the plain text. */
public record Figures(long kept, long peak, long copies, long copied, long opcodes) {
    /** By label, in the table's order. */
    public static Map<String, Figures> in(Outputs outputs) {
        Map<String, Figures> rows = new LinkedHashMap<>();
        for (List<String> cells : rowsIn(outputs, 6)) {
            List<Long> numbers = cells.stream()
                    .skip(1)
                    .map(cell -> Long.valueOf(cell.split("[ ,]", 2)[0]))
                    .toList();
            rows.put(
                    cells.get(0),
                    new Figures(numbers.get(0), numbers.get(1), numbers.get(2), numbers.get(3), numbers.get(4)));
        }
        return rows;
    }

    /** The lines that have so many cells, and end in a number. */
    static List<List<String>> rowsIn(Outputs outputs, int columns) {
        return outputs.text()
                .lines()
                .map(line ->
                        Pattern.compile(" {2,}").splitAsStream(line.strip()).toList())
                .filter(cells ->
                        cells.size() == columns && cells.get(columns - 1).matches("\\d+( ×.*)?"))
                .filter(cells -> cells.get(columns - 2).matches("\\d+( ×.*)?"))
                .toList();
    }
}
