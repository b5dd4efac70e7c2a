package zvalbook.inspect.retained;

import java.util.Arrays;
import zvalbook.heap.Edges.Kind;
import zvalbook.heap.PhpObject;
import zvalbook.heap.Type;
import zvalbook.inspect.graph.HeapGraph;
import zvalbook.vm.runtime.classes.PhpClass;

/**
 * What each trial of some {@link Releases} would free once the collector had run, beyond the garbage that there is already.
 * Destructors are taken to change nothing, and compiled code is left out.
 */
public final class Losses {
    private final Retention retention;
    private final WholeHeap heap;
    private final HeapGraph graph;
    private final Releases releases;
    private final Survival survival;
    private final long[] bytes = new long[Releases.MAX_TRIALS];

    Losses(Retention retention, Releases releases, Survival survival) {
        this.retention = retention;
        this.releases = releases;
        this.survival = survival;
        heap = retention.heap();
        graph = heap.graph();
        for (int node = 0; node < heap.size(); node++) {
            add(freeing(node), heap.ownBytes(node));
            if (!heap.isCut() && heap.isOfType(node, Type.REFERENCE) && graph.storageBytes(node) > 0) {
                addTypeList(node);
            }
        }
        keepSpareTables();
    }

    /** By how much memory_get_usage() would drop. */
    public long bytes(int trial) {
        return bytes[trial];
    }

    public boolean frees(int trial, int node) {
        return (freeing(node) >>> trial & 1) != 0;
    }

    private long freeing(int node) {
        return retention.isLive(node) ? ~survival.of(node) : 0;
    }

    private void add(long trials, long amount) {
        for (long rest = trials; rest != 0; rest &= rest - 1) {
            bytes[Long.numberOfTrailingZeros(rest)] += amount;
        }
    }

    /** A reference that lives on still loses its list of the typed properties that hold it, with the last of those. */
    private void addTypeList(int ref) {
        IncomingEdges incoming = retention.incoming();
        boolean isListed = false;
        long listed = 0;
        for (int i = incoming.first(ref); i < incoming.end(ref); i++) {
            int edge = incoming.edge(i);
            if (isTypedProperty(edge)) {
                isListed = true;
                listed |= survival.of(graph.source(edge)) & ~releases.cutting(edge);
            }
        }
        add(isListed ? survival.of(ref) & ~listed : 0, graph.storageBytes(ref));
    }

    private boolean isTypedProperty(int edge) {
        return graph.kind(edge) == Kind.STATIC_PROPERTY
                || (graph.kind(edge) == Kind.PROPERTY
                        && graph.block(graph.source(edge)) instanceof PhpObject object
                        && PhpClass.of(object).typeOfSlot((int) graph.index(edge)) != null);
    }

    /** As in zend_clean_and_cache_symbol_table, the first tables of variables that frames give up are kept for others. */
    private void keepSpareTables() {
        int[] room = new int[Releases.MAX_TRIALS];
        Arrays.fill(room, retention.vm().symbolTables().roomForSpares());
        heap.tableEdges().stream()
                .filter(edge -> graph.kind(edge) == Kind.SYMBOL_TABLE)
                .map(graph::target)
                .forEach(table -> {
                    for (int trial = 0; trial < room.length; trial++) {
                        if (frees(trial, table) && room[trial]-- > 0) {
                            bytes[trial] -= heap.ownBytes(table);
                        }
                    }
                });
    }
}
