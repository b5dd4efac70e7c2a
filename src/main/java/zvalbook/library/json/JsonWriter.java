package zvalbook.library.json;

import java.util.HexFormat;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import zvalbook.heap.Container;
import zvalbook.heap.PhpArray;
import zvalbook.heap.PhpFloat;
import zvalbook.heap.PhpInt;
import zvalbook.heap.PhpObject;
import zvalbook.heap.PhpResource;
import zvalbook.heap.PhpString;
import zvalbook.heap.Value;
import zvalbook.library.strings.TextBuffer;
import zvalbook.library.strings.Utf8;
import zvalbook.library.variables.DeclaredProperties;
import zvalbook.operators.FloatFormat;
import zvalbook.operators.NumericString;
import zvalbook.operators.TypeNames;
import zvalbook.vm.runtime.bind.Call;
import zvalbook.vm.runtime.classes.PhpClass;
import zvalbook.vm.runtime.objects.ObjectHandlers.Purpose;
import zvalbook.vm.runtime.objects.PropertyTables;
import zvalbook.vm.runtime.ownership.ValueScope;

/** Writes a value as JSON. */
final class JsonWriter {
    private static final int INDENT = 4;
    private static final int LONGEST_RUN = 128;
    private static final int LINE_SEPARATOR = 0x2028;
    private static final int PARAGRAPH_SEPARATOR = 0x2029;

    private final Call call;
    private final TextBuffer text;
    private final JsonFlags flags;
    private final int maxDepth;
    private int depth;
    private JsonError error = JsonError.NONE;

    JsonWriter(Call call, TextBuffer text, JsonFlags flags, int maxDepth) {
        this.call = call;
        this.text = text;
        this.flags = flags;
        this.maxDepth = maxDepth;
    }

    /** Returns the last error met. */
    JsonError writeDocument(Value value) {
        try {
            write(value);
            return error;
        } catch (JsonError.Failure failure) {
            return failure.error;
        }
    }

    /** Stops, unless partial output was asked for; then the substitute stands for what could not be written. */
    private void fail(JsonError cause, String substitute) throws JsonError.Failure {
        if (!flags.has(JsonFlags.JSON_PARTIAL_OUTPUT_ON_ERROR)) {
            throw new JsonError.Failure(cause);
        }
        error = cause;
        text.append(substitute);
    }

    private void write(Value value) throws JsonError.Failure {
        call.pollInterrupt();
        if (value instanceof PhpString string) {
            NumericString numeric =
                    flags.has(JsonFlags.JSON_NUMERIC_CHECK) ? NumericString.parseWhole(call, string) : null;
            if (numeric != null && !(numeric.number() instanceof PhpFloat real && Double.isInfinite(real.value()))) {
                writeNumber(numeric.number());
            } else {
                writeString(string, "null");
            }
        } else if (value instanceof PhpInt || value instanceof PhpFloat) {
            writeNumber(value);
        } else if (value instanceof Container container) {
            try (ValueScope scope = call.scope()) {
                // A jsonSerialize() further in may drop it.
                scope.hold(container.retain());
                call.descend();
                try {
                    writeContainer(container);
                } finally {
                    call.ascend();
                }
            }
        } else if (value instanceof PhpResource) {
            fail(JsonError.UNSUPPORTED_TYPE, "null");
        } else {
            text.append(TypeNames.ofValue(value));
        }
    }

    private void writeNumber(Value number) throws JsonError.Failure {
        if (!(number instanceof PhpFloat real)) {
            text.append(number.toString());
        } else if (Double.isFinite(real.value())) {
            String digits =
                    FloatFormat.format(real.value(), call.vm().settings().serializePrecision());
            boolean addsFraction = flags.has(JsonFlags.JSON_PRESERVE_ZERO_FRACTION) && digits.indexOf('.') < 0;
            text.append(digits.replace('E', 'e')).append(addsFraction ? ".0" : "");
        } else {
            // php_json_encode_zval() goes on after this error, so json_last_error() may report a later one.
            error = JsonError.INF_OR_NAN;
            text.append('0');
        }
    }

    private void writeContainer(Container container) throws JsonError.Failure {
        if (!(container instanceof PhpObject object)) {
            writeMembers(container);
        } else if (call.vm().instanceOf(object, "JsonSerializable")) {
            writeSerializable(object);
        } else if (!PhpClass.of(object).isEnum()) {
            writeMembers(object);
        } else if (object.layout().slotCount() > 1) {
            write(object.valueAt(1));
        } else {
            fail(JsonError.NON_BACKED_ENUM, "0");
        }
    }

    private void writeSerializable(PhpObject object) throws JsonError.Failure {
        Set<PhpObject> serializing = JsonState.of(call).serializing;
        if (!serializing.add(object)) {
            fail(JsonError.RECURSION, "null");
            return;
        }
        try (ValueScope scope = call.scope()) {
            try {
                Value data = scope.holdAsVariable(call.vm().callMethod(object, "jsonSerialize"));
                if (data == object) {
                    serializing.remove(object);
                    writeMembers(object);
                } else {
                    write(data);
                }
            } finally {
                serializing.remove(object);
            }
        }
    }

    private void writeMembers(Container container) throws JsonError.Failure {
        Set<Container> open = JsonState.of(call).open;
        if (!open.add(container)) {
            fail(JsonError.RECURSION, "null");
            return;
        }
        try (ValueScope scope = call.scope()) {
            try {
                if (container instanceof PhpArray array) {
                    writeEntries(array.entries(), array.isList() && !flags.has(JsonFlags.JSON_FORCE_OBJECT), false);
                } else if (container instanceof PhpObject object
                        && !PhpClass.of(object).hasHooks()
                        && PropertyTables.isJustSlots(call.handlersOf(object))) {
                    writeEntries(DeclaredProperties.of(object), false, true);
                } else {
                    PhpArray table =
                            scope.hold(call.handlersOf((PhpObject) container).propertiesFor(Purpose.JSON));
                    writeEntries(table.entries(), false, true);
                }
            } finally {
                open.remove(container);
            }
        }
    }

    private void writeEntries(Iterable<PhpArray.Entry> entries, boolean asList, boolean onlyPublic)
            throws JsonError.Failure {
        text.append(asList ? '[' : '{');
        depth++;
        boolean isEmpty = true;
        for (PhpArray.Entry entry : entries) {
            if (onlyPublic && entry.key() instanceof PhpString name && !name.isEmpty() && name.byteAt(0) == 0) {
                continue;
            }
            if (!isEmpty) {
                text.append(',');
            }
            isEmpty = false;
            breakLine();
            if (!asList) {
                writeKey(entry.key());
            }
            write(entry.value().deref());
        }
        if (depth > maxDepth) {
            fail(JsonError.DEPTH, "");
        }
        depth--;
        if (!isEmpty) {
            breakLine();
        }
        text.append(asList ? ']' : '}');
    }

    private void writeKey(Value key) throws JsonError.Failure {
        if (key instanceof PhpString name) {
            writeString(name, "\"\"");
        } else {
            text.append("\"" + key + "\"");
        }
        text.append(flags.has(JsonFlags.JSON_PRETTY_PRINT) ? ": " : ":");
    }

    private void breakLine() {
        if (flags.has(JsonFlags.JSON_PRETTY_PRINT)) {
            text.append('\n').repeat(' ', (long) depth * INDENT);
        }
    }

    private void writeString(PhpString string, String substitute) throws JsonError.Failure {
        int start = text.length();
        text.reserve(string.length() + 2L);
        text.append('"');
        int at = 0;
        while (at < string.length()) {
            call.pollInterrupt();
            int plainEnd = endOfPlain(string, at);
            if (plainEnd > at) {
                text.append(string, at, plainEnd);
                at = plainEnd;
                continue;
            }
            int codePoint = Utf8.decode(string, at);
            at = Utf8.endOf(string, at);
            if (codePoint != Utf8.INVALID) {
                writeCharacter(codePoint);
            } else if (flags.has(JsonFlags.JSON_INVALID_UTF8_IGNORE)) { // The byte is left out.
            } else if (flags.has(JsonFlags.JSON_INVALID_UTF8_SUBSTITUTE)) {
                writeCharacter(Utf8.REPLACEMENT);
            } else {
                text.truncate(start);
                fail(JsonError.UTF8, substitute);
                return;
            }
        }
        text.append('"');
    }

    /** The end of a run of characters that no flag has escaped. A run is short, so that the block grows as by single bytes. */
    private static int endOfPlain(PhpString string, int from) {
        byte[] bytes = string.bytes();
        int last = from + Math.min(string.length() - from, LONGEST_RUN);
        int at = from;
        while (at < last
                && (bytes[at] > '>' ? bytes[at] != '\\' : bytes[at] == ' ' || (bytes[at] > '/' && bytes[at] < '<'))) {
            at++;
        }
        return at;
    }

    private void writeCharacter(int codePoint) {
        String escape = codePoint < 0x80 ? escapeOfAscii(codePoint) : escapeOfWide(codePoint);
        if (escape != null) {
            text.append(escape);
        } else if (codePoint < 0x80) {
            text.append((char) codePoint);
        } else {
            text.append(Utf8.encode(codePoint));
        }
    }

    private @Nullable String escapeOfAscii(int character) {
        return switch (character) {
            case '"' -> flags.has(JsonFlags.JSON_HEX_QUOT) ? "\\u0022" : "\\\"";
            case '\\' -> "\\\\";
            case '/' -> flags.has(JsonFlags.JSON_UNESCAPED_SLASHES) ? null : "\\/";
            case '\b' -> "\\b";
            case '\f' -> "\\f";
            case '\n' -> "\\n";
            case '\r' -> "\\r";
            case '\t' -> "\\t";
            case '<' -> flags.has(JsonFlags.JSON_HEX_TAG) ? "\\u003C" : null;
            case '>' -> flags.has(JsonFlags.JSON_HEX_TAG) ? "\\u003E" : null;
            case '&' -> flags.has(JsonFlags.JSON_HEX_AMP) ? "\\u0026" : null;
            case '\'' -> flags.has(JsonFlags.JSON_HEX_APOS) ? "\\u0027" : null;
            default -> character < ' ' ? hex((char) character) : null;
        };
    }

    private @Nullable String escapeOfWide(int codePoint) {
        boolean endsLine = codePoint == LINE_SEPARATOR || codePoint == PARAGRAPH_SEPARATOR;
        if (flags.has(JsonFlags.JSON_UNESCAPED_UNICODE)
                && (!endsLine || flags.has(JsonFlags.JSON_UNESCAPED_LINE_TERMINATORS))) {
            return null;
        }
        return Character.isBmpCodePoint(codePoint)
                ? hex((char) codePoint)
                : hex(Character.highSurrogate(codePoint)) + hex(Character.lowSurrogate(codePoint));
    }

    private static String hex(char unit) {
        return "\\u" + HexFormat.of().toHexDigits(unit);
    }
}
