package zvalbook.library.strings;

import java.util.function.IntPredicate;
import zvalbook.heap.PhpInt;
import zvalbook.heap.PhpString;
import zvalbook.heap.Value;
import zvalbook.library.support.Ascii;
import zvalbook.operators.TypeNames;
import zvalbook.profile.messages.LibraryMessages;
import zvalbook.vm.runtime.bind.Builtin;
import zvalbook.vm.runtime.bind.Call;

/** The ctype functions, which ask whether every byte of a string is of some class. */
final class CharacterTypes {
    private CharacterTypes() {}

    @Builtin("ctype_alnum(mixed $text): bool")
    static boolean alnum(Call call, Value text) {
        return test(call, text, Ascii::isLetterOrDigit);
    }

    @Builtin("ctype_alpha(mixed $text): bool")
    static boolean alpha(Call call, Value text) {
        return test(call, text, Ascii::isLetter);
    }

    @Builtin("ctype_cntrl(mixed $text): bool")
    static boolean cntrl(Call call, Value text) {
        return test(call, text, c -> c < ' ' || c == 0x7f);
    }

    @Builtin("ctype_digit(mixed $text): bool")
    static boolean digit(Call call, Value text) {
        return test(call, text, Ascii::isDigit);
    }

    @Builtin("ctype_graph(mixed $text): bool")
    static boolean graph(Call call, Value text) {
        return test(call, text, c -> c > ' ' && c <= '~');
    }

    @Builtin("ctype_lower(mixed $text): bool")
    static boolean lower(Call call, Value text) {
        return test(call, text, Ascii::isLower);
    }

    @Builtin("ctype_print(mixed $text): bool")
    static boolean print(Call call, Value text) {
        return test(call, text, c -> c >= ' ' && c <= '~');
    }

    @Builtin("ctype_punct(mixed $text): bool")
    static boolean punct(Call call, Value text) {
        return test(call, text, c -> c > ' ' && c <= '~' && !Ascii.isLetterOrDigit(c));
    }

    @Builtin("ctype_space(mixed $text): bool")
    static boolean space(Call call, Value text) {
        return test(call, text, Ascii::isSpace);
    }

    @Builtin("ctype_upper(mixed $text): bool")
    static boolean upper(Call call, Value text) {
        return test(call, text, Ascii::isUpper);
    }

    @Builtin("ctype_xdigit(mixed $text): bool")
    static boolean xdigit(Call call, Value text) {
        return test(call, text, c -> Ascii.digitValue(c, 16) >= 0);
    }

    static boolean all(PhpString string, IntPredicate type) {
        for (int i = 0; i < string.length(); i++) {
            if (!type.test(string.byteAt(i))) {
                return false;
            }
        }
        return true;
    }

    /** An integer that fits a byte is read as that byte, and any other as its digits. */
    private static boolean test(Call call, Value text, IntPredicate type) {
        if (text instanceof PhpString string) {
            return !string.isEmpty() && all(string, type);
        }
        call.report(LibraryMessages.ctypeOfNoString(call.functionName(), TypeNames.ofType(text)));
        if (!(text instanceof PhpInt number)) {
            return false;
        }
        if (number.value() >= -128 && number.value() <= 255) {
            return type.test((int) number.value() & 0xff);
        }
        return type.test('0') && (number.value() > 0 || type.test('-'));
    }
}
