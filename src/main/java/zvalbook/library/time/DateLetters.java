package zvalbook.library.time;

import java.time.ZoneOffset;
import java.time.ZonedDateTime;
import java.time.format.DateTimeFormatter;
import java.time.temporal.IsoFields;
import java.util.Locale;

/** What each letter of a date() format stands for at one moment. A bare offset as zone means gmdate(). */
record DateLetters(ZonedDateTime moment, String zoneName) {
    private static final int SECONDS_PER_DAY = 86_400;

    String format(String letters) {
        StringBuilder text = new StringBuilder();
        int at = 0;
        while (at < letters.length()) {
            char letter = letters.charAt(at++);
            if (letter == '\\') {
                text.append(at < letters.length() ? letters.charAt(at++) : '\0');
            } else {
                text.append(valueOf(letter));
            }
        }
        return text.toString();
    }

    private Object valueOf(char letter) {
        return switch (letter) {
            case 'd' -> padded(moment.getDayOfMonth(), 2);
            case 'D' -> pattern("EEE");
            case 'j' -> moment.getDayOfMonth();
            case 'l' -> pattern("EEEE");
            case 'N' -> moment.getDayOfWeek().getValue();
            case 'S' -> ordinalSuffix(moment.getDayOfMonth());
            case 'w' -> moment.getDayOfWeek().getValue() % 7;
            case 'z' -> moment.getDayOfYear() - 1;
            case 'W' -> padded(moment.get(IsoFields.WEEK_OF_WEEK_BASED_YEAR), 2);
            case 'o' -> moment.get(IsoFields.WEEK_BASED_YEAR);
            case 'F' -> pattern("MMMM");
            case 'm' -> padded(moment.getMonthValue(), 2);
            case 'M' -> pattern("MMM");
            case 'n' -> moment.getMonthValue();
            case 't' -> moment.toLocalDate().lengthOfMonth();
            case 'L' -> moment.toLocalDate().isLeapYear() ? 1 : 0;
            case 'y' -> padded(moment.getYear() % 100, 2);
            case 'Y' -> year("");
            case 'x' -> year(moment.getYear() >= 10_000 ? "+" : "");
            case 'X' -> year("+");
            case 'a' -> moment.getHour() < 12 ? "am" : "pm";
            case 'A' -> moment.getHour() < 12 ? "AM" : "PM";
            case 'B' ->
                padded(Math.floorMod(moment.toEpochSecond() + 3600, SECONDS_PER_DAY) * 1000 / SECONDS_PER_DAY, 3);
            case 'g' -> pattern("h");
            case 'G' -> moment.getHour();
            case 'h' -> pattern("hh");
            case 'H' -> padded(moment.getHour(), 2);
            case 'i' -> padded(moment.getMinute(), 2);
            case 's' -> padded(moment.getSecond(), 2);
            case 'u' -> pattern("SSSSSS");
            case 'v' -> pattern("SSS");
            case 'e' -> zoneName;
            case 'I' -> moment.getZone().getRules().isDaylightSavings(moment.toInstant()) ? 1 : 0;
            case 'O' -> pattern("xx");
            case 'P' -> pattern("xxx");
            case 'p' -> isGreenwich() || format("T").equals("UTC") ? "Z" : pattern("xxx");
            case 'T' -> isGreenwich() ? "GMT" : pattern("zzz");
            case 'Z' -> moment.getOffset().getTotalSeconds();
            case 'c' -> padded(moment.getYear(), 4) + format("-m-d\\TH:i:sP");
            case 'r' -> format("D, d M ") + padded(moment.getYear(), 4) + format(" H:i:s O");
            case 'U' -> moment.toEpochSecond();
            default -> letter;
        };
    }

    private boolean isGreenwich() {
        return moment.getZone() instanceof ZoneOffset;
    }

    private String year(String plus) {
        return (moment.getYear() < 0 ? "-" : plus) + padded(Math.abs(moment.getYear()), 4);
    }

    private String pattern(String javaPattern) {
        return DateTimeFormatter.ofPattern(javaPattern, Locale.US).format(moment);
    }

    private static String padded(int number, int width) {
        return String.format(Locale.ROOT, "%0" + width + "d", number);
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
