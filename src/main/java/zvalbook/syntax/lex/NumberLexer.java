package zvalbook.syntax.lex;

/** Scans numeric literals and works out their values. */
public final class NumberLexer {
    private NumberLexer() {}

    /** Takes the number that starts here. An integer too large for 64 bits is a float. */
    static Token scan(Source source) {
        int start = source.position();
        int end = endOfInteger(source, start);
        if (prefixRadix(source, start) == 10) {
            int floatEnd = endOfFloat(source, end);
            if (floatEnd > end) {
                return source.take(TokenKind.FLOAT, floatEnd);
            }
        }
        String text = source.text.substring(start, end);
        if (radix(text) == 8 && (text.indexOf('8') >= 0 || text.indexOf('9') >= 0)) {
            source.fail("Invalid numeric literal");
        }
        return source.take(intValue(text) < 0 ? TokenKind.FLOAT : TokenKind.INTEGER, end);
    }

    /** The offset after the integer, in any base, that starts at an offset. */
    static int endOfInteger(Source source, int start) {
        int radix = prefixRadix(source, start);
        return endOfDigits(source, radix == 10 ? start : start + 2, radix);
    }

    /** The value of an integer literal, or -1 if it does not fit. */
    public static long intValue(String text) {
        int radix = radix(text);
        long value = 0;
        for (int i = firstDigit(text); i < text.length(); i++) {
            int digit = Character.digit(text.charAt(i), radix);
            if (digit >= 0) {
                if (value > (Long.MAX_VALUE - digit) / radix) {
                    return -1;
                }
                value = value * radix + digit;
            }
        }
        return value;
    }

    public static double floatValue(String text) {
        int radix = radix(text);
        boolean hasFraction = text.indexOf('.') >= 0 || text.indexOf('e') >= 0 || text.indexOf('E') >= 0;
        if (radix == 10 || (radix == 8 && hasFraction)) {
            return Double.parseDouble(text.replace("_", ""));
        }
        // PHP rounds after every digit, so the result is not always the nearest double.
        double value = 0;
        for (int i = firstDigit(text); i < text.length(); i++) {
            char c = text.charAt(i);
            if (c != '_') {
                value = radix == 16 ? value * radix + Character.digit(c, radix) : value * radix + c - '0';
            }
        }
        return value;
    }

    /** The offset after the fraction and exponent, if any, that follow the whole part. */
    private static int endOfFloat(Source source, int wholeEnd) {
        int end = source.at(wholeEnd) == '.' ? endOfDigits(source, wholeEnd + 1, 10) : wholeEnd;
        if (source.at(end) == 'e' || source.at(end) == 'E') {
            int digits = source.at(end + 1) == '+' || source.at(end + 1) == '-' ? end + 2 : end + 1;
            if (Source.isDigit(source.at(digits), 10)) {
                return endOfDigits(source, digits, 10);
            }
        }
        return end;
    }

    /** An underscore belongs to the number only between two digits. */
    private static int endOfDigits(Source source, int start, int radix) {
        int end = start;
        while (Source.isDigit(source.at(end), radix)
                || (end > start && source.at(end) == '_' && Source.isDigit(source.at(end + 1), radix))) {
            end++;
        }
        return end;
    }

    private static int prefixRadix(Source source, int start) {
        int radix = source.at(start) == '0' ? radixOfLetter(source.at(start + 1)) : 10;
        return Source.isDigit(source.at(start + 2), radix) ? radix : 10;
    }

    private static int radixOfLetter(char letter) {
        return switch (letter) {
            case 'x', 'X' -> 16;
            case 'o', 'O' -> 8;
            case 'b', 'B' -> 2;
            default -> 10;
        };
    }

    private static int radix(String text) {
        if (firstDigit(text) > 0) {
            return radixOfLetter(text.charAt(1));
        }
        return text.charAt(0) == '0' ? 8 : 10;
    }

    private static int firstDigit(String text) {
        return text.length() > 2 && radixOfLetter(text.charAt(1)) != 10 ? 2 : 0;
    }
}
