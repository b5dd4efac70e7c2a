package zvalbook.library.time.parse;

import org.jspecify.annotations.Nullable;
import zvalbook.library.support.Ascii;
import zvalbook.library.time.calendar.Zone;
import zvalbook.library.time.calendar.ZoneAbbreviations;
import zvalbook.library.time.calendar.ZoneSetting;

/** Reads the name of a time zone: an offset, an abbreviation or a region, perhaps in brackets. */
public final class ZoneParser {
    static final String NOT_FOUND = "The timezone could not be found in the database";

    /** Finds a zone of the tz database, which costs the VM memory the first time. */
    @FunctionalInterface
    public interface Regions {
        ZoneSetting.@Nullable Region find(String name);
    }

    /** The zone, if it exists, and whether nothing followed its name. */
    public record NamedZone(@Nullable ZoneSetting zone, boolean isWhole) {}

    private ZoneParser() {}

    public static NamedZone parse(String name, Regions regions) {
        DateCursor text = new DateCursor(name);
        ParsedDate date = new ParsedDate();
        return new NamedZone(read(text, date, regions) ? date.zone : null, text.atEnd());
    }

    /** Gives a date the zone at the cursor, and returns whether there is one. */
    static boolean read(DateCursor text, ParsedDate date, Regions regions) {
        boolean isBracketed = text.take(next -> " \t(".indexOf(next) >= 0).contains("(");
        if (text.startsWith("GMT+") || text.startsWith("GMT-")) {
            text.advance("GMT".length());
        }
        date.namesZone = true;
        boolean isFound = text.isAt("+-") ? readOffset(text, date) : readName(text, date, regions);
        text.skipAll(isBracketed ? ")" : "");
        return isFound;
    }

    private static boolean readName(DateCursor text, ParsedDate date, Regions regions) {
        String name = text.take(next -> Ascii.isLetterOrDigit(next) || "/_+-".indexOf(next) >= 0);
        ZoneSetting zone = name.contains("/") ? null : ZoneAbbreviations.find(name);
        if (zone != null) {
            date.abbreviation = zone.name();
        }
        if (zone == null || name.equals("UTC")) {
            zone = regions.find(name);
        }
        date.zone = zone == null ? withoutOffset(date.zone) : zone;
        return zone != null;
    }

    /** An unknown name leaves the kind of an earlier zone, but not its offset. */
    private static @Nullable ZoneSetting withoutOffset(@Nullable ZoneSetting zone) {
        if (zone instanceof ZoneSetting.Abbreviation named) {
            boolean isSummer = named.period().isSummer();
            return new ZoneSetting.Abbreviation(new Zone.Period(named.name(), isSummer ? 3600 : 0, isSummer));
        }
        return zone instanceof ZoneSetting.Offset ? ZoneSetting.Offset.UTC : zone;
    }

    private static boolean readOffset(DateCursor text, ParsedDate date) {
        int sign = text.peek() == '-' ? -1 : 1;
        text.advance(1);
        String offset = text.take(next -> Ascii.isDigit(next) || next == ':');
        int seconds = secondsOf(offset);
        // timelib_parse_tz_cor reads the minutes after "hh:" with strtol, which does not stop where the offset does.
        int strayMinutes = offset.length() == 3 && offset.indexOf(':') == 2 ? text.peekInteger() : 0;
        date.zone = new ZoneSetting.Offset(sign * (Math.max(seconds, 0) + strayMinutes * 60));
        return seconds >= 0;
    }

    /** The length of an offset says how it is divided. Returns -1 for one that has no known shape. */
    private static int secondsOf(String offset) {
        int length = offset.length();
        int leading = numberAt(offset, 0);
        int colon = length > 1 && offset.charAt(1) == ':' ? 1 : length > 2 && offset.charAt(2) == ':' ? 2 : 0;
        return switch (length) {
            case 1, 2 -> leading * 3600;
            case 3, 4 ->
                colon > 0
                        ? leading * 3600 + numberAt(offset, colon + 1) * 60
                        : leading / 100 * 3600 + leading % 100 * 60;
            case 5 -> offset.charAt(2) == ':' ? leading * 3600 + numberAt(offset, 3) * 60 : -1;
            case 6 -> leading / 10_000 * 3600 + leading / 100 % 100 * 60 + leading % 100;
            case 8 ->
                offset.charAt(2) == ':' && offset.charAt(5) == ':'
                        ? leading * 3600 + numberAt(offset, 3) * 60 + numberAt(offset, 6)
                        : -1;
            default -> -1;
        };
    }

    private static int numberAt(String offset, int from) {
        int number = 0;
        for (int at = from; at < offset.length() && offset.charAt(at) != ':'; at++) {
            number = number * 10 + offset.charAt(at) - '0';
        }
        return number;
    }
}
