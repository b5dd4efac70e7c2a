package zvalbook.library.filter;

import java.util.Arrays;
import java.util.Locale;
import java.util.function.IntSupplier;
import org.jspecify.annotations.Nullable;
import zvalbook.vm.runtime.bind.BuiltinConstant;

/** The filters, in the order of filter_list(). Two have a deprecated constant, so {@link FilterVariables} declares theirs. */
enum FilterId {
    INT(257),
    BOOLEAN(258),
    FLOAT(259),
    VALIDATE_REGEXP(272),
    VALIDATE_DOMAIN(277),
    VALIDATE_URL(273),
    VALIDATE_EMAIL(274),
    VALIDATE_IP(275),
    VALIDATE_MAC(276),
    STRING(513),
    STRIPPED(513),
    ENCODED(514),
    SPECIAL_CHARS(515),
    FULL_SPECIAL_CHARS(522),
    UNSAFE_RAW(516),
    EMAIL(517),
    URL(518),
    NUMBER_INT(519),
    NUMBER_FLOAT(520),
    ADD_SLASHES(523),
    CALLBACK(1024);

    /** PHP's names for the numbers. */
    @BuiltinConstant
    enum FilterConstant implements IntSupplier {
        FILTER_VALIDATE_INT(INT),
        FILTER_VALIDATE_BOOLEAN(BOOLEAN),
        FILTER_VALIDATE_BOOL(BOOLEAN),
        FILTER_VALIDATE_FLOAT(FLOAT),
        FILTER_VALIDATE_REGEXP(VALIDATE_REGEXP),
        FILTER_VALIDATE_DOMAIN(VALIDATE_DOMAIN),
        FILTER_VALIDATE_URL(VALIDATE_URL),
        FILTER_VALIDATE_EMAIL(VALIDATE_EMAIL),
        FILTER_VALIDATE_IP(VALIDATE_IP),
        FILTER_VALIDATE_MAC(VALIDATE_MAC),
        FILTER_DEFAULT(UNSAFE_RAW),
        FILTER_UNSAFE_RAW(UNSAFE_RAW),
        FILTER_SANITIZE_ENCODED(ENCODED),
        FILTER_SANITIZE_SPECIAL_CHARS(SPECIAL_CHARS),
        FILTER_SANITIZE_FULL_SPECIAL_CHARS(FULL_SPECIAL_CHARS),
        FILTER_SANITIZE_EMAIL(EMAIL),
        FILTER_SANITIZE_URL(URL),
        FILTER_SANITIZE_NUMBER_INT(NUMBER_INT),
        FILTER_SANITIZE_NUMBER_FLOAT(NUMBER_FLOAT),
        FILTER_SANITIZE_ADD_SLASHES(ADD_SLASHES),
        FILTER_CALLBACK(CALLBACK);

        private final FilterId filter;

        FilterConstant(FilterId filter) {
            this.filter = filter;
        }

        @Override
        public int getAsInt() {
            return filter.number;
        }
    }

    private final int number;

    FilterId(int number) {
        this.number = number;
    }

    static @Nullable FilterId of(long number) {
        return Arrays.stream(values())
                .filter(filter -> filter.number == number)
                .findFirst()
                .orElse(null);
    }

    int number() {
        return number;
    }

    String phpName() {
        return name().toLowerCase(Locale.ROOT);
    }
}
