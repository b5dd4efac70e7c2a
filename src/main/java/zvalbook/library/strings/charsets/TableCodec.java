package zvalbook.library.strings.charsets;

import java.nio.charset.Charset;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import zvalbook.library.strings.Utf8;
import zvalbook.library.support.Ascii;

/**
 * An encoding that maps its characters by a table: that of one of the JDK's charsets, corrected where PHP's differs. A
 * sequence of bytes is kept as one big-endian number.
 */
final class TableCodec implements CharacterCodec {
    private static final int NONE = -1;

    /** GB 18030 counts through its sequences of four bytes: first what the table has, and from here on the higher planes. */
    private static final int FIRST_SUPPLEMENTARY = 189_000;

    private static final int FOUR_BYTE_TABLE_SIZE = 39_420;

    private final Charset charset;
    private final String lengths;
    private final String announcedLengths;
    private final boolean isFixedWidth;
    private final boolean isGb18030;
    private final Map<Integer, Integer> codes = new HashMap<>();
    private final Map<Integer, Integer> sequences = new HashMap<>();

    /** From the fields of a line of corrections.txt. */
    TableCodec(List<String> fields) {
        charset = Charset.forName(fields.get(1));
        lengths = fields.get(2);
        announcedLengths = fields.get(3);
        isFixedWidth = lengths.indexOf('2') < 0;
        isGb18030 = charset.name().equals("GB18030");
        List<String> corrections = fields.subList(4, fields.size());
        correct(codes, corrections, "<");
        for (int first = 0; first < lengths.length(); first++) {
            learnAllFrom(first);
        }
        for (int index = 0; isGb18030 && index < FOUR_BYTE_TABLE_SIZE; index++) {
            learn(fourBytesAt(index));
        }
        correct(sequences, corrections, ">");
    }

    private static void correct(Map<Integer, Integer> table, List<String> corrections, String direction) {
        for (String correction : corrections) {
            String[] run = correction.split(",", -1);
            if (run[0].equals(direction)) {
                int key = Integer.parseUnsignedInt(run[1], 16);
                int value = (int) Long.parseLong(run[2], 16);
                for (int i = Integer.parseInt(run[3], 16) - 1; i >= 0; i--) {
                    table.put(key + i, value == NONE ? NONE : value + i);
                }
            }
        }
    }

    private void learnAllFrom(int first) {
        switch (lengthFrom(first)) {
            case 1 -> learn(first);
            case 2 -> learnRow(first, 0x40);
            default -> {
                for (int second = 0xa1; second <= 0xfe; second++) {
                    learnRow((first << 8) | second, 0xa1);
                }
            }
        }
    }

    private void learnRow(int prefix, int lowest) {
        for (int last = lowest; last <= 0xfe; last++) {
            learn((prefix << 8) | last);
        }
    }

    private void learn(int sequence) {
        int code = codes.computeIfAbsent(sequence, this::askJdk);
        if (code != NONE) {
            sequences.putIfAbsent(code, sequence);
        }
    }

    private int askJdk(int sequence) {
        byte[] bytes = new byte[Integer.BYTES];
        String text = new String(bytes, 0, write(sequence, bytes), charset);
        return text.length() == 1 && text.charAt(0) != Utf8.REPLACEMENT ? text.charAt(0) : NONE;
    }

    private int lengthFrom(int first) {
        return lengths.charAt(first) - '0';
    }

    @Override
    public int decode(ByteCursor input) {
        int length = lengthFrom(input.peek(0));
        if (isGb18030 && length == 2 && Ascii.isDigit(input.peek(1))) {
            return decodeFourBytes(input);
        }
        if (input.remaining() < length) {
            return input.takeIncomplete();
        }
        int sequence = 0;
        for (int i = 0; i < length; i++) {
            sequence = (sequence << 8) | input.take();
        }
        return codes.getOrDefault(sequence, MALFORMED);
    }

    private int decodeFourBytes(ByteCursor input) {
        int first = input.take();
        int second = input.take();
        if (first > 0x84 && (first < 0x90 || first > 0xe3)) {
            return MALFORMED;
        }
        int third = input.remaining() == 0 ? NONE : input.take();
        if (third != NONE && (third < 0x81 || third == 0xff)) {
            return MALFORMED;
        }
        if (input.remaining() == 0) {
            return input.cutOff();
        }
        int fourth = input.take();
        int index = (((first - 0x81) * 10 + second - '0') * 126 + third - 0x81) * 10 + fourth - '0';
        int code = index < FIRST_SUPPLEMENTARY
                ? codes.getOrDefault(fourBytesAt(index), MALFORMED)
                : index - FIRST_SUPPLEMENTARY + Character.MIN_SUPPLEMENTARY_CODE_POINT;
        return Ascii.isDigit(fourth) && code <= Character.MAX_CODE_POINT ? code : MALFORMED;
    }

    private static int fourBytesAt(int index) {
        return 0x81308130
                + ((index / 12_600) << 24)
                + ((index / 1260 % 10) << 16)
                + ((index / 10 % 126) << 8)
                + index % 10;
    }

    @Override
    public int encode(int code, byte[] target) {
        int sequence = sequences.getOrDefault(code, NONE);
        if (sequence == NONE && isGb18030 && Character.isSupplementaryCodePoint(code)) {
            sequence = fourBytesAt(code - Character.MIN_SUPPLEMENTARY_CODE_POINT + FIRST_SUPPLEMENTARY);
        }
        return sequence == NONE ? 0 : write(sequence, target);
    }

    private static int write(int sequence, byte[] target) {
        int length = Integer.BYTES - Integer.numberOfLeadingZeros(sequence | 1) / 8;
        for (int i = 0; i < length; i++) {
            target[i] = (byte) (sequence >> (8 * (length - 1 - i)));
        }
        return length;
    }

    @Override
    public boolean isFixedWidth() {
        return isFixedWidth;
    }

    @Override
    public int announcedLength(int first) {
        return isGb18030 ? 0 : announcedLengths.charAt(first) - '0';
    }
}
