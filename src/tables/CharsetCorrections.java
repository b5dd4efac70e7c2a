import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.util.HexFormat;

/** Reads the output of charsets.php, and prints the mappings in which PHP differs from the JDK. */
final class CharsetCorrections {
    private Charset charset = StandardCharsets.US_ASCII;
    private String direction = "";
    private long firstKey;
    private long firstValue;
    private int count;

    public static void main(String[] arguments) throws IOException {
        System.out.print("""
                # Written by src/tables/charsets.php and CharsetCorrections.java.
                # An encoding, the JDK's charset for it, the length of a character by its first byte when it is decoded
                # and when a text is split, and where PHP differs from the JDK:
                # <,bytes,code,count in decoding, and >,code,bytes,count where encoding is not its inverse. -1 is for none.""");
        CharsetCorrections corrections = new CharsetCorrections();
        try (BufferedReader input = new BufferedReader(new InputStreamReader(System.in, StandardCharsets.US_ASCII))) {
            input.lines().forEach(corrections::read);
        }
        corrections.endRun();
        System.out.println();
    }

    private void read(String line) {
        String[] fields = line.split(" ");
        if (fields[0].equals("table")) {
            endRun();
            charset = Charset.forName(fields[2]);
            System.out.print("\n" + line.substring("table ".length()));
            return;
        }
        long value = Long.parseLong(fields[2]);
        if (fields[0].equals(">") || value != decode(fields[1]) || changesWithJdk(value)) {
            add(fields[0], Long.parseLong(fields[1], 16), value);
        }
    }

    private int decode(String hex) {
        String text = new String(HexFormat.of().parseHex(hex), charset);
        return text.length() == 1 && text.charAt(0) != 0xfffd ? text.charAt(0) : -1;
    }

    /** The JDK's updates moved from one edition of GB 18030 to another. */
    private boolean changesWithJdk(long code) {
        return charset.name().equals("GB18030")
                && (code == 0x1e3f
                        || (code >= 0x9fb4 && code <= 0x9fbb)
                        || (code >= 0xe78d && code <= 0xe864)
                        || (code >= 0xfe10 && code <= 0xfe19));
    }

    private void add(String way, long key, long value) {
        if (count == 0
                || !way.equals(direction)
                || key != firstKey + count
                || value != (firstValue < 0 ? -1 : firstValue + count)) {
            endRun();
            direction = way;
            firstKey = key;
            firstValue = value;
        }
        count++;
    }

    private void endRun() {
        if (count > 0) {
            System.out.printf(" %s,%x,%s,%x", direction, firstKey, Long.toString(firstValue, 16), count);
        }
        count = 0;
    }
}
