package zvalbook.view.kit;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;

/** A line of words, each part with its role, from which both HTML and plain text are set. */
public record Text(List<Span> spans) {
    public static final Text EMPTY = new Text(List.of());

    /** How a part is set. In plain text they are all alike. */
    enum Role {
        PLAIN,
        STRONG,
        QUIET,
        /** Quiet, and in the type of a detail. */
        SMALL,
        CODE,
        /** The part of some code or data that has changed. */
        CHANGED_CODE,
        /** Data that fills many lines. */
        PASSAGE,
        NAME,
        BLOCK,
        SHARED_BLOCK,
        /** A verdict, on green. */
        RIGHT,
        /** A verdict, on red. */
        WRONG,
        /** Starts a new line where there is room for one. */
        BREAK,
        /** The same, for a line in smaller type. */
        DETAIL
    }

    /** What is set on one line, and the words that stand before it where all is on one. */
    record Line(String separator, boolean isDetail, List<Span> spans) {}

    /** One part. Its hint, if not empty, appears when the pointer rests on it. */
    record Span(Role role, String words, int block, String hint) {}

    public Text {
        spans = List.copyOf(spans);
    }

    public static Text of(String words) {
        return EMPTY.plain(words);
    }

    public static Text join(List<Text> texts, Text separator) {
        List<Span> spans = new ArrayList<>();
        for (Text text : texts) {
            spans.addAll(spans.isEmpty() ? List.of() : separator.spans);
            spans.addAll(text.spans);
        }
        return new Text(spans);
    }

    /** A number with its noun, which takes an s unless the number is one. */
    public static String counted(long number, String noun) {
        return number + " " + noun + (number == 1 ? "" : "s");
    }

    /** A change, with a plus sign if it is a gain. */
    public static String signed(long change) {
        return (change > 0 ? "+" : "") + change;
    }

    public Text plain(String words) {
        return with(new Span(Role.PLAIN, words, 0, ""));
    }

    public Text strong(Object words) {
        return with(new Span(Role.STRONG, words.toString(), 0, ""));
    }

    public Text quiet(String words) {
        return with(new Span(Role.QUIET, words, 0, ""));
    }

    public Text small(String words) {
        return with(new Span(Role.SMALL, words, 0, ""));
    }

    public Text code(String words) {
        return with(new Span(Role.CODE, words, 0, ""));
    }

    public Text changedCode(String words) {
        return words.isEmpty() ? this : with(new Span(Role.CHANGED_CODE, words, 0, ""));
    }

    public Text passage(String words) {
        return with(new Span(Role.PASSAGE, words, 0, ""));
    }

    public Text name(String words) {
        return with(new Span(Role.NAME, words, 0, ""));
    }

    public Text block(int number, boolean shared) {
        return with(new Span(shared ? Role.SHARED_BLOCK : Role.BLOCK, "#" + number, number, ""));
    }

    public Text verdict(String words, boolean right) {
        return with(new Span(right ? Role.RIGHT : Role.WRONG, words, 0, ""));
    }

    public Text lineBreak() {
        return with(new Span(Role.BREAK, " ", 0, ""));
    }

    /** What follows is a detail of what came before. Plain text has the separator between them. */
    public Text detail(String separator) {
        return with(new Span(Role.DETAIL, separator, 0, ""));
    }

    /** Gives the last part a hint. */
    public Text hint(String hint) {
        Span last = spans.get(spans.size() - 1);
        return new Text(spans.subList(0, spans.size() - 1)).with(new Span(last.role, last.words, last.block, hint));
    }

    public Text then(Text more) {
        return join(List.of(this, more), EMPTY);
    }

    public boolean isEmpty() {
        return spans.isEmpty();
    }

    public String words() {
        return spans.stream().map(Span::words).collect(Collectors.joining());
    }

    List<Line> lines() {
        List<Line> lines = new ArrayList<>(List.of(new Line("", false, new ArrayList<>())));
        for (Span span : spans) {
            if (span.role == Role.BREAK || span.role == Role.DETAIL) {
                lines.add(new Line(span.words, span.role == Role.DETAIL, new ArrayList<>()));
            } else {
                lines.get(lines.size() - 1).spans.add(span);
            }
        }
        return lines;
    }

    Text firstLine() {
        return new Text(lines().get(0).spans());
    }

    boolean isPassage() {
        return !isEmpty() && spans.get(0).role == Role.PASSAGE;
    }

    private Text with(Span span) {
        List<Span> longer = new ArrayList<>(spans);
        longer.add(span);
        return new Text(longer);
    }
}
