package zvalbook.library.strings.web;

import java.util.ArrayList;
import java.util.List;
import zvalbook.heap.Edges;
import zvalbook.heap.Heap;
import zvalbook.heap.PhpArray;
import zvalbook.heap.PhpString;
import zvalbook.heap.Ref;
import zvalbook.heap.alloc.Scratch;
import zvalbook.library.strings.Encodings;
import zvalbook.library.strings.TextBuffer;
import zvalbook.library.support.Ascii;
import zvalbook.operators.ArrayKeys;
import zvalbook.vm.LibraryState;
import zvalbook.vm.runtime.bind.Builtin;
import zvalbook.vm.runtime.bind.Call;

/** parse_str(), which reads the query of a URL into nested arrays. */
final class QueryReader {
    /** The defaults of max_input_vars and max_input_nesting_level. */
    private static final int MAX_VARIABLES = 1000;

    private static final int MAX_NESTING = 64;

    private final Call call;
    private final Heap heap;
    private final PhpString query;
    private final PhpArray result;

    private QueryReader(Call call, PhpString query, PhpArray result) {
        this.call = call;
        this.heap = call.heap();
        this.query = query;
        this.result = result;
    }

    @Builtin("parse_str(string $string, &$result): void")
    static void parseStr(Call call, PhpString string, Ref target) {
        PhpArray result = call.hold(call.heap().newArray(0));
        call.assignOutput(target, result.retain());
        Scratch copy = call.heap().scratch(string.length() + 1L);
        try (copy) {
            new QueryReader(call, string, result).readAll();
        }
    }

    private void readAll() {
        int end = find('\0', 0, query.length());
        int count = 0;
        int from = 0;
        while (from < end) {
            int to = find('&', from, end);
            if (to > from) {
                if (count++ == MAX_VARIABLES) {
                    call.warning("Input variables exceeded " + MAX_VARIABLES
                            + ". To increase the limit change max_input_vars in php.ini.");
                    return;
                }
                int equals = find('=', from, to);
                read(PhpString.beforeNul(decoded(from, equals).toString()), decoded(Math.min(equals + 1, to), to));
            }
            from = to + 1;
        }
    }

    private int find(char wanted, int from, int to) {
        int at = from;
        while (at < to && query.byteAt(at) != wanted) {
            at++;
        }
        return at;
    }

    private TextBuffer decoded(int from, int to) {
        return Encodings.appendPercentDecoded(new TextBuffer(call), query, from, to, false);
    }

    /** The engine holds a copy of the value meanwhile, which the filter extension has copied once more. */
    private void read(String name, TextBuffer value) {
        Scratch copy = heap.scratch(value.length() + 1L);
        try (copy) {
            if (value.length() > 0) {
                heap.scratch(PhpString.bytesFor(value.length())).close();
            }
            PhpString owned = heap.string(value.bytes(), 0, value.length());
            List<String> path = pathOf(name);
            if (path.get(0).isEmpty() || !store(path, owned)) {
                heap.releaseTemporary(owned);
            }
        }
    }

    /** Splits "a[b][]" into its keys. The first was once a variable's name, so it may hold no dot, space or bracket. */
    private static List<String> pathOf(String name) {
        int start = 0;
        while (name.startsWith(" ", start)) {
            start++;
        }
        int open = name.indexOf('[');
        boolean hasIndex = open == start || (open > 0 && name.indexOf(']', open) > 0);
        String variable = name.substring(start, hasIndex ? open : name.length());
        List<String> path = new ArrayList<>(
                List.of(variable.replace(' ', '_').replace('.', '_').replace('[', '_')));
        while (hasIndex
                && name.startsWith("[", open)
                && name.indexOf(']', open) > 0
                && path.size() <= MAX_NESTING + 1) {
            int close = name.indexOf(']', open);
            boolean isBlank = close == open + 2 && Ascii.isSpace(name.charAt(open + 1));
            path.add(isBlank ? "" : name.substring(open + 1, close));
            open = close + 1;
        }
        return path;
    }

    /** Returns false, and leaves the value to the caller, if it has no place. */
    private boolean store(List<String> path, PhpString owned) {
        PhpArray array = result;
        for (int level = 0; level < path.size() - 1; level++) {
            if (level == MAX_NESTING) {
                result.remove(ArrayKeys.normalize(PhpString.permanent(path.get(0))));
                return false;
            }
            int position = positionOfArray(array, path.get(level));
            if (position == PhpArray.NONE) {
                return false;
            }
            if (!(array.valueAt(position) instanceof PhpArray)) {
                array.replaceAt(position, heap.newArray(0));
            }
            array = (PhpArray) array.valueAt(position);
        }
        // Only the key of the value itself is interned, not those of the arrays on the way to it.
        int position = positionOf(array, interned(path.get(path.size() - 1)));
        if (position != PhpArray.NONE) {
            array.replaceAt(position, owned);
        }
        return position != PhpArray.NONE;
    }

    /** A name that no code has mentioned takes memory that is never given back. */
    private PhpString interned(String name) {
        PhpString key = PhpString.permanent(name);
        if (ArrayKeys.normalize(key) != key) {
            return key;
        }
        PhpString known = heap.stringPreferringInterned(name);
        if (known.isCounted()) {
            call.state(NewNames.class, NewNames::new).blocks.add(known);
        }
        return heap.intern(name);
    }

    private static final class NewNames implements LibraryState {
        private static final PhpString LABEL = PhpString.permanent("a name that parse_str() interned");

        private final List<PhpString> blocks = new ArrayList<>();

        @Override
        public String purpose() {
            return "names from parse_str()";
        }

        @Override
        public void listEdges(Edges edges) {
            for (PhpString block : blocks) {
                edges.addIfSet(Edges.Kind.INTERNAL, LABEL, block);
            }
        }
    }

    private int positionOfArray(PhpArray array, String name) {
        PhpString wanted = PhpString.permanent(name);
        boolean isNewName =
                !name.isEmpty() && ArrayKeys.normalize(wanted) == wanted && array.find(wanted) == PhpArray.NONE;
        PhpString key = isNewName ? heap.newString(name) : wanted;
        int position = positionOf(array, key);
        heap.releaseTemporary(key);
        return position;
    }

    private static int positionOf(PhpArray array, PhpString key) {
        return key.isEmpty() ? array.addNext() : array.findOrAdd(ArrayKeys.normalize(key));
    }
}
