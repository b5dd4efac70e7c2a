package zvalbook.library.strings.web;

import org.jspecify.annotations.Nullable;
import zvalbook.heap.Container;
import zvalbook.heap.PhpArray;
import zvalbook.heap.PhpInt;
import zvalbook.heap.PhpObject;
import zvalbook.heap.PhpResource;
import zvalbook.heap.PhpString;
import zvalbook.heap.Tag;
import zvalbook.heap.Value;
import zvalbook.heap.alloc.Scratch;
import zvalbook.library.strings.Encodings;
import zvalbook.library.strings.TextBuffer;
import zvalbook.library.strings.Texts;
import zvalbook.operators.TypeNames;
import zvalbook.vm.runtime.bind.Builtin;
import zvalbook.vm.runtime.bind.BuiltinConstant;
import zvalbook.vm.runtime.bind.Call;
import zvalbook.vm.runtime.classes.Enums;
import zvalbook.vm.runtime.objects.PropertyTables;

/** http_build_query(), which writes nested arrays as the query of a URL. */
final class QueryWriter {
    @BuiltinConstant
    static final int PHP_QUERY_RFC1738 = 1;

    @BuiltinConstant
    static final int PHP_QUERY_RFC3986 = 2;

    private static final String OPEN = "%5B";
    private static final String CLOSE = "%5D";

    private final Call call;
    private final PhpString separator;
    private final boolean raw;
    private final TextBuffer query;

    private QueryWriter(Call call, PhpString separator, boolean raw, TextBuffer query) {
        this.call = call;
        this.separator = separator;
        this.raw = raw;
        this.query = query;
    }

    @Builtin("http_build_query(object|array $data, string $numeric_prefix = \"\", ?string $arg_separator = null,"
            + " int $encoding_type = PHP_QUERY_RFC1738): string")
    static PhpString httpBuildQuery(
            Call call, Value data, PhpString numericPrefix, @Nullable PhpString separator, long type) {
        if (Enums.isCase(data)) {
            throw call.typeError(1, "must not be an enum, " + TypeNames.ofType(data) + " given");
        }
        try (TextBuffer query = TextBuffer.builder(call)) {
            new QueryWriter(
                            call,
                            separator == null ? PhpString.ofByte('&') : separator,
                            type == PHP_QUERY_RFC3986,
                            query)
                    .addMembers((Container) data, "", numericPrefix.toString());
            return query.toBuilt();
        }
    }

    /** The path is empty at the top, and otherwise ends in an open bracket. */
    private void addMembers(Container container, String path, String numericPrefix) {
        if (!container.beginVisit()) {
            return;
        }
        try {
            PhpArray members = container instanceof PhpObject object
                    ? call.handlersOf(object).properties()
                    : (PhpArray) container;
            for (int at = members.firstFrom(0); at != PhpArray.NONE; at = members.firstFrom(at + 1)) {
                call.pollInterrupt();
                Value value = members.resolvedAt(at);
                Value key = container instanceof PhpObject object && members.nameAt(at) != null
                        ? PropertyTables.visibleName(object, members, at, call.callerScope())
                        : members.keyAt(at);
                if (value != null && key != null) {
                    add(path, numericPrefix, key, value.deref());
                }
            }
        } finally {
            container.endVisit();
        }
    }

    private void add(String path, String numericPrefix, Value key, Value value) {
        if (Enums.isCase(value)) {
            PhpObject enumCase = (PhpObject) value;
            if (enumCase.layout().slotCount() < 2) {
                throw call.valueError("Unbacked enum " + TypeNames.ofType(value) + " cannot be converted to a string");
            }
            add(path, numericPrefix, key, enumCase.valueAt(1));
        } else if (value instanceof Container nested) {
            addNested(path, numericPrefix, key, nested);
        } else if (value != Tag.NULL && !(value instanceof PhpResource)) {
            query.append(query.length() == 0 ? PhpString.EMPTY : separator).append(path);
            query.append(key instanceof PhpInt ? numericPrefix : "");
            addEncoded(key);
            query.append(path.isEmpty() ? "=" : CLOSE + "=");
            addEncoded(value);
        }
    }

    private void addNested(String path, String numericPrefix, Value key, Container nested) {
        PhpString name = key instanceof PhpString text
                ? Encodings.percentEncode(call, text, raw)
                : new TextBuffer(call).append(key.toString()).toBlockOf(PhpString.BUILDER_BYTES);
        String inner =
                path + (key instanceof PhpInt ? numericPrefix : "") + name + (path.isEmpty() ? "" : CLOSE) + OPEN;
        Scratch pathCopy = call.heap().scratch(PhpString.bytesFor(inner.length()));
        try (pathCopy) {
            call.heap().releaseTemporary(name);
            call.descend();
            try {
                addMembers(nested, inner, "");
            } finally {
                call.ascend();
            }
        }
    }

    private void addEncoded(Value scalar) {
        if (scalar instanceof PhpInt number) {
            query.append(Long.toString(number.value()));
        } else if (scalar == Tag.TRUE || scalar == Tag.FALSE) {
            query.append(scalar == Tag.TRUE ? '1' : '0');
        } else {
            PhpString text = Texts.convert(call, scalar);
            // php_url_encode() makes room for the worst case, in which every byte is escaped.
            query.reserve(3L * text.length());
            Encodings.appendPercentEncoded(query, text, raw);
            call.heap().releaseTemporary(text);
        }
    }
}
