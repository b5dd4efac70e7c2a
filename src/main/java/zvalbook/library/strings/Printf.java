package zvalbook.library.strings;

import java.util.ArrayList;
import java.util.List;
import zvalbook.heap.PhpArray;
import zvalbook.heap.PhpString;
import zvalbook.heap.Value;
import zvalbook.vm.bind.Builtin;
import zvalbook.vm.bind.Call;

/** The printf family. The functions that write to streams use {@link #format} too. */
public final class Printf {
    /** The engine starts with room for this many bytes, doubles it as needed, and gives none of it back. */
    private static final int FIRST_CAPACITY = 240;

    private Printf() {}

    @Builtin("sprintf(string $format, mixed ...$values): string")
    static PhpString sprintf(Call call, PhpString format, List<Value> values) {
        return result(format(call, format, values, 1));
    }

    @Builtin("vsprintf(string $format, array $values): string")
    static PhpString vsprintf(Call call, PhpString format, PhpArray values) {
        return result(format(call, format, values));
    }

    @Builtin("printf(string $format, mixed ...$values): int")
    static long printf(Call call, PhpString format, List<Value> values) {
        return print(call, format(call, format, values, 1));
    }

    @Builtin("vprintf(string $format, array $values): int")
    static long vprintf(Call call, PhpString format, PhpArray values) {
        return print(call, format(call, format, values));
    }

    /** Formats values that were passed one by one, after a number of other arguments: two for fprintf(). */
    public static TextBuffer format(Call call, PhpString format, List<Value> values, int otherArguments) {
        FormatRun run = new FormatRun(call, format, values);
        TextBuffer text = run.run();
        if (run.valuesNeeded() > values.size()) {
            throw call.error(
                    "ArgumentCountError",
                    (run.valuesNeeded() + otherArguments) + " arguments are required, "
                            + (values.size() + otherArguments) + " given");
        }
        return text;
    }

    /** Formats the elements of an array. */
    public static TextBuffer format(Call call, PhpString format, PhpArray array) {
        List<Value> values = new ArrayList<>(array.count());
        for (PhpArray.Entry entry : array.entries()) {
            values.add(entry.value());
        }
        FormatRun run = new FormatRun(call, format, values);
        TextBuffer text = run.run();
        if (run.valuesNeeded() > values.size()) {
            throw call.error(
                    "ValueError",
                    "The arguments array must contain " + run.valuesNeeded() + " items, " + values.size() + " given");
        }
        return text;
    }

    private static PhpString result(TextBuffer text) {
        long capacity = FIRST_CAPACITY;
        while (capacity <= text.length()) {
            capacity *= 2;
        }
        return text.toBlockOf(PhpString.bytesFor(capacity));
    }

    private static long print(Call call, TextBuffer text) {
        call.echo(text.bytes(), 0, text.length());
        return text.length();
    }
}
