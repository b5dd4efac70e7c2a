package zvalbook.vm.runtime.frames;

import java.nio.charset.StandardCharsets;
import java.util.HexFormat;
import java.util.List;
import java.util.StringJoiner;
import zvalbook.heap.Heap;
import zvalbook.heap.PhpArray;
import zvalbook.heap.PhpFloat;
import zvalbook.heap.PhpInt;
import zvalbook.heap.PhpObject;
import zvalbook.heap.PhpResource;
import zvalbook.heap.PhpString;
import zvalbook.heap.Value;
import zvalbook.operators.FloatFormat;
import zvalbook.vm.Settings;
import zvalbook.vm.runtime.classes.PhpClass;

/** Writes a backtrace array as zend_trace_to_string does. Runs no user code. */
public final class TraceText {
    private final Heap heap;
    private final Settings settings;

    public TraceText(Heap heap, Settings settings) {
        this.heap = heap;
        this.settings = settings;
    }

    /** With {@code withMain}, it ends in "{main}" and no newline, as getTraceAsString() does. */
    public String of(PhpArray trace, boolean withMain) {
        StringBuilder text = new StringBuilder();
        int number = 0;
        for (PhpArray.Entry entry : trace.entries()) {
            if (entry.value() instanceof PhpArray call) {
                appendCall(text.append('#').append(number++).append(' '), call);
            }
        }
        return withMain ? text.append('#').append(number).append(" {main}").toString() : text.toString();
    }

    private void appendCall(StringBuilder text, PhpArray call) {
        if (call.get(heap.intern("file")) instanceof PhpString file) {
            long line = call.get(heap.intern("line")) instanceof PhpInt number ? number.value() : 0;
            text.append(file).append('(').append(line).append("): ");
        } else {
            text.append("[internal function]: ");
        }
        for (String key : List.of("class", "type", "function")) {
            if (call.get(heap.intern(key)) instanceof PhpString part) {
                text.append(PhpString.beforeNul(part.toString()));
            }
        }
        StringJoiner arguments = new StringJoiner(", ", "(", ")\n");
        if (call.get(heap.intern("args")) instanceof PhpArray passed) {
            for (PhpArray.Entry argument : passed.entries()) {
                String label = argument.key() instanceof PhpString name ? name + ": " : "";
                arguments.add(label + describe(argument.value().deref()));
            }
        }
        text.append(arguments);
    }

    /** A value in the short form that traces, and the error of an unmatched {@code match}, give it. */
    public String describe(Value value) {
        return switch (value.type()) {
            case FALSE -> "false";
            case TRUE -> "true";
            case LONG -> value.toString();
            case DOUBLE -> withFraction(FloatFormat.format(((PhpFloat) value).value(), settings.precision()));
            case STRING -> quote((PhpString) value, settings.traceStringLength());
            case ARRAY -> "Array";
            case OBJECT -> describeObject((PhpObject) value);
            case RESOURCE -> "Resource id #" + ((PhpResource) value).id();
            default -> "NULL";
        };
    }

    private static String withFraction(String number) {
        return number.chars().allMatch(c -> c == '-' || Character.isDigit(c)) ? number + ".0" : number;
    }

    private static String describeObject(PhpObject object) {
        PhpClass type = PhpClass.of(object);
        return type.isEnum() ? type.displayName() + "::" + object.valueAt(0) : "Object(" + type.displayName() + ")";
    }

    private static String quote(PhpString string, int limit) {
        String shown = new String(string.bytes(), 0, Math.min(string.length(), limit), StandardCharsets.ISO_8859_1);
        return "'" + escape(shown) + (string.length() > limit ? "...'" : "'");
    }

    /** Writes each byte that is not printable ASCII as an escape sequence. */
    public static String escape(String latin1) {
        StringBuilder text = new StringBuilder();
        for (int i = 0; i < latin1.length(); i++) {
            int c = latin1.charAt(i);
            int escape = "\n\r\t\f\u000b\\\u001b".indexOf(c);
            if (escape >= 0) {
                text.append('\\').append("nrtfv\\e".charAt(escape));
            } else if (c < ' ' || c > '~') {
                text.append("\\x").append(HexFormat.of().withUpperCase().toHexDigits((byte) c));
            } else {
                text.append((char) c);
            }
        }
        return text.toString();
    }
}
