package zvalbook.library.strings.multibyte;

import org.jspecify.annotations.Nullable;
import zvalbook.heap.PhpString;
import zvalbook.library.strings.multibyte.CaseTable.Form;
import zvalbook.library.support.Ascii;
import zvalbook.vm.runtime.bind.Builtin;
import zvalbook.vm.runtime.bind.Call;

/** Changing the case of any letter, as php_unicode_convert_case does. */
final class CaseConversion {
    private static final int BATCH = 64;
    private static final int LONGEST_FORM = 3;
    private static final int CAPITAL_SIGMA = 0x3a3;
    private static final int FINAL_SIGMA = 0x3c2;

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
        TextEncoding chosen = TextEncoding.of(call, 2, encoding);
        PhpString first = call.hold(Multibyte.part(call, string, 0, 1, chosen));
        PhpString head = call.hold(convert(call, first, chosen, Form.TITLE));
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
        CharacterReader reader = new CharacterReader(call, string, encoding);
        int[] converted = new int[LONGEST_FORM * Math.min(BATCH, string.length())];
        boolean inWord = false;
        try (CharacterWriter writer = new CharacterWriter(call, encoding, string.length() + 1L, '?')) {
            while (reader.hasNext()) {
                int count = 0;
                for (int read = 0; read < BATCH && reader.hasNext(); read++) {
                    int code = reader.next();
                    if (code < 0x80) {
                        // The table need not be loaded for ASCII, where these are all the case-ignorable characters.
                        converted[count++] = form == Form.LOWER ? Ascii.toLower(code) : Ascii.toUpper(code);
                        inWord = Ascii.isLetter(code)
                                || (inWord
                                        && (code == '\'' || code == '.' || code == ':' || code == '^' || code == '`'));
                        continue;
                    }
                    if (code == CAPITAL_SIGMA && form == Form.LOWER && inWord && endsWord(reader.fork())) {
                        converted[count++] = FINAL_SIGMA;
                    } else {
                        count = CaseTable.write(code, form, converted, count);
                    }
                    inWord = CaseTable.isCased(code) || (inWord && CaseTable.isIgnorable(code));
                }
                writer.write(converted, count);
            }
            return writer.finish();
        }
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
