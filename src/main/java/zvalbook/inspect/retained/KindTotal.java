package zvalbook.inspect.retained;

import java.util.Comparator;
import java.util.List;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;

/** Some blocks of one kind, and their own bytes with those of their storage and tables. */
public record KindTotal(BlockKind kind, int blocks, long bytes) {
    /** Adds up some nodes by kind, the most bytes first. The VM's own tables are left out. */
    public static List<KindTotal> of(WholeHeap heap, IntPredicate isIncluded) {
        int[] blocks = new int[heap.kinds().size()];
        long[] bytes = new long[blocks.length];
        for (int node = 0; node < heap.size(); node++) {
            if (heap.kind(node) != WholeHeap.NO_KIND && isIncluded.test(node)) {
                blocks[heap.kind(node)] += heap.isBlock(node) ? 1 : 0;
                bytes[heap.kind(node)] += heap.ownBytes(node);
            }
        }
        return IntStream.range(0, blocks.length)
                .filter(kind -> bytes[kind] > 0)
                .mapToObj(kind -> new KindTotal(heap.kinds().get(kind), blocks[kind], bytes[kind]))
                .sorted(Comparator.comparingLong(KindTotal::bytes).reversed().thenComparing(total -> total.kind()
                        .name()))
                .toList();
    }

    public static long bytesIn(List<KindTotal> totals) {
        return totals.stream().mapToLong(KindTotal::bytes).sum();
    }

    public static int blocksIn(List<KindTotal> totals) {
        return totals.stream().mapToInt(KindTotal::blocks).sum();
    }
}
