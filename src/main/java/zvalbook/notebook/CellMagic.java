package zvalbook.notebook;

/** A magic with two percent signs, which stands on a cell's first line and decides what becomes of its code. */
interface CellMagic extends Magic {
    /** The PHP below the magic, with its lines numbered as in the cell, which is called {@code name}. */
    record Code(String php, String name) {}

    /** Returns whether the magics at the end of the cell should follow. {@link Session#runPhp} runs the code as usual. */
    boolean run(Code code, Session session, Frontend frontend);

    @Override
    default Runnable prepare(String argument, Session session, Frontend frontend) {
        requireNoArgument(argument);
        return () -> {};
    }
}
