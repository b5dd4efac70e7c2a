package zvalbook.notebook;

import java.util.List;
import zvalbook.view.HelpTable;

/** A command to the notebook rather than to PHP. To add one, implement this and list it in {@link Magics}. */
interface Magic {
    /** With its percent sign. */
    String name();

    HelpTable.Topic help();

    /**
     * Checks the argument, before any part of the cell has run, and returns the work to do when the magic's turn comes.
     * Either step may throw {@link MagicError}.
     */
    Runnable prepare(String argument, Session session, Frontend frontend);

    /** The words that Tab offers as arguments, besides variables. */
    default List<String> keywords() {
        return List.of();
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
