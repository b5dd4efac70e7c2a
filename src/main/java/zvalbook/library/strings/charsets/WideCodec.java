package zvalbook.library.strings.charsets;

import org.jspecify.annotations.Nullable;

/**
 * UTF-16 and UTF-32, and UCS-2 and UCS-4, which know nothing of surrogates. One that {@code heedsMark} is big-endian
 * until a byte order mark says otherwise.
 */
public record WideCodec(int unitBytes, boolean isUtf, boolean isLittleEndian, boolean heedsMark)
        implements CharacterCodec {
    public static final int BYTE_ORDER_MARK = 0xfeff;

    /** The codec for a name such as "UTF-16" or "UCS-4LE", or null. */
    public static @Nullable WideCodec named(String name) {
        boolean hasOrder = name.endsWith("LE") || name.endsWith("BE");
        int unitBytes =
                switch (hasOrder ? name.substring(0, name.length() - 2) : name) {
                    case "UTF-16", "UCS-2" -> 2;
                    case "UTF-32", "UCS-4" -> 4;
                    default -> 0;
                };
        return unitBytes == 0 ? null : new WideCodec(unitBytes, name.startsWith("UTF"), name.endsWith("LE"), !hasOrder);
    }

    @Override
    public int decode(ByteCursor input) {
        if (input.remaining() < unitBytes) {
            return input.takeIncomplete();
        }
        int unit = peekUnit(input);
        input.at += unitBytes;
        if (!isUtf || !isSurrogate(unit)) {
            return isUtf && !Character.isValidCodePoint(unit) ? MALFORMED : unit;
        }
        if (isFixedWidth() || !Character.isHighSurrogate((char) unit)) {
            return MALFORMED;
        }
        if (input.remaining() < unitBytes) {
            return input.cutOff();
        }
        char low = (char) peekUnit(input);
        if (!Character.isLowSurrogate(low)) {
            return MALFORMED;
        }
        input.at += unitBytes;
        return Character.toCodePoint((char) unit, low);
    }

    /** UCS-4 alone has room for numbers from 2^31, which are negative here. */
    public boolean takesAnyWord() {
        return unitBytes == 4 && !isUtf;
    }

    public static boolean isSurrogate(long code) {
        return code >= Character.MIN_SURROGATE && code <= Character.MAX_SURROGATE;
    }

    /** The next unit, which must be whole. */
    public int peekUnit(ByteCursor input) {
        int unit = 0;
        for (int i = 0; i < unitBytes; i++) {
            unit = (unit << 8) | input.peek(isLittleEndian == input.isSwapped ? i : unitBytes - 1 - i);
        }
        return unit;
    }

    @Override
    public int encode(int code, byte[] target) {
        if (isUtf && code > Character.MAX_CODE_POINT) {
            return 0;
        }
        if (unitBytes == 4 || Character.isBmpCodePoint(code)) {
            return writeUnit(code, target, 0);
        }
        if (!isUtf) {
            return 0;
        }
        return writeUnit(Character.lowSurrogate(code), target, writeUnit(Character.highSurrogate(code), target, 0));
    }

    private int writeUnit(int unit, byte[] target, int at) {
        for (int i = 0; i < unitBytes; i++) {
            target[at + (isLittleEndian ? i : unitBytes - 1 - i)] = (byte) (unit >> (8 * i));
        }
        return at + unitBytes;
    }

    @Override
    public boolean isFixedWidth() {
        return unitBytes == 4 || !isUtf;
    }

    @Override
    public boolean skipMark(ByteCursor input) {
        if (!heedsMark || input.remaining() < unitBytes) {
            return false;
        }
        int unit = peekUnit(input);
        boolean isReversed = unit == 0xfffe << (8 * (unitBytes - 2));
        if (!isReversed && unit != BYTE_ORDER_MARK) {
            return false;
        }
        input.isSwapped ^= isReversed;
        input.at += unitBytes;
        return true;
    }
}
