package zvalbook.library.regex;

import zvalbook.heap.PhpString;
import zvalbook.library.strings.TextBuffer;
import zvalbook.library.strings.Texts;
import zvalbook.library.support.Ascii;

/** The replacement of preg_replace(). A group is written $1, ${1} or \1, with one or two digits. */
final class Template {
    private Template() {}

    /** A backslash escapes a dollar or a backslash. */
    static void expand(PhpString template, Matches match, PhpString subject, TextBuffer out) {
        int at = 0;
        while (at < template.length()) {
            int c = template.byteAt(at++);
            if (c != '\\' && c != '$') {
                out.append(c);
                continue;
            }
            int following = Texts.byteOrNul(template, at);
            if (c == '\\' && (following == '\\' || following == '$')) {
                out.append(template.byteAt(at++));
                continue;
            }
            boolean braced = c == '$' && following == '{';
            int start = braced ? at + 1 : at;
            int end = start;
            int group = 0;
            while (end < start + 2 && Ascii.isDigit(Texts.byteOrNul(template, end))) {
                group = group * 10 + template.byteAt(end++) - '0';
            }
            if (end == start || (braced && Texts.byteOrNul(template, end) != '}')) {
                out.append(c);
                continue;
            }
            if (match.isSet(group)) {
                out.append(subject, match.start(group), match.end(group));
            }
            at = braced ? end + 1 : end;
        }
    }
}
