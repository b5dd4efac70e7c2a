package zvalbook.view.reports;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What came of a replay on real PHP.
 *
 * @param phpVersion null if the program never answered as PHP does
 * @param warnings sentences on what the replay left out, or on how to read it
 * @param fileCalls the calls to file functions whose results PHP took from the notebook
 */
public record Verification(
        @Nullable String phpVersion,
        List<Cell> cells,
        List<Difference> differences,
        List<String> warnings,
        long fileCalls) {
    public Verification {
        cells = List.copyOf(cells);
        differences = List.copyOf(differences);
        warnings = List.copyOf(warnings);
    }

    /** A cell that PHP ran to its end. */
    public record Cell(String name, Output output, Tally types, Tally refcounts) {}

    /** How a cell's output compares, with its warnings and its exception. */
    public enum Output {
        BOTH_EMPTY,
        SAME,
        /** It was too long to be compared to its end. */
        SAME_START,
        /** PHP's shows the replay's own work, as a backtrace does. */
        NOT_COMPARED,
        DIFFERS
    }

    /** Facts of one kind. */
    public record Tally(int confirmed, int different, int notCompared) {
        public static final Tally NONE = new Tally(0, 0, 0);

        public Tally plus(Tally more) {
            return new Tally(confirmed + more.confirmed, different + more.different, notCompared + more.notCompared);
        }
    }

    /** One fact on which the two disagree. */
    public record Difference(String cell, String fact, String here, String inPhp) {}
}
