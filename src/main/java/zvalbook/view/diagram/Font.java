package zvalbook.view.diagram;

/** A way to set text. No font is at hand to measure, so widths are upper bounds, up to DejaVu Sans. */
public enum Font {
    CODE(true, 11, false),
    NAME(true, 11, true),
    PLAIN(false, 11, false),
    STRONG(false, 11, true),
    HEADING(false, 13, true);

    private static final double MONOSPACE_EMS = 0.603;
    /** Chinese and its kin are one em wide, whatever the font. */
    private static final double WIDE_EMS = 1;

    private static final int FIRST_WIDE = 0x1100;

    final boolean monospace;
    final int size;
    final boolean bold;

    Font(boolean monospace, int size, boolean bold) {
        this.monospace = monospace;
        this.size = size;
        this.bold = bold;
    }

    /** Code that is no wider than so many Latin letters. A string keeps its closing quote. */
    public static String shortened(String code, int columns) {
        int room = CODE.width("x".repeat(columns));
        if (CODE.width(code) <= room) {
            return code;
        }
        String end = code.endsWith("\"") ? "…\"" : "…";
        String start = code;
        while (CODE.width(start + end) > room) {
            start = start.substring(0, start.offsetByCodePoints(start.length(), -1));
        }
        return start + end;
    }

    public int width(String text) {
        double ems = 0;
        for (int at = 0; at < text.length(); at = text.offsetByCodePoints(at, 1)) {
            ems += ems(text.codePointAt(at));
        }
        return (int) Math.ceil(ems * size);
    }

    private double ems(int point) {
        if (monospace) {
            return point >= FIRST_WIDE && point != '…' && point != '→' ? WIDE_EMS : MONOSPACE_EMS;
        }
        double regular = " ,.:·'fijlt".indexOf(point) >= 0
                ? 0.36
                : point == 'r' ? 0.42 : "mw…→#GHO".indexOf(point) >= 0 ? 0.9 : 0.64;
        return bold ? regular * 1.13 : regular;
    }
}
