package zvalbook.library.filter;

import java.util.function.IntSupplier;
import zvalbook.vm.runtime.bind.BuiltinConstant;

/** The flags of all filters. Those of different filters may share a bit. */
@BuiltinConstant
enum FilterFlag implements IntSupplier {
    FILTER_FLAG_NONE(0),
    FILTER_REQUIRE_SCALAR(1 << 25),
    FILTER_REQUIRE_ARRAY(1 << 24),
    FILTER_FORCE_ARRAY(1 << 26),
    FILTER_NULL_ON_FAILURE(1 << 27),
    FILTER_THROW_ON_FAILURE(1 << 28),
    FILTER_FLAG_ALLOW_OCTAL(1),
    FILTER_FLAG_ALLOW_HEX(1 << 1),
    FILTER_FLAG_STRIP_LOW(1 << 2),
    FILTER_FLAG_STRIP_HIGH(1 << 3),
    FILTER_FLAG_STRIP_BACKTICK(1 << 9),
    FILTER_FLAG_ENCODE_LOW(1 << 4),
    FILTER_FLAG_ENCODE_HIGH(1 << 5),
    FILTER_FLAG_ENCODE_AMP(1 << 6),
    FILTER_FLAG_NO_ENCODE_QUOTES(1 << 7),
    FILTER_FLAG_EMPTY_STRING_NULL(1 << 8),
    FILTER_FLAG_ALLOW_FRACTION(1 << 12),
    FILTER_FLAG_ALLOW_THOUSAND(1 << 13),
    FILTER_FLAG_ALLOW_SCIENTIFIC(1 << 14),
    FILTER_FLAG_PATH_REQUIRED(1 << 18),
    FILTER_FLAG_QUERY_REQUIRED(1 << 19),
    FILTER_FLAG_IPV4(1 << 20),
    FILTER_FLAG_IPV6(1 << 21),
    FILTER_FLAG_NO_RES_RANGE(1 << 22),
    FILTER_FLAG_NO_PRIV_RANGE(1 << 23),
    FILTER_FLAG_GLOBAL_RANGE(1 << 29),
    FILTER_FLAG_HOSTNAME(1 << 20),
    FILTER_FLAG_EMAIL_UNICODE(1 << 20);

    private final int bit;

    FilterFlag(int bit) {
        this.bit = bit;
    }

    @Override
    public int getAsInt() {
        return bit;
    }

    boolean isIn(long flags) {
        return (flags & bit) != 0;
    }
}
