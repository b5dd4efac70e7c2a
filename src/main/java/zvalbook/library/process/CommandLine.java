package zvalbook.library.process;

import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import zvalbook.heap.PhpArray;
import zvalbook.heap.PhpInt;
import zvalbook.heap.PhpString;
import zvalbook.heap.Ref;
import zvalbook.heap.Tag;
import zvalbook.heap.Value;
import zvalbook.library.strings.Utf8;
import zvalbook.library.support.StringBlocks;
import zvalbook.operators.ArrayKeys;
import zvalbook.operators.Conversion;
import zvalbook.vm.runtime.bind.Builtin;
import zvalbook.vm.runtime.bind.Call;

/** Reads a command line as getopt() does, and quotes an argument for one. */
final class CommandLine {
    /** What an option takes, by the number of colons after its name. */
    private enum Takes {
        NOTHING,
        VALUE,
        OPTIONAL_VALUE
    }

    /** The list of short options ends at the first thing that is none. */
    private static final Pattern SHORT_OPTION = Pattern.compile("\\G([A-Za-z0-9])(:{0,2})");

    private static final int MOST_SPARE_BYTES = 4096;

    private final Call call;
    private final List<String> arguments;
    private final PhpArray found;
    private final Map<String, Takes> shortOptions = new HashMap<>();
    private final Map<String, Takes> longOptions = new HashMap<>();
    private int next = 1;

    private CommandLine(Call call, List<String> arguments) {
        this.call = call;
        this.arguments = arguments;
        found = call.hold(call.heap().newArray(0));
    }

    @Builtin("getopt(string $short_options, array $long_options = [], &$rest_index = null): array|false")
    static Value getopt(Call call, PhpString shortOptions, PhpArray longOptions, @Nullable Ref rest) {
        // The engine keeps the first $_SERVER, so a write to its argv changes only a copy.
        CommandLine line = new CommandLine(call, call.vm().options().argv());
        SHORT_OPTION
                .matcher(shortOptions.toString())
                .results()
                .forEach(option -> line.shortOptions.putIfAbsent(
                        option.group(1), Takes.values()[option.group(2).length()]));
        for (String option : texts(call, longOptions)) {
            int colons = option.endsWith("::") ? 2 : option.endsWith(":") ? 1 : 0;
            line.longOptions.putIfAbsent(option.substring(0, option.length() - colons), Takes.values()[colons]);
        }
        line.read();
        if (rest != null) {
            call.assign(rest, PhpInt.of(line.next));
        }
        return line.found.retain();
    }

    private static List<String> texts(Call call, PhpArray values) {
        List<String> texts = new ArrayList<>();
        for (PhpArray.Entry entry : call.hold(values.retain()).entries()) {
            PhpString text = Conversion.toString(call, entry.value().deref());
            texts.add(PhpString.beforeNul(text.toString()));
            call.heap().releaseTemporary(text);
        }
        return texts;
    }

    private void read() {
        while (next < arguments.size()
                && arguments.get(next).startsWith("-")
                && arguments.get(next).length() > 1) {
            String argument = arguments.get(next++);
            if (argument.equals("--")) {
                return;
            }
            if (argument.startsWith("--")) {
                readLong(argument.substring(2));
            } else {
                readShort(argument);
            }
        }
    }

    /** An equals sign at the very end is part of the name. */
    private void readLong(String text) {
        int equals = text.indexOf('=');
        boolean hasValue = equals >= 0 && equals < text.length() - 1;
        String name = hasValue ? text.substring(0, equals) : text;
        if (longOptions.containsKey(name)) {
            take(name, longOptions.get(name), hasValue ? text.substring(equals + 1) : "");
        }
    }

    /** Options without values may share one dash. Unknown ones are passed over. */
    private void readShort(String argument) {
        for (int at = 1; at < argument.length() && argument.charAt(at) != ':'; at++) {
            String name = argument.substring(at, at + 1);
            Takes takes = shortOptions.get(name);
            if (takes != null) {
                take(name, takes, argument.substring(at + 1));
                if (takes != Takes.NOTHING) {
                    return;
                }
            }
        }
    }

    private void take(String name, Takes takes, String attached) {
        if (takes == Takes.NOTHING || (attached.isEmpty() && takes == Takes.OPTIONAL_VALUE)) {
            add(name, Tag.FALSE);
        } else if (!attached.isEmpty()) {
            add(name, call.heap().newString(attached.substring(attached.startsWith("=") ? 1 : 0)));
        } else if (next < arguments.size()) {
            add(name, call.heap().newString(arguments.get(next++)));
        }
    }

    /** An option that comes again becomes a list. */
    private void add(String name, Value owned) {
        Value key = ArrayKeys.normalize(call.hold(call.heap().newString(name)));
        Value earlier = found.get(key);
        if (earlier == null) {
            found.put(key, owned);
        } else if (earlier instanceof PhpArray list) {
            list.push(owned);
        } else {
            PhpArray list = call.heap().newArray(0);
            list.push(earlier.retain());
            list.push(owned);
            found.put(key, list);
        }
    }

    /** Bytes that are no UTF-8 are dropped. PHP takes room for a text of nothing but quotes, and gives back only a large rest. */
    @Builtin("escapeshellarg(string $arg): string")
    static PhpString quote(Call call, PhpString argument) {
        String text = argument.toString();
        if (text.indexOf(0) >= 0) {
            throw call.valueError(1, "must not contain any null bytes");
        }
        StringBuilder quoted = new StringBuilder("'");
        for (int at = 0; at < text.length(); ) {
            int length = Utf8.sequenceLength(argument.bytes(), at, text.length());
            if (length > 0) {
                quoted.append(text.charAt(at) == '\'' ? "'\\''" : text.substring(at, at + length));
            }
            at += Math.max(length, 1);
        }
        byte[] bytes = quoted.append('\'').toString().getBytes(StandardCharsets.ISO_8859_1);
        long room = 4L * text.length() + 2;
        PhpString result = room + 1 - bytes.length > MOST_SPARE_BYTES
                ? call.heap().allocateString(bytes.length)
                : call.heap().allocateString(bytes.length, StringBlocks.productBytes(4, text.length(), 2));
        System.arraycopy(bytes, 0, result.bytes(), 0, bytes.length);
        return result;
    }
}
