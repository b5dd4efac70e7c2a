package zvalbook.view.diagram;

import java.util.List;
import java.util.function.IntUnaryOperator;
import zvalbook.heap.Type;

/**
 * One box of the diagram, in words: a block, or some of the zvals from which the picture starts.
 *
 * @param id what the rows that point at it call it. The boxes of the stack, at which none points, count down from 0.
 * @param title the struct that it is, or the function of a frame
 * @param content a string's text or an object's class
 * @param facts its layout and bytes
 * @param asides what the box leaves out
 * @param changes what the last code did to it
 */
record Card(
        int id,
        String title,
        Count count,
        String content,
        String facts,
        List<Row> rows,
        List<String> asides,
        List<String> changes) {
    /** The id of the global variables. In a row it means that there is no arrow. */
    static final int STACK = 0;

    static final String NEW = "new";

    /**
     * The figures of a block.
     *
     * @param number 0 if it is not counted
     * @param before its refcount before the last code, which is the same as now if that is not known
     */
    record Count(int number, int refcount, int before, long bytes, boolean garbage) {
        static final Count NONE = new Count(0, 0, 0, 0, false);
    }

    /**
     * One zval, or a weak pointer.
     *
     * @param value what stands in the row: for an arrow, the number of its target
     * @param target the id of the card that it points at
     */
    record Row(String key, String type, String value, int target, boolean weak, boolean changed) {
        boolean hasArrow() {
            return target != STACK;
        }

        boolean isUndefined() {
            return type.equals(Type.UNDEF.name());
        }

        Row marked(boolean isChanged) {
            return new Row(key, type, value, target, weak, isChanged);
        }
    }

    static Card ofStack(int id, String title, List<Row> rows, List<String> asides) {
        return new Card(id, title, Count.NONE, "", "", rows, asides, List.of());
    }

    /** With another id for itself and for each card that it points at. */
    Card renumbered(IntUnaryOperator ids) {
        List<Row> moved = rows.stream()
                .map(row -> new Row(row.key, row.type, row.value, ids.applyAsInt(row.target), row.weak, row.changed))
                .toList();
        return new Card(ids.applyAsInt(id), title, count, content, facts, moved, asides, changes);
    }

    boolean isStack() {
        return id <= STACK;
    }

    boolean isObject() {
        return title.equals("object");
    }

    boolean isArray() {
        return title.equals("array");
    }

    boolean isCounted() {
        return count.number != 0;
    }

    boolean isShared() {
        return count.refcount > 1;
    }

    boolean isNew() {
        return changes.contains(NEW);
    }

    String label() {
        return isCounted() ? "#" + count.number : "";
    }

    /** Its refcount, or why it has none. */
    String counted() {
        if (isCounted()) {
            return "refcount " + count.refcount;
        }
        return isArray() ? "immutable" : "interned";
    }

    /** What the nodes of one list or tree have in common: a class, or an array's string keys. */
    String kind() {
        if (isObject()) {
            return content;
        }
        boolean isRecord = isArray() && rows.stream().allMatch(row -> row.key.startsWith("\""));
        return isRecord ? String.join(",", rows.stream().map(Row::key).toList()) : "";
    }
}
