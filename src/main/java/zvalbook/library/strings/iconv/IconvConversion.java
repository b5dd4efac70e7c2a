package zvalbook.library.strings.iconv;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;
import zvalbook.heap.PhpString;
import zvalbook.library.strings.TextBuffer;
import zvalbook.library.strings.Utf8;
import zvalbook.library.strings.charsets.ByteCursor;
import zvalbook.library.strings.charsets.CharacterCodec;
import zvalbook.library.strings.charsets.Codecs;
import zvalbook.library.strings.charsets.Utf8Codec;
import zvalbook.library.strings.charsets.WideCodec;
import zvalbook.profile.Severity;
import zvalbook.vm.Vm;

/** One conversion of a text, a character at a time. It stops at the first that it cannot convert. */
final class IconvConversion {
    /** Unicode's tag characters, from U+E0000, are dropped where the target lacks them. */
    private static final int TAG_BLOCK = 0xe0000 >> 7;

    private static final int ACUTE_ACCENT = 0xb4;

    private enum Failure {
        ILLEGAL,
        INCOMPLETE
    }

    private final Vm vm;

    /** The function that messages name. */
    private final String caller;

    private final CharacterCodec source;
    private final IconvEncoding target;
    private final boolean transliterates;
    private final boolean ignores;
    private final boolean discards;
    private final byte[] encoded = new byte[CharacterCodec.LONGEST];
    private ByteCursor input;
    private boolean owesMark;
    private @Nullable Failure failure;

    IconvConversion(Vm vm, String caller, PhpString text, IconvEncoding source, IconvEncoding target) {
        this.vm = vm;
        this.caller = caller;
        this.input = new ByteCursor(text);
        this.source = source.codec();
        this.target = target;
        transliterates = source.transliterates() || target.transliterates();
        ignores = source.ignores() || target.ignores();
        discards = source.discards() || target.discards();
        owesMark = target.writesMark();
    }

    /** Goes on with another piece of the text. It completes a character that was cut off; a faulty piece is dropped. */
    void feed(byte[] piece) {
        if (hasMetIllegalCharacter()) {
            input.moveTo(input.position() + input.remaining());
        }
        input = input.followedBy(piece);
        failure = null;
    }

    boolean hasMetIllegalCharacter() {
        return failure == Failure.ILLEGAL;
    }

    boolean endsWithinCharacter() {
        return failure == Failure.INCOMPLETE;
    }

    /** The next character, or -1 at the end of the text or after a failure. */
    long read() {
        while (failure == null && input.remaining() > 0) {
            vm.pollInterrupt();
            int start = input.position();
            if (source.skipMark(input)) {
                continue;
            }
            int code = source.decode(input);
            if (source.unitBytes() == 2 && WideCodec.isSurrogate(code)) {
                code = CharacterCodec.MALFORMED;
            }
            if (code >= 0 || (takesAnyWord(source) && !input.isCutOff())) {
                return Integer.toUnsignedLong(code);
            }
            if (ignores && !input.isCutOff()) {
                input.moveTo(start + source.unitBytes());
            } else {
                failure = input.isCutOff() ? Failure.INCOMPLETE : Failure.ILLEGAL;
                input.moveTo(start);
            }
        }
        return -1;
    }

    /** Of libiconv's three forms of UCS-4, the two that name their byte order go beyond 2^31. */
    private static boolean takesAnyWord(CharacterCodec codec) {
        return codec instanceof WideCodec wide && wide.takesAnyWord() && !wide.heedsMark();
    }

    void write(long character, TextBuffer out) {
        int code = (int) character;
        boolean isDone = tryWriting(code, out) || code >> 7 == TAG_BLOCK || transliterate(code, out) || discards;
        if (!isDone && !tryWriting(Utf8.REPLACEMENT, out)) {
            failure = Failure.ILLEGAL;
        }
    }

    private boolean tryWriting(int code, TextBuffer out) {
        if (!has(code)) {
            return false;
        }
        if (owesMark) {
            owesMark = false;
            tryWriting(WideCodec.BYTE_ORDER_MARK, out);
        }
        out.append(encoded, 0, target.codec().encode(code, encoded));
        return true;
    }

    private boolean has(int code) {
        if (code < 0) {
            return takesAnyWord(target.codec());
        }
        boolean isMistakenForMark = code == 0xfffe && target.name().equals("UTF-16");
        return !isMistakenForMark
                && !WideCodec.isSurrogate(code)
                && target.codec().encode(code, encoded) > 0;
    }

    private boolean transliterate(int code, TextBuffer out) {
        if (!transliterates) {
            return false;
        }
        CharacterCodec codec = target.codec();
        if (!codec.isFixedWidth() && codec != Utf8Codec.INSTANCE && codec.unitBytes() == 1 && isEastAsian(code)) {
            throw Codecs.unsupported(vm, caller, "//TRANSLIT of East Asian characters into " + target.name());
        }
        for (int[] standIn : Transliterations.of(code)) {
            if (suits(code, standIn)) {
                Arrays.stream(standIn).forEach(each -> tryWriting(each, out));
                return true;
            }
        }
        return false;
    }

    /** Only a target with both accents has the grave one for an opening quote. */
    private boolean suits(int code, int[] standIn) {
        boolean isGraveQuote =
                Arrays.equals(standIn, new int[] {'`'}) && (code == 0x2bb || code == 0x2018 || code == 0x201a);
        return Arrays.stream(standIn).allMatch(this::has) && (!isGraveQuote || has(ACUTE_ACCENT));
    }

    /** Whether libiconv would look for a variant of the character, or spell it out in other ideographs or letters. */
    private static boolean isEastAsian(int code) {
        return (code >= 0x2e80 && code <= 0xfaff) || (code >= 0xfe30 && code <= 0xffef) || code >= 0x20000;
    }

    /** Gives PHP's notice if the conversion has failed, and says whether it has. */
    boolean reportFailure() {
        if (failure != null) {
            String what = failure == Failure.INCOMPLETE ? "an incomplete multibyte" : "an illegal";
            vm.report(Severity.NOTICE, caller + "(): Detected " + what + " character in input string");
        }
        return failure != null;
    }
}
