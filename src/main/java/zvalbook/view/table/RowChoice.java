package zvalbook.view.table;

import java.util.List;

/** Which rows the table has. With {@link Mode#NAMED}, the names are written as the table writes them. */
public record RowChoice(Mode mode, List<String> names) {
    public static final RowChoice ALL = new RowChoice(Mode.ALL, List.of());
    public static final RowChoice CHANGED = new RowChoice(Mode.CHANGED, List.of());
    public static final RowChoice OFF = new RowChoice(Mode.OFF, List.of());

    /** The choices of {@code %memory}. */
    public enum Mode {
        ALL,
        CHANGED,
        NAMED,
        OFF
    }

    public RowChoice {
        names = List.copyOf(names);
    }
}
