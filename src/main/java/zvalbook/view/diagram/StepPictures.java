package zvalbook.view.diagram;

import j2html.tags.DomContent;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.LongFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import zvalbook.inspect.diagram.StepDiagram;
import zvalbook.view.diagram.layout.Layout;
import zvalbook.view.kit.Text;
import zvalbook.view.words.Names;

/** The diagrams of a cell's steps as one drawing. A block keeps its place for as long as it is shown. */
public final class StepPictures {
    /** Lower than a slide, since the code stands above it. */
    private static final Layout.Page PAGE = new Layout.Page(Picture.SLIDE.width(), 400);

    /** Beyond so many places, a new block takes any that has fallen free. */
    private static final int MAX_PLACES = 28;

    private final List<List<Card>> pictures = new ArrayList<>();

    /** What each place was made for. Its id is one more than its index. */
    private final List<Origin> origins = new ArrayList<>();

    private Map<Integer, Integer> placesByNumber = Map.of();

    /** A kind of block, and the row that first pointed at it. */
    private record Origin(String title, String kind, int holder, String key) {}

    /** There are no more steps than a long has bits. */
    public StepPictures(List<StepDiagram> steps) {
        Set<String> recursive = steps.stream()
                .flatMap(step -> step.calls().stream())
                .filter(call -> call.depth() > 1)
                .map(StepDiagram.Call::function)
                .collect(Collectors.toSet());
        for (StepDiagram step : steps) {
            List<Card> cards = inTheirPlaces(cardsOf(step, recursive));
            List<Card> before = pictures.isEmpty() ? cards : pictures.get(pictures.size() - 1);
            pictures.add(
                    cards.stream().map(card -> compared(card, before, step)).toList());
        }
    }

    /** The rules that give a drawing inside {@code scope} its dark colours. */
    public static String darkRules(String scope) {
        return Ink.darkRules(scope);
    }

    /** An element that is in only some pictures has the classes that are given for their bits. */
    public DomContent drawing(LongFunction<String> classes) {
        Picture.Title none = new Picture.Title("", "");
        Picture.Titles titles =
                new Picture.Titles(new Picture.Title("Stack", "zvals"), new Picture.Title("Heap", "blocks"), none);
        Picture picture = Picture.of(new Scene(pictures), null, titles, PAGE);
        return picture.svg().inline(picture.size(), classes);
    }

    /** In words, the zvals that a step wrote. */
    public List<Text> writes(int step) {
        List<Text> lines = new ArrayList<>();
        for (Card card : pictures.get(step)) {
            for (Card.Row row : card.rows()) {
                if (row.changed()) {
                    Text owner = card.isStack()
                            ? Text.EMPTY
                            : Text.EMPTY
                                    .block(card.count().number(), card.isShared())
                                    .plain(" ");
                    String value = row.hasArrow() ? " → " + row.value() : " = " + Wording.BRIEF.value(row);
                    lines.add(owner.code(row.key() + value));
                }
            }
        }
        return lines;
    }

    private static List<Card> cardsOf(StepDiagram step, Set<String> recursive) {
        Cards cards = new Cards(step.heap());
        Card globals = cards.frame(
                Card.STACK, "globals", step.heap().roots(), step.heap().omittedRoots());
        List<String> asides = new ArrayList<>(globals.asides());
        if (step.omittedCalls() > 0) {
            asides.add("… " + Text.counted(step.omittedCalls(), "call"));
        }
        List<Card> all = new ArrayList<>(List.of(Card.ofStack(Card.STACK, globals.title(), globals.rows(), asides)));
        for (StepDiagram.Call call : step.calls()) {
            String depth = recursive.contains(call.function()) ? " depth " + call.depth() : "";
            all.add(cards.frame(-all.size(), nameOf(call) + depth, call.roots(), call.omittedRoots()));
        }
        all.addAll(cards.blocks(false));
        return all;
    }

    /** A frame has little room, so a closure does without its place, and a long method without its class. */
    private static String nameOf(StepDiagram.Call call) {
        String name = call.function().contains("{closure") ? "{closure}" : Names.ofFunction(call.function());
        return Wording.shortName(name);
    }

    /** Gives each block the id of its place, instead of that of its copy, which differs from step to step. */
    private List<Card> inTheirPlaces(List<Card> cards) {
        Map<Integer, Integer> places = new HashMap<>();
        for (Card card : cards) {
            Integer kept = card.isStack()
                    ? Integer.valueOf(card.id())
                    : placesByNumber.get(card.count().number());
            if (kept != null) {
                places.put(card.id(), kept);
            }
        }
        Map<Integer, Integer> byNumber = new LinkedHashMap<>();
        for (Card card : cards) {
            if (!places.containsKey(card.id())) {
                places.put(card.id(), freePlace(originOf(card, cards, places), places));
            }
            byNumber.put(card.count().number(), places.get(card.id()));
        }
        placesByNumber = byNumber;
        return cards.stream().map(card -> card.renumbered(places::get)).toList();
    }

    private static Origin originOf(Card block, List<Card> cards, Map<Integer, Integer> places) {
        for (Card holder : cards) {
            for (Card.Row row : holder.rows()) {
                if (row.target() == block.id() && places.containsKey(holder.id())) {
                    return new Origin(block.title(), block.kind(), places.get(holder.id()), row.key());
                }
            }
        }
        return new Origin(block.title(), block.kind(), Card.STACK, "");
    }

    /** A block that replaces another, as each turn of a loop may make one, stands where that one stood. */
    private int freePlace(Origin origin, Map<Integer, Integer> taken) {
        List<Integer> free = IntStream.rangeClosed(1, origins.size())
                .filter(place -> !taken.containsValue(place))
                .boxed()
                .toList();
        Stream<Integer> alike =
                free.stream().filter(place -> origins.get(place - 1).equals(origin));
        Optional<Integer> reused = Stream.concat(alike, origins.size() < MAX_PLACES ? Stream.of() : free.stream())
                .findFirst();
        if (reused.isEmpty()) {
            origins.add(origin);
        }
        return reused.orElse(origins.size());
    }

    private static Card compared(Card card, List<Card> picture, StepDiagram step) {
        boolean garbage = step.garbage().contains(card.count().number());
        Card before = picture.stream()
                .filter(old -> card.isStack()
                        ? old.isStack() && old.title().equals(card.title()) && isSameCall(old, card)
                        : old.count().number() == card.count().number())
                .findFirst()
                .orElse(null);
        List<Card.Row> rows = card.rows().stream()
                .map(row -> row.marked(isWritten(row, before, card.isStack())))
                .toList();
        Card.Count now = card.count();
        int refcountBefore = before == null ? now.refcount() : before.count().refcount();
        return new Card(
                card.id(),
                card.title(),
                new Card.Count(now.number(), now.refcount(), refcountBefore, now.bytes(), garbage),
                card.content(),
                card.facts(),
                rows,
                garbage
                        ? Stream.concat(card.asides().stream(), Stream.of("garbage"))
                                .toList()
                        : card.asides(),
                before == null && step.allocated().contains(now.number()) ? List.of(Card.NEW) : List.of());
    }

    /** A deep recursion moves its frames up to make room, and then their depth tells them apart. */
    private static boolean isSameCall(Card old, Card card) {
        return old.id() == card.id() || card.title().contains(" depth ");
    }

    private static boolean isWritten(Card.Row row, @Nullable Card before, boolean inFrame) {
        if (inFrame && !row.changed()) {
            return false;
        }
        if (before == null) {
            return inFrame ? !row.isUndefined() : row.changed();
        }
        return before.rows().stream()
                .noneMatch(old -> old.key().equals(row.key())
                        && old.type().equals(row.type())
                        && old.value().equals(row.value()));
    }
}
