package zvalbook.library.reflection.text;

import java.util.HexFormat;
import java.util.StringJoiner;
import org.jspecify.annotations.Nullable;
import zvalbook.compiler.code.Initializer;
import zvalbook.heap.PhpArray;
import zvalbook.heap.PhpFloat;
import zvalbook.heap.PhpObject;
import zvalbook.heap.PhpString;
import zvalbook.heap.Tag;
import zvalbook.heap.Value;
import zvalbook.operators.FloatFormat;
import zvalbook.syntax.print.Printer;
import zvalbook.vm.Vm;
import zvalbook.vm.runtime.classes.PhpClass;

/** Writes a default or an attribute's argument, as {@code format_default_value} does. Nothing is evaluated. */
public final class DefaultText {
    private static final String ESCAPED = "\n\r\t\f\013\\\033";
    private static final String ESCAPE_LETTERS = "nrtfv\\e";

    private DefaultText() {}

    public static String of(Vm vm, Initializer initializer) {
        return initializer instanceof Initializer.Computed computed
                ? Printer.print(computed.expression())
                : of(vm, ((Initializer.Literal) initializer).value());
    }

    /** PHP keeps a builtin's default as the text of its stub. */
    static String ofBuiltin(Vm vm, @Nullable Initializer initializer) {
        if (initializer instanceof Initializer.Literal literal && literal.value() instanceof PhpString text) {
            return '"' + escape(text.toString()).replace("\"", "\\\"") + '"';
        } else if (initializer instanceof Initializer.Literal literal && literal.value() == Tag.NULL) {
            return "null";
        }
        return initializer == null ? "<default>" : of(vm, initializer);
    }

    private static String of(Vm vm, Value value) {
        return switch (value.type()) {
            case NULL -> "NULL";
            case TRUE -> "true";
            case FALSE -> "false";
            case DOUBLE -> number(vm, ((PhpFloat) value).value());
            case STRING -> "'" + escape(value.toString()) + "'";
            case ARRAY -> array(vm, (PhpArray) value);
            case OBJECT -> object((PhpObject) value);
            default -> value.toString();
        };
    }

    private static String number(Vm vm, double value) {
        String text = FloatFormat.format(value, vm.precision());
        return Double.isFinite(value) && !text.contains(".") ? text + ".0" : text;
    }

    private static String array(Vm vm, PhpArray array) {
        vm.pollInterrupt();
        boolean isList = array.isList();
        StringJoiner items = new StringJoiner(", ", "[", "]");
        for (PhpArray.Entry entry : array.entries()) {
            items.add((isList ? "" : of(vm, entry.key()) + " => ") + of(vm, entry.value()));
        }
        return items.toString();
    }

    private static String object(PhpObject object) {
        PhpClass type = PhpClass.of(object);
        return type.isEnum() ? type.name() + "::" + object.valueAt(0) : "object(" + type.name() + ")";
    }

    /** {@code smart_str_append_escaped}. */
    private static String escape(String text) {
        StringBuilder escaped = new StringBuilder();
        for (int i = 0; i < text.length(); i++) {
            char c = text.charAt(i);
            if (ESCAPED.indexOf(c) >= 0) {
                escaped.append('\\').append(ESCAPE_LETTERS.charAt(ESCAPED.indexOf(c)));
            } else if (c < ' ' || c > '~') {
                escaped.append("\\x").append(HexFormat.of().withUpperCase().toHexDigits((byte) c));
            } else {
                escaped.append(c);
            }
        }
        return escaped.toString();
    }
}
