package zvalbook.view.kit;

import java.nio.charset.StandardCharsets;
import java.util.Base64;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** One output as plain text, and in its richer forms by MIME type. */
public record Display(String text, Map<String, String> richForms) {
    private static final String HTML = "text/html";

    public Display(String text, String html) {
        this(text, Map.of(HTML, html));
    }

    /** What PHP code sent. An image is only named in plain text, and a binary one goes in Base64. */
    public static Display of(String mimeType, byte[] data) {
        String form = mimeType.equals("image/png")
                ? Base64.getEncoder().encodeToString(data)
                : new String(data, StandardCharsets.UTF_8);
        return new Display(
                mimeType.startsWith("image/") ? "[" + mimeType + ", " + data.length + " bytes]" : form,
                Map.of(mimeType, form));
    }

    public @Nullable String html() {
        return richForms.get(HTML);
    }

    public static Display plain(String text) {
        return new Display(text, Map.of());
    }
}
