package zvalbook.library.time;

import java.nio.charset.StandardCharsets;
import java.util.Locale;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import zvalbook.heap.PhpString;
import zvalbook.heap.Tag;
import zvalbook.heap.Value;
import zvalbook.heap.alloc.Scratch;
import zvalbook.library.support.Ascii;
import zvalbook.library.time.calendar.ZoneSetting;
import zvalbook.vm.runtime.bind.Builtin;
import zvalbook.vm.runtime.bind.Call;

/** PHP hands these formats to the C library, so this follows glibc's {@code strftime} in the C locale. */
final class Strftime {
    private static final String DEPRECATED =
            "#[Deprecated(since: '8.1', message: 'use IntlDateFormatter::format() instead')] ";
    private static final String SIGNATURE = "(string $format, ?int $timestamp = null): string|false";
    private static final Pattern CONVERSION = Pattern.compile("%([-_0^#]*+)(\\d*+)([EO]?+)(.?)", Pattern.DOTALL);
    private static final String REFUSED_AFTER_E = "aAbBhdeDFgGHIjklmMSUVwW";
    private static final String REFUSED_AFTER_O = "aAcDFxXY";

    /** PHP doubles its buffer from the first size, and gives up when the text and its NUL do not fit the last. */
    private static final int FIRST_BUFFER = 256;

    private static final int LAST_BUFFER = 4096;

    private final DateLetters date;

    private Strftime(DateLetters date) {
        this.date = date;
    }

    @Builtin(DEPRECATED + "strftime" + SIGNATURE)
    static Value strftime(Call call, PhpString format, @Nullable Long timestamp) {
        return format.isEmpty() ? Tag.FALSE : format(call, format, timestamp, TimeZones.current(call.vm()));
    }

    @Builtin(DEPRECATED + "gmstrftime" + SIGNATURE)
    static Value gmstrftime(Call call, PhpString format, @Nullable Long timestamp) {
        return format.isEmpty() ? Tag.FALSE : format(call, format, timestamp, DateLetters.GREENWICH);
    }

    private static Value format(Call call, PhpString format, @Nullable Long timestamp, ZoneSetting zone) {
        String expanded =
                new Strftime(new DateLetters(Dates.at(timestamp, zone))).expand(PhpString.beforeNul(format.toString()));
        byte[] text = expanded.getBytes(StandardCharsets.ISO_8859_1);
        if (text.length == 0 || text.length >= LAST_BUFFER) {
            return Tag.FALSE;
        }
        int room = Math.max(FIRST_BUFFER, 2 * Integer.highestOneBit(text.length));
        Scratch time = call.heap().scratch(Dates.TIME_BYTES);
        try (time) {
            PhpString buffer = call.heap().allocateString(text.length, PhpString.bytesFor(room));
            System.arraycopy(text, 0, buffer.bytes(), 0, text.length);
            return call.heap().resize(buffer, text.length);
        }
    }

    /** It stops early once the text is too long to be returned. */
    private String expand(String format) {
        StringBuilder text = new StringBuilder();
        Matcher conversions = CONVERSION.matcher(format);
        while (text.length() < LAST_BUFFER && conversions.find()) {
            conversions.appendReplacement(text, Matcher.quoteReplacement(convert(conversions)));
        }
        return conversions.appendTail(text).toString();
    }

    private String convert(MatchResult conversion) {
        Layout layout = Layout.of(conversion.group(1), conversion.group(2));
        String modifier = conversion.group(3);
        String letter = conversion.group(4);
        if (letter.isEmpty()
                || (modifier.equals("E") && REFUSED_AFTER_E.contains(letter))
                || (modifier.equals("O") && REFUSED_AFTER_O.contains(letter))) {
            return letter.matches("[bh]") ? layout.name(conversion.group()) : layout.text(conversion.group());
        }
        return switch (letter.charAt(0)) {
            case 'a' -> layout.name(date.valueOf('D'));
            case 'A' -> layout.name(date.valueOf('l'));
            case 'b', 'h' -> layout.name(date.valueOf('M'));
            case 'B' -> layout.name(date.valueOf('F'));
            case 'p' -> layout.capitals(date.valueOf('A'));
            case 'P' -> layout.padded(date.valueOf('a'));
            case 'Z' -> layout.capitals(date.valueOf('T'));
            case 'c' -> layout.text(expand("%a %b %e %T %Y"));
            case 'D', 'x' -> layout.text(expand("%m/%d/%y"));
            case 'F' -> layout.text(expand("%Y-%m-%d"));
            case 'r' -> layout.text(expand("%I:%M:%S %p"));
            case 'R' -> layout.text(expand("%H:%M"));
            case 'T', 'X' -> layout.text(expand("%H:%M:%S"));
            case 'n' -> layout.text("\n");
            case 't' -> layout.text("\t");
            case '%' -> layout.text("%");
            case 'C' -> layout.number(Math.floorDiv(part('Y'), 100), 1, '0');
            case 'y' -> layout.number(Math.floorMod(part('Y'), 100), 2, '0');
            case 'Y' -> layout.number(part('Y'), 1, '0');
            case 'g' -> layout.number(Math.floorMod(part('o'), 100), 2, '0');
            case 'G' -> layout.number(part('o'), 1, '0');
            case 'm' -> layout.number(part('n'), 2, '0');
            case 'd' -> layout.number(part('j'), 2, '0');
            case 'e' -> layout.number(part('j'), 2, '_');
            case 'j' -> layout.number(part('z') + 1, 3, '0');
            case 'u' -> layout.number(part('N'), 1, '0');
            case 'w' -> layout.number(part('w'), 1, '0');
            case 'U' -> layout.number((part('z') + 7 - part('w')) / 7, 2, '0');
            case 'W' -> layout.number((part('z') + 8 - part('N')) / 7, 2, '0');
            case 'V' -> layout.number(part('W'), 2, '0');
            case 'H' -> layout.number(part('G'), 2, '0');
            case 'k' -> layout.number(part('G'), 2, '_');
            case 'I' -> layout.number(part('g'), 2, '0');
            case 'l' -> layout.number(part('g'), 2, '_');
            case 'M' -> layout.number(part('i'), 2, '0');
            case 'S' -> layout.number(part('s'), 2, '0');
            // The C library reads the clock's time in the zone of the process, which here is always UTC.
            case 's' -> layout.text(Long.toString(part('U') + part('Z') - 3600 * part('I')));
            case 'z' -> layout.text(part('Z') < 0 ? "-" : "+") + layout.number(Math.abs(part('O')), 4, '0');
            default -> layout.text(conversion.group());
        };
    }

    private long part(char letter) {
        return Long.parseLong(date.valueOf(letter));
    }

    /** A conversion's flags and width. {@code padding} is the last of the flags {@code 0}, {@code _} and {@code -}, or else NUL. */
    private record Layout(char padding, boolean upper, boolean otherCase, int width) {
        static Layout of(String flags, String width) {
            String paddings = "\0" + flags.replace("^", "").replace("#", "");
            return new Layout(
                    paddings.charAt(paddings.length() - 1),
                    flags.contains("^"),
                    flags.contains("#"),
                    width.chars().reduce(0, (sum, digit) -> Math.min(LAST_BUFFER, 10 * sum + digit - '0')));
        }

        String name(String name) {
            return text(otherCase ? upperCase(name) : name);
        }

        String capitals(String word) {
            return otherCase ? padded(word.toLowerCase(Locale.ROOT)) : text(word);
        }

        String text(String text) {
            return padded(upper ? upperCase(text) : text);
        }

        private static String upperCase(String text) {
            StringBuilder upper = new StringBuilder();
            text.chars().forEach(c -> upper.append((char) Ascii.toUpper(c)));
            return upper.toString();
        }

        String padded(String text) {
            return (padding == '0' ? "0" : " ").repeat(Math.max(0, width - text.length())) + text;
        }

        String number(long number, int digits, char usualPadding) {
            String plain = Long.toString(number);
            int length = Math.max(digits, width);
            return switch (padding == '\0' ? usualPadding : padding) {
                case '0' -> DateLetters.padded(number, length);
                case '_' -> " ".repeat(Math.max(0, length - plain.length())) + plain;
                default -> padded(plain);
            };
        }
    }
}
