package zvalbook.library.strings;

import java.util.BitSet;
import zvalbook.heap.PhpArray;
import zvalbook.heap.PhpString;
import zvalbook.heap.alloc.Scratch;
import zvalbook.profile.messages.LibraryMessages;
import zvalbook.vm.runtime.bind.Call;

/** strtr() with an array: at each position the longest key wins, and what has been put in is not looked at again. */
final class SubstringMap {
    private final Call call;
    private final PhpString text;
    private final BitSet keyLengths = new BitSet();
    private final boolean[] firstBytes = new boolean[256];

    private SubstringMap(Call call, PhpString text) {
        this.call = call;
        this.text = text;
    }

    static PhpString apply(Call call, PhpString text, PhpArray pairs) {
        if (pairs.isEmpty()) {
            return text.retain();
        }
        SubstringMap map = new SubstringMap(call, text);
        if (pairs.count() == 1) {
            int only = pairs.firstFrom(0);
            return map.replaceOne(Texts.borrow(call, pairs.keyAt(only)), Texts.borrow(call, pairs.resolvedAt(only)));
        }
        // php_strtr_array marks the keys' lengths in a set that has a byte for each byte of the text.
        Scratch lengthSet = call.heap().scratch((text.length() + (long) Long.BYTES) & -Long.BYTES);
        try (lengthSet) {
            return map.replaceAll(map.survey(pairs));
        }
    }

    private PhpString replaceOne(PhpString key, PhpString replacement) {
        if (isIgnored(key)) {
            return text.retain();
        }
        if (key.length() > 1 && key.contentEquals(text)) {
            return call.heap().string(replacement.bytes(), 0, replacement.length());
        }
        Finder finder = new Finder(call, text, key);
        return Replacing.substitute(
                call.heap(), text, finder, finder.count(0, text.length()), key.length(), replacement);
    }

    /** Notes the keys, and returns the pairs in a table that has only strings as keys. */
    private PhpArray survey(PhpArray pairs) {
        boolean hasIndex = false;
        for (int at = pairs.firstFrom(0); at != PhpArray.NONE; at = pairs.firstFrom(at + 1)) {
            PhpString key = pairs.nameAt(at);
            hasIndex |= key == null;
            if (key != null && !isIgnored(key)) {
                note(key);
            }
        }
        if (!hasIndex) {
            return pairs;
        }
        PhpArray byName = call.hold(call.heap().newEmbeddedArray(pairs.count()));
        for (PhpArray.Entry pair : pairs.entries()) {
            call.pollInterrupt();
            PhpString key = Texts.convert(call, pair.key());
            if (note(key)) {
                byName.put(key, pair.value().retain());
            }
            call.heap().releaseTemporary(key);
        }
        return byName;
    }

    private boolean isIgnored(PhpString key) {
        if (key.isEmpty()) {
            call.report(LibraryMessages.emptyStringReplaced());
        }
        return key.isEmpty();
    }

    /** Returns false for a key that cannot match. */
    private boolean note(PhpString key) {
        if (key.length() > text.length()) {
            return false;
        }
        keyLengths.set(key.length());
        if (!key.isEmpty()) {
            firstBytes[key.byteAt(0)] = true;
        }
        return true;
    }

    private PhpString replaceAll(PhpArray pairs) {
        try (TextBuffer result = TextBuffer.builder(call)) {
            int copied = 0;
            for (int at = 0; at < text.length(); at = Math.max(at + 1, copied)) {
                int length = firstBytes[text.byteAt(at)] ? keyLengths.previousSetBit(text.length() - at) : 0;
                for (; length > 0; length = keyLengths.previousSetBit(length - 1)) {
                    call.pollInterrupt();
                    int found = pairs.find(text.lookupKey(at, at + length));
                    if (found != PhpArray.NONE) {
                        PhpString replacement = Texts.convert(call, pairs.resolvedAt(found));
                        result.append(text, copied, at).append(replacement);
                        call.heap().releaseTemporary(replacement);
                        copied = at + length;
                        break;
                    }
                }
            }
            return copied == 0
                    ? text.retain()
                    : result.append(text, copied, text.length()).toBuiltEvenIfEmpty();
        }
    }
}
