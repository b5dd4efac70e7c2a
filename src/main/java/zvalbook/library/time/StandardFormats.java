package zvalbook.library.time;

import zvalbook.vm.runtime.bind.BuiltinConstant;

/** The formats that standards prescribe for dates. */
final class StandardFormats {
    @BuiltinConstant
    static final String DATE_ATOM = "Y-m-d\\TH:i:sP";

    @BuiltinConstant
    static final String DATE_COOKIE = "l, d-M-Y H:i:s T";

    @BuiltinConstant
    static final String DATE_ISO8601 = "Y-m-d\\TH:i:sO";

    @BuiltinConstant
    static final String DATE_RFC822 = "D, d M y H:i:s O";

    @BuiltinConstant
    static final String DATE_RFC850 = "l, d-M-y H:i:s T";

    @BuiltinConstant
    static final String DATE_RFC2822 = "D, d M Y H:i:s O";

    @BuiltinConstant
    static final String DATE_RFC3339 = "Y-m-d\\TH:i:sP";

    @BuiltinConstant
    static final String DATE_RFC3339_EXTENDED = "Y-m-d\\TH:i:s.vP";

    @BuiltinConstant
    static final String DATE_RSS = "D, d M Y H:i:s O";

    @BuiltinConstant
    static final String DATE_W3C = "Y-m-d\\TH:i:sP";

    @BuiltinConstant
    static final String DATE_ISO8601_EXPANDED = "X-m-d\\TH:i:sP";

    @BuiltinConstant
    static final String DATE_RFC1036 = "D, d M y H:i:s O";

    @BuiltinConstant
    static final String DATE_RFC1123 = "D, d M Y H:i:s O";

    @BuiltinConstant(deprecated = "since 8.5, as this format ignores the associated timezone and always uses GMT")
    static final String DATE_RFC7231 = "D, d M Y H:i:s \\G\\M\\T";

    private StandardFormats() {}
}
