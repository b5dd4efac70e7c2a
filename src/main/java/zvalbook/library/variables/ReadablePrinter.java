package zvalbook.library.variables;

import zvalbook.heap.Container;
import zvalbook.heap.PhpArray;
import zvalbook.heap.PhpInt;
import zvalbook.heap.PhpObject;
import zvalbook.heap.PhpString;
import zvalbook.heap.Tag;
import zvalbook.heap.Value;
import zvalbook.library.strings.TextBuffer;
import zvalbook.operators.Conversion;
import zvalbook.operators.TypeNames;
import zvalbook.vm.runtime.bind.Builtin;
import zvalbook.vm.runtime.bind.Call;
import zvalbook.vm.runtime.classes.PhpClass;
import zvalbook.vm.runtime.objects.ObjectHandlers.Purpose;
import zvalbook.vm.runtime.ownership.ValueScope;

/** print_r. */
final class ReadablePrinter {
    private static final int INDENT = 4;

    private final Call call;
    private final TextBuffer text;

    private ReadablePrinter(Call call, TextBuffer text) {
        this.call = call;
        this.text = text;
    }

    @Builtin("print_r(mixed $value, bool $return = false): string|true")
    static Value printR(Call call, Value value, boolean returns) {
        try (TextBuffer text = TextBuffer.builder(call)) {
            new ReadablePrinter(call, text).print(value, 0);
            if (returns) {
                return text.toBlock();
            }
            call.echo(text.bytes(), 0, text.length());
            return Tag.TRUE;
        }
    }

    private void print(Value value, int indent) {
        call.pollInterrupt();
        call.descend();
        try {
            printLevel(value, indent);
        } finally {
            call.ascend();
        }
    }

    private void printLevel(Value value, int indent) {
        if (value instanceof PhpInt) {
            text.append(value.toString());
            return;
        }
        if (!(value instanceof Container container)) {
            PhpString string = Conversion.toString(call, value);
            text.append(string);
            call.heap().release(string);
            return;
        }
        text.append(container instanceof PhpObject object ? heading(object) : "Array")
                .append('\n');
        if (!container.beginVisit()) {
            text.append(" *RECURSION*");
            return;
        }
        try (ValueScope scope = call.scope()) {
            try {
                PhpArray table = scope.hold(
                        container instanceof PhpObject object
                                ? call.handlersOf(object).propertiesFor(Purpose.DEBUG)
                                : ((PhpArray) container).retain());
                printElements(table, indent, container instanceof PhpObject);
            } finally {
                container.endVisit();
            }
        }
    }

    private static String heading(PhpObject object) {
        String name = object.layout().displayName();
        if (!PhpClass.of(object).isEnum()) {
            return name + " Object";
        }
        return name + (object.layout().slotCount() == 1 ? " Enum" : " Enum:" + TypeNames.ofType(object.valueAt(1)));
    }

    private void printElements(PhpArray table, int indent, boolean areProperties) {
        text.repeat(' ', indent).append("(\n");
        for (PhpArray.Entry entry : table.entries()) {
            String key = areProperties && entry.key() instanceof PhpString name
                    ? PropertyName.of(name).describe("")
                    : entry.key().toString();
            text.repeat(' ', indent + INDENT).append('[').append(key).append("] => ");
            print(entry.value().deref(), indent + 2 * INDENT);
            text.append('\n');
        }
        text.repeat(' ', indent).append(")\n");
    }
}
