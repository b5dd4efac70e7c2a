package zvalbook.notebook.magics;

import zvalbook.notebook.cell.Frontend;

/** A magic with two percent signs, which stands on a cell's first line and decides what becomes of its code. */
public interface CellMagic extends Magic {
    /** The PHP below the magic, with its lines numbered as in the cell, which is called {@code name}. */
    record Code(String php, String name) {}

    /** Returns whether the magics at the end of the cell should follow. {@link MagicHost#runPhp} runs the code as usual. */
    boolean run(Code code, MagicHost session, Frontend frontend);

    @Override
    default Runnable prepare(String argument, MagicHost session, Frontend frontend) {
        requireNoArgument(argument);
        return () -> {};
    }
}
