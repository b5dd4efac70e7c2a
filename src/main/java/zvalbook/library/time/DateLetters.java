package zvalbook.library.time;

import java.time.LocalDateTime;
import java.time.Year;
import java.time.temporal.IsoFields;
import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;
import zvalbook.heap.PhpString;
import zvalbook.heap.alloc.Scratch;
import zvalbook.library.strings.TextBuffer;
import zvalbook.library.strings.Texts;
import zvalbook.library.support.Ascii;
import zvalbook.library.time.calendar.CivilTime;
import zvalbook.library.time.calendar.Moment;
import zvalbook.library.time.calendar.Zone;
import zvalbook.library.time.calendar.ZoneSetting;
import zvalbook.vm.Vm;

/** What each letter of a date() format stands for at one moment. */
public final class DateLetters {
    /** The zone of gmdate() and gmmktime(), which has two names. */
    static final ZoneSetting GREENWICH = new ZoneSetting.Abbreviation(new Zone.Period("GMT", 0, false));

    private static final int SHORT_NAME = 3;

    /** A timelib_time_offset and its copy of the zone's abbreviation. */
    private static final int OFFSET_BYTES = 48;

    private final long instant;
    private final int micros;
    private final Zone.Period period;
    private final ZoneSetting zone;
    private final boolean isGreenwich;
    private final CivilTime civil;
    private final LocalDateTime moment;

    @SuppressWarnings("ReferenceEquality") // A date in the zone GMT is an equal record, and has just the one name.
    public DateLetters(Moment value) {
        instant = value.instant();
        micros = value.micros();
        zone = value.zone();
        isGreenwich = zone == GREENWICH;
        period = value.period();
        civil = value.civil();
        moment = civil.near();
    }

    /** {@code date_format}: an owned string, which keeps the spare room of its builder. */
    public PhpString format(Vm vm, PhpString letters) {
        if (letters.isEmpty()) {
            return PhpString.EMPTY;
        }
        Scratch offset = isGreenwich ? vm.heap().scratch() : vm.heap().scratch(OFFSET_BYTES);
        try (offset;
                TextBuffer text = TextBuffer.builder(vm)) {
            write(vm, letters, text);
            return text.toBlock();
        }
    }

    /** The text for letters that have no escapes, with no PHP string made of it. */
    public String describe(String letters) {
        return letters.chars().mapToObj(letter -> valueOf((char) letter)).collect(Collectors.joining());
    }

    private void write(Vm vm, PhpString letters, TextBuffer text) {
        int at = 0;
        while (at < letters.length()) {
            vm.pollInterrupt();
            int letter = letters.byteAt(at++);
            if (letter == '\\') {
                text.append(Texts.byteOrNul(letters, at++));
            } else if (Ascii.isLetter(letter)) {
                text.append(valueOf((char) letter));
            } else {
                text.append(letter);
            }
        }
    }

    String valueOf(char letter) {
        return switch (letter) {
            case 'd' -> padded(moment.getDayOfMonth(), 2);
            case 'D' -> valueOf('l').substring(0, SHORT_NAME);
            case 'j' -> padded(moment.getDayOfMonth(), 1);
            case 'l' -> inEnglish(moment.getDayOfWeek());
            case 'N' -> padded(moment.getDayOfWeek().getValue(), 1);
            case 'S' -> ordinalSuffix(moment.getDayOfMonth());
            case 'w' -> padded(moment.getDayOfWeek().getValue() % 7, 1);
            case 'z' -> padded(moment.getDayOfYear() - 1L, 1);
            case 'W' -> padded(moment.get(IsoFields.WEEK_OF_WEEK_BASED_YEAR), 2);
            case 'o' -> padded(moment.get(IsoFields.WEEK_BASED_YEAR) + civil.yearsOff(), 1);
            case 'F' -> inEnglish(moment.getMonth());
            case 'm' -> padded(moment.getMonthValue(), 2);
            case 'M' -> valueOf('F').substring(0, SHORT_NAME);
            case 'n' -> padded(moment.getMonthValue(), 1);
            case 't' -> padded(moment.toLocalDate().lengthOfMonth(), 1);
            case 'L' -> isLeap((int) civil.year()) ? "1" : "0";
            case 'y' -> padded(civil.year() % 100, 2);
            case 'Y' -> year("");
            case 'x' -> year(civil.year() >= 10_000 ? "+" : "");
            case 'X' -> year("+");
            case 'a' -> moment.getHour() < 12 ? "am" : "pm";
            case 'A' -> moment.getHour() < 12 ? "AM" : "PM";
            case 'B' ->
                padded(
                        (Math.floorMod(instant, CivilTime.SECONDS_PER_DAY) + 3600L)
                                * 1000
                                / CivilTime.SECONDS_PER_DAY
                                % 1000,
                        3);
            case 'g' -> padded((moment.getHour() + 11) % 12 + 1L, 1);
            case 'G' -> padded(moment.getHour(), 1);
            case 'h' -> padded((moment.getHour() + 11) % 12 + 1L, 2);
            case 'H' -> padded(moment.getHour(), 2);
            case 'i' -> padded(moment.getMinute(), 2);
            case 's' -> padded(moment.getSecond(), 2);
            case 'u' -> padded(micros, 6);
            case 'v' -> padded(micros / 1000, 3);
            case 'e' -> isGreenwich ? "UTC" : zone.name();
            case 'I' -> period.isSummer() ? "1" : "0";
            case 'O' -> offset("");
            case 'P' -> offset(":");
            case 'p' ->
                isGreenwich || List.of("UTC", "Z", "GMT+0000").contains(period.abbreviation()) ? "Z" : offset(":");
            case 'T' -> period.abbreviation();
            case 'Z' -> padded(period.offset(), 1);
            case 'c' -> padded(civil.year(), 4) + "-" + valueOf('m') + "-" + valueOf('d') + "T" + clock() + offset(":");
            case 'r' ->
                String.join(
                        " ",
                        valueOf('D') + ",",
                        valueOf('d'),
                        valueOf('M'),
                        padded(civil.year(), 4),
                        clock(),
                        offset(""));
            case 'U' -> padded(instant, 1);
            default -> String.valueOf(letter);
        };
    }

    /** PHP asks this of the year as a C int. */
    private static boolean isLeap(int year) {
        return Year.isLeap(year);
    }

    private String clock() {
        return valueOf('H') + ":" + valueOf('i') + ":" + valueOf('s');
    }

    private String year(String plus) {
        return (civil.year() < 0 ? "-" : plus) + padded(Math.abs(civil.year()), 4);
    }

    private String offset(String separator) {
        int minutes = Math.abs(period.offset()) / 60;
        return (period.offset() < 0 ? "-" : "+") + padded(minutes / 60, 2) + separator + padded(minutes % 60, 2);
    }

    private static String inEnglish(Enum<?> constant) {
        return constant.name().charAt(0) + constant.name().substring(1).toLowerCase(Locale.ROOT);
    }

    /** The width includes a minus sign. */
    public static String padded(long number, int width) {
        String digits = Long.toString(number);
        if (digits.length() >= width) {
            return digits;
        }
        return number < 0 ? "-" + padded(-number, width - 1) : "0".repeat(width - digits.length()) + digits;
    }

    private static String ordinalSuffix(int day) {
        return switch (day / 10 == 1 ? 0 : day % 10) {
            case 1 -> "st";
            case 2 -> "nd";
            case 3 -> "rd";
            default -> "th";
        };
    }
}
