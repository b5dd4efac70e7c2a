package zvalbook.library.filter;

import org.jspecify.annotations.Nullable;
import zvalbook.heap.PhpArray;
import zvalbook.heap.PhpInt;
import zvalbook.heap.PhpObject;
import zvalbook.heap.PhpString;
import zvalbook.heap.Place;
import zvalbook.heap.Ref;
import zvalbook.heap.Tag;
import zvalbook.heap.Value;
import zvalbook.library.regex.Matching;
import zvalbook.operators.Conversion;
import zvalbook.operators.TypeNames;
import zvalbook.vm.runtime.bind.Call;
import zvalbook.vm.runtime.bind.Callback;
import zvalbook.vm.runtime.calls.Callables;
import zvalbook.vm.runtime.classes.PhpClass;
import zvalbook.vm.runtime.ownership.ValueScope;

/** One filter with its options, applied to a value or to all that an array holds: php_filter_call. */
final class Filtering {
    private final Call call;
    private final long number;
    private final FilterOptions options;

    private Filtering(Call call, long number, FilterOptions options) {
        this.call = call;
        this.number = number;
        this.options = options;
    }

    /** Reads a definition: the flags alone, or an array that may also name another filter. */
    static Filtering of(Call call, int position, long filter, Value definition) {
        FilterOptions fields = new FilterOptions(call, 0, definition);
        long number = fields.integer("filter", filter);
        Value options = fields.get("options");
        boolean hasCallback = number == FilterId.CALLBACK.number() && options != null;
        long flags = definition instanceof PhpInt given ? given.value() : fields.integer("flags", 0);
        boolean takesArrays = FilterFlag.FILTER_REQUIRE_ARRAY.isIn(flags)
                || FilterFlag.FILTER_FORCE_ARRAY.isIn(flags)
                || (hasCallback && fields.get("flags") == null);
        if (FilterFlag.FILTER_NULL_ON_FAILURE.isIn(flags) && FilterFlag.FILTER_THROW_ON_FAILURE.isIn(flags)) {
            throw call.valueError(position, "cannot use both FILTER_NULL_ON_FAILURE and FILTER_THROW_ON_FAILURE");
        }
        flags |= takesArrays ? 0 : FilterFlag.FILTER_REQUIRE_SCALAR.getAsInt();
        return new Filtering(call, number, new FilterOptions(call, flags, options));
    }

    /** The owned result for a borrowed value. */
    Value apply(Value value) {
        try (ValueScope scope = call.scope()) {
            if (value instanceof PhpArray array) {
                if (options.has(FilterFlag.FILTER_REQUIRE_SCALAR)) {
                    return failure("not a scalar value (got an array)");
                }
                PhpArray copy = scope.hold(call.heap().duplicate(array));
                filterElements(copy);
                return copy.retain();
            }
            if (options.has(FilterFlag.FILTER_REQUIRE_ARRAY)) {
                return failure("not an array (got " + TypeNames.ofType(value) + ")");
            }
            Value result = scope.hold(filterScalar(value));
            if (!options.has(FilterFlag.FILTER_FORCE_ARRAY)) {
                return result.retain();
            }
            PhpArray list = call.heap().newArray(0);
            list.append(result.retain());
            return list;
        }
    }

    /** php_zval_filter_recursive, which writes through references. */
    private void filterElements(PhpArray array) {
        if (!array.beginVisit()) {
            return;
        }
        call.descend();
        try {
            for (int at = array.firstFrom(0); at != PhpArray.NONE; at = array.firstFrom(at + 1)) {
                call.pollInterrupt();
                filterIn(array.valueAt(at) instanceof Ref ref ? ref.target() : array.placeAt(at));
            }
        } finally {
            call.ascend();
            array.endVisit();
        }
    }

    /** A callback may change the place, so what it holds is guarded meanwhile. */
    private void filterIn(Place place) {
        try (ValueScope scope = call.scope()) {
            if (place.get() instanceof PhpArray inner) {
                if (inner.beginVisit()) {
                    inner.endVisit();
                    filterElements(scope.hold(call.heap().separateIn(place).retain()));
                }
                return;
            }
            Value result = filterScalar(scope.hold(place.get().retain()));
            scope.hold(place.get());
            place.set(result);
        }
    }

    /** php_zval_filter. */
    private Value filterScalar(Value value) {
        FilterId known = FilterId.of(number);
        FilterId filter = known == null ? FilterId.UNSAFE_RAW : known;
        try (ValueScope scope = call.scope()) {
            if (value instanceof PhpObject object) {
                PhpClass type = PhpClass.of(scope.holdAsVariable(object.retain()));
                if (type.magic().toText() == null) {
                    return orDefault(failure("object of type " + type.displayName() + " has no __toString() method"));
                }
            }
            PhpString text = scope.hold(Conversion.toString(call, value));
            Value result = run(filter, text);
            return orDefault(
                    result != null
                            ? result
                            : failure("filter " + filter.phpName() + " not satisfied by '"
                                    + PhpString.beforeNul(text.toString()) + "'"));
        }
    }

    /** The owned result, or null if the text is not valid. */
    private @Nullable Value run(FilterId filter, PhpString text) {
        return switch (filter) {
            case INT -> ScalarValidators.integer(options, text);
            case BOOLEAN -> ScalarValidators.truth(text);
            case FLOAT -> ScalarValidators.real(options, text);
            case VALIDATE_REGEXP -> keptIf(matchesPattern(text), text);
            case VALIDATE_DOMAIN ->
                keptIf(AddressValidators.isDomain(text.toString(), options.has(FilterFlag.FILTER_FLAG_HOSTNAME)), text);
            case VALIDATE_URL -> validUrl(text);
            case VALIDATE_EMAIL ->
                keptIf(EmailValidator.isValid(text, options.has(FilterFlag.FILTER_FLAG_EMAIL_UNICODE)), text);
            case VALIDATE_IP -> keptIf(AddressValidators.isIp(options, text.toString()), text);
            case VALIDATE_MAC -> keptIf(AddressValidators.isMac(options, text.toString()), text);
            case CALLBACK -> callBack(text);
            default -> Sanitizers.apply(filter, options, text);
        };
    }

    private static @Nullable Value keptIf(boolean isValid, PhpString text) {
        return isValid ? text.retain() : null;
    }

    private boolean matchesPattern(PhpString text) {
        PhpString pattern = options.text("regexp");
        if (pattern == null) {
            throw options.refuse("regexp", "is missing");
        }
        return Matching.occurs(call, pattern, text);
    }

    /** A URL is sanitized first, so the result is a copy. */
    private @Nullable Value validUrl(PhpString text) {
        try (ValueScope scope = call.scope()) {
            PhpString url = scope.hold((PhpString) Sanitizers.apply(FilterId.URL, options, text));
            return keptIf(url.length() == text.length() && AddressValidators.isUrl(options, url.toString()), url);
        }
    }

    private Value callBack(PhpString text) {
        Callback callback = options.options() == null ? null : new Callables(call.vm()).resolve(options.options());
        if (callback == null) {
            throw call.error("TypeError", call.functionName() + "(): Option must be a valid callback");
        }
        return callback.call(text);
    }

    private Value failure(String reason) {
        if (options.has(FilterFlag.FILTER_THROW_ON_FAILURE)) {
            throw call.error("Filter\\FilterFailedException", "filter validation failed: " + reason);
        }
        return failed();
    }

    private Value failed() {
        return options.has(FilterFlag.FILTER_NULL_ON_FAILURE) ? Tag.NULL : Tag.FALSE;
    }

    /** As in PHP, a valid false is replaced too. */
    private Value orDefault(Value result) {
        Value fallback = result == failed() ? options.get("default") : null;
        return fallback == null ? result : fallback.retain();
    }
}
