package zvalbook.library.time.parse;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * The notations that strtotime() reads, after the manual's "Supported Date and Time Formats". Each has its shape, in
 * which {@code <name>} is one of the {@link Symbols}, and what it holds from left to right. Of two that match the same
 * text, the first wins.
 */
enum Notation {
    YESTERDAY("yesterday", DatePart.YESTERDAY),
    NOW("now"),
    NOON("noon", DatePart.NOON),
    MIDNIGHT("midnight|today", DatePart.MIDNIGHT),
    TOMORROW("tomorrow", DatePart.TOMORROW),
    TIMESTAMP("@-?[0-9]+([.][0-9]{0,6})?", DatePart.TIMESTAMP),
    EDGE_OF_MONTH("(first|last) day of", DatePart.EDGE_OF_MONTH),
    SCOTTISH_TIME("(back|front) of <h24>(<space>?<meridian>)?", DatePart.QUARTER_HOUR),
    WEEKDAY_OF_MONTH("<ordinal><space><dayname><space>of", DatePart.WEEKDAY_OF_MONTH),
    TIME_12("<h12><space>?<meridian>|<clock12>", DatePart.TIME, DatePart.CLOCK, DatePart.MERIDIAN),
    SQL_SERVER_TIME(
            "<h12>:<II>:<SS>[:.][0-9]+<meridian>", DatePart.TIME, DatePart.CLOCK, DatePart.FRACTION, DatePart.MERIDIAN),
    TIME_24("t<h24>|t?<h24>[:.]<ii>([:.]<ss>([.][0-9]+)?)?", DatePart.TIME, DatePart.CLOCK, DatePart.FRACTION),
    TIME_OR_YEAR("t?<HH><II>", DatePart.TIME_OR_YEAR),
    TIME_WITHOUT_COLONS("t?<HH><II><SS>", DatePart.TIME, DatePart.HOUR, DatePart.MINUTE, DatePart.SECOND),
    AMERICAN_DAY("<mm>/<dd>", DatePart.DATE, DatePart.MONTH, DatePart.DAY),
    AMERICAN_DATE("<mm>/<dd>/<y>", DatePart.DATE, DatePart.MONTH, DatePart.DAY, DatePart.YEAR),
    ISO_DATE(
            "[+-]?<YY>-<MM>-<DD>|<YY>/<MM>/<DD>/?|<YY>/<mm>/<dd>|[+-][0-9]{5,19}-<MM>-<DD>",
            DatePart.DATE,
            DatePart.SIGNED_YEAR,
            DatePart.MONTH,
            DatePart.DAY),
    YEAR_AND_MONTH("<YY>-<mm>", DatePart.DATE, DatePart.YEAR, DatePart.MONTH, DatePart.FIRST_DAY),
    DASHED_DATE("<y>-<mm>-<dd>", DatePart.DATE, DatePart.YEAR, DatePart.MONTH, DatePart.DAY),
    DAY_NAME_YEAR("<dd><gap><m><gap><y>", DatePart.DATE, DatePart.DAY, DatePart.MONTH_NAME, DatePart.YEAR),
    DOTTED_DATE(
            "<dd>[.\t-]<mm>[.-]<YY>|<dd>[.\t]<mm>[.][0-9]{2}",
            DatePart.DATE, DatePart.DAY, DatePart.MONTH, DatePart.YEAR),
    NAME_YEAR("<m><gap><YY>", DatePart.DATE, DatePart.MONTH_NAME, DatePart.YEAR, DatePart.FIRST_DAY),
    YEAR_NAME("<YY><gap><m>", DatePart.DATE, DatePart.YEAR, DatePart.MONTH_NAME, DatePart.FIRST_DAY),
    NAME_DAY_YEAR(
            "<m><gap><dd><afterday><y>|<nameday>", DatePart.DATE, DatePart.MONTH_NAME, DatePart.DAY, DatePart.YEAR),
    DAY_NAME("<dd><gap><m>", DatePart.DATE, DatePart.DAY, DatePart.MONTH_NAME),
    EIGHT_DIGITS("<YY><MM><DD>", DatePart.DATE, DatePart.YEAR, DatePart.MONTH, DatePart.DAY),
    /** XML-RPC, SOAP, WDDX and EXIF. */
    DATE_AND_TIME(
            "<YY><MM><DD>(T<h24>:<II>:<SS>|t<h24><II><SS>)|<YY>-<MM>-<DD>T<HH>:<II>:<SS>[.][0-9]+<offset>?"
                    + "|<YY>-<mm>-<dd>T<h24>:<ii>:<ss>|<YY>:<MM>:<DD> <HH>:<II>:<SS>",
            DatePart.TIME,
            DatePart.DATE,
            DatePart.YEAR,
            DatePart.MONTH,
            DatePart.DAY,
            DatePart.HOUR,
            DatePart.MINUTE,
            DatePart.SECOND,
            DatePart.FRACTION_AND_ZONE),
    DAY_OF_YEAR(
            "<YY>[.-]?(00[1-9]|0[1-9][0-9]|[12][0-9][0-9]|3[0-5][0-9]|36[0-6])",
            DatePart.DATE,
            DatePart.YEAR,
            DatePart.DAY_OF_YEAR),
    ISO_WEEK("<YY>-?W(0[1-9]|[1-4][0-9]|5[0-3])(-?[0-7])?", DatePart.DATE, DatePart.YEAR, DatePart.ISO_WEEK),
    POSTGRES_NAME_FIRST("<M>-<DD>-<y>", DatePart.DATE, DatePart.MONTH_NAME, DatePart.DAY, DatePart.YEAR),
    POSTGRES_YEAR_FIRST("<y>-<M>-<DD>", DatePart.DATE, DatePart.YEAR, DatePart.MONTH_NAME, DatePart.DAY),
    COMMON_LOG(
            "<dd>/<M>/<YY>:<HH>:<II>:<SS><space><offset>",
            DatePart.TIME,
            DatePart.DATE,
            DatePart.DAY,
            DatePart.MONTH_NAME,
            DatePart.YEAR,
            DatePart.HOUR,
            DatePart.MINUTE,
            DatePart.SECOND,
            DatePart.TRAILING_ZONE),
    YEAR_ALONE("<YY>", DatePart.YEAR),
    AGO("ago", DatePart.AGO),
    WEEKDAY("<daytext>", DatePart.WEEKDAY),
    NAMED_WEEK("(next|last|previous|this)<space>week", DatePart.ORDINAL_AMOUNT, DatePart.WHOLE_WEEK),
    ORDINAL_AMOUNT("<ordinal><space><unit>", DatePart.ORDINAL_AMOUNT),
    MONTH_ALONE("<month>|<M>", DatePart.DATE, DatePart.MONTH_NAME),
    ZONE("<offset>|<zone>", DatePart.ZONE),
    NAME_DAY_TIME_12(
            "<nameday><clock12>",
            DatePart.DATE,
            DatePart.MONTH_NAME,
            DatePart.DAY,
            DatePart.TIME,
            DatePart.CLOCK_WITH_COLONS,
            DatePart.MERIDIAN),
    NAME_DAY_TIME_24(
            "<nameday>t?<h24>[:.]<ii>([:.]<ss>|[:.]<SS><space>?(<offset>|<zone>))?",
            DatePart.DATE,
            DatePart.MONTH_NAME,
            DatePart.DAY,
            DatePart.TIME,
            DatePart.CLOCK_WITH_COLONS,
            DatePart.TRAILING_ZONE),
    AMOUNT("[+-]*[ \t]*[0-9]{1,13}<space>?(<unit>|week)", DatePart.AMOUNT),
    SEPARATOR("[ .,\t\n\0]|<space>");

    /** The parts that the shapes share. A symbol may use those above it. */
    private static final class Symbols {
        private static final Pattern USE = Pattern.compile("<(\\w+)>");
        private static final Map<String, String> BY_NAME = new HashMap<>();

        static {
            define("space", "[ \t]+|(\u00c2\u00a0)+|(\u00e2\u0080\u00af)+");
            define("gap", "[ \t.-]*");
            define("h12", "0?[1-9]|1[0-2]");
            define("h24", "[01]?[0-9]|2[0-4]");
            define("HH", "[01][0-9]|2[0-4]");
            define("ii", "[0-5]?[0-9]");
            define("II", "[0-5][0-9]");
            define("ss", "<ii>|60");
            define("SS", "<II>|60");
            define("meridian", "[AaPp][.]?m[.]?[\0\t ]");
            define("clock12", "<h12>[:.](<II>|<ii>[:.]<SS>)<space>?<meridian>");
            define("zone", "[(]?[A-Za-z]{1,6}[)]?|[A-Z][a-z]+([_/-][A-Za-z]+)+");
            define("offset", "(GMT)?[+-](<h24>(:?<ii>)?|<HH><II><SS>|<HH>:<II>:<SS>)");
            define("dd", "([0-2]?[0-9]|3[01])([s][t]|[nr][d]|[t][h])?");
            define("DD", "[0-2][0-9]|3[01]");
            define("mm", "0?[0-9]|1[0-2]");
            define("MM", "0[0-9]|1[0-2]");
            define("y", "[0-9]{1,4}");
            define("YY", "[0-9]{4}");
            define("month", "january|february|march|april|may|june|july|august|september|october|november|december");
            define("M", "jan|feb|mar|apr|may|jun|jul|aug|sept?|oct|nov|dec");
            define("m", "<month>|<M>|I{1,3}|I[VX]|VI{0,3}|XI{0,2}");
            define("afterday", "[,.stndrh\t ]+");
            define("nameday", "<m><gap><dd>(<afterday>|\0)");
            define("dayname", "(sun|mon|tues|wednes|thurs|fri|satur)days?|sun|mon|tue|wed|thu|fri|sat");
            define("daytext", "<dayname>|weekdays?");
            define(
                    "ordinal",
                    "first|second|third|fourth|fifth|sixth|seventh|eighth?|ninth|tenth|eleventh|twelfth"
                            + "|next|last|previous|this");
            define(
                    "unit",
                    "(m|\u00c2\u00b5)s|((m|u|\u00c2\u00b5)?sec|(milli|micro)?second|min|minute|hour|day|forth?night"
                            + "|month|year)s?|weeks|<daytext>");
        }

        private static void define(String name, String shape) {
            BY_NAME.put(name, "(" + expand(shape) + ")");
        }

        static String expand(String shape) {
            return USE.matcher(shape).replaceAll(use -> Matcher.quoteReplacement(BY_NAME.get(use.group(1))));
        }
    }

    private final String shape;

    @SuppressWarnings("ImmutableEnumChecker")
    private final List<DatePart> parts;

    Notation(String shape, DatePart... parts) {
        this.shape = shape;
        this.parts = List.of(parts);
    }

    String pattern() {
        return Symbols.expand(shape);
    }

    List<DatePart> parts() {
        return parts;
    }
}
