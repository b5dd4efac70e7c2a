package zvalbook.notebook.replay;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.IOException;
import java.io.OutputStream;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BinaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * All that a VM got from outside, in order, as {@code playback.php} reads it. An event is a list in the format of {@code
 * serialize()}, after a line with its length. Strings are in Latin-1.
 */
final class Tape {
    static final int MAX_BYTES = 32 << 20;

    private static final int PART_BYTES = 1 << 16;
    private static final int BYTES_PER_INCLUDE = 100;

    private sealed interface Part {}

    private record Events(String text) implements Part {}

    /** Kept apart, since the source can be rewritten only once it is known what it calls. */
    private record Include(String name, String path, String source) implements Part {}

    private final List<Part> parts = new ArrayList<>();
    private final Map<String, String> sourcesByPath = new HashMap<>();
    private StringBuilder latest = new StringBuilder();
    private long bytes;

    /** Its fields are null, booleans, integers, strings, or lists of such. */
    void add(@Nullable Object... event) {
        String text = framed(Arrays.asList(event));
        bytes += text.length();
        latest.append(text);
        if (latest.length() > PART_BYTES) {
            endPart();
        }
    }

    void addInclude(String name, String path, String source) {
        if (!source.equals(sourcesByPath.get(path))) {
            sourcesByPath.put(path, source);
            bytes += source.length();
        }
        bytes += BYTES_PER_INCLUDE + name.length() + path.length();
        endPart();
        parts.add(new Include(name, path, sourcesByPath.get(path)));
    }

    boolean hasRoomFor(long more) {
        return bytes + more <= MAX_BYTES;
    }

    /** {@code rewrite} gets the path and the source of each included file. */
    void writeTo(OutputStream out, BinaryOperator<String> rewrite) throws IOException {
        endPart();
        Map<Include, String> written = new HashMap<>();
        for (Part part : parts) {
            String text = part instanceof Include include
                    ? written.computeIfAbsent(
                            include,
                            file -> framed(
                                    List.of("include", file.name, file.path, rewrite.apply(file.path, file.source))))
                    : ((Events) part).text;
            out.write(text.getBytes(ISO_8859_1));
        }
    }

    private void endPart() {
        if (!latest.isEmpty()) {
            parts.add(new Events(latest.toString()));
            latest = new StringBuilder();
        }
    }

    private static String framed(List<?> event) {
        StringBuilder text = new StringBuilder();
        serialize(event, text);
        return text.insert(0, text.length() + "\n").toString();
    }

    private static void serialize(@Nullable Object field, StringBuilder text) {
        if (field instanceof List<?> list) {
            text.append("a:").append(list.size()).append(":{");
            for (int i = 0; i < list.size(); i++) {
                serialize(i, text);
                serialize(list.get(i), text);
            }
            text.append('}');
        } else if (field instanceof String string) {
            text.append("s:")
                    .append(string.length())
                    .append(":\"")
                    .append(string)
                    .append("\";");
        } else if (field instanceof Boolean truth) {
            text.append(truth ? "b:1;" : "b:0;");
        } else {
            text.append(field == null ? "N;" : "i:" + field + ";");
        }
    }
}
