package zvalbook.jupyter.language;

import com.google.gson.JsonObject;
import java.util.Collections;
import java.util.Map;
import java.util.TreeMap;
import zvalbook.jupyter.wire.Content;

/** One output in several forms, by MIME type, of which a client shows the richest. Binary forms are in Base64. */
public record MimeBundle(Map<String, String> forms) implements Evaluation {
    public static final String PLAIN_TEXT = "text/plain";

    public MimeBundle {
        forms = Collections.unmodifiableMap(new TreeMap<>(forms));
    }

    public static MimeBundle text(String text) {
        return new MimeBundle(Map.of(PLAIN_TEXT, text));
    }

    public static MimeBundle html(String html, String text) {
        return new MimeBundle(Map.of("text/html", html, PLAIN_TEXT, text));
    }

    public static MimeBundle of(String text, Map<String, String> richForms) {
        Map<String, String> forms = new TreeMap<>(richForms);
        forms.put(PLAIN_TEXT, text);
        return new MimeBundle(forms);
    }

    public Content toContent() {
        JsonObject data = new JsonObject();
        for (Map.Entry<String, String> form : forms.entrySet()) {
            data.addProperty(form.getKey(), form.getValue());
        }
        return new Content().with("data", data).with("metadata", new JsonObject());
    }
}
