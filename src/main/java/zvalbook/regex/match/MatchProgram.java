package zvalbook.regex.match;

import java.util.List;
import zvalbook.regex.unicode.Encoding;

/**
 * A compiled pattern. It never changes, so any number of matchers may share it.
 *
 * @param rememberedRuns how many repeats have a place in {@link FailedRuns}
 * @param marks the names that its verbs give, in Latin-1
 * @param skipsInsideCrlf whether a search passes over the place between a CR and an LF
 * @param limits its own, which can only lower the caller's
 * @param countsAsJit whether it counts steps and stack as PCRE2's JIT does, or as its interpreter does
 */
public record MatchProgram(
        Step entry,
        Step[] instructions,
        int registers,
        int rememberedRuns,
        List<String> marks,
        StartHints hints,
        Encoding encoding,
        boolean skipsInsideCrlf,
        boolean refusesEmpty,
        boolean refusesEmptyAtStart,
        MatchLimits limits,
        boolean countsAsJit) {
    public MatchProgram {
        for (int i = 0; i < instructions.length; i++) {
            instructions[i].index = i;
        }
    }

    /** The place in {@link FailedRuns} of the repeat with which every match starts, if there is one. */
    int leadingRun() {
        Step first = entry;
        while (first.passesTo() != null) {
            first = first.passesTo();
        }
        return first instanceof Repeats.Repeat repeat ? repeat.run.slot() : Repeats.NOT_REMEMBERED;
    }
}
