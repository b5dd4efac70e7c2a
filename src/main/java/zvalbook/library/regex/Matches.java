package zvalbook.library.regex;

import org.jspecify.annotations.Nullable;
import zvalbook.heap.ArrayStorage;
import zvalbook.heap.Heap;
import zvalbook.heap.PhpArray;
import zvalbook.heap.PhpInt;
import zvalbook.heap.PhpString;
import zvalbook.heap.Tag;
import zvalbook.heap.Value;
import zvalbook.heap.alloc.Scratch;
import zvalbook.library.regex.PregState.Failure;
import zvalbook.library.strings.Utf8;
import zvalbook.regex.match.MatchLimits;
import zvalbook.regex.match.MatchOutcome;
import zvalbook.regex.match.Matcher;

/**
 * The matches of a pattern in a subject, one after another, and the groups of the current one as PHP values. The groups
 * can be read only until PHP code runs. Hold it in a try-with-resources statement.
 */
final class Matches implements AutoCloseable {
    /** PHP keeps one block of match data for this many groups. A call that cannot use it allocates its own. */
    private static final int SHARED_GROUPS = 32;

    private static final int MATCH_DATA_BYTES = 120;
    private static final int GROUP_BYTES = 16;

    /** What PCRE2's interpreter first takes for its frames, from the allocator of the match data. */
    private static final int FRAMES_BYTES = 20480;

    private final PregState state;
    private final Heap heap;
    private final CompiledPattern pattern;
    private final Matcher matcher;
    private final @Nullable Scratch matchData;
    private @Nullable Scratch frames;
    private boolean holdsSharedMatchData;
    private PhpString subject = PhpString.EMPTY;
    private int position;
    private boolean afterEmptyMatch;
    private boolean failed;

    Matches(PregState state, Heap heap, CompiledPattern pattern) {
        this.state = state;
        this.heap = heap;
        this.pattern = pattern;
        matcher = state.matcher;
        boolean canShare = !state.sharedMatchDataTaken && pattern.groups <= SHARED_GROUPS;
        matchData = canShare || state.cachesOnHeap
                ? null
                : heap.scratch(MATCH_DATA_BYTES + (long) GROUP_BYTES * pattern.groups);
        pattern.users++;
    }

    /** For a function that calls PHP code between matches, which may use the preg functions itself. */
    void reserveMatchData() {
        holdsSharedMatchData = matchData == null;
        state.sharedMatchDataTaken |= holdsSharedMatchData;
    }

    @Override
    public void close() {
        if (--pattern.users == 0 && state.cachesOnHeap) {
            pattern.freeNames(heap);
        }
        if (holdsSharedMatchData) {
            state.sharedMatchDataTaken = false;
        }
        if (frames != null) {
            frames.close();
        }
        if (matchData != null) {
            matchData.close();
        }
    }

    /** Starts on a borrowed subject, at an offset that is within it. */
    void begin(PhpString newSubject, int offset) {
        subject = newSubject;
        position = offset;
        afterEmptyMatch = false;
        if (offset > 0 && isInsideCharacter(offset)) {
            fail(Failure.BAD_UTF8_OFFSET);
        } else if (pattern.isUtf8 && !subject.isKnownUtf8() && subject != state.validLiteral && !isValidUtf8()) {
            fail(Failure.BAD_UTF8);
        }
    }

    /** A valid subject is marked, so that a loop over its offsets stays linear. What no match can see may be invalid. */
    private boolean isValidUtf8() {
        if (Utf8.isValid(subject.bytes(), 0, subject.length())) {
            subject.markUtf8();
            if (subject.isInterned() && position > 0) {
                state.validLiteral = subject;
            }
            return true;
        }
        int from = position;
        for (int i = 0; i < pattern.longestLookbehind && from > 0; i++) {
            from = pattern.program.encoding().previous(subject.bytes(), from);
        }
        return from > 0 && Utf8.isValid(subject.bytes(), from, subject.length());
    }

    /** Whether matching ended with an error, which preg_last_error() tells. */
    boolean failed() {
        return failed;
    }

    /** After an empty match, a longer one at the same place is looked for before the search moves on. */
    boolean next() {
        if (failed) {
            return false;
        }
        byte[] text = subject.bytes();
        int length = subject.length();
        if (afterEmptyMatch) {
            useInterpreter();
            if (found(searchNonEmpty())) {
                return true;
            }
            if (failed || position == length) {
                return false;
            }
            do {
                position++;
            } while (isInsideCharacter(position));
        }
        if (!pattern.program.countsAsJit()) {
            useInterpreter();
        }
        return found(matcher.search(pattern.program, text, length, position, state.settings.limits()));
    }

    /** PHP leaves this search to PCRE2's interpreter. That shows only at a limit, so only then is it compiled so. */
    private MatchOutcome searchNonEmpty() {
        MatchLimits limits = state.settings.limits();
        MatchOutcome outcome =
                matcher.searchNonEmptyAt(pattern.program, subject.bytes(), subject.length(), position, limits);
        return outcome == MatchOutcome.MATCH || outcome == MatchOutcome.NO_MATCH
                ? outcome
                : matcher.searchNonEmptyAt(pattern.withoutJit(), subject.bytes(), subject.length(), position, limits);
    }

    private void useInterpreter() {
        if (matchData != null && frames == null) {
            frames = heap.scratch(FRAMES_BYTES);
        }
    }

    private boolean found(MatchOutcome outcome) {
        if (outcome == MatchOutcome.MATCH) {
            position = matcher.end(0);
            afterEmptyMatch = matcher.start(0) == position;
        } else if (outcome != MatchOutcome.NO_MATCH) {
            fail(
                    switch (outcome) {
                        case STEP_LIMIT -> Failure.BACKTRACK_LIMIT;
                        case DEPTH_LIMIT -> Failure.RECURSION_LIMIT;
                        case JIT_STACK_LIMIT -> Failure.JIT_STACK_LIMIT;
                        default -> Failure.INTERNAL;
                    });
        }
        return outcome == MatchOutcome.MATCH;
    }

    boolean isSet(int group) {
        return group < pattern.groups && matcher.end(group) != Matcher.UNSET;
    }

    int start(int group) {
        return matcher.start(group);
    }

    int end(int group) {
        return matcher.end(group);
    }

    /** The number of groups up to the last that took part in the match. */
    int groupsSet() {
        int count = pattern.groups;
        while (!isSet(count - 1)) {
            count--;
        }
        return count;
    }

    /** The name that a verb such as (*MARK) gave to the match; owned. */
    @Nullable
    PhpString mark() {
        return matcher.mark() == null ? null : heap.newString(matcher.mark());
    }

    /** A group's text, or with the flag for it a pair of text and offset; owned. */
    Value group(int group, long flags) {
        boolean withOffset = (flags & Matching.PREG_OFFSET_CAPTURE) != 0;
        if (!isSet(group)) {
            Value nothing = (flags & Matching.PREG_UNMATCHED_AS_NULL) != 0 ? Tag.NULL : PhpString.EMPTY;
            return withOffset ? state.unmatchedPair(heap, nothing) : nothing;
        }
        PhpString text = heap.string(subject.bytes(), start(group), end(group));
        return withOffset ? pair(heap, text, start(group)) : text;
    }

    static PhpArray pair(Heap heap, Value ownedText, int offset) {
        PhpArray pair = heap.newPackedArray(2);
        pair.append(ownedText);
        pair.append(PhpInt.of(offset));
        return pair;
    }

    /** The groups in a new, owned array. */
    PhpArray groups(long flags) {
        return addGroups(heap.newArray(groupsSet() + (matcher.mark() == null ? 0L : 1L)), flags);
    }

    /** Adds the groups to an array, as preg_match() gives them. A shared name goes to a group that took part. */
    PhpArray addGroups(PhpArray array, long flags) {
        int count = (flags & Matching.PREG_UNMATCHED_AS_NULL) != 0 ? pattern.groups : groupsSet();
        for (int group = 0; group < count; group++) {
            PhpString name = pattern.nameOf(group);
            boolean isOutranked = name != null && !isSet(group) && array.find(name) != PhpArray.NONE;
            add(array, isOutranked ? null : name, group(group, flags));
        }
        addMark(heap, array, mark());
        return array;
    }

    /** Files a value under a group's name, if it has one, and under its number. */
    static void add(PhpArray array, @Nullable PhpString name, Value owned) {
        if (name != null) {
            array.put(name, owned.retain());
        }
        array.append(owned);
    }

    /** Each array gets a key of its own, as from add_assoc_string. */
    static void addMark(Heap heap, PhpArray array, @Nullable Value owned) {
        if (owned != null) {
            ArrayStorage.makeHashed(array);
            PhpString key = heap.newString("MARK");
            array.put(key, owned);
            heap.releaseTemporary(key);
        }
    }

    private boolean isInsideCharacter(int offset) {
        return pattern.isUtf8 && offset < subject.length() && Utf8.isContinuation(subject.byteAt(offset));
    }

    private void fail(Failure failure) {
        failed = true;
        state.lastFailure = failure;
    }
}
