package zvalbook.library.strings;

import java.util.List;
import org.jspecify.annotations.Nullable;
import zvalbook.heap.Heap;
import zvalbook.heap.PhpArray;
import zvalbook.heap.PhpInt;
import zvalbook.heap.PhpString;
import zvalbook.heap.Tag;
import zvalbook.heap.Value;
import zvalbook.vm.bind.Builtin;
import zvalbook.vm.bind.BuiltinConstant;
import zvalbook.vm.bind.Call;

/** parse_url(), which splits a URL without checking much. */
final class UrlParts {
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

    private final @Nullable String[] parts = new String[NAMES.size()];

    private UrlParts() {}

    @Builtin("parse_url(string $url, int $component = -1): array|string|int|false|null")
    static Value parseUrl(Call call, PhpString url, long component) {
        UrlParts parsed = new UrlParts();
        if (!parsed.read(url.toString().replaceAll("\\p{Cntrl}", "_"))) {
            return Tag.FALSE;
        }
        if (component >= NAMES.size()) {
            throw call.valueError(2, "must be a valid URL component identifier, " + component + " given");
        }
        if (component >= 0) {
            return parsed.value(call.heap(), (int) component);
        }
        PhpArray all = call.heap().newArray(0);
        for (int part = 0; part < NAMES.size(); part++) {
            if (parsed.parts[part] != null) {
                all.put(call.heap().intern(NAMES.get(part)), parsed.value(call.heap(), part));
            }
        }
        return all;
    }

    private Value value(Heap heap, int part) {
        String text = parts[part];
        if (text == null) {
            return Tag.NULL;
        }
        if (part == PHP_URL_PORT) {
            return PhpInt.of(Integer.parseInt(text));
        }
        return text.isEmpty() && part > PHP_URL_PATH ? PhpString.EMPTY : heap.newString(text);
    }

    private boolean read(String url) {
        // "example.com:80/x" has a port where a scheme's colon would be.
        if (url.matches("(?s)(?!//)[^:?#]*:[0-9]{1,5}(/.*)?")) {
            return readAuthority(url);
        }
        String rest = url;
        int colon = url.indexOf(':');
        if (colon > 0 && url.substring(0, colon).matches("[A-Za-z0-9+.-]+")) {
            parts[PHP_URL_SCHEME] = url.substring(0, colon);
            rest = url.substring(colon + 1);
            if (rest.startsWith("///") && parts[PHP_URL_SCHEME].equalsIgnoreCase("file")) {
                readPath(rest.substring(rest.startsWith(":", 4) ? 3 : 2));
                return true;
            }
        }
        if (rest.startsWith("//")) {
            return readAuthority(rest.substring(2));
        }
        parts[PHP_URL_PATH] = url.isEmpty() ? "" : null;
        readPath(rest);
        return !url.equals(":");
    }

    private boolean readAuthority(String text) {
        String authority = text.split("[/?#]", 2)[0];
        int at = authority.lastIndexOf('@');
        if (at >= 0) {
            String[] credentials = authority.substring(0, at).split(":", 2);
            parts[PHP_URL_USER] = credentials[0];
            parts[PHP_URL_PASS] = credentials.length > 1 ? credentials[1] : null;
        }
        String host = authority.substring(at + 1);
        int colon = host.startsWith("[") && host.endsWith("]") ? -1 : host.lastIndexOf(':');
        if (colon >= 0 && colon + 1 < host.length()) {
            String port = host.substring(colon + 1);
            parts[PHP_URL_PORT] = port.split("[^0-9]", 2)[0];
            if (port.length() > 5
                    || parts[PHP_URL_PORT].isEmpty()
                    || Integer.parseInt(parts[PHP_URL_PORT]) > HIGHEST_PORT) {
                return false;
            }
        }
        parts[PHP_URL_HOST] = colon < 0 ? host : host.substring(0, colon);
        readPath(text.substring(authority.length()));
        return !parts[PHP_URL_HOST].isEmpty();
    }

    private void readPath(String text) {
        String path = cut(cut(text, '#', PHP_URL_FRAGMENT), '?', PHP_URL_QUERY);
        if (!path.isEmpty()) {
            parts[PHP_URL_PATH] = path;
        }
    }

    /** Files what follows a mark as a part, and returns what comes before it. */
    private String cut(String text, char mark, int part) {
        int at = text.indexOf(mark);
        if (at < 0) {
            return text;
        }
        parts[part] = text.substring(at + 1);
        return text.substring(0, at);
    }
}
