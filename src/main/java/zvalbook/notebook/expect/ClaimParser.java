package zvalbook.notebook.expect;

import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import zvalbook.inspect.graph.ValuePath;
import zvalbook.inspect.path.PathParser;
import zvalbook.view.kit.Bytes;

/** Reads a claim, and refuses one that could never be true, such as {@code type($a) == 2}. */
public final class ClaimParser {
    /** A class as code, or a census, names it. */
    public static final String CLASS_NAME = "(?:\\\\?+" + ValuePath.NAME + ")++(?:@anonymous|::(?i:class))?+";

    private static final String SHARED = "shared";
    private static final String INTERNED = "interned";
    private static final String EXAMPLES = " Write a claim such as refcount($a) == 2 or !shared($a, $b).";
    private static final Map<String, String> TYPE_ALIASES = Map.of("int", "long", "integer", "long", "float", "double");

    private static final Pattern LOWER_CASE_WORD = Pattern.compile("[a-z]\\w*");
    private static final Pattern WORD = Pattern.compile("[A-Za-z_]\\w*");
    private static final Pattern CLASS = Pattern.compile(CLASS_NAME);
    private static final Pattern BEFORE_CLASS = Pattern.compile("\\bobjects\\s*\\(\\s*$");
    private static final Pattern NOT = Pattern.compile("!|not\\b");
    private static final Pattern TARGET = Pattern.compile("target\\s*\\(");
    private static final Pattern OPERATOR = Pattern.compile("[=!]==?|<=?|>=?");
    private static final Pattern END = Pattern.compile(";?\\s*(//.*|#.*)?$");
    private static final Pattern BLANK = Pattern.compile("\\?\\s*" + END.pattern());

    private final BiFunction<String, List<String>, Optional<String>> nearest;
    private final String text;
    private String rest;

    private ClaimParser(String text, BiFunction<String, List<String>, Optional<String>> nearest) {
        this.text = text;
        this.nearest = nearest;
        rest = text;
    }

    /** Throws {@link Unclear}. {@code nearest} finds what a misspelt word was meant to be. */
    public static Claim parse(String text, BiFunction<String, List<String>, Optional<String>> nearest) {
        return new ClaimParser(text.strip(), nearest).claim();
    }

    /** All words of the language. */
    public static List<String> keywords() {
        Stream<String> answers = Measure.named().stream().flatMap(measure -> measure.answers().stream());
        return Stream.of(openers().stream(), Stream.of("target"), answers)
                .flatMap(words -> words)
                .distinct()
                .toList();
    }

    /** Whether the start of a claim can only go on with a class. */
    public static boolean awaitsClass(String start) {
        return BEFORE_CLASS.matcher(start).find();
    }

    private static List<String> openers() {
        return Stream.concat(Measure.named().stream().map(Measure::word), Stream.of(SHARED, INTERNED))
                .toList();
    }

    private Claim claim() {
        boolean negated = take(NOT).isPresent();
        String word = peek(WORD).orElse("");
        if (word.equals(SHARED) || word.equals(INTERNED)) {
            return predicate(negated);
        }
        if (negated) {
            throw new Unclear("can negate only shared() and interned(). In a comparison, use !=.");
        }
        ClaimSide.Measured left = measured();
        String operator = operator();
        if (peek(BLANK).isPresent()) {
            return new Claim.Question(text);
        }
        ClaimSide right = startsMeasured(left) ? lastMeasured() : new ClaimSide.Given(given(left));
        checkKinds(left, operator, right);
        return new Claim.Comparison(left, operator, right);
    }

    /** It may be followed by {@code == true}, {@code == false} or, in a quiz, {@code == ?}. */
    private Claim predicate(boolean negated) {
        boolean isShared = take(WORD).orElseThrow().equals(SHARED);
        require("(");
        NamedPlace one = place();
        NamedPlace other = one;
        if (isShared) {
            require(",");
            other = place();
        }
        require(")");
        boolean expected = !negated;
        Optional<String> operator = take(Pattern.compile("[=!]==?"));
        if (operator.isPresent()) {
            if (peek(BLANK).isPresent()) {
                return new Claim.Question(text);
            }
            String answer = take(Pattern.compile("(?i)(true|false)\\b")).orElseThrow(() -> needs("true or false"));
            expected =
                    answer.equalsIgnoreCase("true") ^ negated ^ operator.get().startsWith("!");
        }
        requireEnd();
        return isShared ? new Claim.Shared(one, other, expected) : new Claim.Interned(one, expected);
    }

    private boolean startsMeasured(ClaimSide.Measured left) {
        return peekPath().filter(path -> isNoAnswer(path, left.measure())).isPresent()
                || peek(TARGET).isPresent()
                || peek(WORD).flatMap(Measure::of).isPresent();
    }

    /** A constant is a path too, but {@code TRUE}, {@code IS_LONG} and a string are answers. */
    private boolean isNoAnswer(String path, Measure measure) {
        if (path.startsWith("$") || path.startsWith("#")) {
            return true;
        }
        return !path.startsWith("\"")
                && (measure.answers().isEmpty() || !WORD.matcher(path).matches())
                && END.matcher(rest.substring(path.length()).stripLeading()).lookingAt()
                && Literals.parse(rest).isEmpty();
    }

    private ClaimSide.Measured lastMeasured() {
        ClaimSide.Measured term = measured();
        requireEnd();
        return term;
    }

    private ClaimSide.Measured measured() {
        if (rest.startsWith("$") || peekPath().isPresent() || peek(TARGET).isPresent()) {
            return new ClaimSide.Measured(Measure.VALUE, place());
        }
        String word = take(WORD).orElseThrow(() -> needs("something to measure"));
        Measure measure = Measure.of(word).orElseThrow(() -> unknown(word, "It knows ", openers()));
        if (measure == Measure.OBJECTS && rest.startsWith("(")) {
            require("(");
            String className = take(CLASS).orElseThrow(() -> needs("a class, such as Order or App\\Order,"));
            require(")");
            return new ClaimSide.Measured(measure, null, className);
        }
        if (!measure.takesPlace()) {
            return new ClaimSide.Measured(measure, null);
        }
        require("(");
        NamedPlace place = place();
        require(")");
        return new ClaimSide.Measured(measure, place);
    }

    private NamedPlace place() {
        boolean target = take(TARGET).isPresent();
        String path = takePath().orElseThrow(() -> needs("a path such as $a or $a['k']->p"));
        if (target) {
            require(")");
        }
        return new NamedPlace(path, target);
    }

    private String operator() {
        String operator = take(OPERATOR).orElseThrow(() -> needs("one of == != < <= > >="));
        return operator.substring(0, Math.min(2, operator.length()));
    }

    private Reading given(ClaimSide.Measured left) {
        List<String> answers = left.measure().answers();
        if (answers.isEmpty() || peek(WORD).isEmpty()) {
            return Literals.parse(rest).orElseThrow(() -> needs("one literal, such as 2, 'text' or [1, 2],"));
        }
        String typed = take(WORD).orElseThrow();
        String word = typed.toLowerCase(Locale.ROOT).replaceFirst("^is_", "");
        word = TYPE_ALIASES.getOrDefault(word, word);
        if (!answers.contains(word)) {
            throw unknown(typed, left + " can be " + (left.measure().isNumeric() ? "a number, " : ""), answers);
        }
        requireEnd();
        return Reading.ofWord(word);
    }

    /** A slip here would make {@code !=} pass for ever. */
    private static void checkKinds(ClaimSide.Measured left, String operator, ClaimSide right) {
        Measure measure = left.measure();
        boolean orders = operator.startsWith("<") || operator.startsWith(">");
        if (orders
                && (!measure.isNumeric()
                        || (right instanceof ClaimSide.Given g && g.reading().number() == null))) {
            throw new Unclear("can put only numbers in order. Use == or !=.");
        }
        if (right instanceof ClaimSide.Given given && !canBe(measure, given.reading())) {
            String numbers = measure.isNumeric() ? "an integer" : "a string";
            String kind = measure.isNumeric() || measure == Measure.OUTPUT
                    ? numbers
                    : "one of " + String.join(", ", measure.answers()) + ", without quotes";
            throw new Unclear(
                    "cannot compare " + left + " with " + given.reading().shown() + ". It is " + kind + ".");
        }
    }

    private static boolean canBe(Measure measure, Reading reading) {
        return switch (measure) {
            case VALUE -> true;
            case OUTPUT -> reading.text().startsWith("\"");
            default ->
                measure.answers().contains(reading.text()) || (measure.isNumeric() && reading.number() instanceof Long);
        };
    }

    /** A lone word in lower case is one of the claims' own, or a slip. A constant of that kind takes a backslash before it. */
    private Optional<String> peekPath() {
        return PathParser.leading(Bytes.encode(rest))
                .map(Bytes::decode)
                .filter(path -> !LOWER_CASE_WORD.matcher(path).matches() && !rest.startsWith("(", path.length()));
    }

    private Optional<String> takePath() {
        Optional<String> found = peekPath();
        found.ifPresent(this::skip);
        return found;
    }

    private void skip(String token) {
        rest = rest.substring(token.length()).stripLeading();
    }

    private Optional<String> peek(Pattern pattern) {
        Matcher matcher = pattern.matcher(rest);
        return matcher.lookingAt() ? Optional.of(matcher.group()) : Optional.empty();
    }

    private Optional<String> take(Pattern pattern) {
        Optional<String> found = peek(pattern);
        found.ifPresent(this::skip);
        return found;
    }

    private void require(String token) {
        if (take(Pattern.compile(token, Pattern.LITERAL)).isEmpty()) {
            throw needs("'" + token + "'");
        }
    }

    private void requireEnd() {
        if (peek(END).isEmpty()) {
            throw new Unclear("takes one claim to a line, but found '" + rest + "' after it.");
        }
    }

    private Unclear needs(String what) {
        return new Unclear("needs " + what + (rest.isEmpty() ? " at the end." : " at '" + rest + "'.") + EXAMPLES);
    }

    private Unclear unknown(String word, String lead, List<String> known) {
        String hint = nearest.apply(word, known)
                .map(near -> " The nearest is " + near + ".")
                .orElse("");
        return new Unclear("does not know '" + word + "'." + hint + " " + lead + String.join(", ", known) + ".");
    }
}
