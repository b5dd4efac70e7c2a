package zvalbook.view.diagram.layout;

import static zvalbook.view.diagram.layout.Rect.GRID;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import zvalbook.view.diagram.layout.Forest.Branch;
import zvalbook.view.diagram.layout.Forest.Group;

/** Sets out a {@link Forest} in one style, and never wider than it is told to. */
final class Placement {
    private static final int LINK_GAP = 4 * GRID;
    /** Beside a list that goes on in another row, for its arrows to turn in. */
    private static final int TURN = 2 * GRID;

    private static final int MAX_LANES = 10;
    private static final int SMALLEST_RING = 4;

    /** To break a line, or a level of a tree, hides its shape. That counts as this many breaks. */
    private static final int SHAPE_LOST = 7;

    /** Which boxes have what they point at below them. The others have it on their right, while there is room. */
    enum Hanging {
        NONE,
        TREES,
        FORKS,
        ALL
    }

    /**
     * One way to set out a forest.
     *
     * @param gap between neighbours that no arrow joins
     * @param columnHeight after which boxes that stand one above the other go on in another column
     */
    record Style(Hanging hanging, int gap, int columnHeight) {}

    private record Request(Group group, int width) {}

    private final Forest forest;
    private final Map<Integer, ? extends BoxSize> sizes;
    private final Style style;
    private final Map<Request, Figure> done = new HashMap<>();

    Placement(Forest forest, Map<Integer, ? extends BoxSize> sizes, Style style) {
        this.forest = forest;
        this.sizes = sizes;
        this.style = style;
    }

    /** The room that some arrows need to run side by side and turn into their boxes. */
    static int channel(long arrows) {
        return LINK_GAP + GRID * (int) Math.min(MAX_LANES, Math.max(0, arrows - 1));
    }

    Figure of(Group group, int width) {
        Request request = new Request(group, width);
        if (!done.containsKey(request)) {
            done.put(request, group.members().size() == 1 ? tree(group.first(), width) : list(group, width));
        }
        return done.get(request);
    }

    private Figure tree(int box, int width) {
        List<Branch> branches = forest.branchesOf(box);
        if (branches.isEmpty()) {
            return single(box);
        }
        List<Integer> chain = chainFrom(box);
        if (chain.size() > 2 && !forest.isInTree(box)) {
            return snake(chain.stream().map(this::single).toList(), false, width);
        }
        boolean hangs =
                switch (style.hanging()) {
                    case NONE -> false;
                    case TREES -> forest.isInTree(box);
                    case FORKS -> forest.isInTree(box) || branches.size() > 1 || isList(branches.get(0));
                    case ALL -> true;
                };
        int left = sizes.get(box).width() + channel(arrowsToBranches(box) + arrowsBack(box));
        if (hangs || branches.stream().anyMatch(branch -> left + widestBox(branch.group()) > width)) {
            return above(box, width).broken(hangs ? 0 : 1);
        }
        // In a second column, a node of a tree would look like its sibling's child.
        int height = forest.isInTree(box) ? Integer.MAX_VALUE : style.columnHeight();
        Figure.Room room = new Figure.Room(0, width - left, height, LINK_GAP, style.gap());
        return single(box).with(Figure.EMPTY.packed(figuresOf(branches, width - left), room), left, dropOf(branches));
    }

    /** How much lower an only child stands, so that the arrow to it, and any that comes back, can run straight. */
    private int dropOf(List<Branch> branches) {
        Link link = branches.get(0).link();
        BoxSize.Exit exit = sizes.get(link.from()).exitsOf(link.row()).get(0);
        if (branches.size() > 1 || !exit.direction().isHorizontal()) {
            return 0;
        }
        BoxSize child = sizes.get(link.to());
        int drop = Math.max(0, exit.at().y() + GRID - child.height());
        boolean meetsHeadOn = forest.links().stream()
                .filter(back -> back.from() == link.to() && back.to() == link.from())
                .anyMatch(back -> drop + child.exitsOf(back.row()).get(0).at().y()
                        == exit.at().y());
        return meetsHeadOn ? drop + 2 * GRID : drop;
    }

    /** The boxes from here on, if each leads to just one more; otherwise none. */
    private List<Integer> chainFrom(int box) {
        List<Integer> chain = new ArrayList<>(List.of(box));
        List<Branch> next = forest.branchesOf(box);
        while (next.size() == 1 && !isList(next.get(0))) {
            chain.add(next.get(0).group().first());
            next = forest.branchesOf(next.get(0).group().first());
        }
        return next.isEmpty() ? chain : List.of();
    }

    /** A box over the middle of its children, which stand side by side as closely as their outlines allow. */
    private Figure above(int box, int width) {
        List<Branch> branches = forest.branchesOf(box);
        if (branches.isEmpty()) {
            return single(box);
        }
        int gap = Math.max(2 * GRID, style.gap());
        List<Figure> rows = new ArrayList<>(List.of(Figure.EMPTY));
        for (Figure child : figuresOf(branches, width)) {
            Figure row = rows.get(rows.size() - 1);
            Figure longer = row.with(child, row.clearanceRight(child, style.gap()), 0);
            if (longer.width() <= width || row.boxes().isEmpty()) {
                rows.set(rows.size() - 1, longer);
            } else {
                rows.add(child);
            }
        }
        Figure children = Figure.EMPTY;
        for (Figure row : rows) {
            children = children.with(row, 0, children.clearanceBelow(row, 0, gap + GRID));
        }
        BoxSize size = sizes.get(box);
        List<Rect> top =
                children.boxes().values().stream().filter(rect -> rect.y() == 0).toList();
        int middle = (top.stream().mapToInt(Rect::x).min().orElseThrow()
                        + top.stream().mapToInt(Rect::right).max().orElseThrow())
                / 2;
        int side = branches.size() == 1 ? forest.sideOf(branches.get(0).link()) : 0;
        int x = Rect.snapped(middle - size.width() / 2 - side * (size.width() / 2 + GRID));
        x = Math.max(children.width() - width, Math.min(x, width - size.width()));
        long arrows = arrowsToBranches(box);
        int drop = forest.isInTree(box) && arrows <= 2 ? gap : channel(arrows / 2);
        return Figure.EMPTY
                .with(single(box), x, 0)
                .with(children, 0, size.height() + drop)
                .flushLeft()
                .broken((rows.size() - 1) * (forest.isInTree(box) ? SHAPE_LOST : 1));
    }

    /** Each node of a list has what else it holds below it. */
    private Figure list(Group list, int width) {
        int cell = Math.max(widestBox(list), width / 3 / GRID * GRID);
        return snake(list.members().stream().map(box -> above(box, cell)).toList(), list.ring(), width);
    }

    /** Rows that run to the right and to the left in turn. Two of them close a ring. */
    private Figure snake(List<Figure> cells, boolean ring, int width) {
        Figure line = Figure.EMPTY;
        for (Figure cell : cells) {
            line = line.with(cell, line.boxes().isEmpty() ? 0 : line.width() + LINK_GAP, 0);
        }
        int leastRows = ring && cells.size() >= SMALLEST_RING ? 2 : 1;
        if (line.width() <= width && leastRows == 1) {
            return line;
        }
        int pitch = cells.stream().mapToInt(Figure::width).max().orElseThrow() + LINK_GAP;
        int rows = Math.max(leastRows, ceilDiv(cells.size(), Math.max(1, (width + LINK_GAP - TURN) / pitch)));
        int columns = ceilDiv(cells.size(), rows);
        Figure snake = Figure.EMPTY;
        int y = 0;
        for (int at = 0; at < cells.size(); at++) {
            if (at > 0 && at % columns == 0) {
                y = snake.height() + LINK_GAP;
            }
            int column = at / columns % 2 == 0 ? at % columns : columns - 1 - at % columns;
            snake = snake.with(cells.get(at), column * pitch, y);
        }
        return snake.broken(rows - leastRows + (leastRows == 1 ? SHAPE_LOST : 0));
    }

    private List<Figure> figuresOf(List<Branch> branches, int width) {
        return branches.stream().map(branch -> of(branch.group(), width)).toList();
    }

    private long arrowsToBranches(int box) {
        return forest.links().stream()
                .filter(link -> link.from() == box && link.to() != box)
                .map(Link::row)
                .distinct()
                .count();
    }

    private long arrowsBack(int box) {
        return forest.links().stream()
                .filter(link -> link.to() == box)
                .filter(link -> forest.branchesOf(box).stream()
                        .anyMatch(branch -> branch.group().first() == link.from()))
                .count();
    }

    private int widestBox(Group group) {
        return forest.below(group).mapToInt(box -> sizes.get(box).width()).max().orElseThrow();
    }

    private Figure single(int box) {
        return Figure.of(box, sizes.get(box));
    }

    private static boolean isList(Branch branch) {
        return branch.group().members().size() > 1;
    }

    private static int ceilDiv(int total, int part) {
        return (total + part - 1) / part;
    }
}
