package zvalbook.vm.runtime.bind;

import java.util.List;
import org.jspecify.annotations.Nullable;
import zvalbook.compiler.code.DeclaredType;
import zvalbook.heap.PhpFloat;
import zvalbook.heap.PhpInt;
import zvalbook.heap.PhpString;
import zvalbook.heap.Tag;
import zvalbook.heap.Type;
import zvalbook.heap.Value;

/** What the generated adapters use to turn checked arguments into Java values, and results back. */
public final class Unpack {
    private Unpack() {}

    public static long toLong(Call call, int position) {
        return call.frame.numbers[position];
    }

    public static double toDouble(Call call, int position) {
        return call.frame.doubleAt(position);
    }

    public static boolean toBoolean(Call call, int position) {
        return call.frame.values[position] == Tag.TRUE;
    }

    public static @Nullable Long toLongOrNull(Call call, int position) {
        return toBlock(call, position) == null ? null : toLong(call, position);
    }

    public static @Nullable Double toDoubleOrNull(Call call, int position) {
        return toBlock(call, position) == null ? null : toDouble(call, position);
    }

    public static @Nullable Boolean toBooleanOrNull(Call call, int position) {
        return toBlock(call, position) == null ? null : toBoolean(call, position);
    }

    public static @Nullable Value toBlock(Call call, int position) {
        Value raw = call.frame.values[position];
        return raw == Tag.NULL ? null : raw;
    }

    public static @Nullable Value toValue(Call call, int position) {
        return call.frame.valueAt(position);
    }

    public static @Nullable Callback toCallback(Call call, int position) {
        DeclaredType type =
                call.frame.function.header().parameters().get(position).type();
        boolean optional = type == null || type.allows(Type.NULL);
        Value callable = toValue(call, position);
        if (callable == null || (optional && callable == Tag.NULL)) {
            return null;
        }
        return call.callback(position + 1, callable, optional);
    }

    public static List<Value> rest(Call call, int position) {
        List<Value> extra = call.frame.extraArguments;
        return call.frame.argumentCount > position ? extra : List.of();
    }

    public static Value result(@Nullable Value result) {
        return result == null ? Tag.NULL : result;
    }

    public static Value result(Call call, @Nullable String result) {
        return result == null ? Tag.NULL : call.heap().newString(result);
    }

    public static Value constant(long value) {
        return PhpInt.of(value);
    }

    public static Value constant(double value) {
        return PhpFloat.of(value);
    }

    public static Value constant(boolean value) {
        return Tag.of(value);
    }

    public static Value constant(String value) {
        return PhpString.permanent(value);
    }
}
