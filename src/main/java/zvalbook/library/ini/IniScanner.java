package zvalbook.library.ini;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.regex.Pattern;
import zvalbook.library.ini.IniRule.Place;
import zvalbook.library.ini.IniToken.Kind;

/** Splits an ini file into tokens by the {@link IniRule}s. */
final class IniScanner {
    private static final String BYTE_ORDER_MARK = "\u00ef\u00bb\u00bf";
    private static final List<IniRule> RULES = List.of(IniRule.values());
    private static final Pattern ESCAPE = Pattern.compile("\\\\([\\\\\"$])");
    private static final Pattern LINE_BREAK = Pattern.compile("\r\n?|\n");

    private final String text;
    private final boolean isRaw;
    private final Deque<Place> outer = new ArrayDeque<>();
    private Place place = Place.KEY;
    private int at;
    private int line = 1;

    IniScanner(String text, boolean isRaw) {
        this.text = text;
        this.isRaw = isRaw;
        at = text.startsWith(BYTE_ORDER_MARK) ? BYTE_ORDER_MARK.length() : 0;
    }

    int line() {
        return line;
    }

    IniToken next() {
        IniRule longest = null;
        int start = at;
        for (IniRule rule : RULES) {
            int end = rule.end(place, text, start);
            if (end > at) {
                longest = rule;
                at = end;
            }
        }
        return longest == null ? unmatched() : tokenOf(longest, text.substring(start, at));
    }

    /** A byte that fits no rule ends a value, and anywhere else the file. */
    private IniToken unmatched() {
        if (place == Place.RAW_VALUE && at < text.length() && text.charAt(at) != 0) {
            return rawValue();
        }
        if (place != Place.VALUE && place != Place.RAW_VALUE) {
            return IniToken.END;
        }
        at = Math.min(at + 1, text.length());
        return moveTo(Place.KEY, Kind.END_OF_LINE, "");
    }

    private IniToken tokenOf(IniRule rule, String match) {
        return switch (rule) {
            case SECTION_START -> moveTo(isRaw ? Place.RAW_SECTION : Place.SECTION, Kind.TC_SECTION, match);
            case SECTION_END -> {
                line++;
                yield moveTo(Place.KEY, Kind.PUNCTUATION, "]");
            }
            case OFFSET_START -> moveTo(Place.OFFSET, Kind.TC_OFFSET, trimmed(match.substring(0, match.indexOf('['))));
            case OFFSET_END -> moveTo(Place.KEY, Kind.PUNCTUATION, "]");
            case SINGLE_QUOTED -> new IniToken(Kind.TC_RAW, match.substring(1, match.length() - 1));
            case VARIABLE_START -> enter(Place.VARIABLE, Kind.TC_DOLLAR_CURLY, match);
            case FALLBACK_START -> moveTo(Place.FALLBACK, Kind.TC_FALLBACK, match);
            case VARIABLE_NAME -> new IniToken(Kind.TC_VARNAME, trimmed(match));
            case VARIABLE_END, QUOTE_END -> moveTo(outer.pop(), Kind.PUNCTUATION, match.substring(0, 1));
            case TRUE -> new IniToken(Kind.BOOL_TRUE, "1");
            case FALSE -> new IniToken(Kind.BOOL_FALSE, "");
            case NULL -> new IniToken(Kind.NULL_NULL, "");
            case LABEL -> new IniToken(Kind.TC_LABEL, trimmed(match));
            case ASSIGNMENT -> moveTo(isRaw ? Place.RAW_VALUE : Place.VALUE, Kind.PUNCTUATION, "=");
            case LINE_END -> {
                line++;
                yield moveTo(Place.KEY, Kind.END_OF_LINE, "");
            }
            case LAST_COMMENT, UNCLOSED_QUOTE -> IniToken.END;
            case RAW_SECTION_NAME -> new IniToken(Kind.TC_RAW, match);
            case CONSTANT -> new IniToken(Kind.TC_CONSTANT, match);
            case NUMBER -> new IniToken(Kind.TC_NUMBER, match);
            case STRAY_MARK, OPERATOR -> new IniToken(Kind.PUNCTUATION, match.substring(0, 1));
            case SECOND_ASSIGNMENT -> {
                at--;
                yield moveTo(Place.KEY, Kind.END_OF_LINE, "");
            }
            case WORD ->
                at == text.length() && match.endsWith("$\\") ? IniToken.END : new IniToken(Kind.TC_STRING, match);
            case BRACKETED_TEXT, FALLBACK_TEXT ->
                at == text.length() ? IniToken.END : new IniToken(Kind.TC_STRING, match);
            case QUOTE_START -> enter(Place.QUOTES, Kind.PUNCTUATION, "\"");
            case QUOTED_TEXT -> {
                line += (int) LINE_BREAK.matcher(match).results().count();
                yield new IniToken(Kind.TC_QUOTED_STRING, ESCAPE.matcher(match).replaceAll("$1"));
            }
            case SPACE -> new IniToken(Kind.TC_WHITESPACE, match);
            case INDENT -> next();
        };
    }

    /** The rest of the line, up to a semicolon, which in a quoted value must follow the last quote. */
    private IniToken rawValue() {
        int start = at;
        int comment = -1;
        for (; at < text.length() && text.charAt(at) != '\r' && text.charAt(at) != '\n'; at++) {
            if (text.charAt(at) == ';' && comment < 0) {
                comment = at;
            } else if (text.charAt(at) == '"' && text.charAt(start) == '"') {
                comment = -1;
            }
        }
        String value = trimmed(text.substring(start, comment < 0 ? at : comment));
        boolean isQuoted = value.length() > 1 && value.startsWith("\"") && value.endsWith("\"");
        return new IniToken(Kind.TC_RAW, isQuoted ? value.substring(1, value.length() - 1) : value);
    }

    private IniToken enter(Place inner, Kind kind, String match) {
        outer.push(place);
        return moveTo(inner, kind, match);
    }

    private IniToken moveTo(Place next, Kind kind, String match) {
        place = next;
        return new IniToken(kind, match);
    }

    private static String trimmed(String text) {
        int start = 0;
        int end = text.length();
        while (start < end && isBlank(text.charAt(start))) {
            start++;
        }
        while (end > start && isBlank(text.charAt(end - 1))) {
            end--;
        }
        return text.substring(start, end);
    }

    private static boolean isBlank(char c) {
        return c == ' ' || c == '\t';
    }
}
