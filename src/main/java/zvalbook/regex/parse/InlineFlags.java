package zvalbook.regex.parse;

import java.util.EnumSet;
import java.util.Set;

/** Reads the letters of {@code (?i-s)} and {@code (?i-s:...)}. */
final class InlineFlags {
    private static final Set<Flag> UNSET_BY_CARET = EnumSet.of(
            Flag.CASELESS,
            Flag.CASELESS_RESTRICT,
            Flag.MULTILINE,
            Flag.NO_AUTO_CAPTURE,
            Flag.DOT_ALL,
            Flag.EXTENDED,
            Flag.EXTENDED_MORE);

    private InlineFlags() {}

    /** Returns the flags as the letters leave them, and stops at the colon or the closing parenthesis. */
    static Set<Flag> read(Cursor in) {
        Set<Flag> flags = EnumSet.copyOf(in.flags);
        Set<Flag> on = EnumSet.noneOf(Flag.class);
        Set<Flag> off = EnumSet.noneOf(Flag.class);
        boolean fresh = in.skip('^');
        if (fresh) {
            flags.removeAll(UNSET_BY_CARET);
        }
        Set<Flag> target = on;
        while (in.peek() != ')' && in.peek() != ':') {
            if (!in.skip('-')) {
                target.addAll(letter(in));
            } else if (fresh || target == off) {
                throw in.error(Problem.MISPLACED_HYPHEN);
            } else {
                target = off;
            }
        }
        if (off.contains(Flag.EXTENDED) || (on.contains(Flag.EXTENDED) && !on.contains(Flag.EXTENDED_MORE))) {
            off.add(Flag.EXTENDED_MORE);
        }
        flags.addAll(on);
        flags.removeAll(off);
        return flags;
    }

    private static Set<Flag> letter(Cursor in) {
        int start = in.position;
        return switch (in.take()) {
            case 'i' -> EnumSet.of(Flag.CASELESS);
            case 'r' -> EnumSet.of(Flag.CASELESS_RESTRICT);
            case 'm' -> EnumSet.of(Flag.MULTILINE);
            case 'n' -> EnumSet.of(Flag.NO_AUTO_CAPTURE);
            case 's' -> EnumSet.of(Flag.DOT_ALL);
            case 'J' -> EnumSet.of(Flag.DUPLICATE_NAMES);
            case 'U' -> EnumSet.of(Flag.UNGREEDY);
            case 'x' -> in.skip('x') ? EnumSet.of(Flag.EXTENDED, Flag.EXTENDED_MORE) : EnumSet.of(Flag.EXTENDED);
            case 'a' -> asciiRestrictions(in);
            case Cursor.END -> throw in.error(Problem.UNCLOSED_GROUP);
            default -> throw Problem.UNKNOWN_OPTION.at(start + 1);
        };
    }

    private static Set<Flag> asciiRestrictions(Cursor in) {
        return switch ("DSWPT".indexOf(in.peek()) >= 0 ? in.take() : 'a') {
            case 'D' -> EnumSet.of(Flag.ASCII_DIGIT);
            case 'S' -> EnumSet.of(Flag.ASCII_SPACE);
            case 'W' -> EnumSet.of(Flag.ASCII_WORD);
            case 'P' -> EnumSet.of(Flag.ASCII_POSIX, Flag.ASCII_POSIX_DIGIT);
            case 'T' -> EnumSet.of(Flag.ASCII_POSIX_DIGIT);
            default -> EnumSet.range(Flag.ASCII_DIGIT, Flag.ASCII_POSIX_DIGIT);
        };
    }
}
