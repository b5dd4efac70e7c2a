package zvalbook.regex.parse;

import java.util.EnumSet;
import java.util.Map;
import java.util.Set;
import zvalbook.regex.unicode.Encoding;

/**
 * What holds for a whole pattern: the caller's flags, and the items such as {@code (*UTF)} with which it starts.
 *
 * @param length the bytes that those items take
 */
public record PatternOptions(Set<Flag> flags, Newline newline, long stepLimit, long depthLimit, int length) {
    private static final long HIGHEST_LIMIT = 0xffffffffL;

    private static final Map<String, Flag> SWITCHES = Map.of(
            "UTF", Flag.UTF,
            "UCP", Flag.UCP,
            "NOTEMPTY", Flag.NOT_EMPTY,
            "NOTEMPTY_ATSTART", Flag.NOT_EMPTY_AT_START,
            "NO_AUTO_POSSESS", Flag.NO_AUTO_POSSESS,
            "NO_DOTSTAR_ANCHOR", Flag.NO_DOTSTAR_ANCHOR,
            "NO_START_OPT", Flag.NO_START_OPTIMIZE,
            "NO_JIT", Flag.NO_JIT,
            "CASELESS_RESTRICT", Flag.CASELESS_RESTRICT,
            "TURKISH_CASING", Flag.TURKISH_CASING);

    public boolean has(Flag flag) {
        return flags.contains(flag);
    }

    public Encoding encoding() {
        return has(Flag.UTF) ? Encoding.UTF8 : Encoding.BYTES;
    }

    static PatternOptions read(String pattern, Set<Flag> given) {
        Set<Flag> flags = EnumSet.noneOf(Flag.class);
        flags.addAll(given);
        Newline newline = Newline.LF;
        long steps = HIGHEST_LIMIT;
        long depth = HIGHEST_LIMIT;
        int at = 0;
        items:
        for (; pattern.startsWith("(*", at); at = pattern.indexOf(')', at) + 1) {
            int end = at + 2;
            while (end < pattern.length() && pattern.charAt(end) != ')' && pattern.charAt(end - 1) != '=') {
                end++;
            }
            String name = pattern.substring(at + 2, end);
            if (end == pattern.length() && !name.endsWith("=")) {
                break;
            }
            switch (name) {
                case "LF", "CR", "NUL", "CRLF", "ANYCRLF", "ANY" -> newline = Newline.valueOf(name);
                case "UTF8" -> flags.add(Flag.UTF);
                case "BSR_ANYCRLF" -> flags.add(Flag.BSR_ANYCRLF);
                case "BSR_UNICODE" -> flags.remove(Flag.BSR_ANYCRLF);
                case "LIMIT_MATCH=" -> steps = limit(pattern, end);
                case "LIMIT_DEPTH=", "LIMIT_RECURSION=" -> depth = limit(pattern, end);
                case "LIMIT_HEAP=" -> limit(pattern, end);
                default -> {
                    if (!SWITCHES.containsKey(name)) {
                        break items;
                    }
                    flags.add(SWITCHES.get(name));
                }
            }
        }
        checkCasing(flags, at);
        return new PatternOptions(flags, newline, steps, depth, at);
    }

    private static long limit(String pattern, int from) {
        long value = 0;
        int at = from;
        while (at < pattern.length() && Cursor.isDigit(pattern.charAt(at)) && value < HIGHEST_LIMIT / 10) {
            value = value * 10 + pattern.charAt(at++) - '0';
        }
        if (at == from || !pattern.startsWith(")", at)) {
            throw Problem.UNKNOWN_VERB.at(at);
        }
        return value;
    }

    private static void checkCasing(Set<Flag> flags, int offset) {
        if (flags.contains(Flag.TURKISH_CASING) && !flags.contains(Flag.UTF)) {
            throw (flags.contains(Flag.UCP) ? Problem.TURKISH_NEEDS_UTF : Problem.TURKISH_NEEDS_UNICODE).at(offset);
        }
        if (flags.contains(Flag.TURKISH_CASING) && flags.contains(Flag.CASELESS_RESTRICT)) {
            throw Problem.TURKISH_WITH_RESTRICT.at(offset);
        }
    }
}
