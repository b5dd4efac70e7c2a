package zvalbook.jupyter.requests;

import com.google.gson.JsonArray;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import zvalbook.jupyter.language.Completeness;
import zvalbook.jupyter.language.Completions;
import zvalbook.jupyter.language.Kernel;
import zvalbook.jupyter.language.MimeBundle;
import zvalbook.jupyter.wire.Content;

/** Serves the questions about code that is being typed. On the wire, positions count code points. */
public final class EditorRequests {
    private final Kernel kernel;

    public EditorRequests(Kernel kernel) {
        this.kernel = kernel;
    }

    public Content complete(Content request) {
        String code = request.string("code");
        Completions completions = kernel.complete(code, cursor(request, code));
        int start = code.codePointCount(0, completions.start());
        int end = code.codePointCount(0, completions.end());
        JsonArray texts = new JsonArray();
        JsonArray types = new JsonArray();
        for (Completions.Match match : completions.matches()) {
            texts.add(match.text());
            Content type = new Content().with("text", match.text()).with("type", match.type());
            types.add(type.with("start", start).with("end", end).json());
        }
        return Content.ok()
                .with("matches", texts)
                .with("cursor_start", start)
                .with("cursor_end", end)
                .with("metadata", new Content().with("_jupyter_types_experimental", types));
    }

    public Content inspect(Content request) {
        String code = request.string("code");
        boolean detailed = request.integer("detail_level", 0) > 0;
        Optional<MimeBundle> found = kernel.inspect(code, cursor(request, code), detailed);
        MimeBundle data = found.orElse(new MimeBundle(Map.of()));
        return data.toContent().with("status", "ok").with("found", found.isPresent());
    }

    public Content isComplete(Content request) {
        Completeness answer = kernel.isComplete(request.string("code"));
        Content reply = new Content().with("status", answer.status().name().toLowerCase(Locale.ROOT));
        return answer.status() == Completeness.Status.INCOMPLETE ? reply.with("indent", answer.indent()) : reply;
    }

    private static int cursor(Content request, String code) {
        int length = code.codePointCount(0, code.length());
        int position = request.integer("cursor_pos", length);
        return code.offsetByCodePoints(0, Math.max(0, Math.min(position, length)));
    }
}
