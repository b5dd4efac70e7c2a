package zvalbook.library.strings.web;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntPredicate;
import org.jspecify.annotations.Nullable;
import zvalbook.heap.PhpArray;
import zvalbook.heap.PhpInt;
import zvalbook.heap.PhpString;
import zvalbook.heap.Tag;
import zvalbook.heap.Value;
import zvalbook.heap.alloc.Scratch;
import zvalbook.library.support.Ascii;
import zvalbook.vm.runtime.bind.Builtin;
import zvalbook.vm.runtime.bind.BuiltinConstant;
import zvalbook.vm.runtime.bind.Call;
import zvalbook.vm.runtime.ownership.ValueScope;

/** parse_url(), which splits a URL without checking much. */
public final class UrlParts {
    @BuiltinConstant
    static final int PHP_URL_SCHEME = 0;

    @BuiltinConstant
    static final int PHP_URL_HOST = 1;

    @BuiltinConstant
    static final int PHP_URL_PORT = 2;

    @BuiltinConstant
    static final int PHP_URL_USER = 3;

    @BuiltinConstant
    static final int PHP_URL_PASS = 4;

    @BuiltinConstant
    static final int PHP_URL_PATH = 5;

    @BuiltinConstant
    static final int PHP_URL_QUERY = 6;

    @BuiltinConstant
    static final int PHP_URL_FRAGMENT = 7;

    private static final List<String> NAMES =
            List.of("scheme", "host", "port", "user", "pass", "path", "query", "fragment");
    private static final int HIGHEST_PORT = 65535;
    private static final int LONGEST_PORT = 5;

    /** The size of a php_url, which points to the parts. */
    private static final int RECORD_BYTES = 64;

    private final Call call;
    private final ValueScope scope;
    private final String url;
    private final @Nullable Value[] parts = new Value[NAMES.size()];

    private UrlParts(Call call, ValueScope scope, String url) {
        this.call = call;
        this.scope = scope;
        this.url = url;
    }

    @Builtin("parse_url(string $url, int $component = -1): array|string|int|false|null")
    static Value parseUrl(Call call, PhpString url, long component) {
        Scratch record = call.heap().scratch(RECORD_BYTES);
        try (record;
                ValueScope scope = call.scope()) {
            UrlParts parsed = new UrlParts(call, scope, url.toString());
            return parsed.read() ? parsed.select(component) : Tag.FALSE;
        }
    }

    /** The parts that are text, by name. A URL that cannot be split has none. */
    public static Map<String, String> textsOf(Call call, String url) {
        Map<String, String> texts = new HashMap<>();
        try (ValueScope scope = call.scope()) {
            UrlParts parsed = new UrlParts(call, scope, url);
            boolean isSplit = parsed.read();
            for (int part = 0; isSplit && part < NAMES.size(); part++) {
                if (parsed.parts[part] instanceof PhpString text) {
                    texts.put(NAMES.get(part), text.toString());
                }
            }
        }
        return texts;
    }

    private Value select(long component) {
        if (component >= NAMES.size()) {
            throw call.valueError(2, "must be a valid URL component identifier, " + component + " given");
        }
        if (component >= 0) {
            return parts[(int) component] == null ? Tag.NULL : parts[(int) component].retain();
        }
        PhpArray all = call.heap().newArray(0);
        for (int part = 0; part < NAMES.size(); part++) {
            if (parts[part] != null) {
                all.put(call.heap().intern(NAMES.get(part)), parts[part].retain());
            }
        }
        return all;
    }

    private boolean read() {
        int colon = url.indexOf(':');
        if (colon >= 0 && colon < find("?#", 0, url.length()) && isPortAt(colon + 1)) {
            // "example.com:80/x" has a port where a scheme's colon would be.
            return readPort(colon + 1, skip(colon + 1, Ascii::isDigit)) && readAuthority(url.startsWith("//") ? 2 : 0);
        }
        int rest = 0;
        if (colon > 0 && skip(0, c -> Ascii.isLetterOrDigit(c) || c == '+' || c == '.' || c == '-') == colon) {
            keep(PHP_URL_SCHEME, 0, colon);
            rest = colon + 1;
            if (url.startsWith("///", rest) && url.regionMatches(true, 0, "file:", 0, rest)) {
                readPath(rest + (url.startsWith(":", rest + 4) ? 3 : 2));
                return true;
            }
        }
        if (url.startsWith("//", rest)) {
            return readAuthority(rest + 2);
        }
        if (url.equals(":")) {
            return false;
        }
        if (url.isEmpty()) {
            keep(PHP_URL_PATH, 0, 0);
        }
        readPath(rest);
        return true;
    }

    private boolean isPortAt(int start) {
        int end = skip(start, Ascii::isDigit);
        return end > start && end - start <= LONGEST_PORT && (end == url.length() || url.charAt(end) == '/');
    }

    private boolean readAuthority(int start) {
        int end = find("/?#", start, url.length());
        int at = url.lastIndexOf('@', end - 1);
        if (at >= start) {
            int colon = find(":", start, at);
            keep(PHP_URL_USER, start, colon);
            if (colon < at) {
                keep(PHP_URL_PASS, colon + 1, at);
            }
        }
        int hostStart = Math.max(start, at + 1);
        boolean isBracketed = url.startsWith("[", hostStart) && url.startsWith("]", end - 1);
        int colon = isBracketed ? -1 : url.lastIndexOf(':', end - 1);
        int hostEnd = colon < hostStart ? end : colon;
        if ((hostEnd + 1 < end && !readPort(hostEnd + 1, end)) || hostEnd == hostStart) {
            return false;
        }
        keep(PHP_URL_HOST, hostStart, hostEnd);
        readPath(end);
        return true;
    }

    /** As strtol() reads it: after white space and a sign, and up to the first byte that is no digit. */
    private boolean readPort(int start, int end) {
        int sign = skip(start, Ascii::isSpace);
        int first = url.startsWith("+", sign) || url.startsWith("-", sign) ? sign + 1 : sign;
        int last = skip(first, Ascii::isDigit);
        if (end - start > LONGEST_PORT || last == first) {
            return false;
        }
        int port = Integer.parseInt(url, sign, last, 10);
        parts[PHP_URL_PORT] = PhpInt.of(port);
        return port >= 0 && port <= HIGHEST_PORT;
    }

    private void readPath(int start) {
        int end = cut(start, cut(start, url.length(), "#", PHP_URL_FRAGMENT), "?", PHP_URL_QUERY);
        if (end > start) {
            keep(PHP_URL_PATH, start, end);
        }
    }

    /** Keeps what follows a mark as a part, and returns where the mark is, or else the end. */
    private int cut(int start, int end, String mark, int part) {
        int at = find(mark, start, end);
        if (at + 1 == end) {
            parts[part] = PhpString.EMPTY;
        } else if (at < end) {
            keep(part, at + 1, end);
        }
        return at;
    }

    private void keep(int part, int from, int to) {
        PhpString text = scope.hold(call.heap().allocateString(to - from));
        for (int at = from; at < to; at++) {
            char c = url.charAt(at);
            text.bytes()[at - from] = (byte) (c < ' ' || c == 0x7f ? '_' : c);
        }
        parts[part] = text;
    }

    /** The first of some marks in a range, or else its end. */
    private int find(String marks, int from, int to) {
        int first = to;
        for (int i = 0; i < marks.length(); i++) {
            int at = url.indexOf(marks.charAt(i), from);
            first = at < 0 ? first : Math.min(first, at);
        }
        return first;
    }

    private int skip(int from, IntPredicate test) {
        int at = from;
        while (at < url.length() && test.test(url.charAt(at))) {
            at++;
        }
        return at;
    }
}
