package zvalbook.vm.files;

import java.nio.charset.StandardCharsets;

/** Converts between real text and its UTF-8 bytes held one to a char, which is how the VM holds PHP's strings. */
public final class Latin1 {
    private Latin1() {}

    public static String encode(String text) {
        return new String(text.getBytes(StandardCharsets.UTF_8), StandardCharsets.ISO_8859_1);
    }

    public static String decode(String bytes) {
        return new String(bytes.getBytes(StandardCharsets.ISO_8859_1), StandardCharsets.UTF_8);
    }
}
