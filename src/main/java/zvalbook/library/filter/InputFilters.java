package zvalbook.library.filter;

import zvalbook.heap.PhpArray;
import zvalbook.heap.PhpInt;
import zvalbook.heap.PhpString;
import zvalbook.heap.Tag;
import zvalbook.heap.Value;
import zvalbook.vm.Superglobals;
import zvalbook.vm.runtime.bind.Builtin;
import zvalbook.vm.runtime.bind.BuiltinConstant;
import zvalbook.vm.runtime.bind.Call;

/**
 * The filters of a request's variables, which see them as they arrived and not as the script has changed them. On the command line
 * only the script's names and the environment arrive.
 */
final class InputFilters {
    @BuiltinConstant
    static final int INPUT_POST = 0;

    @BuiltinConstant
    static final int INPUT_GET = 1;

    @BuiltinConstant
    static final int INPUT_COOKIE = 2;

    @BuiltinConstant
    static final int INPUT_ENV = 4;

    @BuiltinConstant
    static final int INPUT_SERVER = 5;

    private InputFilters() {}

    @Builtin("filter_has_var(int $input_type, string $var_name): bool")
    static boolean has(Call call, long type, PhpString name) {
        return variables(call, type).get(name) != null;
    }

    @Builtin("filter_input(int $type, string $var_name, int $filter = FILTER_DEFAULT, array|int $options = 0): mixed")
    static Value one(Call call, long type, PhpString name, long filter, Value options) {
        if (!FilterVariables.checkKnown(call, filter)) {
            return Tag.FALSE;
        }
        Value value = variables(call, type).get(name);
        if (value != null) {
            return Filtering.of(call, 4, filter, options).apply(value);
        }
        FilterOptions fields = new FilterOptions(call, 0, options);
        long flags = options instanceof PhpInt given ? given.value() : fields.integer("flags", 0);
        if (FilterFlag.FILTER_NULL_ON_FAILURE.isIn(flags) && FilterFlag.FILTER_THROW_ON_FAILURE.isIn(flags)) {
            throw call.valueError(4, "cannot use both FILTER_NULL_ON_FAILURE and FILTER_THROW_ON_FAILURE");
        }
        if (FilterFlag.FILTER_THROW_ON_FAILURE.isIn(flags)) {
            throw call.error(
                    "Filter\\FilterFailedException",
                    "input value '" + PhpString.beforeNul(name.toString()) + "' not found");
        }
        Value fallback = new FilterOptions(call, 0, fields.get("options")).get("default");
        if (fallback != null) {
            return fallback.retain();
        }
        // Where null means a failure, false means a variable that is missing.
        return FilterFlag.FILTER_NULL_ON_FAILURE.isIn(flags) ? Tag.FALSE : Tag.NULL;
    }

    @Builtin(
            "filter_input_array(int $type, array|int $options = FILTER_DEFAULT, bool $add_empty = true): array|false|null")
    static Value all(Call call, long type, Value options, boolean addEmpty) {
        if (options instanceof PhpInt filter && !FilterVariables.checkKnown(call, filter.value())) {
            return Tag.FALSE;
        }
        PhpArray variables = variables(call, type);
        return variables == PhpArray.EMPTY
                ? Tag.NULL
                : FilterVariables.filterVarArray(call, variables, options, addEmpty);
    }

    /** Borrowed. */
    private static PhpArray variables(Call call, long type) {
        if (type == INPUT_SERVER) {
            PhpArray names = call.hold(call.heap().newArray(0));
            Superglobals.addScriptNames(call.vm(), names);
            return names;
        } else if (type == INPUT_ENV) {
            return Superglobals.environment(call.vm());
        } else if (type < INPUT_POST || type > INPUT_COOKIE) {
            throw call.valueError(1, "must be an INPUT_* constant");
        }
        return PhpArray.EMPTY;
    }
}
