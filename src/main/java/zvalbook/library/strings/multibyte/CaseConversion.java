package zvalbook.library.strings.multibyte;

import org.jspecify.annotations.Nullable;
import zvalbook.heap.PhpString;
import zvalbook.library.strings.multibyte.CaseTable.Form;
import zvalbook.library.support.Ascii;
import zvalbook.vm.runtime.bind.Builtin;
import zvalbook.vm.runtime.bind.BuiltinConstant;
import zvalbook.vm.runtime.bind.Call;

/** Changing the case of any letter, as php_unicode_convert_case does. */
final class CaseConversion {
    @BuiltinConstant
    static final int MB_CASE_UPPER = 0;

    @BuiltinConstant
    static final int MB_CASE_LOWER = 1;

    @BuiltinConstant
    static final int MB_CASE_TITLE = 2;

    @BuiltinConstant
    static final int MB_CASE_FOLD = 3;

    @BuiltinConstant
    static final int MB_CASE_UPPER_SIMPLE = 4;

    @BuiltinConstant
    static final int MB_CASE_LOWER_SIMPLE = 5;

    @BuiltinConstant
    static final int MB_CASE_TITLE_SIMPLE = 6;

    @BuiltinConstant
    static final int MB_CASE_FOLD_SIMPLE = 7;

    private static final int BATCH = 64;
    private static final int LONGEST_FORM = 3;
    private static final int CAPITAL_SIGMA = 0x3a3;
    private static final int FINAL_SIGMA = 0x3c2;
    private static final int DOTTED_CAPITAL_I = 0x130;
    private static final int DOTLESS_SMALL_I = 0x131;

    private CaseConversion() {}

    @Builtin("mb_strtolower(string $string, " + Multibyte.ENCODING + "string")
    static PhpString strtolower(Call call, PhpString string, @Nullable PhpString encoding) {
        return convert(call, string, TextEncoding.of(call, 2, encoding), Form.LOWER);
    }

    @Builtin("mb_strtoupper(string $string, " + Multibyte.ENCODING + "string")
    static PhpString strtoupper(Call call, PhpString string, @Nullable PhpString encoding) {
        return convert(call, string, TextEncoding.of(call, 2, encoding), Form.UPPER);
    }

    @Builtin("mb_ucfirst(string $string, " + Multibyte.ENCODING + "string")
    static PhpString ucfirst(Call call, PhpString string, @Nullable PhpString encoding) {
        return convertFirst(call, string, TextEncoding.of(call, 2, encoding), Form.TITLE);
    }

    @Builtin("mb_lcfirst(string $string, " + Multibyte.ENCODING + "string")
    static PhpString lcfirst(Call call, PhpString string, @Nullable PhpString encoding) {
        return convertFirst(call, string, TextEncoding.of(call, 2, encoding), Form.LOWER);
    }

    @Builtin("mb_convert_case(string $string, int $mode, " + Multibyte.ENCODING + "string")
    static PhpString convertCase(Call call, PhpString string, long mode, @Nullable PhpString encoding) {
        TextEncoding chosen = TextEncoding.of(call, 3, encoding);
        if (mode < MB_CASE_UPPER || mode > MB_CASE_FOLD_SIMPLE) {
            throw call.valueError(2, "must be one of the MB_CASE_* constants");
        }
        return convert(call, string, chosen, Form.values()[(int) mode]);
    }

    private static PhpString convertFirst(Call call, PhpString string, TextEncoding chosen, Form form) {
        PhpString first = call.hold(Multibyte.part(call, string, 0, 1, chosen));
        PhpString head = call.hold(convert(call, first, chosen, form));
        if (head.contentEquals(first)) {
            return string.retain();
        }
        PhpString tail = call.hold(Multibyte.part(call, string, 1, Long.MAX_VALUE, chosen));
        PhpString result = call.heap().allocateString((long) head.length() + tail.length());
        head.copyTo(result.bytes(), 0);
        tail.copyTo(result.bytes(), head.length());
        return result;
    }

    private static PhpString convert(Call call, PhpString string, TextEncoding encoding, Form form) {
        try (CharacterWriter writer = new CharacterWriter(call, encoding, string.length() + 1L)) {
            return write(call, string, encoding, form, writer);
        }
    }

    /** An owned copy in UTF-8 with as many characters, for a search that ignores case. */
    static PhpString folded(Call call, PhpString string, TextEncoding encoding) {
        try (CharacterWriter writer =
                new CharacterWriter(call, TextEncoding.UTF_8, string.length() + 1L, SubstitutePolicy.FOR_SEARCHING)) {
            return write(call, string, encoding, Form.FOLD_SIMPLE, writer);
        }
    }

    private static PhpString write(
            Call call, PhpString string, TextEncoding encoding, Form mode, CharacterWriter writer) {
        CharacterReader reader = new CharacterReader(call, string, encoding);
        int[] converted = new int[LONGEST_FORM * Math.min(BATCH, string.length())];
        boolean isTurkish = encoding.name().equals("ISO-8859-9");
        boolean inWord = false;
        while (reader.hasNext()) {
            int count = 0;
            for (int read = 0; read < BATCH && reader.hasNext(); read++) {
                int code = reader.next();
                Form form = inWord ? mode.insideWord() : mode;
                if (isTurkish && (code == 'i' || code == DOTTED_CAPITAL_I)) {
                    converted[count++] = form.isCapital() ? DOTTED_CAPITAL_I : 'i';
                } else if (isTurkish && code == 'I' && !form.isCapital()) {
                    converted[count++] = DOTLESS_SMALL_I;
                } else if (code < 0x80) {
                    converted[count++] = form.isCapital() ? Ascii.toUpper(code) : Ascii.toLower(code);
                } else if (code == CAPITAL_SIGMA && form == Form.LOWER && inWord && endsWord(reader.fork())) {
                    converted[count++] = FINAL_SIGMA;
                } else {
                    count = CaseTable.write(code, form, converted, count);
                }
                // Title case goes on over what is malformed, and over any other number of more than 24 bits.
                if (code >>> 24 == 0 || mode == Form.LOWER) {
                    inWord = isInWordAfter(code, inWord);
                }
            }
            writer.write(converted, count);
        }
        return writer.finish();
    }

    private static boolean isInWordAfter(int code, boolean inWord) {
        if (code < 0x80) {
            // The table need not be loaded for ASCII, where these are all the case-ignorable characters.
            return Ascii.isLetter(code)
                    || (inWord && (code == '\'' || code == '.' || code == ':' || code == '^' || code == '`'));
        }
        return CaseTable.isCased(code) || (inWord && CaseTable.isIgnorable(code));
    }

    private static boolean endsWord(CharacterReader rest) {
        while (rest.hasNext()) {
            int code = rest.next();
            if (!CaseTable.isIgnorable(code)) {
                return !CaseTable.isCased(code);
            }
        }
        return true;
    }
}
