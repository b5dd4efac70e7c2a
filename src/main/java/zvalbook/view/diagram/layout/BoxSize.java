package zvalbook.view.diagram.layout;

import java.util.List;

/** What the layout needs to know of a box. */
public interface BoxSize {
    /** Where an arrow may leave a box, from its corner. */
    record Exit(Point at, Direction direction) {}

    int width();

    int height();

    List<Exit> exitsOf(int row);
}
