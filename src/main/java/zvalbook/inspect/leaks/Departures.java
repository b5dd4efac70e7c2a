package zvalbook.inspect.leaks;

import java.util.BitSet;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.Map;

/**
 * The blocks of a mark that went. A new block of the same shape has only replaced one of them, as in a cache that is filled
 * again, and so is no gain.
 */
final class Departures {
    private final Map<Mark.Cohort, Tally> byCohort = new LinkedHashMap<>();

    // The bytes that have not been replaced yet: by their shape, and by the entry of the nearest holder that is still
    // there.
    private final Map<Shape, Tally> byShape = new HashMap<>();
    private final long[] bySurvivor;

    Departures(Mark mark, BitSet surviving, Runnable step) {
        bySurvivor = new long[mark.blockCount() + 1];
        int[] survivorAbove = new int[bySurvivor.length];
        Mark.Cohort cohort = null;
        Tally tally = null;
        for (int entry = surviving.nextClearBit(1);
                entry < bySurvivor.length;
                entry = surviving.nextClearBit(entry + 1)) {
            step.run();
            int holder = mark.holder(entry);
            survivorAbove[entry] = surviving.get(holder) ? holder : survivorAbove[holder];
            bySurvivor[survivorAbove[entry]] += mark.bytes(entry);
            if (!mark.cohort(entry).equals(cohort)) {
                cohort = mark.cohort(entry);
                tally = byCohort.computeIfAbsent(cohort, unknown -> new Tally());
            }
            tally.add(1, mark.bytes(entry));
        }
        byCohort.forEach((each, gone) ->
                byShape.computeIfAbsent(each.shape(), unknown -> new Tally()).add(gone.count(), gone.bytes()));
    }

    Map<Mark.Cohort, Tally> byCohort() {
        return byCohort;
    }

    int countOf(Shape shape) {
        return byShape.containsKey(shape) ? byShape.get(shape).count() : 0;
    }

    /** Returns how many of some new bytes replace those of their shape that went from below one block, and uses those up. */
    long replaceBelow(int survivor, Shape shape, long bytes) {
        long replaced = bySurvivor[survivor] == 0 ? 0 : replaceAnywhere(shape, Math.min(bytes, bySurvivor[survivor]));
        bySurvivor[survivor] -= replaced;
        return replaced;
    }

    /** The same for what went from anywhere, as when a queue has lost its head and gained a tail. */
    long replaceAnywhere(Shape shape, long bytes) {
        Tally left = byShape.get(shape);
        long replaced = left == null ? 0 : Math.min(bytes, left.bytes());
        if (replaced > 0) {
            left.add(0, -replaced);
        }
        return replaced;
    }
}
