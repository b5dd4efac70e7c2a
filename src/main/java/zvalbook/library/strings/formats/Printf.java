package zvalbook.library.strings.formats;

import java.util.ArrayList;
import java.util.List;
import java.util.function.LongFunction;
import zvalbook.heap.PhpArray;
import zvalbook.heap.PhpString;
import zvalbook.heap.Value;
import zvalbook.heap.alloc.Scratch;
import zvalbook.library.strings.TextBuffer;
import zvalbook.vm.errors.PhpThrow;
import zvalbook.vm.runtime.bind.Builtin;
import zvalbook.vm.runtime.bind.Call;

/** The printf family. The functions that write to streams use {@link #format} too. */
public final class Printf {
    /** php_formatted_print() starts with room for this many bytes, doubles it as needed, and gives none of it back. */
    private static final int FIRST_CAPACITY = 240;

    private static final int ZVAL_BYTES = 16;

    private Printf() {}

    @Builtin("sprintf(string $format, mixed ...$values): string")
    static PhpString sprintf(Call call, PhpString format, List<Value> values) {
        return format(call, format, values, 1);
    }

    @Builtin("vsprintf(string $format, array $values): string")
    static PhpString vsprintf(Call call, PhpString format, PhpArray values) {
        return format(call, format, values);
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
    public static PhpString format(Call call, PhpString format, List<Value> values, int otherArguments) {
        return run(
                call,
                format,
                values,
                needed -> call.error(
                        "ArgumentCountError",
                        (needed + otherArguments) + " arguments are required, " + (values.size() + otherArguments)
                                + " given"));
    }

    /** Formats the elements of an array, which vsprintf() first copies into a list of zvals. */
    public static PhpString format(Call call, PhpString format, PhpArray array) {
        Scratch list = call.heap().scratch((long) ZVAL_BYTES * array.count());
        try (list) {
            List<Value> values = new ArrayList<>(array.count());
            for (PhpArray.Entry entry : array.entries()) {
                values.add(entry.value());
            }
            return run(
                    call,
                    format,
                    values,
                    needed -> call.valueError(
                            "The arguments array must contain " + needed + " items, " + values.size() + " given"));
        }
    }

    private static PhpString run(Call call, PhpString format, List<Value> values, LongFunction<PhpThrow> tooFew) {
        try (TextBuffer text = TextBuffer.inBlock(call, PhpString.bytesFor(FIRST_CAPACITY))) {
            FormatRun run = new FormatRun(call, format, values, text);
            run.run();
            if (run.valuesNeeded() > values.size()) {
                throw tooFew.apply(run.valuesNeeded());
            }
            return text.toBlock();
        }
    }

    private static long print(Call call, PhpString owned) {
        call.echo(call.hold(owned));
        return owned.length();
    }
}
