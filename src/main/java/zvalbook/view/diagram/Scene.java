package zvalbook.view.diagram;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import java.util.stream.Stream;
import zvalbook.view.diagram.layout.Forest;
import zvalbook.view.diagram.layout.Layout;
import zvalbook.view.diagram.layout.Link;

/** The cards of one picture, or of a series. A series is laid out as a whole, so each box and arrow stays in its place. */
final class Scene {
    private static final int WIDEST_STRIP = 640;
    private static final int SHORTEST_STRIP = 4;
    private static final int POINTER_STRIP_COST = 20;

    /** By id, all that a box shows in one picture or another. */
    private final Map<Integer, List<Card>> boxes = new LinkedHashMap<>();

    private final List<Link> links = new ArrayList<>();
    private final List<List<Card>> pictures;

    /** There are at most as many pictures as a long has bits. */
    Scene(List<List<Card>> pictures) {
        this.pictures = pictures;
        Map<Link, Long> steps = new LinkedHashMap<>();
        for (int step = 0; step < pictures.size(); step++) {
            for (Card card : pictures.get(step)) {
                List<Card> states = boxes.computeIfAbsent(card.id(), none -> new ArrayList<>());
                if (!states.contains(card)) {
                    states.add(card);
                }
                for (int index = 0; index < card.rows().size(); index++) {
                    Card.Row row = card.rows().get(index);
                    if (row.hasArrow()) {
                        Link link = new Link(card.id(), index, row.key(), row.target(), row.weak(), 0);
                        steps.merge(link, 1L << step, (some, more) -> some | more);
                    }
                }
            }
        }
        steps.forEach((link, shown) ->
                links.add(new Link(link.from(), link.row(), link.key(), link.to(), link.weak(), shown)));
        links.sort(Comparator.comparingInt(Link::row));
    }

    List<List<Card>> pictures() {
        return pictures;
    }

    Stream<Card> cards() {
        return boxes.values().stream().flatMap(List::stream);
    }

    /** The globals, and then each call below the one that made it. */
    List<Integer> stack() {
        return boxes.keySet().stream()
                .filter(id -> id <= Card.STACK)
                .sorted(Comparator.reverseOrder())
                .toList();
    }

    Layout<CardShape> layOut(Layout.Page page) {
        Map<Integer, String> kinds = new LinkedHashMap<>();
        boxes.forEach((id, states) -> {
            if (id > Card.STACK) {
                kinds.put(id, states.get(states.size() - 1).kind());
            }
        });
        List<Layout.Sizing<CardShape>> sizings = new ArrayList<>();
        for (Wording wording : Wording.values()) {
            sizings.add(new Layout.Sizing<>(shapes(wording, this::isRowOfValues), wording.cost));
            if (boxes.keySet().stream().anyMatch(this::isRowOfPointers)) {
                sizings.add(new Layout.Sizing<>(
                        shapes(wording, id -> isRowOfValues(id) || isRowOfPointers(id)),
                        wording.cost + POINTER_STRIP_COST));
            }
        }
        return Layout.of(stack(), new Forest(kinds, links), sizings, page);
    }

    private Map<Integer, CardShape> shapes(Wording wording, Predicate<Integer> wantsStrip) {
        Map<Integer, CardShape> shapes = new HashMap<>();
        List<Card> frames = cards().filter(Card::isStack).toList();
        boxes.forEach((id, states) -> {
            CardShape strip = wantsStrip.test(id) ? new CardShape(states, rowsOfSameMatrix(id), wording, true) : null;
            shapes.put(
                    id,
                    strip != null && strip.width() <= WIDEST_STRIP
                            ? strip
                            : new CardShape(states, id <= Card.STACK ? frames : states, wording, false));
        });
        return shapes;
    }

    /** A list of plain values lies flat if it is long, or is a row of a matrix. */
    private boolean isRowOfValues(int id) {
        List<Card> states = boxes.get(id);
        boolean isList = states.stream()
                .allMatch(card -> card.isArray()
                        && card.rows().stream()
                                .allMatch(row -> !row.hasArrow() && !row.key().startsWith("\"")));
        int length = lengthOf(id);
        return isList
                && (length >= SHORTEST_STRIP || (length > 0 && arraysHolding(id).anyMatch(this::hasSeveralPointers)));
    }

    private boolean hasSeveralPointers(int id) {
        return boxes.get(id).stream()
                .anyMatch(
                        card -> card.rows().stream().filter(Card.Row::hasArrow).count() > 1);
    }

    private boolean isRowOfPointers(int id) {
        return boxes.get(id).stream().allMatch(Card::isArray)
                && links.stream().anyMatch(link -> link.from() == id)
                && links.stream().noneMatch(link -> link.from() == id && isRowOfValues(link.to()));
    }

    private List<Card> rowsOfSameMatrix(int id) {
        List<Integer> holders = arraysHolding(id).toList();
        Stream<Integer> siblings = links.stream()
                .filter(link -> holders.contains(link.from()) && isRowOfValues(link.to()))
                .map(Link::to);
        return Stream.concat(Stream.of(id), siblings)
                .distinct()
                .flatMap(row -> boxes.get(row).stream())
                .toList();
    }

    private Stream<Integer> arraysHolding(int id) {
        return links.stream()
                .filter(link -> link.to() == id && boxes.get(link.from()).get(0).isArray())
                .map(Link::from);
    }

    private int lengthOf(int id) {
        return boxes.get(id).stream().mapToInt(card -> card.rows().size()).max().orElseThrow();
    }
}
