package zvalbook.library.filter;

import org.jspecify.annotations.Nullable;
import zvalbook.heap.PhpArray;
import zvalbook.heap.PhpString;
import zvalbook.heap.Value;
import zvalbook.operators.Conversion;
import zvalbook.vm.errors.PhpThrow;
import zvalbook.vm.runtime.bind.Call;

/**
 * What a filter was given beside its value.
 *
 * @param options a borrowed array, or for FILTER_CALLBACK the callable
 */
record FilterOptions(Call call, long flags, @Nullable Value options) {
    boolean has(FilterFlag flag) {
        return flag.isIn(flags);
    }

    @Nullable
    Value get(String name) {
        Value value = options instanceof PhpArray table ? table.get(PhpString.permanent(name)) : null;
        return value == null ? null : value.deref();
    }

    /** An option of another type counts as absent. */
    @Nullable
    PhpString text(String name) {
        return get(name) instanceof PhpString text ? text : null;
    }

    long integer(String name, long absent) {
        return get(name) == null ? absent : Conversion.toLong(call, get(name));
    }

    double real(String name, double absent) {
        return get(name) == null ? absent : Conversion.toDouble(call, get(name));
    }

    char character(String name, char absent) {
        PhpString text = text(name);
        if (text != null && text.length() != 1) {
            throw refuse(name, "must be one character long");
        }
        return text == null ? absent : (char) text.byteAt(0);
    }

    PhpThrow refuse(String name, String complaint) {
        return call.valueError(call.functionName() + "(): \"" + name + "\" option " + complaint);
    }
}
