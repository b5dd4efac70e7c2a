package zvalbook.library.json;

import zvalbook.vm.runtime.bind.BuiltinConstant;

/** The JSON_* constants, and a set of the flags among them. */
record JsonFlags(long bits) {
    @BuiltinConstant
    static final int JSON_HEX_TAG = 1;

    @BuiltinConstant
    static final int JSON_HEX_AMP = 2;

    @BuiltinConstant
    static final int JSON_HEX_APOS = 4;

    @BuiltinConstant
    static final int JSON_HEX_QUOT = 8;

    @BuiltinConstant
    static final int JSON_FORCE_OBJECT = 16;

    @BuiltinConstant
    static final int JSON_NUMERIC_CHECK = 32;

    @BuiltinConstant
    static final int JSON_UNESCAPED_SLASHES = 64;

    @BuiltinConstant
    static final int JSON_PRETTY_PRINT = 128;

    @BuiltinConstant
    static final int JSON_UNESCAPED_UNICODE = 256;

    @BuiltinConstant
    static final int JSON_PARTIAL_OUTPUT_ON_ERROR = 512;

    @BuiltinConstant
    static final int JSON_PRESERVE_ZERO_FRACTION = 1024;

    @BuiltinConstant
    static final int JSON_UNESCAPED_LINE_TERMINATORS = 2048;

    @BuiltinConstant
    static final int JSON_OBJECT_AS_ARRAY = 1;

    @BuiltinConstant
    static final int JSON_BIGINT_AS_STRING = 2;

    @BuiltinConstant
    static final int JSON_INVALID_UTF8_IGNORE = 1 << 20;

    @BuiltinConstant
    static final int JSON_INVALID_UTF8_SUBSTITUTE = 1 << 21;

    @BuiltinConstant
    static final int JSON_THROW_ON_ERROR = 1 << 22;

    @BuiltinConstant
    static final int JSON_ERROR_NONE = 0;

    @BuiltinConstant
    static final int JSON_ERROR_DEPTH = 1;

    @BuiltinConstant
    static final int JSON_ERROR_STATE_MISMATCH = 2;

    @BuiltinConstant
    static final int JSON_ERROR_CTRL_CHAR = 3;

    @BuiltinConstant
    static final int JSON_ERROR_SYNTAX = 4;

    @BuiltinConstant
    static final int JSON_ERROR_UTF8 = 5;

    @BuiltinConstant
    static final int JSON_ERROR_RECURSION = 6;

    @BuiltinConstant
    static final int JSON_ERROR_INF_OR_NAN = 7;

    @BuiltinConstant
    static final int JSON_ERROR_UNSUPPORTED_TYPE = 8;

    @BuiltinConstant
    static final int JSON_ERROR_INVALID_PROPERTY_NAME = 9;

    @BuiltinConstant
    static final int JSON_ERROR_UTF16 = 10;

    @BuiltinConstant
    static final int JSON_ERROR_NON_BACKED_ENUM = 11;

    boolean has(int flag) {
        return (bits & flag) != 0;
    }
}
