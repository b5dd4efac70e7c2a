package zvalbook.vm;

import org.jspecify.annotations.Nullable;

/** When PHP code is compiled to JVM bytecode. */
public enum TierPolicy {
    /** Never. */
    OFF(Integer.MAX_VALUE, 0, 0),
    /** What is hot. */
    HOT(600, 100, 4000),
    /** Everything at its first use, and again at each new type: slow, and meant for tests. */
    EAGER(1, 0, 2);

    private static final int PROMPT_COMPILATIONS = 8;
    private static final int ARRIVALS_STEP = 2000;
    private static final int MOST_ARRIVALS = 30_000;

    private final int arrivals;
    private final int misses;
    private final int defeats;

    TierPolicy(int arrivals, int misses, int defeats) {
        this.arrivals = arrivals;
        this.misses = misses;
        this.defeats = defeats;
    }

    /** The one with a name in any letter case, or null. */
    public static @Nullable TierPolicy named(String name) {
        for (TierPolicy policy : values()) {
            if (policy.name().equalsIgnoreCase(name)) {
                return policy;
            }
        }
        return null;
    }

    /** How often the interpreter must arrive at a place before it is compiled. */
    public int arrivals() {
        return arrivals;
    }

    /**
     * The arrivals that a function without code needs, once so many places have been compiled. HotSpot's work on a region costs
     * as much as interpreting it some ten thousand times, so in a large program only the hottest code should get in line.
     */
    public int arrivalsAfter(int compilations) {
        long raised = arrivals + (long) ARRIVALS_STEP * Math.max(0, compilations - PROMPT_COMPILATIONS);
        return this == HOT ? (int) Math.min(raised, MOST_ARRIVALS) : arrivals;
    }

    /** How many failed guards it takes before outdated code is compiled again. */
    public int misses() {
        return misses;
    }

    /** How often a guard that is up to date must fail before its instruction is left to the handler. */
    public int defeats() {
        return defeats;
    }
}
