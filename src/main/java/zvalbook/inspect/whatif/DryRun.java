package zvalbook.inspect.whatif;

import java.util.List;
import org.jspecify.annotations.Nullable;
import zvalbook.inspect.graph.Route;
import zvalbook.inspect.snapshot.BlockNumbers;
import zvalbook.inspect.snapshot.ValueSketch;
import zvalbook.vm.Vm;

/**
 * What gc_collect_cycles() would do now.
 *
 * @param roots the first of the possible roots
 * @param loops of the {@code loopShapes} kinds of loop in the garbage, those that keep the most
 * @param marks some of the arrays, objects and references below the roots
 * @param result what it would return
 * @param tablesBuilt the live objects that it would give a property table, of those that were walked
 * @param stranded the objects that nothing alive leads to, and no possible root either
 */
public record DryRun(
        Status status,
        List<Root> roots,
        List<GarbageLoop> loops,
        int loopShapes,
        List<Mark> marks,
        Phases phases,
        int result,
        Freed freed,
        int tablesBuilt,
        int stranded) {
    public DryRun {
        roots = List.copyOf(roots);
        loops = List.copyOf(loops);
        marks = List.copyOf(marks);
    }

    /** As gc_status() and gc_enabled() have it. */
    public record Status(int roots, int threshold, boolean enabled, int runs, long collected) {}

    /**
     * One possible root.
     *
     * @param route a shortest one from something alive, if there is one
     */
    public record Root(
            ValueSketch block, boolean isGarbage, @Nullable Route route) {}

    /** One block, with its count after trial deletion and after the restoration of what is alive. */
    public record Mark(ValueSketch block, int afterGrey, int afterScan, Outcome outcome) {}

    /** How the first pass ends for a block. */
    public enum Outcome {
        STAYS,
        FREED,
        /** It is garbage, but waits until the destructors have run. */
        SPARED
    }

    /**
     * The blocks of each colour, and what the destructors come to.
     *
     * @param destructed the objects in the garbage that have a destructor to run, generators included
     * @param onePass whether what the destructors could reach waits for the next run
     * @param aliveLeftOut whether the living blocks below the roots were too many to be walked
     */
    public record Phases(int black, int white, int destructed, boolean onePass, boolean aliveLeftOut) {}

    public static DryRun of(Vm vm, BlockNumbers numbers) {
        return new SimulatedCollection(vm, numbers).run();
    }
}
