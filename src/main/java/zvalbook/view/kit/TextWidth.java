package zvalbook.view.kit;

import java.util.ArrayList;
import java.util.List;
import zvalbook.library.strings.multibyte.DisplayWidth;

/** The room that text takes: exactly in a terminal, and at most in a browser. */
public final class TextWidth {
    // In ems, for DejaVu, which is the widest font that a browser is likely to choose.
    private static final double MONOSPACE = 0.605;
    private static final double BOLD_FACTOR = 1.13;
    private static final String NARROW = " ijl.,:;'|!()[]-ftrI";
    private static final String WIDE = "mwMW→×+=#%&…≠";

    private static final int CHIP_EDGES = 14;

    /** In pixels. A longer word may break, or one long name would starve the other columns. */
    private static final int LONGEST_WORD = 165;

    /** The pixels that a text needs to break no word, and those that it needs to break no line. */
    record Extent(int word, int line) {
        static final Extent NONE = new Extent(0, 0);

        Extent max(Extent other) {
            return new Extent(Math.max(word, other.word), Math.max(line, other.line));
        }

        Extent unbroken() {
            return new Extent(line, line);
        }

        Extent plus(int pixels) {
            return new Extent(word + pixels, line + pixels);
        }
    }

    private TextWidth() {}

    /** A Chinese character or an emoji takes two columns, and a combining accent none. */
    public static int columns(String text) {
        return text.codePoints().map(TextWidth::columns).sum();
    }

    /** Breaks a text at spaces into lines of so many columns. A longer word has a line to itself. */
    public static List<String> wrap(String text, int columns) {
        List<String> lines = new ArrayList<>();
        for (String word : text.split(" ", -1)) {
            int last = lines.size() - 1;
            if (last >= 0 && columns(lines.get(last)) + 1 + columns(word) <= columns) {
                lines.set(last, lines.get(last) + " " + word);
            } else {
                lines.add(word);
            }
        }
        return lines;
    }

    static Extent ofHeading(String heading) {
        int pixels = (int)
                Math.ceil(heading.codePoints().mapToDouble(TextWidth::ems).sum() * BOLD_FACTOR * Html.HEADING_PIXELS);
        return new Extent(pixels, pixels);
    }

    static Extent of(Text text, int fontPixels) {
        Extent widest = Extent.NONE;
        for (Text.Line line : text.lines()) {
            int longestWord = line.isDetail() ? LONGEST_WORD * 2 / 3 : LONGEST_WORD;
            double word = 0;
            double whole = 0;
            for (Text.Span span : line.spans()) {
                int size = line.isDetail() || span.role() == Text.Role.SMALL ? Html.DETAIL_PIXELS : fontPixels;
                int edges = span.block() == 0 ? 0 : CHIP_EDGES;
                word += edges;
                whole += edges;
                for (int point : span.words().codePoints().toArray()) {
                    double pixels = ems(point, span.role()) * size;
                    word = point == ' ' || point == '\n' ? 0 : word + pixels;
                    whole = point == '\n' ? 0 : whole + pixels;
                    widest = widest.max(
                            new Extent((int) Math.ceil(Math.min(word, longestWord)), (int) Math.ceil(whole)));
                }
            }
        }
        return widest;
    }

    private static int columns(int point) {
        int type = Character.getType(point);
        boolean joins = type == Character.NON_SPACING_MARK || type == Character.ENCLOSING_MARK;
        return joins || type == Character.FORMAT ? 0 : DisplayWidth.of(point);
    }

    private static double ems(int point, Text.Role role) {
        if (columns(point) != 1) {
            return columns(point) * 0.52;
        }
        return switch (role) {
            case CODE, NAME, CHANGED_CODE, PASSAGE -> MONOSPACE;
            case STRONG, SHARED_BLOCK, RIGHT, WRONG -> ems(point) * BOLD_FACTOR;
            default -> ems(point);
        };
    }

    private static double ems(int point) {
        if (NARROW.indexOf(point) >= 0) {
            return 0.36;
        }
        if (WIDE.indexOf(point) >= 0) {
            return 0.95;
        }
        return Character.isUpperCase(point) ? 0.72 : 0.64;
    }
}
