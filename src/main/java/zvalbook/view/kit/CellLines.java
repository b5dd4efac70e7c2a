package zvalbook.view.kit;

/** The lines of the notebook's cells, for the views that quote them. */
public interface CellLines {
    /** A line of a cell, counted from 1; empty if there is none, as for a line of an included file. */
    String line(String cell, int number);
}
