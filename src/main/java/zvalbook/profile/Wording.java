package zvalbook.profile;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * How a profile words the diagnostics and errors that the code raises in the default profile's words. The table is a
 * resource beside this class, which explains its own format and is read when the first message needs it.
 */
public final class Wording {
    static final Wording UNCHANGED = new Wording(null);

    /** The kind of a diagnostic that the profile does not give at all. */
    public static final String SILENT = "Silent";

    private static final String ARROW = "=> ";

    private final @Nullable String resource;
    private @Nullable List<Rule> rules;

    /** A text with its kind: a level such as "Notice", or the class of an exception. */
    public record Message(String kind, String text) {
        private static Message parse(String line) {
            String[] parts = line.split(": ", 2);
            return new Message(parts[0], parts.length > 1 ? parts[1] : "");
        }
    }

    Wording(@Nullable String resource) {
        this.resource = resource;
    }

    /** What the first rule that fits makes of a message, or else the message itself. */
    public Message of(String kind, String text) {
        if (resource != null) {
            for (Rule rule : rules()) {
                Message reworded = rule.kind.equals(kind) ? rule.apply(text) : null;
                if (reworded != null) {
                    return reworded;
                }
            }
        }
        return new Message(kind, text);
    }

    private synchronized List<Rule> rules() {
        if (rules == null) {
            try (InputStream table = Wording.class.getResourceAsStream(resource)) {
                rules = parse(new String(table.readAllBytes(), StandardCharsets.ISO_8859_1));
            } catch (IOException e) {
                throw new UncheckedIOException(e);
            }
        }
        return rules;
    }

    private static List<Rule> parse(String table) {
        List<Rule> parsed = new ArrayList<>();
        List<Message> waiting = new ArrayList<>();
        for (String line : table.lines().map(String::strip).toList()) {
            if (line.startsWith(ARROW)) {
                Message result = Message.parse(line.substring(ARROW.length()));
                waiting.forEach(original -> parsed.add(Rule.of(original, result)));
                waiting.clear();
            } else if (!line.isEmpty() && !line.startsWith("#")) {
                waiting.add(Message.parse(line));
            }
        }
        return List.copyOf(parsed);
    }

    private record Rule(String kind, Pattern pattern, Message result) {
        private static final Pattern BLANK = Pattern.compile("\\{(\\w+)}");
        private static final Set<String> TYPES =
                Set.of("null", "bool", "int", "float", "string", "array", "object", "iterable", "callable", "resource");

        static Rule of(Message original, Message result) {
            String regex = BLANK.matcher(Pattern.quote(original.text()))
                    .replaceAll(blank -> Matcher.quoteReplacement(
                            "\\E(?<" + blank.group(1) + ">" + fitting(blank.group(1)) + ")\\Q"));
            return new Rule(original.kind(), Pattern.compile(regex, Pattern.DOTALL), result);
        }

        private static String fitting(String blank) {
            return switch (blank) {
                case "number" -> "-?\\d+";
                case "word" -> "\\w+";
                case "builtin" -> String.join("|", TYPES);
                case "rest" -> ".*";
                default -> ".*?";
            };
        }

        @Nullable
        Message apply(String text) {
            Matcher found = pattern.matcher(text);
            if (!found.matches()) {
                return null;
            }
            return new Message(
                    result.kind(),
                    BLANK.matcher(result.text())
                            .replaceAll(blank ->
                                    Matcher.quoteReplacement(filling(blank.group(1), found.group(blank.group(1))))));
        }

        private static String filling(String blank, String words) {
            if (!(blank.equals("type") || blank.equals("instance")) || TYPES.contains(words)) {
                return words;
            }
            if (words.equals("true") || words.equals("false")) {
                return "bool";
            }
            return blank.equals("type") ? "object" : "instance of " + words;
        }
    }
}
