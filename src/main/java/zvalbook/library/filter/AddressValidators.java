package zvalbook.library.filter;

import java.math.BigInteger;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import zvalbook.heap.Heap;
import zvalbook.heap.alloc.Scratch;
import zvalbook.library.strings.web.IpAddresses;
import zvalbook.library.strings.web.UrlParts;

/** The filters for domains, URLs, and IP and MAC addresses. */
final class AddressValidators {
    private static final int LONGEST_DOMAIN = 253;
    private static final int LONGEST_LABEL = 63;

    /** What PHP's parser holds beside the parts: a php_url and a php_uri. */
    private static final int URL_BYTES = 64;

    private static final int URI_BYTES = 80;

    private static final Pattern HOST_LABEL = Pattern.compile("\\p{Alnum}([-\\p{Alnum}]*\\p{Alnum})?");
    private static final Pattern FAULT_IN_USER = Pattern.compile("[^-\\p{Alnum}._~!$&'()*+,;=:%]|%(?!\\d\\p{XDigit})");
    private static final Pattern MAC = Pattern.compile(
            "\\p{XDigit}{2}([-:])\\p{XDigit}{2}(?:\\1\\p{XDigit}{2}){4}|\\p{XDigit}{4}(?:\\.\\p{XDigit}{4}){2}");
    private static final Set<String> SCHEMES_WITHOUT_HOST = Set.of("mailto", "news", "file");

    // The special-purpose blocks of RFC 6890.
    private static final List<Network> PRIVATE = networks("10.0.0.0/8 172.16.0.0/12 192.168.0.0/16 fc00::/7");
    private static final List<Network> RESERVED =
            networks("0.0.0.0/8 127.0.0.0/8 169.254.0.0/16 240.0.0.0/4 ::/127 ::ffff:0:0/96 fe80::/10");
    private static final List<Network> NOT_GLOBAL = networks("100.64.0.0/10 192.0.0.0/24 192.0.2.0/24 198.18.0.0/15 "
            + "198.51.100.0/24 203.0.113.0/24 100::/64 2001::/23 2001:db8::/32 2002::/16");

    private record Network(int addressBytes, BigInteger first, int hostBits) {
        static Network parse(String text) {
            int slash = text.indexOf('/');
            byte[] address = addressOf(text.substring(0, slash));
            int prefixBits = Integer.parseInt(text.substring(slash + 1));
            return new Network(address.length, new BigInteger(1, address), address.length * Byte.SIZE - prefixBits);
        }

        boolean contains(byte[] address) {
            return address.length == addressBytes
                    && new BigInteger(1, address).xor(first).bitLength() <= hostBits;
        }
    }

    private AddressValidators() {}

    private static List<Network> networks(String texts) {
        return Arrays.stream(texts.split(" ")).map(Network::parse).toList();
    }

    private static byte @Nullable [] addressOf(String text) {
        return text.contains(":") ? IpAddresses.parseV6(text) : IpAddresses.parseV4(text);
    }

    /** Any bytes may be in a domain's labels, but only letters, digits and inner hyphens in a host's. */
    static boolean isDomain(String text, boolean isHost) {
        String name = text.endsWith(".") ? text.substring(0, text.length() - 1) : text;
        if (text.isEmpty()) {
            return !isHost;
        }
        if (text.endsWith("-.") && name.length() > 1 && name.charAt(name.length() - 2) != '.') {
            // PHP lets a hyphen stand before the final dot.
            name = name.substring(0, name.length() - 1) + "x";
        }
        return name.length() <= LONGEST_DOMAIN
                && Arrays.stream(name.split("\\.", -1))
                        .allMatch(label -> !label.isEmpty()
                                && label.length() <= LONGEST_LABEL
                                && (!isHost || HOST_LABEL.matcher(label).matches()));
    }

    static boolean isUrl(FilterOptions options, String text) {
        Map<String, String> parts;
        Heap heap = options.call().heap();
        try (Scratch url = heap.scratch();
                Scratch uri = heap.scratch()) {
            url.resize(URL_BYTES);
            uri.resize(URI_BYTES);
            parts = UrlParts.textsOf(options.call(), text);
        }
        String scheme = parts.get("scheme");
        String host = parts.get("host");
        if (scheme == null || (host == null && !SCHEMES_WITHOUT_HOST.contains(scheme))) {
            return false;
        }
        boolean isWeb = scheme.equalsIgnoreCase("http") || scheme.equalsIgnoreCase("https");
        return (!isWeb || isBracketedV6(host) || isDomain(host, true))
                && !FAULT_IN_USER
                        .matcher(parts.getOrDefault("user", "") + ":" + parts.getOrDefault("pass", ""))
                        .find()
                && (parts.containsKey("path") || !options.has(FilterFlag.FILTER_FLAG_PATH_REQUIRED))
                && (parts.containsKey("query") || !options.has(FilterFlag.FILTER_FLAG_QUERY_REQUIRED));
    }

    private static boolean isBracketedV6(String host) {
        return host.startsWith("[")
                && host.endsWith("]")
                && IpAddresses.parseV6(host.substring(1, host.length() - 1)) != null;
    }

    static boolean isIp(FilterOptions options, String text) {
        byte[] address = addressOf(text);
        boolean wantsV6 = options.has(FilterFlag.FILTER_FLAG_IPV6);
        if (address == null || (options.has(FilterFlag.FILTER_FLAG_IPV4) != wantsV6 && text.contains(":") != wantsV6)) {
            return false;
        }
        if (text.contains(":") && text.contains(".")) {
            // PHP takes any address that ends in the dotted form for a mapped one.
            address = addressOf("::ffff" + text.substring(text.lastIndexOf(':')));
        }
        boolean wantsGlobal = options.has(FilterFlag.FILTER_FLAG_GLOBAL_RANGE);
        return !((wantsGlobal || options.has(FilterFlag.FILTER_FLAG_NO_PRIV_RANGE)) && isIn(PRIVATE, address))
                && !((wantsGlobal || options.has(FilterFlag.FILTER_FLAG_NO_RES_RANGE)) && isIn(RESERVED, address))
                && !(wantsGlobal && isIn(NOT_GLOBAL, address));
    }

    private static boolean isIn(List<Network> networks, byte[] address) {
        return networks.stream().anyMatch(network -> network.contains(address));
    }

    static boolean isMac(FilterOptions options, String text) {
        char separator = options.character("separator", '\0');
        Matcher address = MAC.matcher(text);
        return address.matches()
                && (options.text("separator") == null
                        || separator
                                == (address.group(1) == null
                                        ? '.'
                                        : address.group(1).charAt(0)));
    }
}
