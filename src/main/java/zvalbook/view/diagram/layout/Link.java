package zvalbook.view.diagram.layout;

/**
 * A pointer from a row of one box to another box.
 *
 * @param key what the row is called
 * @param steps a bit for each picture that shows it. Arrows that are never seen together may cross freely.
 */
public record Link(int from, int row, String key, int to, boolean weak, long steps) {}
