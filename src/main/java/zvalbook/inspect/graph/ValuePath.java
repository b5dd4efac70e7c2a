package zvalbook.inspect.graph;

import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import zvalbook.heap.Block;
import zvalbook.heap.Container;
import zvalbook.heap.Edges.Kind;
import zvalbook.heap.PhpInt;
import zvalbook.heap.Value;
import zvalbook.inspect.path.HeapPath;
import zvalbook.inspect.path.PathParser;
import zvalbook.inspect.path.PathStep;
import zvalbook.inspect.snapshot.BlockNumbers;
import zvalbook.vm.Vm;
import zvalbook.vm.runtime.frames.Frame;

/** Follows a path in Latin-1, such as {@code $a['k']->p} or {@code #28}, by reading slots alone. {@link PathParser} has the grammar. */
public final class ValuePath {
    /** A PHP identifier, whether the text around it is decoded or in Latin-1. */
    public static final String NAME = "[A-Za-z_\\x{80}-\\x{10ffff}][\\w\\x{80}-\\x{10ffff}]*+";

    private ValuePath() {}

    /** For a path that is made from PHP code, and so has no block's number. A magic's argument may have one. */
    public static @Nullable Value resolve(Vm vm, String path) {
        return resolve(vm, new BlockNumbers(), path);
    }

    /** The borrowed value at the end of a path, or null if there is none. */
    public static @Nullable Value resolve(Vm vm, BlockNumbers numbers, String path) {
        Stop end = end(vm, numbers, path);
        return end == null ? null : end.value();
    }

    public static @Nullable Stop end(Vm vm, BlockNumbers numbers, String path) {
        return PathParser.parse(path).map(new PathWalk(vm, numbers)::end).orElse(null);
    }

    /** The zvals that a path passes through, from its start on, as far as they exist. */
    public static List<Stop> stops(Vm vm, BlockNumbers numbers, String path) {
        return PathParser.parse(path).map(new PathWalk(vm, numbers)::stops).orElse(List.of());
    }

    /** The ends of a path that may have wildcards, such as {@code $log->buffer[*]->order}. */
    public static List<Stop> matches(Vm vm, BlockNumbers numbers, String path) {
        return PathParser.parse(path).map(new PathWalk(vm, numbers)::matches).orElse(List.of());
    }

    /** For a path that leads to no zval: why it cannot be called unset. Empty if it can. */
    public static Optional<String> obstacleOn(Vm vm, BlockNumbers numbers, String path) {
        return PathParser.parse(path).map(new PathWalk(vm, numbers)::obstacleOn);
    }

    /** The paths that exist beside the first step of a path that leads nowhere; failing any, the path up to that step. */
    public static List<HeapPath> alternativesTo(Vm vm, BlockNumbers numbers, String path) {
        return PathParser.parse(path)
                .map(new PathChoices(vm, numbers)::alternativesTo)
                .orElse(List.of());
    }

    /**
     * One zval on a path.
     *
     * @param way the path up to here
     * @param holder the array, table or object that has the zval under a key; null for all else
     * @param key its key in an array or a table, or its mangled name in an object
     * @param frame the running frame that has the zval in a slot
     * @param listed where its holder lists it, if it has no key
     */
    public record Stop(
            HeapPath way,
            @Nullable Container holder,
            Value key,
            Value value,
            @Nullable Frame frame,
            @Nullable Listed listed) {
        public String path() {
            return way.toString();
        }

        /** Whether the path is a block's number, which stands for no one of its holders. */
        public boolean isWholeBlock() {
            return way.last() instanceof PathStep.Numbered;
        }

        /** Not for a block by its number, nor for what is held by a bare pointer: a key or a table. */
        public boolean isZval() {
            return listed == null ? !isWholeBlock() && !(way.last() instanceof PathStep.KeyString) : listed.isZval();
        }

        /** Whether an edge is the count that this zval holds. */
        public boolean isEdge(HeapGraph graph, int edge) {
            if (graph.block(graph.target(edge)) != value || isWholeBlock()) {
                return false;
            }
            if (listed != null) {
                return graph.block(graph.source(edge)) == listed.source() && listed.equals(Listed.of(graph, edge));
            }
            if (graph.block(graph.source(edge)) != holder) {
                return false;
            }
            Kind kind = graph.kind(edge);
            if (frame != null) {
                boolean sameZval = kind == Kind.THIS
                        ? key.toString().equals("this")
                        : kind == Kind.VARIABLE && key.equals(graph.name(edge));
                return sameZval && (holder != null || graph.frame(edge) == frame);
            }
            boolean sameKey = key instanceof PhpInt index
                    ? graph.name(edge) == null && graph.index(edge) == index.value()
                    : key.equals(graph.name(edge));
            return sameKey
                    && switch (kind) {
                        case ELEMENT, PROPERTY, STATIC_PROPERTY, CONSTANT -> true;
                        default -> false;
                    };
        }
    }

    /**
     * An edge, in a form that holds for every graph of the same moment.
     *
     * @param source null for the VM
     * @param position among the edges of the source
     */
    public record Listed(@Nullable Block source, int position, boolean isZval) {
        static Listed of(HeapGraph graph, int edge) {
            int first = graph.edges(graph.source(edge)).findFirst().orElseThrow();
            boolean isPointer = graph.hold(edge) == Hold.TABLE || graph.kind(edge) == Kind.KEY;
            return new Listed(graph.block(graph.source(edge)), edge - first, !isPointer);
        }
    }
}
