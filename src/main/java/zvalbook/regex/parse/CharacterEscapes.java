package zvalbook.regex.parse;

import org.jspecify.annotations.Nullable;
import zvalbook.regex.unicode.CodePointSet;

/** Reads the escapes that stand for one character or a set of them, which mean the same inside and outside a class. */
final class CharacterEscapes {
    static final int NOT_A_CHARACTER = -1;
    private static final int LONGEST_PROPERTY = 49;

    private final Cursor in;

    CharacterEscapes(Cursor in) {
        this.in = in;
    }

    /** Takes the character after a backslash. */
    int letter() {
        if (in.atEnd()) {
            throw in.error(Problem.BACKSLASH_AT_END);
        }
        return in.take();
    }

    /** Takes the letter of a faulty escape for itself, where the flags say so. It stands at the position given. */
    int forgive(PatternSyntaxError fault, int position) {
        in.position = position;
        if (!in.has(Flag.BAD_ESCAPE_IS_LITERAL) || in.atEnd() || fault.problem() == Problem.ESCAPE_IN_CLASS) {
            throw fault;
        }
        return in.take();
    }

    /** The character that an escape stands for, whose letter has been taken; a digit counts as octal. */
    int character(int letter) {
        return switch (letter) {
            case 'a' -> 0x07;
            case 'e' -> 0x1b;
            case 'f' -> '\f';
            case 'n' -> '\n';
            case 'r' -> '\r';
            case 't' -> '\t';
            case 'c' -> control();
            case '0', '1', '2', '3', '4', '5', '6', '7' -> octal(letter - '0');
            case 'o' -> {
                in.expect('{', Problem.OCTAL_BRACE_EXPECTED);
                yield braced(8, Problem.NOT_OCTAL);
            }
            case 'x' -> in.skip('{') ? braced(16, Problem.NOT_HEX) : hexadecimal();
            case 'N' -> namedCharacter();
            case 'F', 'l', 'L', 'u', 'U' -> throw in.error(Problem.PERL_ESCAPE);
            case 'i', 'I', 'j', 'J', 'm', 'M', 'O', 'q', 'T', 'y', 'Y' -> throw in.error(Problem.UNKNOWN_ESCAPE);
            default -> Cursor.isLetter(letter) ? NOT_A_CHARACTER : letter;
        };
    }

    /** The set that an escape stands for, whose letter has been taken, or null if it is of another kind. */
    @Nullable
    CodePointSet set(int letter) {
        return letter == 'p' || letter == 'P' ? property(letter == 'P') : NamedClasses.shorthand(letter, in.flags);
    }

    private int control() {
        if (in.atEnd()) {
            throw in.error(Problem.CONTROL_AT_END);
        }
        int c = in.take();
        if (c < ' ' || c > '~') {
            throw in.error(Problem.CONTROL_NOT_PRINTABLE);
        }
        return Character.toUpperCase(c) ^ 0x40;
    }

    private int octal(int firstDigit) {
        int value = firstDigit;
        for (int i = 0; i < 2 && digit(8) >= 0; i++) {
            value = value * 8 + in.take() - '0';
        }
        if (value > in.encoding.highestCodePoint()) {
            throw in.error(Problem.OCTAL_TOO_BIG);
        }
        return value;
    }

    private int hexadecimal() {
        if (digit(16) < 0 && !in.has(Flag.RELEASE_10_35)) {
            throw in.error(Problem.DIGITS_MISSING);
        }
        int value = 0;
        for (int i = 0; i < 2 && digit(16) >= 0; i++, in.take()) {
            value = value * 16 + digit(16);
        }
        return value;
    }

    private int braced(int radix, Problem notADigit) {
        in.skipBlanks();
        if (in.atEnd() || in.peek() == '}') {
            throw in.error(Problem.DIGITS_MISSING);
        }
        int value = 0;
        for (; digit(radix) >= 0; in.take()) {
            value = Math.min(value * radix + digit(radix), CodePointSet.LIMIT);
        }
        in.skipBlanks();
        if (value > in.encoding.highestCodePoint()) {
            throw in.error(Problem.CODE_POINT_TOO_BIG);
        }
        if (in.peek() != '}') {
            // PCRE2 points past the character at fault even where the pattern has ended.
            throw in.atEnd() ? notADigit.at(in.position + 1) : in.errorAfterNext(notADigit);
        }
        if (value >= Character.MIN_SURROGATE && value <= Character.MAX_SURROGATE) {
            throw in.error(Problem.SURROGATE);
        }
        in.take();
        return value;
    }

    private int digit(int radix) {
        return in.peek() < 0x80 ? Character.digit(in.peek(), radix) : -1;
    }

    /** {@code \N{U+41}} is a character. Without braces, or with a quantifier, {@code \N} is any but a newline. */
    private int namedCharacter() {
        int start = in.position;
        if (!in.skip('{')) {
            return NOT_A_CHARACTER;
        }
        in.skipBlanks();
        if (in.skip("U+")) {
            if (in.has(Flag.UTF)) {
                return braced(16, Problem.NOT_HEX);
            }
            while (digit(16) >= 0) {
                in.take();
            }
            in.skipBlanks();
            in.skip('}');
            throw in.error(Problem.CODE_POINT_NEEDS_UTF);
        }
        in.position = start;
        try {
            if (Quantifier.read(in) != null) {
                in.position = start;
                return NOT_A_CHARACTER;
            }
        } catch (PatternSyntaxError e) {
            throw e.problem().at(start);
        }
        throw in.errorAfterNext(Problem.PERL_ESCAPE);
    }

    private CodePointSet property(boolean negatedByLetter) {
        boolean negated = negatedByLetter;
        StringBuilder name = new StringBuilder();
        int c = in.take();
        if (c == '{') {
            while ((c = in.take()) != '}') {
                if (c == '^' && name.isEmpty() && negated == negatedByLetter) {
                    negated = !negated;
                } else if (c != '_' && c != '-' && c != ' ' && (c < '\t' || c > '\r')) {
                    name.append(c == ':' ? '=' : (char) Character.toLowerCase(c));
                    if (c < '&' || c > 'z' || name.length() == LONGEST_PROPERTY) {
                        throw in.error(Problem.MALFORMED_PROPERTY);
                    }
                }
            }
        } else if (Cursor.isLetter(c)) {
            name.append((char) Character.toLowerCase(c));
        } else {
            throw in.error(Problem.MALFORMED_PROPERTY);
        }
        CodePointSet set = in.has(Flag.RELEASE_10_35)
                ? NamedClasses.oldProperty(name.toString())
                : NamedClasses.property(name.toString(), in.has(Flag.CASELESS));
        if (set == null) {
            throw in.error(Problem.UNKNOWN_PROPERTY);
        }
        return negated ? set.complement() : set;
    }
}
