package zvalbook.library.regex;

import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import zvalbook.heap.Edges;
import zvalbook.heap.Heap;
import zvalbook.heap.PhpArray;
import zvalbook.heap.PhpString;
import zvalbook.heap.Value;
import zvalbook.library.strings.Utf8;
import zvalbook.vm.LibraryState;
import zvalbook.vm.bind.Call;

/** What the preg functions of one VM remember: compiled patterns and the last error. */
final class PregState implements LibraryState {
    private static final PhpString PAIR_LABEL = PhpString.permanent("unmatched group");
    private static final PhpString NAME_LABEL = PhpString.permanent("group name");
    private static final int CACHED_PATTERNS = 4096;

    /** The values of preg_last_error(), by ordinal. */
    enum Failure {
        NONE("No error"),
        INTERNAL("Internal error"),
        BACKTRACK_LIMIT("Backtrack limit exhausted"),
        RECURSION_LIMIT("Recursion limit exhausted"),
        BAD_UTF8("Malformed UTF-8 characters, possibly incorrectly encoded"),
        BAD_UTF8_OFFSET("The offset did not correspond to the beginning of a valid UTF-8 code point");

        final String message;

        Failure(String message) {
            this.message = message;
        }
    }

    private final Map<String, CompiledPattern> patterns = new HashMap<>();
    private final Map<Value, PhpArray> unmatchedPairs = new LinkedHashMap<>();
    private Failure lastFailure = Failure.NONE;
    private @Nullable PhpString validSubject;
    private int validSubjectHash;

    private PregState() {}

    static PregState of(Call call) {
        return call.state(PregState.class, PregState::new);
    }

    /** Warns and returns null if the pattern is faulty. */
    static @Nullable CompiledPattern compile(Call call, PhpString pattern) {
        PregState state = of(call);
        if (state.patterns.size() == CACHED_PATTERNS) {
            state.patterns.values().forEach(each -> each.heldNames().forEach(call.heap()::release));
            state.patterns.clear();
        }
        try {
            CompiledPattern compiled = state.patterns.computeIfAbsent(pattern.toString(), CompiledPattern::new);
            state.lastFailure = Failure.NONE;
            return compiled;
        } catch (PatternError e) {
            call.warn(e.getMessage());
            state.lastFailure = Failure.INTERNAL;
            return null;
        }
    }

    /** The owned pair of null or an empty string and the offset -1, which all groups that took no part share. */
    PhpArray unmatchedPair(Heap heap, Value text) {
        return unmatchedPairs
                .computeIfAbsent(text, absent -> Matches.pair(heap, absent, Matches.UNSET))
                .retain();
    }

    @Override
    public void listEdges(Edges edges) {
        unmatchedPairs.values().forEach(pair -> edges.addIfSet(Edges.Kind.INTERNAL, PAIR_LABEL, pair));
        for (CompiledPattern pattern : patterns.values()) {
            pattern.heldNames().forEach(name -> edges.addIfSet(Edges.Kind.INTERNAL, NAME_LABEL, name));
        }
    }

    Failure lastFailure() {
        return lastFailure;
    }

    void fail(Failure failure) {
        lastFailure = failure;
    }

    /** Remembers the last good subject, so that a loop which matches at one offset after another stays linear. */
    boolean isValidUtf8(PhpString subject, int from) {
        if (subject == validSubject && subject.hashCode() == validSubjectHash) {
            return true;
        }
        if (!Utf8.isValid(subject.bytes(), 0, subject.length())) {
            return from > 0 && Utf8.isValid(subject.bytes(), from, subject.length());
        }
        validSubject = subject;
        validSubjectHash = subject.hashCode();
        return true;
    }
}
