package zvalbook.vm.jit;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;
import zvalbook.compiler.code.Instruction;
import zvalbook.heap.Value;
import zvalbook.vm.Engine;
import zvalbook.vm.TierPolicy;
import zvalbook.vm.opcodes.OpcodeHandler;
import zvalbook.vm.runtime.bind.Callback;
import zvalbook.vm.runtime.frames.Routine;

/** What is kept to run one function: its handlers, its feedback, how hot each place is, and the code that starts there. */
public final class RoutineCode implements Engine.RoutineState {
    /** Past this many, code stays as it is, so that a function whose types keep changing does not keep the compiler busy. */
    private static final int MAX_GENERATIONS = 12;

    /** Misses that lie further apart than this cost next to nothing. */
    private static final long RARE_NANOS = 100_000;

    /** A guard that fails less often than this still pays for itself. */
    private static final long DEFEAT_NANOS = 20_000;

    /**
     * Code that is not hot yet is watched for so many arrivals of each period, and for the last ones before it is
     * compiled.
     */
    private static final int WATCHED_ARRIVALS = 50;

    /** The period grows, since code that has waited long has been watched enough. */
    private static final int EARLY_ARRIVALS = 512;

    private static final int EARLY_PERIOD = 256;
    private static final int LATE_PERIOD = 1024;

    private static final int NEVER = -1;

    public final Feedback feedback;

    /** The code that starts at the first instruction. */
    CompiledCode entry = CompiledCode.NONE;

    @Nullable
    PureFunction pure;

    final Tier tier;
    private final Instruction[] instructions;
    private @Nullable OpcodeHandler @Nullable [] handlers;
    private final int[] arrivals;
    private CompiledCode @Nullable [] byIndex;
    private boolean isHot;
    private int generation;
    private int patience;
    private int missesLeft;
    private long countingSince;
    private int discardedAt;
    private int @Nullable [] defeats;
    private long defeatsSince;

    public RoutineCode(Tier tier, Instruction[] instructions) {
        this.tier = tier;
        this.instructions = instructions;
        feedback = new Feedback(instructions.length);
        arrivals = new int[instructions.length];
    }

    public static RoutineCode of(Routine routine) {
        return (RoutineCode) routine.compiled;
    }

    @Override
    public @Nullable Value callWithoutFrame(
            Callback callback, @Nullable Value first, long firstBits, @Nullable Value second, long secondBits) {
        return pure == null ? null : pure.call(callback, first, firstBits, second, secondBits);
    }

    /** See {@link OpcodeHandler#of}. Most functions of a library never run, so this waits until one does. */
    public @Nullable OpcodeHandler[] handlers() {
        if (handlers == null) {
            handlers = OpcodeHandler.of(instructions);
        }
        return handlers;
    }

    /** The code for a call from compiled code at some depth. */
    public CompiledCode entryAt(int depth) {
        return depth < CompiledCode.MAX_DEPTH ? entry : CompiledCode.NONE;
    }

    @Nullable
    CompiledCode at(int index) {
        return byIndex == null ? null : byIndex[index];
    }

    /** Counts an arrival, and returns whether the place is hot. */
    boolean arriveAt(int index) {
        if (arrivals[index] == NEVER) {
            return false;
        }
        int count = ++arrivals[index];
        int left = (isHot ? tier.policy.arrivals() : tier.threshold()) - count;
        feedback.watching = isHot || left < 2 * WATCHED_ARRIVALS || isSampled(count);
        return left <= 0;
    }

    /** Much code runs only once, as that of an included file does, so the first arrival is not watched. */
    private static boolean isSampled(int arrival) {
        return arrival > 1 && arrival % (arrival < EARLY_ARRIVALS ? EARLY_PERIOD : LATE_PERIOD) < WATCHED_ARRIVALS;
    }

    /** The compiler has failed at this place, and is not asked again. */
    void leaveToInterpreter(int index) {
        arrivals[index] = NEVER;
    }

    void install(int index, CompiledCode code, TierPolicy policy) {
        if (byIndex == null) {
            byIndex = new CompiledCode[instructions.length];
            patience = policy.misses() << generation;
            startCounting();
        }
        isHot = true;
        feedback.watching = true;
        code.belongTo(this);
        byIndex[index] = code;
        entry = index == 0 ? code : entry;
    }

    private void startCounting() {
        missesLeft = patience;
        countingSince = System.nanoTime();
    }

    /** Counts a failed guard of an instruction, and drops the code if that has happened too often. */
    void missed(int versionOfCode, int index) {
        if (versionOfCode < discardedAt || generation == MAX_GENERATIONS) {
            return;
        }
        if (versionOfCode == feedback.version()) {
            countDefeat(index);
        } else if (--missesLeft < 0) {
            // New code starts cold in HotSpot, which is not worth it for a path that is seldom taken.
            if (patience > 0 && System.nanoTime() - countingSince > patience * RARE_NANOS) {
                startCounting();
            } else {
                generation++;
                discard();
            }
        }
    }

    private void countDefeat(int index) {
        if (defeats == null) {
            defeats = new int[instructions.length];
            defeatsSince = System.nanoTime();
        }
        if (++defeats[index] == tier.policy.defeats()) {
            if (patience == 0 || System.nanoTime() - defeatsSince < defeats[index] * DEFEAT_NANOS) {
                // Those that are close behind go too, rather than cost a compilation each.
                for (int other = 0; other < defeats.length; other++) {
                    if (defeats[other] > defeats[index] / 8) {
                        feedback.defeat(other);
                    }
                }
            }
            defeats = null;
        }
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

    @Override
    public void forgetSoleFrame() {
        discard();
    }

    /** The code is compiled again at the next arrival. */
    private void discard() {
        byIndex = null;
        entry = CompiledCode.NONE;
        discardedAt = feedback.version();
    }
}
