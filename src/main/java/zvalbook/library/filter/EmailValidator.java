package zvalbook.library.filter;

import java.nio.charset.StandardCharsets;
import java.util.regex.Pattern;
import zvalbook.heap.PhpString;
import zvalbook.library.strings.web.IpAddresses;
import zvalbook.library.support.Ascii;

/** The addresses of RFC 5321 that PHP takes: no comments, no folding, and a domain with a dot or a literal address. */
final class EmailValidator {
    private static final int MOST_BYTES = 320;
    private static final int LONGEST_ADDRESS = 254;
    private static final int LONGEST_MAILBOX = 64;
    private static final String LITERAL_V6 = "IPv6:";

    /** A "::" must stand for two groups or more. */
    private static final int MOST_GROUPS_BESIDE_GAP = 6;

    private static final String ATOM = "[-\\pL\\pN!#$%&'*+/=?^_`{|}~]++";
    private static final String QUOTED = "\"(?:[\\pL\\pN\\p{ASCII}&&[^\\x00\\t\\n\\r \"\\\\]]|\\\\\\p{ASCII})*+\"";
    private static final String WORD = "(?:" + ATOM + "|" + QUOTED + ")";
    private static final Pattern MAILBOX = Pattern.compile(WORD + "(?:\\." + WORD + ")*+");

    /** What counts towards a length: an escape is one character, and a quote is none. */
    private static final Pattern COUNTED = Pattern.compile("\\\\.|[^\"]", Pattern.DOTALL);

    private static final Pattern GROUP = Pattern.compile("[^:]+");

    private EmailValidator() {}

    static boolean isValid(PhpString bytes, boolean allowsUnicode) {
        if (bytes.length() > MOST_BYTES) {
            return false;
        }
        // A byte that cannot be decoded becomes U+FFFD, which no part allows.
        String text =
                new String(bytes.toByteArray(), allowsUnicode ? StandardCharsets.UTF_8 : StandardCharsets.US_ASCII);
        int at = text.lastIndexOf('@');
        return at > 0
                && MAILBOX.matcher(text.substring(0, at)).matches()
                && count(COUNTED, text.substring(0, at)) <= LONGEST_MAILBOX
                && count(COUNTED, text) <= LONGEST_ADDRESS
                && isDomain(text.substring(at + 1));
    }

    private static boolean isDomain(String domain) {
        if (domain.startsWith("[") && domain.endsWith("]")) {
            return isLiteral(domain.substring(1, domain.length() - 1));
        }
        int dot = domain.lastIndexOf('.');
        return dot > 0
                && dot + 1 < domain.length()
                && Ascii.isLetter(domain.charAt(dot + 1))
                && AddressValidators.isDomain(domain, true);
    }

    private static boolean isLiteral(String literal) {
        if (!literal.regionMatches(true, 0, LITERAL_V6, 0, LITERAL_V6.length())) {
            return IpAddresses.parseV4(literal) != null;
        }
        String address = literal.substring(LITERAL_V6.length());
        long groups = count(GROUP, address) + (address.contains(".") ? 1 : 0);
        return IpAddresses.parseV6(address) != null && (!address.contains("::") || groups <= MOST_GROUPS_BESIDE_GAP);
    }

    private static long count(Pattern pattern, String text) {
        return pattern.matcher(text).results().count();
    }
}
