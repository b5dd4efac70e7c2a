package zvalbook.library.regex;

import java.util.LinkedHashMap;
import java.util.Map;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import zvalbook.heap.Edges;
import zvalbook.heap.Heap;
import zvalbook.heap.PhpArray;
import zvalbook.heap.PhpString;
import zvalbook.heap.Value;
import zvalbook.profile.Behaviour;
import zvalbook.regex.match.Matcher;
import zvalbook.vm.LibraryState;
import zvalbook.vm.Vm;
import zvalbook.vm.runtime.bind.Call;

/** What the preg functions of one VM share: the compiled patterns, the matcher and the last error. */
final class PregState implements LibraryState {
    private static final PhpString PAIR_LABEL = PhpString.permanent("unmatched group");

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

    /** Such a version also makes the names of groups for each call, and has its match data elsewhere. */
    final boolean cachesOnHeap;

    private final PatternCache patterns;
    private final Map<Value, PhpArray> unmatchedPairs = new LinkedHashMap<>();

    private PregState(Vm vm) {
        matcher = new Matcher(vm::pollInterrupt);
        settings = PcreSettings.of(vm);
        patterns = new PatternCache(vm.heap());
        cachesOnHeap = vm.heap().profile().has(Behaviour.PATTERN_CACHE_IS_ON_HEAP);
    }

    static PregState of(Call call) {
        return call.state(PregState.class, () -> new PregState(call.vm()));
    }

    /** Warns and returns null if the pattern is faulty. */
    @Nullable
    CompiledPattern compile(Call call, PhpString text) {
        return compile(call, text, null);
    }

    /** Without a listener for it, a problem with the pattern is a warning. */
    @Nullable
    CompiledPattern compile(Call call, PhpString text, @Nullable Consumer<String> onProblem) {
        CompiledPattern pattern = patterns.find(text);
        if (pattern == null) {
            pattern = compileAndKeep(call, text, onProblem == null ? call::warn : onProblem);
        }
        lastFailure = pattern == null ? Failure.INTERNAL : Failure.NONE;
        return pattern;
    }

    private @Nullable CompiledPattern compileAndKeep(Call call, PhpString text, Consumer<String> onProblem) {
        PhpString key = text.isInterned() ? text : PhpString.permanent(text.toString());
        CompiledPattern pattern;
        try {
            pattern = new CompiledPattern(key, call.heap().profile(), settings.jit());
        } catch (PatternError e) {
            onProblem.accept(e.getMessage());
            return null;
        }
        if (pattern.defeatsJit) {
            call.warn("JIT compilation failed: feature is not supported by the JIT compiler");
        }
        return patterns.add(text, pattern);
    }

    /** The owned pair of null or an empty string and the offset -1, which all groups that took no part share. */
    PhpArray unmatchedPair(Heap heap, Value text) {
        return unmatchedPairs
                .computeIfAbsent(text, absent -> Matches.pair(heap, absent, Matcher.UNSET))
                .retain();
    }

    @Override
    public String purpose() {
        return "regex cache";
    }

    @Override
    public void listEdges(Edges edges) {
        unmatchedPairs.values().forEach(pair -> edges.addIfSet(Edges.Kind.INTERNAL, PAIR_LABEL, pair));
        patterns.listEdges(edges);
    }
}
