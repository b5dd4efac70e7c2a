package zvalbook.inspect.profiler;

import java.util.ArrayList;
import java.util.List;

/**
 * The bytes in use over a run of any length, in a fixed number of stretches. When they are used up, neighbours are merged.
 * Each keeps its lowest and its highest point, so no spike is lost however short it was.
 */
public final class Timeline {
    /** A chart has about this many pixels. */
    static final int MAX_STRETCHES = 512;

    /** The bytes in use just after a tick. */
    public record Reading(long tick, long used) {}

    /** Some consecutive ticks. Of several equal extremes it has the first. */
    public record Stretch(Reading lowest, Reading highest, Reading last, int collections, long firstCollection) {
        private Stretch followedBy(Stretch next) {
            return new Stretch(
                    next.lowest.used < lowest.used ? next.lowest : lowest,
                    next.highest.used > highest.used ? next.highest : highest,
                    next.last,
                    collections + next.collections,
                    collections > 0 ? firstCollection : next.firstCollection);
        }
    }

    private final List<Stretch> closed = new ArrayList<>();
    private long ticksInStretch = 1;

    // The open stretch, in plain fields, since they change at each allocation.
    private long room;
    private long tick;
    private long used;
    private long lowestTick;
    private long lowest;
    private long highestTick;
    private long highest;
    private int collections;
    private long firstCollection;

    Timeline(long start) {
        used = start;
        open();
    }

    long tick() {
        return tick;
    }

    long used() {
        return used;
    }

    void advance(long change) {
        if (room == 0) {
            close();
            used += change;
            tick++;
            open();
            return;
        }
        room--;
        used += change;
        tick++;
        if (used > highest) {
            highest = used;
            highestTick = tick;
        } else if (used < lowest) {
            lowest = used;
            lowestTick = tick;
        }
    }

    /** Notes runs of the collector that began after the latest tick. */
    void addCollections(int runs) {
        firstCollection = collections == 0 ? tick : firstCollection;
        collections += runs;
    }

    List<Stretch> stretches() {
        List<Stretch> all = new ArrayList<>(closed);
        all.add(current());
        return all;
    }

    private void open() {
        room = ticksInStretch - 1;
        lowest = used;
        highest = used;
        lowestTick = tick;
        highestTick = tick;
        collections = 0;
    }

    private Stretch current() {
        return new Stretch(
                new Reading(lowestTick, lowest),
                new Reading(highestTick, highest),
                new Reading(tick, used),
                collections,
                firstCollection);
    }

    private void close() {
        closed.add(current());
        if (closed.size() == MAX_STRETCHES) {
            for (int i = 0; i < MAX_STRETCHES / 2; i++) {
                closed.set(i, closed.get(2 * i).followedBy(closed.get(2 * i + 1)));
            }
            closed.subList(MAX_STRETCHES / 2, MAX_STRETCHES).clear();
            ticksInStretch *= 2;
        }
    }
}
