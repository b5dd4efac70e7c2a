package zvalbook.library.strings;

import org.jspecify.annotations.Nullable;
import zvalbook.heap.Heap;
import zvalbook.heap.PhpArray;
import zvalbook.heap.PhpInt;
import zvalbook.heap.PhpString;
import zvalbook.heap.Ref;
import zvalbook.heap.Tag;
import zvalbook.heap.Value;
import zvalbook.heap.alloc.Scratch;
import zvalbook.library.support.StringBlocks;
import zvalbook.library.support.ValueOrList;
import zvalbook.operators.Conversion;
import zvalbook.vm.runtime.bind.Builtin;
import zvalbook.vm.runtime.bind.Call;

/** str_replace() and substr_replace(), whose arguments may each be a string or an array of them. */
final class Replacing {
    private static final String REPLACE_PARAMETERS =
            "(array|string $search, array|string $replace, array|string $subject, &$count = null): array|string";

    private final Call call;
    private final boolean ignoreCase;
    private long replaced;

    /** str_ireplace() searches a copy of the subject in lower case, which it keeps until the subject changes. */
    private @Nullable Scratch lowered;

    private Replacing(Call call, boolean ignoreCase) {
        this.call = call;
        this.ignoreCase = ignoreCase;
    }

    @Builtin("str_replace" + REPLACE_PARAMETERS)
    static Value strReplace(Call call, Value search, Value replace, Value subject, @Nullable Ref count) {
        return new Replacing(call, false).run(search, replace, subject, count);
    }

    @Builtin("str_ireplace" + REPLACE_PARAMETERS)
    static Value strIreplace(Call call, Value search, Value replace, Value subject, @Nullable Ref count) {
        return new Replacing(call, true).run(search, replace, subject, count);
    }

    private Value run(Value search, Value replace, Value subject, @Nullable Ref count) {
        if (search instanceof PhpString && replace instanceof PhpArray) {
            throw call.typeError(2, "must be of type string when argument #1 ($search) is a string");
        }
        Value result;
        if (subject instanceof PhpArray subjects) {
            PhpArray results = call.hold(call.heap().newArray(0));
            for (PhpArray.Entry entry : subjects.entries()) {
                call.pollInterrupt();
                results.put(entry.key(), replaceEach(search, replace, entry.value()));
            }
            result = results.retain();
        } else {
            result = replaceEach(search, replace, subject);
        }
        if (count == null) {
            return result;
        }
        call.hold(result);
        call.assign(count, PhpInt.of(replaced));
        return result.retain();
    }

    private PhpString replaceEach(Value search, Value replace, Value subject) {
        Heap heap = call.heap();
        PhpString original = Texts.convert(call, subject);
        PhpString text = original.retain();
        try {
            if (text.isEmpty()) {
                return PhpString.EMPTY;
            }
            if (search instanceof PhpString needle) {
                return replaceOne(text, needle, (PhpString) replace);
            }
            ValueOrList replacements = new ValueOrList(replace);
            for (PhpArray.Entry entry : ((PhpArray) search).entries()) {
                call.pollInterrupt();
                PhpString needle = Texts.convert(call, entry.value());
                PhpString replacement = Texts.convert(call, replacements.next());
                PhpString next = replaceOne(text, needle, replacement);
                heap.releaseTemporary(needle);
                heap.releaseTemporary(replacement);
                heap.releaseTemporary(text);
                text = next;
                if (text.isEmpty()) {
                    return PhpString.EMPTY;
                }
            }
            return text.retain();
        } finally {
            forgetLowered();
            heap.releaseTemporary(text);
            heap.releaseTemporary(original);
        }
    }

    private PhpString replaceOne(PhpString text, PhpString needle, PhpString replacement) {
        Heap heap = call.heap();
        boolean lowers = ignoreCase && needle.length() > 1;
        if (lowers && lowered == null) {
            lowered = Casing.loweredCopy(heap, text);
        }
        Finder finder = new Finder(call, text, needle, ignoreCase);
        int count = needle.isEmpty() ? 0 : finder.count(0, text.length());
        replaced += count;
        boolean isWhole = count > 0 && needle.length() == text.length() && needle.length() > 1;
        Scratch loweredNeedle = lowers && needle.length() <= text.length() ? Casing.loweredCopy(heap, needle) : null;
        PhpString result;
        try (loweredNeedle) {
            result = isWhole ? null : substitute(heap, text, finder, count, needle.length(), replacement);
        }
        if (isWhole) {
            result = ignoreCase
                    ? StringBlocks.copy(heap, replacement, 0, replacement.length())
                    : heap.string(replacement.bytes(), 0, replacement.length());
        }
        if (count > 0) {
            forgetLowered();
        }
        return result;
    }

    private void forgetLowered() {
        if (lowered != null) {
            lowered.close();
            lowered = null;
        }
    }

    /** Replaces matches that have been counted. Without any, the result is the text itself. */
    static PhpString substitute(
            Heap heap, PhpString text, Finder finder, int count, int needleLength, PhpString replacement) {
        if (count == 0) {
            return text.retain();
        }
        long growth = (long) replacement.length() - needleLength;
        PhpString result = growth > 0
                ? StringBlocks.product(heap, count, growth, text.length())
                : heap.allocateString(text.length() + count * growth);
        int from = 0;
        int written = 0;
        for (int i = 0; i < count; i++) {
            int match = finder.counted(i, from);
            PhpString.copy(text.bytes(), from, result.bytes(), written, match - from);
            written += match - from;
            PhpString.copy(replacement.bytes(), 0, result.bytes(), written, replacement.length());
            written += replacement.length();
            from = match + needleLength;
        }
        System.arraycopy(text.bytes(), from, result.bytes(), written, text.length() - from);
        return result;
    }

    @Builtin("substr_replace(array|string $string, array|string $replace, array|int $offset,"
            + " array|int|null $length = null): array|string")
    static Value substrReplace(Call call, Value string, Value replace, Value offset, @Nullable Value length) {
        ValueOrList replacements = new ValueOrList(replace);
        ValueOrList offsets = new ValueOrList(offset);
        ValueOrList lengths = new ValueOrList(length == Tag.NULL ? null : length);
        if (string instanceof PhpArray strings) {
            PhpArray results = call.hold(call.heap().newArray(0));
            for (PhpArray.Entry entry : strings.entries()) {
                call.pollInterrupt();
                PhpString text = Texts.convert(call, entry.value());
                results.put(entry.key(), splice(call, text, replacements, offsets, lengths));
                call.heap().releaseTemporary(text);
            }
            return results.retain();
        }
        if (offset instanceof PhpArray || length instanceof PhpArray) {
            throw call.typeError(
                    offset instanceof PhpArray ? 3 : 4, "cannot be an array when working on a single string");
        }
        return splice(call, (PhpString) string, replacements, offsets, lengths);
    }

    private static PhpString splice(
            Call call, PhpString text, ValueOrList replacements, ValueOrList offsets, ValueOrList lengths) {
        int from = Substrings.start(text.length(), Conversion.toLong(call, offsets.next()));
        Value length = lengths.next();
        int to = length == null ? text.length() : Substrings.end(text.length(), from, Conversion.toLong(call, length));
        PhpString insert = Texts.convert(call, replacements.next());
        PhpString spliced =
                StringBlocks.product(call.heap(), 1, (long) text.length() - (to - from) + insert.length(), 0);
        PhpString.copy(text.bytes(), 0, spliced.bytes(), 0, from);
        insert.copyTo(spliced.bytes(), from);
        PhpString.copy(text.bytes(), to, spliced.bytes(), from + insert.length(), text.length() - to);
        call.heap().releaseTemporary(insert);
        return spliced;
    }
}
