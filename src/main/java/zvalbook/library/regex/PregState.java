package zvalbook.library.regex;

import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import zvalbook.heap.Edges;
import zvalbook.heap.Heap;
import zvalbook.heap.PhpArray;
import zvalbook.heap.PhpString;
import zvalbook.heap.Value;
import zvalbook.regex.match.Matcher;
import zvalbook.vm.LibraryState;
import zvalbook.vm.Vm;
import zvalbook.vm.bind.Call;

/** What the preg functions of one VM share: the compiled patterns, the matcher and the last error. */
final class PregState implements LibraryState {
    private static final PhpString PAIR_LABEL = PhpString.permanent("unmatched group");
    private static final int CACHED_PATTERNS = 4096;

    /** The values of preg_last_error(), by ordinal. */
    enum Failure {
        NONE("No error"),
        INTERNAL("Internal error"),
        BACKTRACK_LIMIT("Backtrack limit exhausted"),
        RECURSION_LIMIT("Recursion limit exhausted"),
        BAD_UTF8("Malformed UTF-8 characters, possibly incorrectly encoded"),
        BAD_UTF8_OFFSET("The offset did not correspond to the beginning of a valid UTF-8 code point"),
        JIT_STACK_LIMIT("JIT stack limit exhausted");

        final String message;

        Failure(String message) {
            this.message = message;
        }
    }

    /** One is enough, since no PHP code runs between a search and the reading of its groups. */
    final Matcher matcher;

    final PcreSettings settings;
    Failure lastFailure = Failure.NONE;

    /** Whether a preg_replace_callback() has PHP's one preallocated block of match data. */
    boolean sharedMatchDataTaken;

    /** The interned string that was last scanned as UTF-8, since such a string cannot be marked as valid. */
    @Nullable
    PhpString validLiteral;

    /** The keys are uncounted. A string caches its hash, so a lookup reads a pattern's bytes at most to compare them. */
    private final Map<PhpString, CompiledPattern> patterns = new LinkedHashMap<>();

    private final Map<Value, PhpArray> unmatchedPairs = new LinkedHashMap<>();

    private PregState(Vm vm) {
        matcher = new Matcher(vm::pollInterrupt);
        settings = PcreSettings.of(vm);
    }

    static PregState of(Call call) {
        Vm vm = call.vm();
        return vm.state(PregState.class, () -> new PregState(vm));
    }

    /** Warns and returns null if the pattern is faulty. */
    @Nullable
    CompiledPattern compile(Call call, PhpString text) {
        CompiledPattern pattern = patterns.get(text);
        if (pattern == null) {
            pattern = compileAndKeep(call, text);
        }
        lastFailure = pattern == null ? Failure.INTERNAL : Failure.NONE;
        return pattern;
    }

    private @Nullable CompiledPattern compileAndKeep(Call call, PhpString text) {
        CompiledPattern pattern;
        try {
            pattern = new CompiledPattern(text.toString(), settings.jit());
        } catch (PatternError e) {
            call.warn(e.getMessage());
            return null;
        }
        if (pattern.defeatsJit) {
            call.warn("JIT compilation failed: feature is not supported by the JIT compiler");
        }
        if (patterns.size() >= CACHED_PATTERNS) {
            forgetOldest(call.heap());
        }
        CompiledPattern fromHandler =
                patterns.putIfAbsent(text.isInterned() ? text : PhpString.permanent(text.toString()), pattern);
        return fromHandler == null ? pattern : fromHandler;
    }

    /** A full cache loses an eighth of its patterns (pcre_clean_cache). */
    private void forgetOldest(Heap heap) {
        Iterator<CompiledPattern> oldest = patterns.values().iterator();
        for (int left = CACHED_PATTERNS / 8; left > 0 && oldest.hasNext(); ) {
            CompiledPattern pattern = oldest.next();
            if (pattern.users == 0) {
                pattern.freeNames(heap);
                oldest.remove();
                left--;
            }
        }
    }

    /** The owned pair of null or an empty string and the offset -1, which all groups that took no part share. */
    PhpArray unmatchedPair(Heap heap, Value text) {
        return unmatchedPairs
                .computeIfAbsent(text, absent -> Matches.pair(heap, absent, Matcher.UNSET))
                .retain();
    }

    @Override
    public void listEdges(Edges edges) {
        unmatchedPairs.values().forEach(pair -> edges.addIfSet(Edges.Kind.INTERNAL, PAIR_LABEL, pair));
        patterns.values().forEach(pattern -> pattern.listEdges(edges));
    }
}
