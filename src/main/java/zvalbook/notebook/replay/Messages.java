package zvalbook.notebook.replay;

import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Data for the replay script, in the format of {@code serialize()} and in Latin-1. */
final class Messages {
    private Messages() {}

    /** A list, whose fields are null, booleans, integers, strings, or lists of such. */
    static String of(@Nullable Object... fields) {
        StringBuilder text = new StringBuilder();
        serialize(Arrays.asList(fields), text);
        return text.toString();
    }

    /** A list of messages, after a line with its length. */
    static String reply(List<String> messages) {
        StringBuilder text = new StringBuilder("a:" + messages.size() + ":{");
        for (int i = 0; i < messages.size(); i++) {
            serialize(i, text);
            text.append(messages.get(i));
        }
        return text.append('}').insert(0, text.length() + "\n").toString();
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
