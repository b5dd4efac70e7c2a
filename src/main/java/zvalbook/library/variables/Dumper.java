package zvalbook.library.variables;

import java.util.List;
import org.jspecify.annotations.Nullable;
import zvalbook.compiler.code.DeclaredType;
import zvalbook.heap.Container;
import zvalbook.heap.Indirect;
import zvalbook.heap.PhpArray;
import zvalbook.heap.PhpFloat;
import zvalbook.heap.PhpInt;
import zvalbook.heap.PhpObject;
import zvalbook.heap.PhpResource;
import zvalbook.heap.PhpString;
import zvalbook.heap.Ref;
import zvalbook.heap.Tag;
import zvalbook.heap.Value;
import zvalbook.heap.alloc.Scratch;
import zvalbook.operators.FloatFormat;
import zvalbook.profile.Behaviour;
import zvalbook.vm.runtime.bind.Builtin;
import zvalbook.vm.runtime.bind.Call;
import zvalbook.vm.runtime.classes.PhpClass;
import zvalbook.vm.runtime.objects.LazyObject;
import zvalbook.vm.runtime.objects.ObjectHandlers.Purpose;
import zvalbook.vm.runtime.ownership.ValueScope;

/** var_dump, and debug_zval_dump, which has the same layout and adds the refcounts. */
final class Dumper {
    private static final int INDENT = 2;

    private final Call call;
    private final boolean showsCounts;
    /** Whether references have a count of their own, and interned values are called so. */
    private final boolean showsStructure;

    private Dumper(Call call, boolean showsCounts) {
        this.call = call;
        this.showsCounts = showsCounts;
        showsStructure = showsCounts && !call.has(Behaviour.DUMPS_HIDE_REFERENCE_COUNTS);
    }

    @Builtin("var_dump(mixed $value, mixed ...$values): void")
    static void varDump(Call call, Value value, List<Value> values) {
        new Dumper(call, false).dumpAll(value, values);
    }

    @Builtin("debug_zval_dump(mixed $value, mixed ...$values): void")
    static void debugZvalDump(Call call, Value value, List<Value> values) {
        new Dumper(call, true).dumpAll(value, values);
    }

    private void dumpAll(Value first, List<Value> rest) {
        dump(first, 0);
        for (Value value : rest) {
            dump(value, 0);
        }
    }

    private void dump(Value element, int indent) {
        call.pollInterrupt();
        call.descend();
        try {
            dumpLevel(element, indent);
        } finally {
            call.ascend();
        }
    }

    private void dumpLevel(Value element, int indent) {
        String margin = " ".repeat(indent);
        if (showsStructure && element instanceof Ref ref) {
            printf(margin + "reference refcount(" + ref.refcount() + ") {\n");
            dump(ref.get(), indent + INDENT);
            call.echo(margin + "}\n");
            return;
        }
        Value value = element.deref();
        String start = element instanceof Ref && element.refcount() > 1 ? margin + "&" : margin;
        if (value instanceof Container container) {
            dumpContainer(container, start, indent);
        } else if (value instanceof PhpString string) {
            printf(start + "string(" + string.length() + ") \"");
            call.echo(string);
            call.echo("\"" + count(string) + "\n");
        } else {
            printf(start + describeScalar(value) + "\n");
        }
    }

    /** Prints what the engine formats with php_printf, which takes a buffer meanwhile. */
    private void printf(String text) {
        try (Scratch buffer = call.heap().scratch()) {
            buffer.resize(PrintfBuffer.bytesFor(text.length()));
            call.echo(text);
        }
    }

    private String describeScalar(Value value) {
        if (value instanceof PhpInt number) {
            return "int(" + number.value() + ")";
        }
        if (value instanceof PhpFloat number) {
            int precision = call.has(Behaviour.DUMPS_ROUND_FLOATS)
                    ? call.precision()
                    : call.vm().settings().serializePrecision();
            return "float(" + FloatFormat.format(number.value(), precision) + ")";
        }
        if (value instanceof PhpResource resource) {
            return "resource(" + resource.id() + ") of type (" + resource.typeName() + ")" + count(resource);
        }
        return value == Tag.NULL ? "NULL" : "bool(" + (value == Tag.TRUE) + ")";
    }

    private void dumpContainer(Container container, String start, int indent) {
        if (!showsCounts
                && container instanceof PhpObject object
                && PhpClass.of(object).isEnum()) {
            printf(start + "enum(" + object.layout().displayName() + "::" + object.valueAt(0) + ")\n");
        } else if (indent == 0
                && container instanceof PhpArray array
                && call.has(Behaviour.DUMPS_REPEAT_OUTERMOST_ARRAY)) {
            dumpArray(array, start, indent);
        } else if (container.beginVisit()) {
            try {
                if (container instanceof PhpArray array) {
                    dumpArray(array, start, indent);
                } else {
                    dumpObject((PhpObject) container, start, indent);
                }
            } finally {
                container.endVisit();
            }
        } else {
            call.echo(" ".repeat(indent) + "*RECURSION*\n");
        }
    }

    private void dumpArray(PhpArray array, String start, int indent) {
        String layout = showsCounts && array.isPacked() && !call.has(Behaviour.DUMPS_NAME_NO_LAYOUT) ? " packed" : "";
        printf(start + "array(" + array.count() + ")" + layout + opening(array));
        try (ValueScope scope = call.scope()) {
            // A __debugInfo further in may write to this array, or drop it.
            scope.holdForTraversal(array.retain());
            dumpElements(array, indent, false);
        }
    }

    private void dumpObject(PhpObject object, String start, int indent) {
        try (ValueScope scope = call.scope()) {
            PhpArray properties = scope.hold(call.handlersOf(object).propertiesFor(Purpose.DEBUG));
            int defined = 0;
            for (int position = 0; position < properties.used(); position++) {
                defined += properties.resolvedAt(position) == null ? 0 : 1;
            }
            printf(start + LazyObject.prefixOf(object) + "object("
                    + object.layout().displayName() + ")#" + object.handle() + " (" + defined + ")" + opening(object));
            dumpElements(properties, indent, true);
        }
    }

    private void dumpElements(PhpArray table, int indent, boolean areProperties) {
        String margin = " ".repeat(indent + INDENT);
        for (int position = table.firstFrom(0); position != PhpArray.NONE; position = table.firstFrom(position + 1)) {
            Value value = table.resolvedAt(position);
            DeclaredType type = value == null ? declaredType(table.placeAt(position)) : null;
            if (value != null || type != null) {
                call.echo(margin + "[" + describeKey(table.keyAt(position), areProperties) + "]=>\n");
            }
            if (value != null) {
                dump(value, indent + INDENT);
            } else if (type != null) {
                call.echo(margin + "uninitialized(" + type.text() + ")\n");
            }
        }
        call.echo(" ".repeat(indent) + "}\n");
    }

    private static @Nullable DeclaredType declaredType(Indirect slot) {
        return slot.owner() instanceof PhpObject object ? PhpClass.of(object).typeOfSlot(slot.index()) : null;
    }

    private static String describeKey(Value key, boolean isProperty) {
        if (key instanceof PhpString name) {
            return isProperty ? PropertyName.of(name).describe("\"") : "\"" + name + "\"";
        }
        return key.toString();
    }

    private String opening(Container container) {
        return count(container) + (showsCounts && (container.isCounted() || !showsStructure) ? "{\n" : " {\n");
    }

    private String count(Value value) {
        if (!showsCounts) {
            return "";
        }
        if (value.isCounted()) {
            return " refcount(" + value.refcount() + ")";
        }
        return showsStructure ? " interned" : " refcount(1)";
    }
}
