package zvalbook.view.diagram;

import java.util.List;
import java.util.Locale;

/** How much a box says. A picture gives up words to fit its page, and never makes its text smaller. */
enum Wording {
    /** The type of each zval, and all facts of a block. */
    FULL(0, 24, 30),
    /** No types, and of the facts only the bytes. */
    BRIEF(45, 18, 20),
    /** The same, abbreviated. */
    SHORT(75, 14, 14),
    /** No bytes either. */
    BARE(115, 12, 12);

    private static final int LONGEST_NAME = 32;
    private static final int LONGEST_FUNCTION = 20;

    /** How much longer the arrows may get, in steps of the grid, before a picture is better off with this. */
    final int cost;

    private final int keyColumns;
    private final int valueColumns;

    Wording(int cost, int keyColumns, int valueColumns) {
        this.cost = cost;
        this.keyColumns = keyColumns;
        this.valueColumns = valueColumns;
    }

    /** The name of a function, without its namespace and then its class if it is long. */
    static String shortName(String function) {
        String name = function.substring(function.lastIndexOf('\\') + 1);
        boolean isLong = name.length() > LONGEST_FUNCTION;
        return Font.shortened(isLong ? name.substring(name.lastIndexOf(':') + 1) : name, LONGEST_FUNCTION);
    }

    boolean abbreviates() {
        return compareTo(SHORT) >= 0;
    }

    /** A class that is too long loses its namespace first. */
    String name(Card card) {
        if (card.isStack()) {
            return card.title();
        }
        String name = card.isObject() ? card.content() : card.title();
        boolean isLong = name.length() > valueColumns;
        return Font.shortened(isLong ? name.substring(name.lastIndexOf('\\') + 1) : name, valueColumns + 4);
    }

    String count(Card card) {
        Card.Count count = card.count();
        if (!card.isCounted()) {
            return card.counted();
        }
        return (abbreviates() ? "rc " : "refcount ")
                + (count.before() == count.refcount() ? "" : count.before() + "→")
                + count.refcount();
    }

    String facts(Card card) {
        if (this == FULL) {
            return card.facts();
        }
        return card.isCounted() && this != BARE ? card.count().bytes() + " B" : "";
    }

    String content(Card card) {
        return card.isObject() ? "" : Font.shortened(card.content(), valueColumns + 4);
    }

    /** Being new and a changed refcount are marked in the head instead. */
    List<String> changes(Card card) {
        return card.changes().stream()
                .filter(change -> !change.equals(Card.NEW) && !change.startsWith("refcount"))
                .toList();
    }

    String key(Card card, Card.Row row) {
        return Font.shortened(row.key(), card.isStack() && this == FULL ? LONGEST_NAME : keyColumns);
    }

    String type(Card.Row row) {
        return this == FULL ? row.type() : "";
    }

    /** Without a type, null, false and true have to stand in the value's place. */
    String value(Card.Row row) {
        if (this == FULL) {
            return row.hasArrow() ? "" : Font.shortened(row.value(), valueColumns);
        }
        if (row.value().isEmpty() && !row.hasArrow()) {
            return row.isUndefined() ? "undef" : row.type().toLowerCase(Locale.ROOT);
        }
        return Font.shortened(row.value(), valueColumns);
    }
}
