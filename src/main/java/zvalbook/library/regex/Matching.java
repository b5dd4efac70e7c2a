package zvalbook.library.regex;

import org.jspecify.annotations.Nullable;
import zvalbook.heap.Heap;
import zvalbook.heap.PhpArray;
import zvalbook.heap.PhpInt;
import zvalbook.heap.PhpString;
import zvalbook.heap.Ref;
import zvalbook.heap.Tag;
import zvalbook.heap.Value;
import zvalbook.library.strings.TextBuffer;
import zvalbook.library.strings.Texts;
import zvalbook.library.support.StringBlocks;
import zvalbook.vm.runtime.bind.Builtin;
import zvalbook.vm.runtime.bind.BuiltinConstant;
import zvalbook.vm.runtime.bind.Call;

/** The preg functions that find, filter and split. */
public final class Matching {
    @BuiltinConstant
    static final int PREG_PATTERN_ORDER = 1;

    @BuiltinConstant
    static final int PREG_SET_ORDER = 2;

    @BuiltinConstant
    static final int PREG_OFFSET_CAPTURE = 256;

    @BuiltinConstant
    static final int PREG_UNMATCHED_AS_NULL = 512;

    @BuiltinConstant
    static final int PREG_SPLIT_NO_EMPTY = 1;

    @BuiltinConstant
    static final int PREG_SPLIT_DELIM_CAPTURE = 2;

    @BuiltinConstant
    static final int PREG_SPLIT_OFFSET_CAPTURE = 4;

    @BuiltinConstant
    static final int PREG_GREP_INVERT = 1;

    @BuiltinConstant
    static final int PREG_NO_ERROR = 0;

    @BuiltinConstant
    static final int PREG_INTERNAL_ERROR = 1;

    @BuiltinConstant
    static final int PREG_BACKTRACK_LIMIT_ERROR = 2;

    @BuiltinConstant
    static final int PREG_RECURSION_LIMIT_ERROR = 3;

    @BuiltinConstant
    static final int PREG_BAD_UTF8_ERROR = 4;

    @BuiltinConstant
    static final int PREG_BAD_UTF8_OFFSET_ERROR = 5;

    @BuiltinConstant
    static final int PREG_JIT_STACKLIMIT_ERROR = 6;

    private static final String MATCH_PARAMETERS =
            "(string $pattern, string $subject, &$matches = null, int $flags = 0, int $offset = 0): int|false";
    private static final int ORDER_BITS = 0xff;

    private Matching() {}

    @Builtin("preg_match" + MATCH_PARAMETERS)
    static Value pregMatch(
            Call call, PhpString text, PhpString subject, @Nullable Ref target, long flags, long offset) {
        return match(call, text, subject, target, flags, offset, false);
    }

    @Builtin("preg_match_all" + MATCH_PARAMETERS)
    static Value pregMatchAll(
            Call call, PhpString text, PhpString subject, @Nullable Ref target, long flags, long offset) {
        return match(call, text, subject, target, flags, offset, true);
    }

    /** Whether a pattern is valid and matches, for other extensions. */
    public static boolean occurs(Call call, PhpString text, PhpString subject) {
        return match(call, text, subject, null, 0, 0, false) instanceof PhpInt count && count.value() > 0;
    }

    /** php_pcre_match_impl. */
    private static Value match(
            Call call, PhpString text, PhpString subject, @Nullable Ref target, long flags, long offset, boolean all) {
        PregState state = PregState.of(call);
        CompiledPattern pattern = state.compile(call, text);
        if (pattern == null) {
            return Tag.FALSE;
        }
        if (offset == Long.MIN_VALUE) {
            throw call.valueError(5, "must be greater than " + Long.MIN_VALUE);
        }
        try (Matches matches = new Matches(state, call.heap(), pattern)) {
            PhpArray result = emptyArrayIn(call, target);
            boolean bySet = order(call, flags, all ? PREG_SET_ORDER : 0) == PREG_SET_ORDER;
            if (offset > subject.length()) {
                state.lastFailure = PregState.Failure.INTERNAL;
                return Tag.FALSE;
            }
            if (result != null) {
                pattern.makeNames(call.heap());
            }
            matches.begin(subject, (int) (offset < 0 ? Math.max(subject.length() + offset, 0) : offset));
            long count = 0;
            if (all && result != null && !bySet) {
                try (Columns columns = new Columns(call, pattern.groups)) {
                    for (; matches.next(); count++) {
                        columns.add(matches, flags);
                    }
                    columns.moveTo(result, pattern);
                }
            } else {
                for (; (all || count == 0) && matches.next(); count++) {
                    if (result != null && all) {
                        result.append(matches.groups(flags));
                    } else if (result != null) {
                        matches.addGroups(result, flags);
                    }
                }
            }
            return matches.failed() ? Tag.FALSE : PhpInt.of(count);
        }
    }

    /** The array is held too, since the assignment may run a destructor that overwrites the variable. */
    private static @Nullable PhpArray emptyArrayIn(Call call, @Nullable Ref target) {
        if (target == null) {
            return null;
        }
        PhpArray array = call.hold(call.heap().newArray(0));
        call.assignOutput(target, array.retain());
        return array;
    }

    private static long order(Call call, long flags, int highest) {
        if ((flags & ORDER_BITS) > highest) {
            throw call.valueError(4, "must be a PREG_* constant");
        }
        return flags & ORDER_BITS;
    }

    @Builtin("preg_grep(string $pattern, array $array, int $flags = 0): array|false")
    static Value pregGrep(Call call, PhpString text, PhpArray array, long flags) {
        PregState state = PregState.of(call);
        CompiledPattern pattern = state.compile(call, text);
        if (pattern == null) {
            return Tag.FALSE;
        }
        PhpArray kept = call.hold(call.heap().newArray(0));
        try (Matches matches = new Matches(state, call.heap(), pattern)) {
            for (PhpArray.Entry entry : array.entries()) {
                PhpString subject = Texts.convert(call, entry.value());
                matches.begin(subject, 0);
                if (matches.next() == ((flags & PREG_GREP_INVERT) == 0) && !matches.failed()) {
                    kept.put(entry.key(), entry.value().retain());
                }
                call.heap().releaseTemporary(subject);
                if (matches.failed()) {
                    break;
                }
            }
        }
        return kept.retain();
    }

    @Builtin("preg_split(string $pattern, string $subject, int $limit = -1, int $flags = 0): array|false")
    static Value pregSplit(Call call, PhpString text, PhpString subject, long limit, long flags) {
        PregState state = PregState.of(call);
        CompiledPattern pattern = state.compile(call, text);
        if (pattern == null) {
            return Tag.FALSE;
        }
        Heap heap = call.heap();
        PhpArray pieces = call.hold(heap.newArray(0));
        long remaining = limit == 0 || limit == -1 ? Long.MAX_VALUE : limit;
        int from = 0;
        if (remaining > 1) {
            try (Matches matches = new Matches(state, heap, pattern)) {
                matches.begin(subject, 0);
                while (remaining > 1 && matches.next()) {
                    remaining -=
                            addPiece(heap, pieces, heap.string(subject.bytes(), from, matches.start(0)), from, flags);
                    int groups = (flags & PREG_SPLIT_DELIM_CAPTURE) != 0 ? matches.groupsSet() : 0;
                    for (int group = 1; group < groups; group++) {
                        if ((flags & PREG_SPLIT_NO_EMPTY) == 0 || matches.start(group) < matches.end(group)) {
                            pieces.append(matches.group(
                                    group, (flags & PREG_SPLIT_OFFSET_CAPTURE) != 0 ? PREG_OFFSET_CAPTURE : 0));
                        }
                    }
                    from = matches.end(0);
                }
                if (matches.failed()) {
                    return Tag.FALSE;
                }
            }
        }
        PhpString rest = (flags & PREG_SPLIT_OFFSET_CAPTURE) != 0
                ? heap.string(subject.bytes(), from, subject.length())
                : StringBlocks.slice(heap, subject, from, subject.length());
        addPiece(heap, pieces, rest, from, flags);
        return pieces.retain();
    }

    /** Returns the number of pieces added, which is none for an empty one that the flags leave out. */
    private static int addPiece(Heap heap, PhpArray pieces, PhpString owned, int offset, long flags) {
        if (owned.isEmpty() && (flags & PREG_SPLIT_NO_EMPTY) != 0) {
            heap.releaseTemporary(owned);
            return 0;
        }
        pieces.append((flags & PREG_SPLIT_OFFSET_CAPTURE) != 0 ? Matches.pair(heap, owned, offset) : owned);
        return 1;
    }

    @Builtin("preg_quote(string $str, ?string $delimiter = null): string")
    static PhpString pregQuote(Call call, PhpString string, @Nullable PhpString delimiter) {
        int delimiterByte = delimiter == null || delimiter.isEmpty() ? 0 : delimiter.byteAt(0);
        TextBuffer quoted = new TextBuffer(call);
        for (int i = 0; i < string.length(); i++) {
            int c = string.byteAt(i);
            if (c == 0) {
                quoted.append("\\000");
            } else {
                quoted.append(c == delimiterByte || "!#$()*+-.:<=>?[\\]^{|}".indexOf(c) >= 0 ? "\\" : "")
                        .append(c);
            }
        }
        if (quoted.length() == string.length()) {
            return string.isEmpty() ? PhpString.EMPTY : string.retain();
        }
        return quoted.toBlockOf(StringBlocks.productBytes(1, string.length(), quoted.length() - string.length()));
    }

    @Builtin("preg_last_error(): int")
    static long pregLastError(Call call) {
        return PregState.of(call).lastFailure.ordinal();
    }

    @Builtin("preg_last_error_msg(): string")
    static String pregLastErrorMsg(Call call) {
        return PregState.of(call).lastFailure.message;
    }
}
