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
import zvalbook.library.strings.TextBuffer;
import zvalbook.operators.FloatFormat;
import zvalbook.vm.bind.Builtin;
import zvalbook.vm.bind.Call;
import zvalbook.vm.classes.PhpClass;
import zvalbook.vm.objects.HookedViews;
import zvalbook.vm.objects.ObjectViews;

/** var_export, which writes a value as PHP code. */
final class Exporter {
    private static final int INDENT = 2;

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
        TextBuffer text = new TextBuffer(call.heap());
        new Exporter(call, text).export(value, 0);
        if (returns) {
            return text.toBuilt();
        }
        call.echo(text.bytes(), 0, text.length());
        return Tag.NULL;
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
        if (!(value instanceof Container container)) {
            text.append(literal(value));
        } else if (open.add(container)) {
            container.retain();
            try {
                if (indent > 0) {
                    text.append('\n').repeat(' ', indent);
                }
                if (container instanceof PhpArray array) {
                    exportArray(array, indent);
                } else {
                    exportObject((PhpObject) container, indent);
                }
            } finally {
                open.remove(container);
                call.heap().releaseTemporary(container);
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
        if (value instanceof PhpString string) {
            return quote(string.toString()).replace("\0", "' . \"\\0\" . '");
        }
        return value == Tag.TRUE || value == Tag.FALSE ? Boolean.toString(value == Tag.TRUE) : "NULL";
    }

    private static String quote(String latin1) {
        return "'" + latin1.replace("\\", "\\\\").replace("'", "\\'") + "'";
    }

    private void exportArray(PhpArray array, int indent) {
        text.append("array (\n");
        for (PhpArray.Entry entry : array.entries()) {
            text.repeat(' ', indent + INDENT)
                    .append(entry.key() instanceof PhpInt index ? index.toString() : literal(entry.key()));
            exportElement(entry.value(), indent);
        }
        text.repeat(' ', indent).append(')');
    }

    private void exportObject(PhpObject object, int indent) {
        PhpClass type = PhpClass.of(object);
        PhpArray properties = type.hasHooks()
                ? HookedViews.table(call.vm(), object, property -> true, true)
                : ObjectViews.forExport(call.vm(), object);
        try {
            if (type.isEnum()) {
                text.append("\\" + type.name() + "::" + object.valueAt(0));
                return;
            }
            boolean isPlain = type.name().toString().equals("stdClass");
            text.append(isPlain ? "(object) array(\n" : "\\" + type.name() + "::__set_state(array(\n");
            for (PhpArray.Entry entry : properties.entries()) {
                text.repeat(' ', indent + INDENT + 1);
                text.append(
                        entry.key() instanceof PhpString key
                                ? quote(PropertyName.of(key).name())
                                : entry.key().toString());
                exportElement(entry.value(), indent);
            }
            text.repeat(' ', indent).append(isPlain ? ")" : "))");
        } finally {
            call.heap().releaseTemporary(properties);
        }
    }

    private void exportElement(Value element, int indent) {
        text.append(" => ");
        export(element.deref(), indent + INDENT);
        text.append(",\n");
    }
}
