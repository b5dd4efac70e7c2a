package zvalbook.library.strings.web;

import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import zvalbook.heap.Heap;
import zvalbook.heap.PhpInt;
import zvalbook.heap.PhpString;
import zvalbook.heap.Tag;
import zvalbook.heap.Value;
import zvalbook.library.strings.Texts;
import zvalbook.vm.runtime.bind.Builtin;
import zvalbook.vm.runtime.bind.Call;

/** IP addresses between text and bytes, by the C library's rules. Java's InetAddress takes other forms, and asks the DNS. */
public final class IpAddresses {
    private static final int V4_BYTES = 4;
    private static final int V6_BYTES = 16;
    private static final int GROUPS = 8;
    private static final int LONGEST_TEXT = 45;
    private static final String OCTET = "(25[0-5]|2[0-4]\\d|1\\d\\d|[1-9]?\\d)";
    private static final Pattern V4 = Pattern.compile(OCTET + "(\\." + OCTET + "){3}");
    private static final Pattern GROUP = Pattern.compile("\\p{XDigit}{1,4}");

    private IpAddresses() {}

    @Builtin("ip2long(string $ip): int|false")
    static Value toNumber(Call call, PhpString text) {
        byte[] address = parseV4(Texts.withoutNul(call, 1, text));
        return address == null
                ? Tag.FALSE
                : PhpInt.of(Integer.toUnsignedLong(ByteBuffer.wrap(address).getInt()));
    }

    @Builtin("long2ip(int $ip): string")
    static String fromNumber(long number) {
        return dotted(ByteBuffer.allocate(V4_BYTES).putInt((int) number).array());
    }

    @Builtin("inet_pton(string $ip): string|false")
    static Value toBytes(Call call, PhpString ip) {
        String text = Texts.withoutNul(call, 1, ip);
        byte[] address = text.contains(":") ? parseV6(text) : parseV4(text);
        return address == null ? Tag.FALSE : call.heap().newString(address);
    }

    @Builtin("inet_ntop(string $ip): string|false")
    static Value fromBytes(Heap heap, PhpString address) {
        return switch (address.length()) {
            case V4_BYTES -> heap.newString(dotted(address.toByteArray()));
            case V6_BYTES -> heap.newString(shortestV6(address.toByteArray()));
            default -> Tag.FALSE;
        };
    }

    /** Four decimal numbers without leading zeros, or else null. */
    public static byte @Nullable [] parseV4(String text) {
        if (!V4.matcher(text).matches()) {
            return null;
        }
        ByteBuffer address = ByteBuffer.allocate(V4_BYTES);
        Arrays.stream(text.split("\\.", -1)).forEach(octet -> address.put((byte) Integer.parseInt(octet)));
        return address.array();
    }

    /** As RFC 4291 writes one, or else null. */
    public static byte @Nullable [] parseV6(String text) {
        String[] halves = text.length() > LONGEST_TEXT ? new String[0] : text.split("::", -1);
        if (halves.length == 1) {
            byte[] whole = groupsOf(text, true);
            return whole != null && whole.length == V6_BYTES ? whole : null;
        }
        byte[] head = halves.length == 2 ? groupsOf(halves[0], false) : null;
        byte[] tail = head == null ? null : groupsOf(halves[1], true);
        return tail == null || head.length + tail.length >= V6_BYTES
                ? null
                : ByteBuffer.allocate(V6_BYTES)
                        .put(head)
                        .put(V6_BYTES - tail.length, tail)
                        .array();
    }

    private static byte @Nullable [] groupsOf(String text, boolean mayEndInV4) {
        String[] groups = text.isEmpty() ? new String[0] : text.split(":", -1);
        ByteBuffer bytes = ByteBuffer.allocate(2 * groups.length + 2);
        for (int i = 0; i < groups.length; i++) {
            byte[] embedded = mayEndInV4 && i == groups.length - 1 ? parseV4(groups[i]) : null;
            if (embedded != null) {
                bytes.put(embedded);
            } else if (GROUP.matcher(groups[i]).matches()) {
                bytes.putShort((short) Integer.parseInt(groups[i], 16));
            } else {
                return null;
            }
        }
        return Arrays.copyOf(bytes.array(), bytes.position());
    }

    private static String dotted(byte[] address) {
        return IntStream.range(address.length - V4_BYTES, address.length)
                .mapToObj(i -> Integer.toString(address[i] & 0xff))
                .collect(Collectors.joining("."));
    }

    /** The first of the longest runs of two or more zero groups is left out. */
    private static String shortestV6(byte[] address) {
        String[] groups = new String[GROUPS];
        Arrays.setAll(groups, i -> Integer.toHexString(ByteBuffer.wrap(address).getChar(2 * i)));
        int start = 0;
        int longest = 0;
        for (int i = 0, run = 0; i < GROUPS; i++) {
            run = groups[i].equals("0") ? run + 1 : 0;
            if (run > longest) {
                longest = run;
                start = i + 1 - run;
            }
        }
        if (longest < 2) {
            return String.join(":", groups);
        }
        if (start == 0 && (longest == 6 || (longest == 5 && groups[5].equals("ffff")))) {
            return (longest == 5 ? "::ffff:" : "::") + dotted(address);
        }
        return String.join(":", Arrays.copyOfRange(groups, 0, start)) + "::"
                + String.join(":", Arrays.copyOfRange(groups, start + longest, GROUPS));
    }
}
