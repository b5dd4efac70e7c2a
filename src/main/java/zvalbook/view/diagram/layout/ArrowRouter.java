package zvalbook.view.diagram.layout;

import static zvalbook.view.diagram.layout.Rect.GRID;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.PriorityQueue;
import org.jspecify.annotations.Nullable;
import zvalbook.view.diagram.layout.BoxSize.Exit;

/**
 * Finds each arrow's way round the boxes, by A* along the lines of the grid. Bends and crossings cost extra, and running
 * along another arrow costs so much that it happens only where there is no other way.
 */
final class ArrowRouter {
    /** The cost of one step along the grid, by which the others are to be read. */
    static final int STEP = 100;

    private static final int BEND = 3 * STEP;
    private static final int CROSSING = 7 * STEP;
    private static final int OVERLAP = 60 * STEP;
    /** Two arrows that join on their way to one box mislead nobody. */
    private static final int JOINING = 6 * STEP;

    private static final int CRAMPED_TIP = 6 * STEP;
    private static final int GRAZING = STEP / 3;
    private static final int MAX_LANE_BIAS = 20;
    private static final Direction[] DIRECTIONS = Direction.values();

    /** The points of the grid that an arrow passes, from the edge of its box to the edge of its target. */
    private record Path(int[] points, int cost) {}

    private final Map<Integer, Rect> places;
    private final Map<Integer, ? extends BoxSize> sizes;
    private final int columns;
    private final boolean[] blocked;
    private final Map<Link, Path> paths = new LinkedHashMap<>();

    // By point, and then across or down: in which pictures an arrow runs there, and to which box.
    private final long[] taken;
    private final int[] takenFor;

    // By point, and then by the direction in which the search got there.
    private final int[] costs;
    private final int[] previous;

    ArrowRouter(Map<Integer, Rect> places, Map<Integer, ? extends BoxSize> sizes, Rect area) {
        this.places = places;
        this.sizes = sizes;
        columns = area.right() / GRID + 1;
        blocked = new boolean[columns * (area.bottom() / GRID + 1)];
        Arrays.fill(blocked, true);
        block(new Rect(area.x() + GRID, area.y() + GRID, area.width() - 2 * GRID, area.height() - 2 * GRID), false);
        places.values().forEach(place -> block(place, true));
        taken = new long[2 * blocked.length];
        takenFor = new int[taken.length];
        costs = new int[DIRECTIONS.length * blocked.length];
        previous = new int[costs.length];
    }

    /** The exit from which an arrow has the shortest way, in the coordinates of the picture. */
    static Exit nearestExit(Link link, Map<Integer, Rect> places, Map<Integer, ? extends BoxSize> sizes) {
        Rect target = places.get(link.to());
        return exitsOf(link, places, sizes).stream()
                .min(Comparator.comparingInt(exit -> target.distanceFrom(exit.at())))
                .orElseThrow();
    }

    /**
     * Routes the arrows, the shortest first, and says whether none was walled in. A second call improves each in the light
     * of all others.
     */
    boolean route(List<Link> links) {
        List<Link> shortestFirst = links.stream()
                .sorted(Comparator.comparingInt(link -> places.get(link.to())
                        .distanceFrom(nearestExit(link, places, sizes).at())))
                .toList();
        for (Link link : shortestFirst) {
            Arrays.fill(taken, 0);
            for (Link other : links) {
                if (other != link && (other.steps() & link.steps()) != 0) {
                    take(other, paths.containsKey(other) ? paths.get(other).points() : stubOf(other));
                }
            }
            Path path = search(link);
            if (path == null) {
                return false;
            }
            paths.put(link, path);
        }
        return true;
    }

    long cost() {
        return paths.values().stream().mapToLong(Path::cost).sum();
    }

    /** An arrow's start, its bends and its tip. */
    List<Point> cornersOf(Link link) {
        int[] points = paths.get(link).points();
        List<Point> corners = new ArrayList<>();
        for (int i = 0; i < points.length; i++) {
            if (i == 0 || i == points.length - 1 || points[i] - points[i - 1] != points[i + 1] - points[i]) {
                corners.add(pointAt(points[i]));
            }
        }
        return corners;
    }

    private static List<Exit> exitsOf(Link link, Map<Integer, Rect> places, Map<Integer, ? extends BoxSize> sizes) {
        Rect from = places.get(link.from());
        return sizes.get(link.from()).exitsOf(link.row()).stream()
                .map(exit -> new Exit(exit.at().plus(from.x(), from.y()), exit.direction()))
                .toList();
    }

    /** Keeps the way out free for an arrow that has no route yet. */
    private int[] stubOf(Link link) {
        Exit exit = nearestExit(link, places, sizes);
        return new int[] {indexOf(exit.at()), next(indexOf(exit.at()), exit.direction())};
    }

    private void take(Link link, int[] points) {
        for (int i = 1; i < points.length; i++) {
            boolean across = Math.abs(points[i] - points[i - 1]) == 1;
            for (int lane : new int[] {lane(points[i - 1], across), lane(points[i], across)}) {
                taken[lane] |= link.steps();
                takenFor[lane] = link.to();
            }
        }
    }

    private @Nullable Path search(Link link) {
        Rect target = places.get(link.to());
        boolean leavesAcross = nearestExit(link, places, sizes).direction().isHorizontal();
        Arrays.fill(costs, Integer.MAX_VALUE);
        PriorityQueue<Long> open = new PriorityQueue<>();
        for (Exit exit : exitsOf(link, places, sizes)) {
            int start = indexOf(exit.at());
            int cost = isTaken(link, lane(start, exit.direction().isHorizontal())) ? OVERLAP : 0;
            offer(open, state(start, exit.direction()), -1, cost, target);
        }
        while (!open.isEmpty()) {
            long best = open.remove();
            int state = (int) best;
            int point = state / DIRECTIONS.length;
            boolean isStart = previous[state] < 0;
            if (blocked[point] && !isStart) {
                return pathTo(state);
            }
            if (best >> Integer.SIZE > costs[state] + estimate(point, target)) {
                continue;
            }
            Direction heading = DIRECTIONS[state % DIRECTIONS.length];
            for (Direction turn : DIRECTIONS) {
                int to = next(point, turn);
                if ((isStart ? turn == heading : !turn.isOpposite(heading))
                        && (!blocked[to] || isEntrance(pointAt(to), target))) {
                    int cost = costOfStep(link, point, heading, turn);
                    if (turn.isHorizontal() != leavesAcross) {
                        // Turning late leaves the earlier lanes to the longer arrows of a fan, which then do not cross.
                        Point at = pointAt(to);
                        int away = leavesAcross ? target.distanceAcross(at.x()) : target.distanceDown(at.y());
                        cost += Math.min(MAX_LANE_BIAS, away / GRID);
                    }
                    offer(open, state(to, turn), state, costs[state] + cost, target);
                }
            }
        }
        return null;
    }

    private int costOfStep(Link link, int from, Direction heading, Direction turn) {
        int to = next(from, turn);
        boolean across = turn.isHorizontal();
        int cost = STEP + costOfSharing(link, lane(to, across));
        if (turn != heading) {
            cost += BEND + costOfSharing(link, lane(from, across)) + (blocked[to] ? CRAMPED_TIP : 0);
        }
        if (blocked[to]) {
            // A tip of its own lets the arrows be counted, and one at a corner is hard to read.
            boolean crowded = isTaken(link, lane(to, across)) || isTaken(link, lane(from, !across));
            return cost + (crowded ? OVERLAP / 2 : 0) + (across ? 0 : offCentre(to, places.get(link.to())));
        }
        int aside = across ? columns : 1;
        return cost
                + (isTaken(link, lane(to, !across)) ? CROSSING : 0)
                + (blocked[to - aside] || blocked[to + aside] ? GRAZING : 0);
    }

    /** A little more than it saves, so that an arrow from above goes on towards the middle of a box. */
    private int offCentre(int point, Rect target) {
        int steps = Math.abs(pointAt(point).x() - target.centre().x()) / GRID;
        return Math.min(steps, 2) * STEP / 2;
    }

    private int costOfSharing(Link link, int lane) {
        if (!isTaken(link, lane)) {
            return 0;
        }
        return takenFor[lane] == link.to() ? JOINING : OVERLAP;
    }

    private boolean isTaken(Link link, int lane) {
        return (taken[lane] & link.steps()) != 0;
    }

    private void offer(PriorityQueue<Long> open, int state, int from, int cost, Rect target) {
        if (cost < costs[state]) {
            costs[state] = cost;
            previous[state] = from;
            open.add((long) (cost + estimate(state / DIRECTIONS.length, target)) << Integer.SIZE | state);
        }
    }

    private int estimate(int point, Rect target) {
        return target.distanceFrom(pointAt(point)) / GRID * STEP;
    }

    private Path pathTo(int last) {
        List<Integer> points = new ArrayList<>();
        for (int state = last; state >= 0; state = previous[state]) {
            points.add(state / DIRECTIONS.length);
        }
        Collections.reverse(points);
        return new Path(points.stream().mapToInt(Integer::intValue).toArray(), costs[last]);
    }

    /** Any point of a box's edge but its corners. */
    private static boolean isEntrance(Point point, Rect box) {
        boolean onSide = point.x() == box.x() || point.x() == box.right();
        boolean onTopOrBottom = point.y() == box.y() || point.y() == box.bottom();
        return box.distanceFrom(point) == 0 && onSide != onTopOrBottom;
    }

    private void block(Rect area, boolean isBlocked) {
        for (int y = area.y(); y <= area.bottom(); y += GRID) {
            int first = indexOf(new Point(area.x(), y));
            Arrays.fill(blocked, first, first + area.width() / GRID + 1, isBlocked);
        }
    }

    private int next(int point, Direction direction) {
        return point + direction.dx + direction.dy * columns;
    }

    private int indexOf(Point point) {
        return point.y() / GRID * columns + point.x() / GRID;
    }

    private Point pointAt(int index) {
        return new Point(index % columns * GRID, index / columns * GRID);
    }

    private static int lane(int point, boolean across) {
        return 2 * point + (across ? 0 : 1);
    }

    private static int state(int point, Direction direction) {
        return point * DIRECTIONS.length + direction.ordinal();
    }
}
