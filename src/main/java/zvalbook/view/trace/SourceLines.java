package zvalbook.view.trace;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;
import zvalbook.inspect.trace.Trace;
import zvalbook.view.kit.Bytes;
import zvalbook.view.kit.CellLines;

/** The code that a trace ran: that of its own cell, of earlier cells and of included files. */
public final class SourceLines {
    private final String cell;
    private final CellLines cells;
    private final UnaryOperator<String> includedSources;
    private final Map<String, List<String>> files = new HashMap<>();

    /** The source of an included file is given by its path, both in Latin-1. */
    public SourceLines(String cell, CellLines cells, UnaryOperator<String> includedSources) {
        this.cell = cell;
        this.cells = cells;
        this.includedSources = includedSources;
    }

    public boolean isTracedCell(String file) {
        return file.equals(cell);
    }

    /** Empty if it is not known, as for code that was given to eval(). */
    public String codeAt(Trace.Place place) {
        List<String> file = files.computeIfAbsent(
                place.file(), path -> includedSources.apply(path).lines().toList());
        if (file.isEmpty()) {
            return cells.line(place.file(), place.line());
        }
        return place.line() <= file.size() ? Bytes.decode(file.get(place.line() - 1)) : "";
    }

    /** Without its folders, which differ from machine to machine. */
    String nameOf(String file) {
        return file.endsWith("eval()'d code") ? "eval" : Bytes.readable(file.substring(file.lastIndexOf('/') + 1));
    }

    /** The number of a line, after its file unless that is the traced cell. */
    public String nameOf(Trace.Place place) {
        return (isTracedCell(place.file()) ? "" : nameOf(place.file()) + ":") + place.line();
    }
}
