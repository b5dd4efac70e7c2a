package zvalbook.notebook.magics;

import java.util.List;
import zvalbook.notebook.cell.Frontend;
import zvalbook.notebook.cell.MagicError;
import zvalbook.view.reports.HelpTable;

/** A command to the notebook rather than to PHP. To add one, implement this and list it in {@code MagicCatalog}. */
public interface Magic {
    /** With its percent sign. */
    String name();

    HelpTable.Topic help();

    /**
     * Checks the argument, before any part of the cell has run, and returns the work to do when the magic's turn comes.
     * Either step may throw {@link MagicError}.
     */
    Runnable prepare(String argument, MagicHost session, Frontend frontend);

    /** The words that Tab offers as arguments, besides variables. */
    default List<String> keywords() {
        return List.of();
    }

    /** Whether Tab offers classes after this much of the argument. */
    default boolean takesClassAfter(String before) {
        return false;
    }

    /** Whether a cell that holds nothing else, or whose code this takes over, has no use for the table. */
    default boolean replacesTable() {
        return false;
    }

    default void requireNoArgument(String argument) {
        if (!argument.isEmpty()) {
            throw MagicError.usage(name() + " takes no argument, but got '" + argument + "'");
        }
    }
}
