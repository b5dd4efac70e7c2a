package zvalbook.inspect.retained;

import java.util.BitSet;
import java.util.List;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import zvalbook.heap.Block;
import zvalbook.inspect.graph.HeapGraph;
import zvalbook.inspect.graph.Hold;
import zvalbook.inspect.graph.IntList;

/**
 * The live blocks by class and kind: all of them, or those that some values lead to.
 *
 * @param retained for each of the first kinds, what releasing all its blocks here would free
 * @param keptAlone what releasing those values would free
 * @param garbage of the whole heap; empty below some values
 * @param used memory_get_usage()
 * @param code the part of that which is an estimate of compiled code
 */
public record HeapCensus(
        List<KindTotal> kinds,
        List<Long> retained,
        long keptAlone,
        List<KindTotal> garbage,
        long used,
        long code,
        boolean complete) {
    private static final int MAX_KINDS = 60;

    public HeapCensus {
        kinds = List.copyOf(kinds);
        retained = List.copyOf(retained);
        garbage = List.copyOf(garbage);
    }

    /** Without values, of the whole heap. */
    public static HeapCensus of(Retention retention, List<Block> values) {
        WholeHeap heap = retention.heap();
        HeapGraph graph = heap.graph();
        Releases releases = new Releases(heap);
        IntPredicate isCounted = retention::isLive;
        if (!values.isEmpty()) {
            isCounted = reachedFrom(values, heap)::get;
            values.forEach(value -> releases.release(MAX_KINDS, retention.valueOf(value)));
        }
        List<KindTotal> kinds = KindTotal.of(heap, isCounted);
        List<BlockKind> shown =
                kinds.stream().limit(MAX_KINDS).map(KindTotal::kind).toList();
        int[] trials = IntStream.range(0, heap.kinds().size())
                .map(kind -> shown.indexOf(heap.kinds().get(kind)))
                .toArray();
        for (int node = 0; node < heap.size(); node++) {
            if (heap.isBlock(node) && trials[heap.kind(node)] >= 0 && isCounted.test(node)) {
                releases.release(trials[heap.kind(node)], node);
            }
        }
        Losses losses = retention.lossesOf(releases);
        return new HeapCensus(
                kinds,
                IntStream.range(0, shown.size()).mapToObj(losses::bytes).toList(),
                losses.bytes(MAX_KINDS),
                values.isEmpty() ? retention.garbage() : List.of(),
                graph.heap().allocator().used(),
                graph.heap().code().bytes(),
                !heap.isCut());
    }

    /** A WeakMap leads to its values, and a key does not. */
    private static BitSet reachedFrom(List<Block> values, WholeHeap heap) {
        HeapGraph graph = heap.graph();
        BitSet reached = new BitSet();
        IntList stack = new IntList();
        values.forEach(value -> reached.set(graph.nodeOf(value)));
        reached.stream().forEach(stack::add);
        while (stack.size() > 0) {
            heap.progress().step();
            int node = stack.removeLast();
            for (int edge = heap.firstEdge(node); edge < heap.endEdge(node); edge++) {
                Hold hold = graph.hold(edge);
                boolean leads = hold != Hold.WEAK_POINTER && hold != Hold.KEYED_VALUE && !heap.isRepeated(edge);
                if (leads && !reached.get(graph.target(edge))) {
                    reached.set(graph.target(edge));
                    stack.add(graph.target(edge));
                }
            }
        }
        return reached;
    }
}
