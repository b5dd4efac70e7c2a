package zvalbook.library.strings.charsets;

import zvalbook.vm.Vm;

/** The encoding of functions that are given none, as the directives default_charset and internal_encoding set it. */
public final class DefaultCharset {
    private String charset = "UTF-8";
    private String internal = "";
    private String iconv = "";

    private DefaultCharset() {}

    public static DefaultCharset of(Vm vm) {
        return vm.state(DefaultCharset.class, DefaultCharset::new);
    }

    /** Sets internal_encoding, or else default_charset. */
    public void configure(boolean isInternal, String name) {
        if (isInternal) {
            internal = name;
        } else {
            charset = name;
        }
    }

    /** Sets iconv.internal_encoding. */
    public void configureIconv(Vm vm, String name) {
        if (!name.isEmpty()) {
            vm.deprecated("ini_set(): Use of iconv.internal_encoding is deprecated");
        }
        iconv = name;
    }

    /** The directive default_charset alone. */
    public String charset() {
        return charset;
    }

    public String nameForIconv() {
        return iconv.isEmpty() ? name() : iconv;
    }

    /** As php_get_internal_encoding. */
    public String name() {
        return !internal.isEmpty() ? internal : charset.isEmpty() ? "UTF-8" : charset;
    }
}
