package zvalbook.inspect.leaks;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import zvalbook.inspect.graph.HeapGraph;
import zvalbook.inspect.retained.Dominators;

/**
 * Gathers the new blocks into piles, each of which is one thing to mend. A block goes with the new block that dominates it, so an
 * order's strings count as the order's, while an order that two lists share is in a pile of its own. Where one new block leads
 * to many, as a new buffer does, the pile is named after the many.
 */
final class Piles {
    /** The fewest blocks that look like a repetition. */
    static final int MANY = 4;

    /** Several objects are the better name for what they hold, unless that is far more. */
    private static final int MANY_BELOW_OBJECTS = 100;

    private record Likeness(
            Shape shape, Origin origin, @Nullable Siblings holders) {}

    private record Place(Shape shape, int holder) {}

    private final Survey survey;
    private final List<Siblings> all = new ArrayList<>();
    private final Map<Likeness, Siblings> byLikeness = new HashMap<>();
    private final @Nullable Siblings[] byNode;
    private @Nullable PileDraft[] bySiblings = {};

    Piles(Survey survey) {
        this.survey = survey;
        byNode = new Siblings[survey.heap().size()];
    }

    /** Takes the new blocks, each after its holder. Returns the siblings that it has joined. */
    Siblings add(int block) {
        Shape shape = survey.shape(block);
        Siblings holders = byNode[survey.holder(block)];
        // The links of a list hold each other, and all have the holders of the first.
        while (holders != null && holders.shape.depth() >= shape.depth()) {
            holders = holders.holders;
        }
        Likeness likeness = new Likeness(shape, survey.origin(block), holders);
        Siblings siblings = byLikeness.get(likeness);
        if (siblings == null) {
            siblings = new Siblings(all.size(), shape, likeness.origin(), holders, survey.tree());
            byLikeness.put(likeness, siblings);
            all.add(siblings);
        }
        byNode[block] = siblings;
        siblings.members.add(block, survey.bytes(block));
        siblings.areChained |= shape.isList() && survey.shape(survey.holder(block)) == shape;

        int dominator = dominatorOf(block);
        siblings.voteFor(byNode[dominator]);
        if (dominator != survey.holder(block) && siblings.sharedCount++ == 0) {
            siblings.firstShared = block;
        }
        return siblings;
    }

    private int dominatorOf(int block) {
        Dominators dominators = survey.retention().dominators();
        int above = dominators.parent(block);
        return above == Dominators.NONE ? HeapGraph.ROOT : survey.blockAtOrAbove(above);
    }

    List<Siblings> siblings() {
        return all;
    }

    /** Once all blocks have been added. The pile that has gained the most comes first. */
    List<PileDraft> gather() {
        findLeaders();
        handArraysToTheirElements();
        bySiblings = new PileDraft[all.size()];
        Map<Place, PileDraft> piles = new LinkedHashMap<>();
        for (Siblings siblings : all) {
            if (leads(siblings)) {
                survey.heap().progress().step();
                Place place = new Place(siblings.shape, siblings.members.holder());
                bySiblings[siblings.number] = piles.computeIfAbsent(place, unknown -> new PileDraft(survey.tree()));
                bySiblings[siblings.number].addLeaders(siblings);
            }
        }
        handKeysToTheirValues(piles);
        for (Siblings siblings : all) {
            if (siblings.areFirstLinks && leads(siblings.elements)) {
                pileOf(siblings).addLeaders(siblings);
            } else if (!leads(siblings)) {
                pileOf(siblings).addContents(siblings);
            }
        }
        return piles.values().stream()
                .sorted(Comparator.comparingLong((PileDraft pile) -> -pile.gain())
                        .thenComparingLong(pile -> -pile.total.bytes()))
                .toList();
    }

    /** After {@link #gather}. Null for an old block. */
    @Nullable
    PileDraft pileOf(int block) {
        return byNode[block] == null ? null : pileOf(byNode[block]);
    }

    private PileDraft pileOf(Siblings siblings) {
        Siblings charged = siblings;
        while (bySiblings[charged.number] == null) {
            charged = charged.elements == null ? charged.dominators : charged.elements;
        }
        bySiblings[siblings.number] = bySiblings[charged.number];
        return bySiblings[charged.number];
    }

    private void findLeaders() {
        for (Siblings siblings : all) {
            if (siblings.dominators != null && !fansOut(siblings.dominators.leaders, siblings)) {
                siblings.leaders = siblings.dominators.leaders;
            }
        }
    }

    /** Whether each of a few blocks leads to many more than there are of its own sort. */
    private static boolean fansOut(Siblings few, Siblings many) {
        long count = few.members.count();
        return many.members.count() / count / count >= (count == 1 || few.shape.isList() ? MANY : MANY_BELOW_OBJECTS);
    }

    private void handArraysToTheirElements() {
        List<Siblings> largestFirst = all.stream()
                .filter(siblings -> siblings.leaders == siblings)
                .sorted(Comparator.comparingLong(siblings -> -siblings.members.bytes()))
                .toList();
        for (Siblings elements : largestFirst) {
            boolean areLinks = elements.areChained;
            for (Siblings array = elements.dominators;
                    array != null && array.shape.isList() && array.elements == null;
                    array = array.dominators) {
                array.elements = elements;
                areLinks &= array.shape.kind().equals(elements.shape.kind()) && array.origin.equals(elements.origin);
                array.areFirstLinks = areLinks;
            }
        }
    }

    /** What else is in an array that was handed over has nothing to do with those elements, unless it is one of them. */
    private static boolean leads(Siblings siblings) {
        Siblings above = siblings.dominators;
        return siblings.elements == null
                && (siblings.leaders == siblings || (above.elements != null && !above.areFirstLinks));
    }

    private void handKeysToTheirValues(Map<Place, PileDraft> piles) {
        Map<Integer, PileDraft> values = new HashMap<>();
        piles.forEach((place, pile) -> {
            if (!place.shape().isKey()) {
                values.merge(place.holder(), pile, (one, other) -> other.like.count() > one.like.count() ? other : one);
            }
        });
        for (Place place : List.copyOf(piles.keySet())) {
            PileDraft named = place.shape().isKey() ? values.get(place.holder()) : null;
            if (named != null
                    && 2L * named.like.count() >= piles.get(place).like.count()) {
                for (Siblings keys : piles.remove(place).leaders) {
                    named.addContents(keys);
                    bySiblings[keys.number] = named;
                }
            }
        }
    }
}
