package zvalbook.inspect.retained;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import zvalbook.heap.Block;
import zvalbook.heap.Container;
import zvalbook.heap.Edges.Kind;
import zvalbook.heap.PhpInt;
import zvalbook.heap.Value;
import zvalbook.inspect.graph.HeapGraph;
import zvalbook.inspect.graph.IntList;
import zvalbook.inspect.graph.ValuePath.Stop;
import zvalbook.inspect.snapshot.BlockNumbers;
import zvalbook.inspect.whatif.Freed;

/**
 * What would go if several holders let go together.
 *
 * @param together once the collector has run
 * @param atOnce the part of that which counts that reach zero would free
 * @param alone the same as {@code together} for each path by itself
 */
public record JointRelease(
        long together,
        Freed atOnce,
        List<Long> alone,
        List<KindTotal> kinds,
        SharedBlocks stillHeld,
        boolean complete) {
    public static final int MAX_PATHS = Releases.MAX_TRIALS - 1;

    public JointRelease {
        alone = List.copyOf(alone);
        kinds = List.copyOf(kinds);
    }

    /** Each path comes as the zvals that it stands for. A block's number stands for all its holders. */
    public static JointRelease of(Retention retention, BlockNumbers numbers, List<List<Stop>> paths) {
        WholeHeap heap = retention.heap();
        Releases releases = new Releases(heap);
        IntList all = new IntList();
        for (int path = 0; path < paths.size(); path++) {
            int trial = path + 1;
            edgesOf(retention, paths.get(path)).forEach(edge -> {
                all.add(edge);
                releases.cut(0, edge).cut(trial, edge);
                releases.cut(0, heap.twinOf(edge)).cut(trial, heap.twinOf(edge));
            });
        }
        Losses losses = retention.lossesOf(releases);
        return new JointRelease(
                losses.bytes(0),
                Freed.byCutting(heap.graph(), all.stream().flatMap(edge -> IntStream.of(edge, heap.twinOf(edge)))),
                IntStream.rangeClosed(1, paths.size()).mapToObj(losses::bytes).toList(),
                KindTotal.of(heap, node -> losses.frees(0, node)),
                SharedBlocks.after(new Grouping(retention, numbers), releases, losses),
                !heap.isCut());
    }

    /** The counts that some zvals hold, and those on their keys. A wildcard may stand for millions, so none is searched for alone. */
    private static IntStream edgesOf(Retention retention, List<Stop> zvals) {
        HeapGraph graph = retention.graph();
        IntList edges = new IntList();
        IdentityHashMap<Container, Set<Value>> keys = new IdentityHashMap<>();
        List<Container> holders = new ArrayList<>();
        for (Stop zval : zvals) {
            if (zval.listed() != null) {
                Block source = zval.listed().source();
                int edge = graph.firstEdge(source == null ? HeapGraph.ROOT : graph.nodeOf(source))
                        + zval.listed().position();
                edges.add(edge);
            } else if (zval.holder() != null && zval.frame() == null) {
                if (keys.putIfAbsent(zval.holder(), new HashSet<>()) == null) {
                    holders.add(zval.holder());
                }
                keys.get(zval.holder()).add(zval.key());
            } else if (zval.value().isCounted()) {
                retention
                        .incoming()
                        .of(graph.nodeOf((Block) zval.value()))
                        .filter(edge -> zval.isWholeBlock() || zval.isEdge(graph, edge))
                        .forEach(edges::add);
            }
        }
        for (Container holder : holders) {
            graph.edges(graph.nodeOf(holder))
                    .filter(edge -> hasKey(graph, edge, keys.get(holder)))
                    .forEach(edges::add);
        }
        return edges.stream().filter(edge -> edge < retention.heap().edgeCount());
    }

    private static boolean hasKey(HeapGraph graph, int edge, Set<Value> keys) {
        Kind kind = graph.kind(edge);
        return (kind == Kind.ELEMENT || kind == Kind.KEY || kind == Kind.PROPERTY)
                && keys.contains(graph.name(edge) == null ? PhpInt.of(graph.index(edge)) : graph.name(edge));
    }
}
