package zvalbook.inspect.graph;

import java.util.function.IntPredicate;
import org.jspecify.annotations.Nullable;
import zvalbook.heap.Block;
import zvalbook.heap.Edges.Kind;
import zvalbook.inspect.graph.Route.Role;
import zvalbook.inspect.path.HeapPath;
import zvalbook.inspect.path.PathStep;
import zvalbook.inspect.snapshot.BlockNumbers;
import zvalbook.inspect.snapshot.ValueSketch;
import zvalbook.vm.runtime.objects.ThrowableObject;

/** Names the paths of a search. As in {@link ShortestPaths#via}, a negative edge stands for the start of a path. */
public final class Routes {
    /** A trace has a frame, which has arguments, of which one may be a reference. */
    private static final int TRACE_DEPTH = 4;

    private final HeapGraph graph;
    private final ShortestPaths paths;
    private final BlockNumbers numbers;
    private final EdgeLabels labels;

    public Routes(ShortestPaths paths, BlockNumbers numbers) {
        this.paths = paths;
        this.numbers = numbers;
        graph = paths.graph();
        labels = new EdgeLabels(graph);
    }

    /** A shortest route to a block, or null if the search has not come to it. */
    public @Nullable Route to(Block block) {
        return paths.reaches(block) ? to(graph.nodeOf(block)) : null;
    }

    /** Null for the VM itself. */
    public @Nullable Route to(int node) {
        return to(node, edge -> false);
    }

    /** The same with a wildcard, such as {@code [*]}, for each edge on the way that stands for its like siblings too. */
    public @Nullable Route to(int node, IntPredicate isOneOfMany) {
        return node == HeapGraph.ROOT ? null : along(paths.via(node), true, isOneOfMany);
    }

    /** Null for the VM itself. */
    public @Nullable ValueSketch sketch(int node) {
        return node == HeapGraph.ROOT ? null : ValueSketch.of(graph.heap(), numbers, graph.block(node));
    }

    /** The node itself, or the one whose table it is. */
    public int owner(int node) {
        return paths.isTable(node) ? graph.source(paths.via(node)) : node;
    }

    /** The route that ends in an edge. The key of a WeakMap's value goes by a route of its own, or else by its number. */
    public Route along(int last, boolean namingKeys) {
        return along(last, namingKeys, edge -> false);
    }

    private Route along(int last, boolean namingKeys, IntPredicate isOneOfMany) {
        IntList backwards = new IntList();
        int edge = last;
        for (; edge >= 0; edge = before(edge)) {
            backwards.add(edge);
        }
        return new RouteBuilder(labels, this::numbered, namingKeys ? this::partner : this::numbered, isOneOfMany)
                .build(~edge, backwards.reversed(), ~edge != HeapGraph.ROOT);
    }

    /** The route along any edges, from the number of the block that has the first. It need not be one of the search. */
    public Route from(int start, IntList edges) {
        return new RouteBuilder(labels, this::numbered, this::partner, edge -> false)
                .build(start, edges, !paths.reaches(graph.block(start)));
    }

    private HeapPath partner(int node) {
        return paths.reaches(graph.block(node)) ? along(paths.via(node), false).path() : numbered(node);
    }

    private HeapPath numbered(int node) {
        return HeapPath.of(new PathStep.Numbered(numbers.assign(graph.block(node))));
    }

    private int before(int edge) {
        return paths.via(graph.source(edge));
    }

    public Role role(int edge) {
        return switch (graph.kind(edge)) {
            case ELEMENT ->
                paths.isTable(graph.source(edge))
                        ? roleInTable(before(edge))
                        : isInTrace(edge) ? Role.TRACE : Role.ELEMENT;
            case KEY -> Role.KEY;
            case TARGET -> Role.REFERENCE;
            case PROPERTY -> Role.PROPERTY;
            case PROPERTY_TABLE -> Role.PROPERTY_TABLE;
            case VARIABLE -> labels.isGlobal(edge) ? Role.VARIABLE : Role.FRAME_VARIABLE;
            case TEMPORARY -> Role.TEMPORARY;
            case ARGUMENT -> Role.ARGUMENT;
            case THIS -> Role.THIS;
            case STATIC_PROPERTY -> Role.STATIC_PROPERTY;
            case CONSTANT -> Role.CONSTANT;
            case DEFAULT -> Role.DEFAULT;
            case LITERAL -> Role.LITERAL;
            case WEAK_MAP_VALUE -> Role.WEAK_MAP_VALUE;
            case STORED -> Role.STORED;
            case STATIC_TABLE, SYMBOL_TABLE, INTERNAL ->
                graph.source(edge) == HeapGraph.ROOT ? Role.ENGINE : Role.STATE;
        };
    }

    private Role roleInTable(int tableEdge) {
        boolean ofTheVm = graph.source(tableEdge) == HeapGraph.ROOT;
        return switch (graph.kind(tableEdge)) {
            case SYMBOL_TABLE -> ofTheVm && graph.frame(tableEdge) == null ? Role.VARIABLE : Role.FRAME_VARIABLE;
            case STATIC_TABLE -> ofTheVm ? Role.STATIC_VARIABLE : Role.CAPTURE;
            case PROPERTY_TABLE -> Role.PROPERTY;
            case DEFAULT -> Role.DEFAULT;
            case ARGUMENT -> Role.ARGUMENT;
            default -> ofTheVm ? Role.ENGINE : Role.STATE;
        };
    }

    private boolean isInTrace(int edge) {
        int above = before(edge);
        for (int level = 0; level < TRACE_DEPTH && (is(above, Kind.ELEMENT) || is(above, Kind.TARGET)); level++) {
            above = before(above);
        }
        return is(above, Kind.PROPERTY)
                && graph.block(graph.source(above)) instanceof ThrowableObject
                && graph.index(above) == ThrowableObject.TRACE;
    }

    private boolean is(int edge, Kind kind) {
        return edge >= 0 && graph.kind(edge) == kind;
    }
}
