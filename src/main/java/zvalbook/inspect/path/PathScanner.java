package zvalbook.inspect.path;

import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import zvalbook.syntax.lex.Escapes;
import zvalbook.syntax.lex.Source;

/** Takes the tokens of a path off a text. Each method returns null or false, and stays where it was, if its token is not next. */
final class PathScanner {
    static final String NAME = "[A-Za-z_\\x80-\\xff][\\w\\x80-\\xff]*+";
    static final String CLASS_NAME = NAME + "(?:\\\\" + NAME + ")*+";

    private static final String CLOSURE = "\\{(?:depth \\d++|[^\\s\"]*)\\}";

    /** {@code K}, {@code Cache::$items}, {@code App\Job::run()::$count}, {@code class@anonymous::$p::get()}. */
    private static final Pattern SYMBOL = Pattern.compile("(?:\\\\?+" + CLASS_NAME + "(?:@anonymous)?+|" + CLOSURE
            + ")(?:\\(\\))?+(?:::(?:\\$?+" + NAME + "|" + CLOSURE + ")(?:\\(\\))?+)*+");

    /** In lower case, which tells it from most constants, and not the start of a symbol. */
    private static final String WORD = "(?!in\\b)[a-z]\\w*+(?:[.-]\\w++)*+(?![\\x80-\\xff\\\\@:]|\\(\\))";

    private static final Pattern WORDS = Pattern.compile(WORD + "(?: (?:" + WORD + "|\\d++\\b|\\*))*+");
    private static final Pattern CALLBACK = Pattern.compile("autoloader|.*shutdown function");
    private static final Pattern VARIABLE = Pattern.compile("\\$" + NAME);
    private static final Pattern ORDINAL = Pattern.compile(" \\(([1-9]\\d{0,8})\\)");

    private final String text;
    private int position;

    PathScanner(String text) {
        this.text = text;
    }

    static boolean readsAsInnerLabel(String label) {
        PathScanner scanner = new PathScanner(label);
        return label.equals(scanner.innerLabel()) && scanner.position == label.length();
    }

    static boolean readsAsRootLabel(String label) {
        PathScanner scanner = new PathScanner(label);
        return label.equals(scanner.rootLabel()) && scanner.position == label.length();
    }

    int position() {
        return position;
    }

    void backTo(int earlier) {
        position = earlier;
    }

    /** Passes a rule's result on, and goes back to where the rule began if it has none. */
    <T> @Nullable T orBackTo(int start, @Nullable T found) {
        position = found == null ? start : position;
        return found;
    }

    boolean take(String token) {
        boolean isNext = text.startsWith(token, position);
        position += isNext ? token.length() : 0;
        return isNext;
    }

    @Nullable
    Matcher take(Pattern token) {
        Matcher matcher = token.matcher(text).region(position, text.length());
        if (!matcher.lookingAt()) {
            return null;
        }
        position = matcher.end();
        return matcher;
    }

    /** What can stand before "in". */
    @Nullable
    String innerLabel() {
        int start = position;
        return take(VARIABLE) != null || takeWords() ? withOrdinal(start) : quotedLabel();
    }

    @Nullable
    String rootLabel() {
        int start = position;
        return takeWords() || take(SYMBOL) != null ? withOrdinal(start) : quotedLabel();
    }

    /** A function, a method or a closure. */
    @Nullable
    String callLabel() {
        int start = position;
        return orBackTo(start, takeCall() ? withOrdinal(start) : null);
    }

    /** The words may end in what they are about: {@code default of Job::$queue}, {@code autoloader Loader::load()}. */
    private boolean takeWords() {
        Matcher words = take(WORDS);
        if (words != null && take(" ")) {
            boolean hasSubject = words.group().endsWith(" of")
                    ? take(VARIABLE) != null || take(SYMBOL) != null
                    : CALLBACK.matcher(words.group()).matches() && takeCall();
            position = hasSubject ? position : words.end();
        }
        return words != null;
    }

    private boolean takeCall() {
        Matcher symbol = take(SYMBOL);
        return symbol != null && (symbol.group().endsWith(")") || symbol.group().endsWith("}"));
    }

    private String withOrdinal(int start) {
        take(ORDINAL);
        return text.substring(start, position);
    }

    private @Nullable String quotedLabel() {
        return text.startsWith("\"", position) ? string() : null;
    }

    @Nullable
    PathKey key() {
        String string = string();
        if (string == null) {
            return null;
        }
        Matcher ordinal = take(ORDINAL);
        return new PathKey(string, ordinal == null ? 1 : Integer.parseInt(ordinal.group(1)));
    }

    /** A literal of PHP, with its escapes, but without variables. */
    private @Nullable String string() {
        if (!text.startsWith("\"", position) && !text.startsWith("'", position)) {
            return null;
        }
        char quote = text.charAt(position);
        int end = position + 1;
        while (end < text.length() && text.charAt(end) != quote) {
            end += text.charAt(end) == '\\' ? 2 : 1;
        }
        if (end >= text.length()) {
            return null;
        }
        String raw = text.substring(position + 1, end);
        position = end + 1;
        return quote == '"' ? Escapes.decode(raw, quote, new Source(raw, true), 1, 0) : Escapes.decodeSingleQuoted(raw);
    }
}
