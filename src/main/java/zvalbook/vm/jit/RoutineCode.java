package zvalbook.vm.jit;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;
import zvalbook.heap.Value;
import zvalbook.vm.Engine;
import zvalbook.vm.TierPolicy;
import zvalbook.vm.runtime.frames.Routine;

/** What the second tier keeps for one function: its feedback, how hot each place is, and the code that starts there. */
public final class RoutineCode implements Engine.RoutineState {
    /** Past this many, code stays as it is, so that a function whose types keep changing does not keep the compiler busy. */
    private static final int MAX_GENERATIONS = 12;

    /** Misses that lie further apart than this cost next to nothing. */
    private static final long RARE_NANOS = 100_000;

    private static final int NEVER = -1;

    public final Feedback feedback;

    /** The code that starts at the first instruction. */
    public CompiledCode entry = CompiledCode.NONE;

    public @Nullable PureFunction pure;

    final Tier tier;
    private final int length;
    private final int[] arrivals;
    private CompiledCode @Nullable [] byIndex;
    private int generation;
    private int patience;
    private int missesLeft;
    private long countingSince;
    private int discardedAt;

    public RoutineCode(Tier tier, int length) {
        this.tier = tier;
        this.length = length;
        feedback = new Feedback(length);
        arrivals = new int[length];
    }

    public static RoutineCode of(Routine routine) {
        return (RoutineCode) routine.compiled;
    }

    @Override
    public @Nullable Value callWithoutFrame(Value first, @Nullable Value second) {
        return pure == null ? null : pure.call(first, second);
    }

    @Nullable
    CompiledCode at(int index) {
        return byIndex == null ? null : byIndex[index];
    }

    int arriveAt(int index) {
        return arrivals[index] == NEVER ? NEVER : ++arrivals[index];
    }

    /** The compiler has failed at this place, and is not asked again. */
    void leaveToInterpreter(int index) {
        arrivals[index] = NEVER;
    }

    void install(int index, CompiledCode code, TierPolicy policy) {
        if (byIndex == null) {
            byIndex = new CompiledCode[length];
            patience = policy.misses() << generation;
            startCounting();
        }
        code.belongTo(this);
        byIndex[index] = code;
        entry = index == 0 ? code : entry;
    }

    private void startCounting() {
        missesLeft = patience;
        countingSince = System.nanoTime();
    }

    /** Counts a failed guard, and returns whether the code that had it has been given up. */
    boolean missed(int versionOfCode) {
        if (versionOfCode < discardedAt) {
            return true;
        }
        if (versionOfCode == feedback.version() || generation == MAX_GENERATIONS || --missesLeft >= 0) {
            return false;
        }
        // New code starts cold in HotSpot, which is not worth it for a path that is seldom taken.
        long spell = System.nanoTime() - countingSince;
        if (patience > 0 && spell > patience * RARE_NANOS) {
            startCounting();
            return false;
        }
        generation++;
        pure = pure != null && pure.hasFailed() ? pure : null;
        discard();
        return true;
    }

    @Override
    public void forgetCaches() {
        feedback.forgetCaches();
        // Count afresh: code compiled before the caches have filled again would always call the slow handlers.
        Arrays.fill(arrivals, 0);
        generation = 0;
        pure = null;
        discard();
    }

    /** The code is compiled again at the next arrival. */
    private void discard() {
        byIndex = null;
        entry = CompiledCode.NONE;
        discardedAt = feedback.version();
    }
}
