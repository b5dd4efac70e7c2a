package zvalbook.library.ini;

/** A token of an ini file. The kinds have the names that PHP's syntax errors give them. */
record IniToken(Kind kind, String text) {
    static final IniToken END = new IniToken(Kind.END, "");

    enum Kind {
        TC_SECTION,
        TC_LABEL,
        TC_OFFSET,
        TC_RAW,
        TC_CONSTANT,
        TC_NUMBER,
        TC_STRING,
        TC_WHITESPACE,
        TC_QUOTED_STRING,
        TC_DOLLAR_CURLY,
        TC_VARNAME,
        TC_FALLBACK,
        BOOL_TRUE,
        BOOL_FALSE,
        NULL_NULL,
        END_OF_LINE,
        PUNCTUATION,
        END
    }

    boolean is(char mark) {
        return kind == Kind.PUNCTUATION && text.charAt(0) == mark;
    }

    String describe() {
        return switch (kind) {
            case PUNCTUATION -> text.equals("'") ? "'\\''" : "'" + text + "'";
            case END -> "end of file";
            default -> kind.name();
        };
    }
}
