package zvalbook.inspect.whatif;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import zvalbook.heap.Edges.Kind;
import zvalbook.heap.PhpArray;
import zvalbook.heap.PhpObject;
import zvalbook.heap.PhpString;
import zvalbook.inspect.graph.HeapGraph;
import zvalbook.inspect.graph.IntList;
import zvalbook.inspect.graph.Routes;
import zvalbook.vm.runtime.classes.PhpClass;

/** Finds the {@link GarbageLoop}s. What hangs from several pieces is counted with one of them. */
final class LoopSearch {
    private final SimulatedHeap heap;
    private final HeapGraph graph;
    private final GarbageSearch garbage;
    private final StrongComponents components;
    private final Map<Set<Link>, Group> byShape = new HashMap<>();
    private final List<Group> groups = new ArrayList<>();

    /** By component: the group that it is counted with, from 1. */
    private final IntList groupOf = new IntList();

    private final BitSet reached = new BitSet();
    private final IntList via = new IntList();

    /** One kind of step. Loops with the same set of them are alike, wherever they start and whatever their keys. */
    private record Link(
            String holderClass, Kind kind, @Nullable PhpString name) {}

    private static final class Group {
        final int number;
        int start;
        IntList edges;
        int pieces;
        int blocks;
        long bytes;

        Group(int number) {
            this.number = number;
        }
    }

    /** Before anything is freed on paper. */
    LoopSearch(SimulatedHeap heap, GarbageSearch garbage) {
        this.heap = heap;
        this.garbage = garbage;
        graph = heap.graph();
        components = new StrongComponents(graph, garbage.nodes().filter(garbage::isGarbage), this::staysInGarbage);
        for (int component = components.count(); component >= 1; component--) {
            add(component);
        }
    }

    int shapes() {
        return groups.size();
    }

    /** Those with the most bytes. */
    List<GarbageLoop> largest(int limit, Routes routes) {
        return groups.stream()
                .sorted(Comparator.comparingLong((Group group) -> -group.bytes)
                        .thenComparingInt(group -> -group.number))
                .limit(limit)
                .map(group -> new GarbageLoop(
                        routes.sketch(group.start),
                        routes.from(group.start, group.edges),
                        group.pieces,
                        group.blocks,
                        group.bytes))
                .toList();
    }

    private boolean staysInGarbage(int edge) {
        return heap.isTraced(edge) && garbage.isGarbage(graph.target(edge));
    }

    /** All that leads to a component has been added before it. */
    private void add(int component) {
        int start = components
                .members(component)
                .reduce((best, node) -> rankAsStart(node) > rankAsStart(best) ? node : best)
                .orElseThrow();
        IntList loop = shortestLoop(start);
        if (loop != null) {
            Group group = byShape.computeIfAbsent(shapeOf(loop), shape -> newGroup());
            // The components come from the last that was met to the first.
            group.start = start;
            group.edges = loop;
            group.pieces++;
            groupOf.set(component, group.number);
        }
        if (groupOf.get(component) != 0) {
            components.members(component).forEach(node -> count(node, groups.get(groupOf.get(component) - 1)));
        }
    }

    private Group newGroup() {
        groups.add(new Group(groups.size() + 1));
        return groups.get(groups.size() - 1);
    }

    private void count(int node, Group group) {
        group.blocks += garbage.isTable(node) ? 0 : 1;
        group.bytes += graph.ownBytes(node);
        for (int edge = graph.firstEdge(node); edge < graph.endEdge(node); edge++) {
            int below = components.of(graph.target(edge));
            if (staysInGarbage(edge) && groupOf.get(below) == 0) {
                groupOf.set(below, group.number);
            }
        }
    }

    /** A loop reads best from an object with properties. */
    private int rankAsStart(int node) {
        if (graph.block(node) instanceof PhpObject object) {
            PhpClass type = PhpClass.of(object);
            return type.isBuiltin() && !type.displayName().equals("stdClass") ? 2 : 3;
        }
        return graph.block(node) instanceof PhpArray && !garbage.isTable(node) ? 1 : 0;
    }

    /** The edges of one, or null if the node is on none. */
    private @Nullable IntList shortestLoop(int start) {
        IntList queue = new IntList();
        queue.add(start);
        for (int head = 0; head < queue.size(); head++) {
            int node = queue.get(head);
            for (int edge = graph.firstEdge(node); edge < graph.endEdge(node); edge++) {
                int target = graph.target(edge);
                if (staysInGarbage(edge) && components.of(target) == components.of(start) && !reached.get(target)) {
                    reached.set(target);
                    via.set(target, edge);
                    queue.add(target);
                }
            }
            if (reached.get(start)) {
                return edgesBackTo(start);
            }
        }
        return null;
    }

    private IntList edgesBackTo(int start) {
        IntList backwards = new IntList();
        int node = start;
        do {
            backwards.add(via.get(node));
            node = graph.source(via.get(node));
        } while (node != start);
        return backwards.reversed();
    }

    private Set<Link> shapeOf(IntList loop) {
        Set<Link> shape = new HashSet<>();
        loop.stream().forEach(edge -> {
            int holder = graph.source(edge);
            boolean hasKey = graph.block(holder) instanceof PhpArray && !garbage.isTable(holder);
            shape.add(new Link(
                    graph.block(holder) instanceof PhpObject object
                            ? object.layout().displayName()
                            : "",
                    graph.kind(edge),
                    hasKey ? null : graph.name(edge)));
        });
        return shape;
    }
}
