package zvalbook.library.filter;

import java.util.Arrays;
import zvalbook.heap.PhpArray;
import zvalbook.heap.PhpInt;
import zvalbook.heap.PhpString;
import zvalbook.heap.Tag;
import zvalbook.heap.Value;
import zvalbook.operators.Conversion;
import zvalbook.vm.runtime.bind.Builtin;
import zvalbook.vm.runtime.bind.BuiltinClass;
import zvalbook.vm.runtime.bind.BuiltinConstant;
import zvalbook.vm.runtime.bind.Call;

/** The functions of the filter extension. */
@BuiltinClass({
    "namespace Filter; class FilterException extends \\Exception {}",
    "namespace Filter; class FilterFailedException extends FilterException {}"
})
final class FilterVariables {
    private static final String USE_ESCAPING = "since 8.1, use htmlspecialchars() instead";

    @BuiltinConstant(deprecated = USE_ESCAPING)
    static final int FILTER_SANITIZE_STRING = 513;

    @BuiltinConstant(deprecated = USE_ESCAPING)
    static final int FILTER_SANITIZE_STRIPPED = FILTER_SANITIZE_STRING;

    private FilterVariables() {}

    @Builtin("filter_var(mixed $value, int $filter = FILTER_DEFAULT, array|int $options = 0): mixed")
    static Value filterVar(Call call, Value value, long filter, Value options) {
        if (!checkKnown(call, filter)) {
            return Tag.FALSE;
        }
        return Filtering.of(call, 3, filter, options).apply(value);
    }

    @Builtin("filter_var_array(array $array, array|int $options = FILTER_DEFAULT, bool $add_empty = true)"
            + ": array|false|null")
    static Value filterVarArray(Call call, PhpArray array, Value options, boolean addEmpty) {
        if (options instanceof PhpInt filter) {
            return !checkKnown(call, filter.value())
                    ? Tag.FALSE
                    : Filtering.of(call, 2, filter.value(), PhpInt.of(FilterFlag.FILTER_REQUIRE_ARRAY.getAsInt()))
                            .apply(array);
        }
        PhpArray result = call.hold(call.heap().newArray(0));
        for (PhpArray.Entry entry : ((PhpArray) options).entries()) {
            if (!(entry.key() instanceof PhpString key)) {
                throw call.typeError(2, "must contain only string keys");
            }
            if (key.isEmpty()) {
                throw call.valueError(2, "cannot contain empty keys");
            }
            Value value = array.get(key);
            if (value != null) {
                result.put(key, forElement(call, entry.value()).apply(value.deref()));
            } else if (addEmpty) {
                result.put(key, Tag.NULL);
            }
        }
        return result.retain();
    }

    private static Filtering forElement(Call call, Value definition) {
        if (definition instanceof PhpArray) {
            return Filtering.of(call, 2, FilterId.UNSAFE_RAW.number(), definition);
        }
        long filter = Conversion.toLong(call, definition.deref());
        checkKnown(call, filter);
        return Filtering.of(call, 2, filter, PhpInt.of(0));
    }

    static boolean checkKnown(Call call, long filter) {
        boolean isKnown = FilterId.of(filter) != null;
        if (!isKnown) {
            call.warn("Unknown filter with ID " + filter);
        }
        return isKnown;
    }

    @Builtin("filter_list(): array")
    static PhpArray filterList(Call call) {
        PhpArray names = call.hold(call.heap().newArray(0));
        for (FilterId filter : FilterId.values()) {
            names.append(call.heap().newString(filter.phpName()));
        }
        return names.retain();
    }

    @Builtin("filter_id(string $name): int|false")
    static Value filterId(PhpString name) {
        String wanted = PhpString.beforeNul(name.toString());
        return Arrays.stream(FilterId.values())
                .filter(filter -> filter.phpName().equals(wanted))
                .<Value>map(filter -> PhpInt.of(filter.number()))
                .findFirst()
                .orElse(Tag.FALSE);
    }
}
