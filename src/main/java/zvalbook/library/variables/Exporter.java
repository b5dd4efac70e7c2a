package zvalbook.library.variables;

import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.Set;
import zvalbook.heap.Container;
import zvalbook.heap.PhpArray;
import zvalbook.heap.PhpFloat;
import zvalbook.heap.PhpInt;
import zvalbook.heap.PhpObject;
import zvalbook.heap.PhpString;
import zvalbook.heap.Tag;
import zvalbook.heap.Value;
import zvalbook.heap.alloc.Scratch;
import zvalbook.library.strings.TextBuffer;
import zvalbook.operators.FloatFormat;
import zvalbook.profile.Behaviour;
import zvalbook.vm.runtime.bind.Builtin;
import zvalbook.vm.runtime.bind.Call;
import zvalbook.vm.runtime.classes.PhpClass;
import zvalbook.vm.runtime.objects.ObjectHandlers.Purpose;
import zvalbook.vm.runtime.ownership.ValueScope;

/** var_export, which writes a value as PHP code. */
final class Exporter {
    private static final int INDENT = 2;
    private static final int EMPTY_STRING_BYTES = 32;
    private static final int LONGEST_ESCAPE = 4;
    private static final String NUL_IN_LITERAL = "' . \"\\0\" . '";

    private final Call call;
    private final TextBuffer text;

    /** Kept apart from the marks of var_dump, whose __debugInfo() may export the object that is being dumped. */
    private final Set<Container> open = Collections.newSetFromMap(new IdentityHashMap<>());

    private Exporter(Call call, TextBuffer text) {
        this.call = call;
        this.text = text;
    }

    @Builtin("var_export(mixed $value, bool $return = false): ?string")
    static Value varExport(Call call, Value value, boolean returns) {
        try (TextBuffer text = TextBuffer.builder(call)) {
            new Exporter(call, text).export(value, 0);
            if (returns) {
                return text.toBuilt();
            }
            call.echo(text.bytes(), 0, text.length());
            return Tag.NULL;
        }
    }

    private void export(Value value, int indent) {
        call.pollInterrupt();
        call.descend();
        try {
            exportLevel(value, indent);
        } finally {
            call.ascend();
        }
    }

    private void exportLevel(Value value, int indent) {
        if (value instanceof PhpString string) {
            writeString(string, 0);
        } else if (!(value instanceof Container container)) {
            text.append(literal(value));
        } else if (open.add(container)) {
            try (ValueScope scope = call.scope()) {
                scope.hold(container.retain());
                if (indent > 0) {
                    text.append('\n');
                    writeMargin(indent);
                }
                if (container instanceof PhpArray array) {
                    exportArray(array, indent);
                } else {
                    exportObject((PhpObject) container, indent);
                }
            } finally {
                open.remove(container);
            }
        } else {
            text.append("NULL");
            call.warning("var_export does not handle circular references");
        }
    }

    private String literal(Value value) {
        if (value instanceof PhpInt number) {
            // The smallest integer has no literal: its magnitude would be read as a float.
            return number.value() == Long.MIN_VALUE ? (Long.MIN_VALUE + 1) + "-1" : number.toString();
        }
        if (value instanceof PhpFloat number) {
            String digits =
                    FloatFormat.format(number.value(), call.vm().settings().serializePrecision());
            return Double.isFinite(number.value()) && digits.indexOf('.') < 0 ? digits + ".0" : digits;
        }
        return value == Tag.TRUE || value == Tag.FALSE ? Boolean.toString(value == Tag.TRUE) : "NULL";
    }

    /** The engine prints each margin into a buffer of its own, in buffer_append_spaces. */
    private void writeMargin(int width) {
        if (width > 0) {
            try (Scratch spaces = call.heap().scratch()) {
                spaces.resize(PrintfBuffer.bytesFor(width));
                text.repeat(' ', width);
            }
        }
    }

    /** Writes a string as a literal after a margin. The engine makes one copy to escape quotes, and another for NULs. */
    private void writeString(PhpString string, int margin) {
        try (Scratch escaped = call.heap().scratch();
                Scratch joined = call.heap().scratch()) {
            long length = takeEscapedCopy(escaped, string);
            long aligned = (PhpString.bytesFor(length) + Long.BYTES - 1) & -Long.BYTES;
            joined.resize(aligned + count(string, '\0') * (NUL_IN_LITERAL.length() - 1));
            writeMargin(margin);
            writeQuoted(string, NUL_IN_LITERAL);
        }
    }

    private void writePropertyName(PhpString name) {
        try (Scratch escaped = call.heap().scratch()) {
            takeEscapedCopy(escaped, name);
            writeQuoted(name, "\0");
        }
    }

    /** php_addcslashes takes room for the longest escapes, and cuts it to the length that this returns. */
    private static long takeEscapedCopy(Scratch copy, PhpString string) {
        long length = string.length() + count(string, '\'') + count(string, '\\');
        copy.resize(EMPTY_STRING_BYTES + (long) LONGEST_ESCAPE * string.length());
        copy.resize(PhpString.bytesFor(length));
        return length;
    }

    private static long count(PhpString string, char wanted) {
        long count = 0;
        for (int at = 0; at < string.length(); at++) {
            count += string.byteAt(at) == wanted ? 1 : 0;
        }
        return count;
    }

    private void writeQuoted(PhpString string, String nul) {
        text.reserve(string.length() + 2L);
        text.append('\'');
        for (int at = 0; at < string.length(); at++) {
            int next = string.byteAt(at);
            if (next == 0) {
                text.append(nul);
            } else if (next == '\'' || next == '\\') {
                text.append('\\').append(next);
            } else {
                text.append(next);
            }
        }
        text.append('\'');
    }

    private void exportArray(PhpArray array, int indent) {
        text.append("array (\n");
        for (PhpArray.Entry entry : array.entries()) {
            if (entry.key() instanceof PhpString name) {
                writeString(name, indent + INDENT);
            } else {
                writeMargin(indent + INDENT);
                text.append(entry.key().toString());
            }
            exportElement(entry.value(), indent);
        }
        writeMargin(indent);
        text.append(')');
    }

    private void exportObject(PhpObject object, int indent) {
        PhpClass type = PhpClass.of(object);
        try (ValueScope scope = call.scope()) {
            PhpArray properties = scope.hold(call.handlersOf(object).propertiesFor(Purpose.VAR_EXPORT));
            if (type.isEnum()) {
                text.append("\\" + type.name() + "::" + object.valueAt(0));
                return;
            }
            boolean isPlain = type.name().toString().equals("stdClass");
            String root = call.has(Behaviour.EXPORTED_NAMES_ARE_RELATIVE) ? "" : "\\";
            text.append(isPlain ? "(object) array(\n" : root + type.name() + "::__set_state(array(\n");
            for (PhpArray.Entry entry : properties.entries()) {
                writeMargin(indent + INDENT + 1);
                if (entry.key() instanceof PhpString key) {
                    writePropertyName(PhpString.permanent(PropertyName.of(key).name()));
                } else {
                    text.append(entry.key().toString());
                }
                exportElement(entry.value(), indent);
            }
            writeMargin(indent);
            text.append(isPlain ? ")" : "))");
        }
    }

    private void exportElement(Value element, int indent) {
        text.append(" => ");
        export(element.deref(), indent + INDENT);
        text.append(",\n");
    }
}
