package zvalbook.notebook.magics;

import java.util.List;
import zvalbook.notebook.cell.Frontend;

/** A magic with two percent signs, which stands on a cell's first line and decides what becomes of its code. */
public interface CellMagic extends Magic {
    /**
     * What stands in the magic's cell.
     *
     * @param php the code, with its lines numbered as in the cell
     * @param name what the cell is called
     * @param argument the rest of the magic's line
     * @param claims the arguments of its {@code %expect} lines, for a magic that {@link #judgesClaims}
     */
    record Code(String php, String name, String argument, List<String> claims) {}

    /** Whether it takes over the cell's {@code %expect} lines too. */
    default boolean judgesClaims() {
        return false;
    }

    /** Returns whether the magics at the end of the cell should follow. {@link MagicHost#runPhp} runs the code as usual. */
    boolean run(Code code, MagicHost session, Frontend frontend);

    @Override
    default Runnable prepare(String argument, MagicHost session, Frontend frontend) {
        requireNoArgument(argument);
        return () -> {};
    }
}
