package zvalbook.view.diagram.layout;

import static zvalbook.view.diagram.layout.Rect.GRID;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import zvalbook.view.diagram.layout.Placement.Hanging;
import zvalbook.view.diagram.layout.Placement.Style;

/**
 * Where the boxes stand and the arrows run. It is chosen by trial: the boxes are placed in every style and size, the few
 * most promising placements get their arrows, and the one that is easiest to read wins.
 *
 * @param arrows the corners of each, from its start to its tip
 */
public record Layout<S extends BoxSize>(
        int width, int height, Map<Integer, S> sizes, Map<Integer, Rect> places, Map<Link, List<Point>> arrows) {
    /** Room for a title, and then for an arrow to pass over the first boxes. */
    public static final int TOP = 4 * GRID;

    public static final int MARGIN = 2 * GRID;

    /** The boxes of the variables, which stand at the top left, have no arrows on that side. */
    public static final int STACK_MARGIN = GRID;

    private static final int MAX_TRIALS = 8;
    private static final int MAX_ARROWS_TRIED = 300;

    // In steps of an arrow along the grid.
    private static final int BREAK_COST = 25;
    private static final int OVERFLOW_COST = 60;
    private static final int OVERFLOW_COST_BY_ROW = 10;
    private static final int UNDER_STACK_COST = 20;
    private static final int SIDEWAYS_TREE_COST = 60;

    /**
     * One size for each box.
     *
     * @param cost of what these boxes leave unsaid, in steps of an arrow along the grid
     */
    public record Sizing<S extends BoxSize>(Map<Integer, S> sizes, int cost) {}

    /** The room that there is. The width is a limit; the height is kept to where that can be done. */
    public record Page(int width, int height) {}

    private record Trial<S extends BoxSize>(Map<Integer, S> sizes, Figure figure, long cost) {
        /** Where arrows may run: below the title, and a little beyond the boxes while the page has room. */
        Rect area(Page page) {
            int right = Math.max(figure.width() + MARGIN, Math.min(figure.width() + 2 * MARGIN, page.width));
            int bottom = Math.max(figure.height() + MARGIN, Math.min(figure.height() + 2 * MARGIN, page.height));
            return new Rect(0, TOP - MARGIN, right / GRID * GRID, bottom / GRID * GRID - TOP + MARGIN);
        }
    }

    /** Lays out a heap beside the boxes of the {@code stack}, which stand one below the other. */
    public static <S extends BoxSize> Layout<S> of(
            List<Integer> stack, Forest forest, List<Sizing<S>> sizings, Page page) {
        Map<Map<Integer, Rect>, Trial<S>> trials = new LinkedHashMap<>();
        double turnover = turnoverOf(forest.links());
        for (Sizing<S> sizing : sizings) {
            for (Style style : styles(page)) {
                Placement placement = new Placement(forest, sizing.sizes(), style);
                for (boolean underStack : List.of(false, true)) {
                    Figure figure = place(stack, forest, sizing.sizes(), placement, style, page, underStack);
                    long cost = sizing.cost() + costOf(figure, stack, forest, style, page);
                    trials.merge(
                            figure.boxes(),
                            new Trial<>(sizing.sizes(), figure, (long) (cost * ArrowRouter.STEP * turnover)),
                            (first, second) -> second.cost < first.cost ? second : first);
                }
            }
        }
        Map<Trial<S>, Long> estimates = new LinkedHashMap<>();
        trials.values().forEach(trial -> estimates.put(trial, trial.cost + lengthOfArrows(trial, forest)));
        List<Trial<S>> promising = estimates.entrySet().stream()
                .sorted(Map.Entry.comparingByValue())
                .map(Map.Entry::getKey)
                .toList();
        return best(promising, forest.links(), page);
    }

    private static <S extends BoxSize> Layout<S> best(List<Trial<S>> trials, List<Link> links, Page page) {
        record Routed<S extends BoxSize>(Trial<S> trial, ArrowRouter router) {}
        List<Routed<S>> routed = new ArrayList<>();
        for (Trial<S> trial : trials) {
            ArrowRouter router = new ArrowRouter(trial.figure.boxes(), trial.sizes, trial.area(page));
            // Only the closest styles can wall an arrow in. The others leave a lane round every box.
            if (router.route(links)) {
                routed.add(new Routed<>(trial, router));
            }
            if (routed.size() == MAX_TRIALS || routed.size() * links.size() > MAX_ARROWS_TRIED) {
                break;
            }
        }
        Routed<S> best = routed.stream()
                .min(Comparator.comparingLong(each -> each.trial.cost + each.router.cost()))
                .orElseThrow();
        best.router.route(links);
        Map<Link, List<Point>> arrows = new LinkedHashMap<>();
        links.forEach(link -> arrows.put(link, best.router.cornersOf(link)));
        Figure figure = best.trial.figure;
        int width = figure.width() + MARGIN;
        int height = figure.height() + MARGIN;
        for (Point corner : arrows.values().stream().flatMap(List::stream).toList()) {
            width = Math.max(width, corner.x() + GRID);
            height = Math.max(height, corner.y() + GRID);
        }
        return new Layout<>(width, height, best.trial.sizes, figure.boxes(), arrows);
    }

    /** How many times more arrows a series has than its fullest picture. All else is weighed up by as much. */
    private static double turnoverOf(List<Link> links) {
        long most = IntStream.range(0, Long.SIZE)
                .mapToLong(step -> links.stream()
                        .filter(link -> (link.steps() >>> step & 1) != 0)
                        .count())
                .max()
                .orElseThrow();
        return most == 0 ? 1 : (double) links.size() / most;
    }

    private static List<Style> styles(Page page) {
        List<Style> styles = new ArrayList<>();
        for (Hanging hanging : Hanging.values()) {
            for (int gap : List.of(3 * GRID, 2 * GRID, GRID)) {
                styles.add(new Style(hanging, gap, page.height - TOP - MARGIN));
                styles.add(new Style(hanging, gap, 0));
            }
        }
        return styles;
    }

    private static Figure place(
            List<Integer> stack,
            Forest forest,
            Map<Integer, ? extends BoxSize> sizes,
            Placement placement,
            Style style,
            Page page,
            boolean underStack) {
        Figure frames = Figure.EMPTY;
        for (int frame : stack) {
            int y = frames.boxes().isEmpty() ? 0 : frames.height() + GRID;
            frames = frames.with(Figure.of(frame, sizes.get(frame)), STACK_MARGIN - MARGIN, y);
        }
        long arrows = forest.links().stream()
                .filter(link -> stack.contains(link.from()))
                .map(link -> List.of(link.from(), link.row()))
                .distinct()
                .count();
        int width = page.width - 2 * MARGIN;
        int left = stack.isEmpty() ? 0 : frames.width() + Placement.channel(arrows);
        // One box stands for the whole stack, so that nothing comes to stand between its frames.
        Rect panel = new Rect(0, 0, Math.max(0, left - 2 * GRID), frames.height() + 2 * GRID);
        Figure all = stack.isEmpty() ? Figure.EMPTY : new Figure(Map.of(stack.get(0), panel), 0);
        List<Figure> figures = forest.roots().stream()
                .map(root -> placement.of(root, underStack ? width : width - left))
                .toList();
        all = all.packed(figures, new Figure.Room(left, width, style.columnHeight(), 4 * GRID, style.gap()));
        return Figure.EMPTY.with(all.with(frames, 0, 0), MARGIN, TOP);
    }

    private static long costOf(Figure figure, List<Integer> stack, Forest forest, Style style, Page page) {
        int overflow = figure.height() + MARGIN - page.height;
        boolean underStack = !stack.isEmpty()
                && figure.boxes().entrySet().stream()
                        .anyMatch(box -> !stack.contains(box.getKey())
                                && box.getValue().x()
                                        < figure.boxes().get(stack.get(0)).right());
        long sideways = style.hanging() != Hanging.NONE
                ? 0
                : forest.roots().stream()
                        .flatMap(forest::below)
                        .filter(forest::isInTree)
                        .count();
        return (long) BREAK_COST * figure.breaks()
                + (overflow > 0 ? OVERFLOW_COST + (long) OVERFLOW_COST_BY_ROW * overflow / GRID : 0)
                + (underStack ? UNDER_STACK_COST : 0)
                + SIDEWAYS_TREE_COST * sideways
                + (figure.width() + MARGIN > page.width ? Integer.MAX_VALUE : 0)
                + (3 * GRID - style.gap()) / GRID;
    }

    /** As if no box were in the way, but with a charge for each that is. */
    private static long lengthOfArrows(Trial<?> trial, Forest forest) {
        Map<Integer, Rect> places = trial.figure.boxes();
        long length = 0;
        for (Link link : forest.links()) {
            Point start = ArrowRouter.nearestExit(link, places, trial.sizes).at();
            Rect target = places.get(link.to());
            Point end = new Point(
                    Math.max(target.x(), Math.min(start.x(), target.right())),
                    Math.max(target.y(), Math.min(start.y(), target.bottom())));
            Rect span = new Rect(
                    Math.min(start.x(), end.x()),
                    Math.min(start.y(), end.y()),
                    Math.abs(start.x() - end.x()),
                    Math.abs(start.y() - end.y()));
            length += span.width() + span.height();
            for (Rect box : places.values()) {
                length += box.sharesColumnsWith(span, 0) && box.sharesRowsWith(span, 0) ? 4 * GRID : 0;
            }
        }
        return length / GRID * ArrowRouter.STEP;
    }
}
