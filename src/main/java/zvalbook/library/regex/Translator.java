package zvalbook.library.regex;

import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import java.util.StringJoiner;
import java.util.function.IntPredicate;
import org.jspecify.annotations.Nullable;
import zvalbook.library.strings.Ascii;

/**
 * Rewrites a PCRE pattern in the Ruby syntax that Joni reads. Modifiers other than i are applied here, so the result
 * means the same under any options.
 *
 * <p>References may point forwards, so a first pass only collects the groups. PCRE forgets what a subroutine call
 * captured and Joni does not, so a pattern with calls gets a second, hidden copy of itself for them to go to.
 */
final class Translator {
    private static final int MAX_REPEAT = 65535;
    private static final int MAX_NESTING = 250;

    private final PatternReader in;
    private final Characters characters;
    private final Groups collected = new Groups();
    private final @Nullable Groups known;
    private final boolean hidden;
    private Set<Modifier> modifiers;
    private int lastNumber;
    private int depth;
    private boolean hasCalls;

    /** A pattern for Joni, and the meaning of its groups. */
    record Translation(String source, Groups groups) {}

    private Translator(DelimitedPattern pattern, @Nullable Groups known, boolean hidden) {
        this.known = known;
        this.hidden = hidden;
        modifiers = EnumSet.copyOf(pattern.modifiers());
        in = new PatternReader(
                pattern.body(),
                modifiers.contains(Modifier.UTF8) || pattern.body().startsWith("(*UTF"));
        characters = new Characters(in);
    }

    static Translation translate(DelimitedPattern pattern) {
        Translator survey = new Translator(pattern, null, false);
        survey.whole();
        String source = "(?:" + new Translator(pattern, survey.collected, false).whole() + ")";
        if (survey.hasCalls) {
            source += "(" + new Translator(pattern, survey.collected, true).whole() + "){0}";
        }
        return new Translation(source, survey.collected);
    }

    private String whole() {
        String source = String.join("|", branches(false));
        if (in.accept(")")) {
            throw in.error("unmatched closing parenthesis");
        }
        return source;
    }

    /** Reads alternatives up to a closing parenthesis. Modifiers that are switched among them end there. */
    private List<String> branches(boolean resetsNumbers) {
        Set<Modifier> outer = modifiers;
        modifiers = EnumSet.copyOf(outer);
        int firstNumber = lastNumber;
        int highestNumber = lastNumber;
        List<String> branches = new ArrayList<>();
        do {
            lastNumber = resetsNumbers ? firstNumber : lastNumber;
            branches.add(sequence());
            highestNumber = Math.max(highestNumber, lastNumber);
        } while (in.accept("|"));
        lastNumber = highestNumber;
        modifiers = outer;
        return branches;
    }

    private String sequence() {
        StringBuilder out = new StringBuilder();
        boolean caseless = has(Modifier.CASELESS);
        out.append(caseless ? "(?i:" : "(?-i:");
        for (skipIgnored(); in.peek() != PatternReader.END && in.peek() != '|' && in.peek() != ')'; skipIgnored()) {
            if (quantifier() != null) {
                throw in.error("quantifier does not follow a repeatable item");
            }
            String anchor = anchor();
            out.append(anchor != null ? anchor : repeated(atom(out)));
            if (caseless != has(Modifier.CASELESS)) {
                caseless = !caseless;
                out.append(caseless ? ")(?i:" : ")(?-i:");
            }
        }
        return out.append(')').toString();
    }

    private void skipIgnored() {
        while (true) {
            if (in.accept("(?#")) {
                if (in.until(")") == null) {
                    throw in.error("missing ) after (?# comment");
                }
            } else if (has(Modifier.EXTENDED) && in.accept("#")) {
                in.until("\n");
            } else if (has(Modifier.EXTENDED) && Ascii.isSpace(in.peek())) {
                in.next();
            } else if (!in.accept("\\E")) {
                return;
            }
        }
    }

    private @Nullable String anchor() {
        if (in.accept("^")) {
            return has(Modifier.MULTILINE) ? "^" : "\\A";
        }
        if (in.accept("$")) {
            if (has(Modifier.MULTILINE)) {
                return "$";
            }
            return has(Modifier.DOLLAR_END_ONLY) ? "\\z" : "\\Z";
        }
        if (in.peek() == '\\' && "AbBGKzZ".indexOf(in.peek(1)) >= 0) {
            in.next();
            return "\\" + (char) in.next();
        }
        return null;
    }

    private String repeated(String atom) {
        skipIgnored();
        String quantifier = atom.isEmpty() ? null : quantifier();
        if (quantifier == null) {
            return atom;
        }
        skipIgnored();
        if (in.accept("+")) {
            return "(?>" + atom + quantifier + ")";
        }
        return atom + quantifier + (in.accept("?") != has(Modifier.UNGREEDY) ? "?" : "");
    }

    /** Reads a quantifier if there is one. Braces that hold anything else are literal text. */
    private @Nullable String quantifier() {
        int start = in.offset();
        if (in.peek() == '*' || in.peek() == '+' || in.peek() == '?') {
            return Character.toString(in.next());
        }
        if (!in.accept("{")) {
            return null;
        }
        int min = bound();
        int max = in.accept(",") ? bound() : min;
        if (in.peek() != '}' || (min < 0 && max < 0)) {
            in.moveTo(start);
            return null;
        }
        if (Math.max(min, max) > MAX_REPEAT) {
            throw in.error("number too big in {} quantifier");
        }
        if (max >= 0 && max < min) {
            throw in.error("numbers out of order in {} quantifier");
        }
        in.next();
        return "{" + Math.max(min, 0) + "," + (max < 0 ? "" : max) + "}";
    }

    private int bound() {
        in.skipBlanks();
        int bound = in.number();
        in.skipBlanks();
        return bound;
    }

    /** Returns what a quantifier would apply to. Quoted text before that goes straight to the output. */
    private String atom(StringBuilder out) {
        if (in.accept("\\Q")) {
            int last = characters.quoted(out);
            String literal = last < 0 ? "" : characters.literal(last);
            out.setLength(out.length() - literal.length());
            return literal;
        }
        int character = in.next();
        return switch (character) {
            case '.' -> has(Modifier.DOT_ALL) ? "(?m:.)" : ".";
            case '[' -> characters.bracketed();
            case '(' -> group();
            case '\\' -> escape();
            default -> literal(character);
        };
    }

    /**
     * Ignoring case, Joni lets the text "ß" match "SS", but folds a class one character to one, as PCRE does. It turns
     * a class of one member back into text, so this one also has a surrogate, which no valid subject holds.
     */
    private String literal(int character) {
        String literal = characters.literal(character);
        boolean folds = in.isUtf8() && has(Modifier.CASELESS) && Character.isLetter(character);
        return folds ? "[" + literal + "\\x{d800}]" : literal;
    }

    private String escape() {
        String set = characters.escapedSet();
        if (set != null) {
            // In PCRE, ignoring case does not widen \p{Lu} or \w.
            return has(Modifier.CASELESS) && !in.isUtf8() ? "(?-i:" + set + ")" : set;
        }
        int start = in.offset();
        if (in.peek() >= '1' && in.peek() <= '9') {
            boolean couldBeOctal = in.peek() < '8';
            int number = in.number();
            if (number < 10 || !couldBeOctal || number <= lastNumber) {
                return backreference(numbered(number));
            }
            in.moveTo(start);
        }
        int letter = in.next();
        return switch (letter) {
            case 'N' -> ".";
            case 'R' -> in.isUtf8() ? "\\R" : "(?>\\r\\n|[\\n-\\r\\x85])";
            case 'X' -> "\\X";
            case 'C' -> throw PatternError.unsupported("\\C");
            case 'g', 'k' -> reference(letter);
            default -> {
                in.moveTo(start);
                yield literal(characters.escapedCharacter());
            }
        };
    }

    /** After \g or \k. */
    private String reference(int letter) {
        if (in.accept("{")) {
            return backreference(target("}"));
        }
        if (in.peek() == '<' || in.peek() == '\'') {
            List<Integer> slots = target(in.next() == '<' ? ">" : "'");
            return letter == 'g' ? call(slots) : backreference(slots);
        }
        if (letter == 'k') {
            throw in.error("\\k is not followed by a braced, angle-bracketed, or quoted name");
        }
        return backreference(target(""));
    }

    /** Reads a group's name, number or relative number, and finds its slots. */
    private List<Integer> target(String terminator) {
        int start = in.offset();
        int sign = in.accept("-") ? -1 : in.accept("+") ? 1 : 0;
        int number = in.number();
        if (number < 0) {
            String name = in.name(terminator);
            return slots(group -> name.equals(known.nameOf(group)), start);
        }
        List<Integer> slots = numbered(sign == 0 ? number : lastNumber + (sign < 0 ? 1 - number : number));
        if (!in.accept(terminator)) {
            throw in.error("missing closing parenthesis");
        }
        return slots;
    }

    private List<Integer> numbered(int number) {
        return slots(group -> group == number, in.offset());
    }

    private List<Integer> slots(IntPredicate isWanted, int offset) {
        List<Integer> slots = known == null ? List.of(0) : known.slotsWhere(isWanted);
        if (slots.isEmpty()) {
            throw PatternError.at(offset, "reference to non-existent subpattern");
        }
        return slots;
    }

    private int hiddenSlot(int slot) {
        return known == null ? 0 : known.slotCount() + slot;
    }

    /** Inside a call, a group means what this level of the recursion captured, or else what the caller did. */
    private String backreference(List<Integer> slots) {
        StringJoiner choices = new StringJoiner("|", "(?:", ")");
        for (int slot : slots) {
            String own = "\\k<" + slot + ">";
            choices.add(hidden ? "(?(" + hiddenSlot(slot) + ")\\k<" + hiddenSlot(slot) + "+0>|" + own + ")" : own);
        }
        return choices.toString();
    }

    private String call(List<Integer> slots) {
        hasCalls = true;
        return "\\g<" + hiddenSlot(slots.get(0)) + ">";
    }

    /** After an opening parenthesis. */
    private String group() {
        if (in.accept("*")) {
            return verb();
        }
        if (!in.accept("?")) {
            return has(Modifier.NO_AUTO_CAPTURE) ? enclosed("(?:") : capture(null);
        }
        for (String kind : List.of(":", ">", "=", "!")) {
            if (in.accept(kind)) {
                return "(?:" + enclosed("(?" + kind) + ")";
            }
        }
        if (in.peek() == '<' && (in.peek(1) == '=' || in.peek(1) == '!')) {
            in.next();
            return lookbehind(in.next() == '=');
        }
        if (in.accept("P<") || in.accept("<")) {
            return capture(in.name(">"));
        }
        if (in.accept("'")) {
            return capture(in.name("'"));
        }
        if (in.accept("P=")) {
            return backreference(target(")"));
        }
        if (in.accept("R)")) {
            return call(List.of(0));
        }
        if (in.accept("P>") || in.accept("&") || Ascii.isDigit(in.peek(in.peek() == '-' || in.peek() == '+' ? 1 : 0))) {
            return call(target(")"));
        }
        if (in.accept("|")) {
            return "(?:" + String.join("|", contents(true)) + ")";
        }
        return in.accept("(") ? conditional() : switchModifiers();
    }

    private String capture(@Nullable String name) {
        collected.add(++lastNumber);
        if (name != null && !collected.name(lastNumber, name) && !has(Modifier.DUPLICATE_NAMES)) {
            throw in.error("two named subpatterns have the same name (PCRE2_DUPNAMES not set)");
        }
        return enclosed("(");
    }

    private String enclosed(String opening) {
        return opening + String.join("|", contents(false)) + ")";
    }

    private List<String> contents(boolean resetsNumbers) {
        if (++depth > MAX_NESTING) {
            throw in.error("parentheses are too deeply nested");
        }
        List<String> branches = branches(resetsNumbers);
        if (!in.accept(")")) {
            throw in.error("missing closing parenthesis");
        }
        depth--;
        return branches;
    }

    /** Each alternative looks behind by itself, so that their lengths may differ. */
    private String lookbehind(boolean positive) {
        StringJoiner tests = new StringJoiner(positive ? "|" : "", "(?:", ")");
        for (String branch : contents(false)) {
            tests.add((positive ? "(?<=" : "(?<!") + branch + ")");
        }
        return tests.toString();
    }

    /** After "(?(". */
    private String conditional() {
        if (in.accept("DEFINE)")) {
            return enclosed("(?:") + "{0}";
        }
        String holds;
        if (in.peek() == '?') {
            holds = group();
        } else if (in.accept("R)")) {
            holds = hidden ? "" : "(?!)";
        } else {
            StringJoiner anySet = new StringJoiner("|", "(?:", ")");
            for (int slot : target(in.accept("<") ? ">)" : in.accept("'") ? "')" : ")")) {
                anySet.add("(?(" + (hidden ? hiddenSlot(slot) : slot) + ")(?:)|(?!))");
            }
            holds = anySet.toString();
        }
        List<String> branches = contents(false);
        if (branches.size() > 2) {
            throw in.error("conditional subpattern contains more than two branches");
        }
        if (holds.replace("(?", "").contains("(") && !holds.startsWith("(?:(?(")) {
            throw PatternError.unsupported("a capturing group in a condition");
        }
        return "(?:" + holds + branches.get(0) + "|(?!" + holds + ")" + (branches.size() == 2 ? branches.get(1) : "")
                + ")";
    }

    /** After "(?": letters such as "i-s", which hold for a group of their own or for the rest of this one. */
    private String switchModifiers() {
        Set<Modifier> switched = EnumSet.copyOf(modifiers);
        if (in.accept("^")) {
            switched.removeAll(EnumSet.range(Modifier.CASELESS, Modifier.NO_AUTO_CAPTURE));
        }
        boolean on = true;
        int letter = in.next();
        for (; letter != ')' && letter != ':'; letter = in.next()) {
            Modifier modifier = Modifier.of(letter);
            if (letter == '-' && on) {
                on = false;
            } else if (modifier == null || !modifier.isInline()) {
                throw in.error(
                        letter == PatternReader.END
                                ? "missing closing parenthesis"
                                : "unrecognized character after (? or (?-");
            } else if (on) {
                switched.add(modifier);
            } else {
                switched.remove(modifier);
            }
        }
        Set<Modifier> outer = modifiers;
        modifiers = switched;
        if (letter == ')') {
            return "";
        }
        String group = enclosed("(?:");
        modifiers = outer;
        return group;
    }

    /** After "(*". */
    private String verb() {
        String verb = in.until(")");
        if (verb == null || verb.isEmpty()) {
            throw in.error("(*VERB) not recognized or malformed");
        }
        return switch (verb) {
            case "F", "FAIL" -> "(?!)";
            case "UTF", "UTF8", "NO_JIT", "NO_START_OPT", "NO_AUTO_POSSESS", "LF" -> "";
            default -> throw PatternError.unsupported("(*" + verb + ")");
        };
    }

    private boolean has(Modifier modifier) {
        return modifiers.contains(modifier);
    }
}
