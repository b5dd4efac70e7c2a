package zvalbook.library.strings;

import java.util.ArrayList;
import java.util.List;
import java.util.StringTokenizer;
import org.jspecify.annotations.Nullable;
import zvalbook.heap.ArrayKeys;
import zvalbook.heap.Container;
import zvalbook.heap.Heap;
import zvalbook.heap.PhpArray;
import zvalbook.heap.PhpObject;
import zvalbook.heap.PhpResource;
import zvalbook.heap.PhpString;
import zvalbook.heap.Ref;
import zvalbook.heap.Tag;
import zvalbook.heap.Value;
import zvalbook.operators.TypeNames;
import zvalbook.vm.bind.Builtin;
import zvalbook.vm.bind.BuiltinConstant;
import zvalbook.vm.bind.Call;
import zvalbook.vm.classes.PhpClass;
import zvalbook.vm.objects.BuiltinObject;

/** From nested arrays to the query of a URL, and back. */
final class QueryStrings {
    @BuiltinConstant
    static final int PHP_QUERY_RFC1738 = 1;

    @BuiltinConstant
    static final int PHP_QUERY_RFC3986 = 2;

    /** The defaults of max_input_vars and max_input_nesting_level. */
    private static final int MAX_VARIABLES = 1000;

    private static final int MAX_NESTING = 64;

    private final Call call;
    private final PhpString separator;
    private final boolean raw;
    private final TextBuffer query;

    private QueryStrings(Call call, PhpString separator, boolean raw) {
        this.call = call;
        this.separator = separator;
        this.raw = raw;
        query = new TextBuffer(call.heap());
    }

    @Builtin("http_build_query(object|array $data, string $numeric_prefix = \"\", ?string $arg_separator = null,"
            + " int $encoding_type = PHP_QUERY_RFC1738): string")
    static PhpString httpBuildQuery(
            Call call, Value data, PhpString numericPrefix, @Nullable PhpString separator, long type) {
        if (BuiltinObject.isEnumCase(data)) {
            throw call.typeError(1, "must not be an enum, " + TypeNames.ofType(data) + " given");
        }
        QueryStrings builder = new QueryStrings(
                call, separator == null ? PhpString.ofByte('&') : separator, type == PHP_QUERY_RFC3986);
        builder.addMembers((Container) data, null, numericPrefix.toString());
        return builder.query.toBuilt();
    }

    private void addMembers(Container container, @Nullable String path, String numericPrefix) {
        if (!container.beginVisit()) {
            return;
        }
        try {
            PhpArray members = container instanceof PhpObject object
                    ? object.buildPropertyTable(call.heap())
                    : (PhpArray) container;
            for (PhpArray.Entry entry : members.entries()) {
                call.pollInterrupt();
                String name = entry.key() instanceof PhpString key ? encoded(key) : numericPrefix + entry.key();
                if (container instanceof PhpArray || !name.startsWith("%00")) {
                    add(
                            path == null ? name : path + "%5B" + name + "%5D",
                            entry.value().deref());
                }
            }
        } finally {
            container.endVisit();
        }
    }

    private void add(String name, Value value) {
        if (BuiltinObject.isEnumCase(value)) {
            PhpObject enumCase = (PhpObject) value;
            if (enumCase.layout().slotCount() < 2) {
                throw call.error(
                        "ValueError", "Unbacked enum " + TypeNames.ofType(value) + " cannot be converted to a string");
            }
            add(name, enumCase.valueAt(1));
        } else if (value instanceof Container nested) {
            addMembers(nested, name, "");
        } else if (value != Tag.NULL && !(value instanceof PhpResource)) {
            query.append(query.length() == 0 ? PhpString.EMPTY : separator)
                    .append(name)
                    .append('=');
            Encodings.percentEncode(query, value == Tag.FALSE ? PhpString.ofByte('0') : Texts.borrow(call, value), raw);
        }
    }

    private String encoded(PhpString text) {
        return Encodings.percentEncode(new TextBuffer(call.heap()), text, raw).toString();
    }

    @Builtin("parse_str(string $string, &$result): void")
    static void parseStr(Call call, PhpString string, Ref target) {
        Heap heap = call.heap();
        PhpArray result = call.hold(heap.newArray(0));
        call.assignOutput(target, result.retain());
        StringTokenizer pairs = new StringTokenizer(PhpClass.beforeNul(string.toString()), "&");
        for (int count = 0; pairs.hasMoreTokens(); count++) {
            if (count == MAX_VARIABLES) {
                call.warning("Input variables exceeded " + MAX_VARIABLES
                        + ". To increase the limit change max_input_vars in php.ini.");
                return;
            }
            String[] pair = pairs.nextToken().split("=", 2);
            List<String> path = pathOf(PhpClass.beforeNul(
                    Encodings.percentDecode(heap, pair[0], false).toString()));
            if (!path.get(0).isEmpty() && path.size() <= MAX_NESTING + 1) {
                store(
                        heap,
                        result,
                        path,
                        Encodings.percentDecode(heap, pair.length > 1 ? pair[1] : "", false)
                                .toString());
            }
        }
    }

    /** Splits "a[b][]" into its keys. The first was once a variable's name, so it may hold no dot, space or bracket. */
    private static List<String> pathOf(String written) {
        String name = written.replaceFirst("^ +", "");
        int open = name.indexOf('[');
        boolean hasIndex = open == 0 || (open > 0 && name.indexOf(']', open) > 0);
        List<String> path =
                new ArrayList<>(List.of((hasIndex ? name.substring(0, open) : name).replaceAll("[ .\\[]", "_")));
        while (hasIndex && name.startsWith("[", open) && name.indexOf(']', open) > 0) {
            int close = name.indexOf(']', open);
            path.add(name.substring(open + 1, close));
            open = close + 1;
        }
        return path;
    }

    private static void store(Heap heap, PhpArray root, List<String> path, String value) {
        PhpArray array = root;
        for (int level = 0; level < path.size(); level++) {
            // Only the key of the value itself is interned, not those of the arrays on the way to it.
            PhpString key = level == path.size() - 1 ? heap.intern(path.get(level)) : heap.newString(path.get(level));
            int position = key.isEmpty() ? array.addNext() : array.findOrAdd(ArrayKeys.normalize(key));
            heap.releaseTemporary(key);
            if (position == PhpArray.NONE) {
                return;
            }
            if (level == path.size() - 1) {
                array.replaceAt(position, heap.string(value));
            } else {
                if (!(array.valueAt(position) instanceof PhpArray)) {
                    array.replaceAt(position, heap.newArray(0));
                }
                array = (PhpArray) array.valueAt(position);
            }
        }
    }
}
