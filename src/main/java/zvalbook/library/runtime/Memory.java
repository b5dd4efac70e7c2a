package zvalbook.library.runtime;

import java.util.List;
import zvalbook.heap.CycleCollector;
import zvalbook.heap.Heap;
import zvalbook.heap.PhpArray;
import zvalbook.heap.PhpFloat;
import zvalbook.heap.PhpInt;
import zvalbook.heap.Tag;
import zvalbook.library.support.Fields;
import zvalbook.profile.Behaviour;
import zvalbook.vm.runtime.bind.Builtin;
import zvalbook.vm.runtime.bind.Call;

/** The allocator's figures and the controls of the cycle collector. */
final class Memory {
    private static final List<String> CLOCKS =
            List.of("application_time", "collector_time", "destructor_time", "free_time");

    private Memory() {}

    @Builtin("memory_get_usage(bool $real_usage = false): int")
    static long usage(Heap heap, boolean real) {
        return real ? heap.allocator().realUsed() : heap.allocator().used();
    }

    @Builtin("memory_get_peak_usage(bool $real_usage = false): int")
    static long peakUsage(Heap heap, boolean real) {
        return real ? heap.allocator().realPeak() : heap.allocator().peak();
    }

    @Builtin("memory_reset_peak_usage(): void")
    static void resetPeakUsage(Heap heap) {
        heap.allocator().resetPeak();
    }

    @Builtin("gc_mem_caches(): int")
    static long releaseCaches(Heap heap) {
        return heap.allocator().releaseEmptyRuns();
    }

    @Builtin("gc_collect_cycles(): int")
    static long collectCycles(Heap heap) {
        return heap.collector().collect();
    }

    @Builtin("gc_enabled(): bool")
    static boolean isEnabled(Heap heap) {
        return heap.collector().isEnabled();
    }

    @Builtin("gc_enable(): void")
    static void enable(Call call) {
        Directive.ENABLE_GC.set(call, "1");
    }

    @Builtin("gc_disable(): void")
    static void disable(Call call) {
        Directive.ENABLE_GC.set(call, "0");
    }

    /** The clocks stand at zero, so that a notebook which prints the status is the same on every run. */
    @Builtin("gc_status(): array")
    static PhpArray status(Heap heap) {
        CycleCollector collector = heap.collector();
        if (heap.profile().has(Behaviour.SHORT_COLLECTOR_STATUS)) {
            return shortStatus(heap, collector);
        }
        PhpArray status = heap.newHashedArray(16);
        Fields.put(heap, status, "running", Tag.of(collector.isRunning()));
        Fields.put(heap, status, "protected", Tag.FALSE);
        Fields.put(heap, status, "full", Tag.FALSE);
        Fields.put(heap, status, "runs", PhpInt.of(collector.runs()));
        Fields.put(heap, status, "collected", PhpInt.of(collector.collected()));
        Fields.put(heap, status, "threshold", PhpInt.of(collector.threshold()));
        Fields.put(heap, status, "buffer_size", PhpInt.of(collector.bufferSize()));
        Fields.put(heap, status, "roots", PhpInt.of(collector.rootCount()));
        for (String clock : CLOCKS) {
            Fields.put(heap, status, clock, PhpFloat.of(0));
        }
        return status;
    }

    private static PhpArray shortStatus(Heap heap, CycleCollector collector) {
        PhpArray status = heap.newArray(0);
        Fields.put(heap, status, "runs", PhpInt.of(collector.runs()));
        Fields.put(heap, status, "collected", PhpInt.of(collector.collected()));
        Fields.put(heap, status, "threshold", PhpInt.of(collector.threshold()));
        Fields.put(heap, status, "roots", PhpInt.of(collector.rootCount()));
        return status;
    }
}
