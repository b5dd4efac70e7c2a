package zvalbook.view.diagram;

import java.util.List;

/**
 * One box of the diagram, in words: a block, or the list of zvals from which the picture starts.
 *
 * @param id what the rows that point at it call it
 * @param number the block's number, or 0 if it has none
 * @param count its refcount, or why it has none
 * @param content a string's text or an object's class
 * @param facts its layout and bytes
 * @param asides what the box leaves out
 * @param changes what the last code did to it
 */
record Card(
        int id,
        int number,
        boolean shared,
        String title,
        String count,
        String content,
        String facts,
        List<Row> rows,
        List<String> asides,
        List<String> changes) {
    /** The id of the list of zvals. No row points at it, so in a row this means that there is no arrow. */
    static final int STACK = 0;

    /**
     * One zval, or a weak pointer.
     *
     * @param value what stands in the row, which is nothing if an arrow says it all
     * @param target the id of the card that it points at
     */
    record Row(String key, String type, String value, int target, boolean weak, boolean changed) {
        boolean hasArrow() {
            return target != STACK;
        }
    }

    static final String NEW = "new";

    static Card ofStack(List<Row> rows, List<String> asides) {
        return new Card(STACK, 0, false, "", "", "", "", rows, asides, List.of());
    }

    boolean isStack() {
        return id == STACK;
    }

    boolean isNew() {
        return changes.contains(NEW);
    }

    String label() {
        return number == 0 ? "" : "#" + number;
    }
}
