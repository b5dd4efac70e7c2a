package zvalbook.library.regex;

import java.util.Arrays;
import org.joni.Matcher;
import org.joni.Option;
import org.joni.Regex;
import org.joni.Region;
import org.jspecify.annotations.Nullable;
import zvalbook.heap.Heap;
import zvalbook.heap.PhpArray;
import zvalbook.heap.PhpInt;
import zvalbook.heap.PhpString;
import zvalbook.heap.Tag;
import zvalbook.heap.Value;
import zvalbook.library.strings.Utf8;
import zvalbook.vm.bind.Call;

/** The matches of a pattern in a subject, one after another, and the groups of the current one as PHP values. */
final class Matches {
    static final int UNSET = -1;

    /**
     * PCRE gives up after a million steps of backtracking. Joni cannot count steps, so a search that has taken
     * hundreds of times as long as those would fails in the same way.
     */
    private static final long PATIENCE_NANOS = 3_000_000_000L;

    private final Call call;
    private final CompiledPattern pattern;
    private final PhpString subject;
    private final Matcher searcher;
    private final int[] starts;
    private final int[] ends;
    private @Nullable Matcher advancer;
    private int position;
    private boolean afterEmptyMatch;
    private boolean failed;

    Matches(Call call, CompiledPattern pattern, PhpString subject, long offset) {
        this.call = call;
        this.pattern = pattern;
        this.subject = subject;
        searcher = matcher(pattern.regex());
        starts = new int[pattern.groups().count()];
        ends = new int[starts.length];
        position = (int) (offset < 0 ? Math.max(subject.length() + offset, 0) : Math.min(offset, subject.length()));
        if (offset > subject.length()) {
            fail(PregState.Failure.INTERNAL);
        } else if (position > 0 && isInsideCharacter(position)) {
            fail(PregState.Failure.BAD_UTF8_OFFSET);
        } else if (pattern.isUtf8() && !PregState.of(call).isValidUtf8(subject, position)) {
            fail(PregState.Failure.BAD_UTF8);
        }
    }

    /** Whether matching ended with an error, which preg_last_error() tells. */
    boolean failed() {
        return failed;
    }

    boolean next() {
        if (failed) {
            return false;
        }
        if (afterEmptyMatch) {
            if (advancer == null) {
                advancer = matcher(pattern.advancing());
            }
            if (run(advancer, true)) {
                return true;
            }
            if (failed || position == subject.length()) {
                return false;
            }
            do {
                position++;
            } while (isInsideCharacter(position));
        }
        return run(searcher, pattern.isAnchored());
    }

    private boolean run(Matcher matcher, boolean anchored) {
        call.vm().pending().stopWith(matcher::interrupt);
        call.pollInterrupt();
        // A search whose range is one position tries only there, and unlike match() it starts the clock.
        int result = matcher.search(position, anchored ? position : subject.length(), Option.NONE);
        call.vm().pending().stopWith(null);
        if (result == Matcher.INTERRUPTED) {
            call.pollInterrupt();
            fail(PregState.Failure.BACKTRACK_LIMIT);
        }
        if (result < 0) {
            return false;
        }
        Arrays.fill(starts, UNSET);
        Region region = matcher.getEagerRegion();
        for (int slot = 0; slot < pattern.groups().slotCount(); slot++) {
            if (region.getBeg(slot) >= 0) {
                starts[pattern.groups().numberOf(slot)] = region.getBeg(slot);
                ends[pattern.groups().numberOf(slot)] = region.getEnd(slot);
            }
        }
        afterEmptyMatch = starts[0] == ends[0];
        position = ends[0];
        return true;
    }

    int start(int group) {
        return group < starts.length ? starts[group] : UNSET;
    }

    int end(int group) {
        return ends[group];
    }

    /** The number of groups up to the last that took part in the match. */
    int groupsSet() {
        int count = starts.length;
        while (starts[count - 1] == UNSET) {
            count--;
        }
        return count;
    }

    /** A group's text, or with the flag for it a pair of text and offset; owned. */
    Value group(int group, long flags) {
        boolean withOffset = (flags & Matching.PREG_OFFSET_CAPTURE) != 0;
        if (starts[group] == UNSET) {
            Value nothing = (flags & Matching.PREG_UNMATCHED_AS_NULL) != 0 ? Tag.NULL : PhpString.EMPTY;
            return withOffset ? PregState.of(call).unmatchedPair(call.heap(), nothing) : nothing;
        }
        PhpString text = call.heap().string(subject.bytes(), starts[group], ends[group]);
        return withOffset ? pair(call.heap(), text, starts[group]) : text;
    }

    static PhpArray pair(Heap heap, Value ownedText, int offset) {
        PhpArray pair = heap.newPackedArray(2);
        pair.append(ownedText);
        pair.append(PhpInt.of(offset));
        return pair;
    }

    /** Adds the groups to an array, as preg_match() gives them. A shared name goes to a group that took part. */
    PhpArray addGroups(PhpArray array, long flags) {
        int count = (flags & Matching.PREG_UNMATCHED_AS_NULL) != 0 ? starts.length : groupsSet();
        for (int group = 0; group < count; group++) {
            PhpString name = pattern.nameOf(call.heap(), group);
            boolean isOutranked = starts[group] == UNSET && name != null && array.find(name) != PhpArray.NONE;
            add(array, isOutranked ? null : name, group(group, flags));
        }
        return array;
    }

    /** Files a value under a group's name, if it has one, and under its number. */
    static void add(PhpArray array, @Nullable PhpString name, Value owned) {
        if (name != null) {
            array.put(name, owned.retain());
        }
        array.append(owned);
    }

    private Matcher matcher(Regex regex) {
        return regex.matcher(subject.bytes(), 0, subject.length(), PATIENCE_NANOS);
    }

    private boolean isInsideCharacter(int offset) {
        return pattern.isUtf8() && offset < subject.length() && Utf8.isContinuation(subject.byteAt(offset));
    }

    private void fail(PregState.Failure failure) {
        failed = true;
        PregState.of(call).fail(failure);
    }
}
