package zvalbook.view.measure;

import java.util.List;
import org.jspecify.annotations.Nullable;
import zvalbook.inspect.trace.SnippetCost;

/**
 * One run of a snippet.
 *
 * @param cost null if it has no figures
 * @param shortfall why it has none
 */
public record Trial(@Nullable SnippetCost cost, String shortfall, Remarks remarks) {
    public static final String SET_UP_ADVICE =
            "Snippets do not see the notebook's variables: make them in the set-up, above the first // --- line.";

    /**
     * What a reader of the figures should know.
     *
     * @param output with its warnings
     * @param read the notebook's variables that it read, in vain
     * @param tested those that it used in a way that also suits a variable that is not set
     * @param classesLoaded how many classes were autoloaded for it beforehand
     */
    public record Remarks(
            String output,
            boolean isOutputCut,
            boolean hasWarnings,
            List<String> read,
            List<String> tested,
            int classesLoaded,
            boolean wroteFiles) {}

    /** A trial, and the words that tell it from the others. */
    public record Labelled(String label, Trial trial) {}

    /** Of a run that did not take place, or of which nothing is left. */
    public static Trial without(String shortfall) {
        return new Trial(null, shortfall, new Remarks("", false, false, List.of(), List.of(), 0, false));
    }
}
