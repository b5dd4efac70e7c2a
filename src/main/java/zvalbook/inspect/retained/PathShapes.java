package zvalbook.inspect.retained;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import zvalbook.heap.PhpArray;
import zvalbook.heap.PhpString;
import zvalbook.heap.Type;
import zvalbook.inspect.graph.HeapGraph;
import zvalbook.inspect.graph.IntList;
import zvalbook.inspect.graph.ShortestPaths;
import zvalbook.vm.runtime.frames.Frame;

/**
 * Gives one number to all paths that differ only in their indexes, or in how often they go round a recursive structure:
 * {@code $a[0]->next} has the shape of {@code $a[7]->next->next}.
 */
final class PathShapes {
    private static final int UNKNOWN = 0;
    private static final int FROM_NOWHERE = 1;

    /** An array with more keys than this is a collection, whatever they are. */
    private static final int MAX_FIELDS = 32;

    /** Longer paths have the shape of their beginning. */
    private static final int MAX_DEPTH = 32;

    private record Shape(int before, @Nullable Object label, int kind, int depth) {}

    private record Local(Object routine, @Nullable PhpString name) {}

    private final WholeHeap heap;
    private final HeapGraph graph;
    private final ShortestPaths paths;
    private final List<Shape> shapes = new ArrayList<>();
    private final Map<Shape, Integer> numbers = new HashMap<>();
    private final IntList byNode = new IntList();
    private final IntList climb = new IntList();

    PathShapes(WholeHeap heap, ShortestPaths paths) {
        this.heap = heap;
        this.paths = paths;
        graph = heap.graph();
        while (shapes.size() <= FROM_NOWHERE) {
            shapes.add(new Shape(UNKNOWN, null, WholeHeap.NO_KIND, 0));
        }
    }

    /** The shape of a shortest path to an edge's source, followed by the edge. */
    int through(int edge) {
        return extend(to(graph.source(edge)), edge);
    }

    /** What tells an edge from its like: a property's name, say. Null for an element of a collection. */
    @Nullable
    Object labelOf(int edge) {
        int source = graph.source(edge);
        if (heap.kind(source) == WholeHeap.NO_KIND && !graph.isCode(source)) {
            // Each root is one of a kind, except that the calls of one function have the same variables.
            Frame frame = graph.frame(edge);
            return frame == null ? (Object) edge : new Local(frame.routine, graph.name(edge));
        }
        PhpString name = graph.name(edge);
        if (name != null && graph.block(source) instanceof PhpArray array) {
            boolean isField = array.count() <= MAX_FIELDS && (heap.isTable(source) || !name.isCounted());
            return isField ? name : null;
        }
        return name;
    }

    private int to(int node) {
        int at = node;
        while (byNode.get(at) == UNKNOWN && hasPath(at)) {
            climb.add(at);
            at = graph.source(paths.via(at));
        }
        int shape = Math.max(FROM_NOWHERE, byNode.get(at));
        while (climb.size() > 0) {
            at = climb.removeLast();
            shape = extend(shape, paths.via(at));
            byNode.set(at, shape);
        }
        return shape;
    }

    private boolean hasPath(int node) {
        return node < heap.size()
                && graph.block(node) != null
                && paths.reaches(graph.block(node))
                && paths.via(node) >= 0;
    }

    private int extend(int before, int edge) {
        heap.progress().step();
        int depth = shapes.get(before).depth();
        if (depth == MAX_DEPTH) {
            return before;
        }
        int target = graph.target(edge);
        Shape shape = new Shape(before, labelOf(edge), heap.kind(target), depth + 1);
        Integer number = numbers.get(shape);
        if (number == null) {
            number = heap.isOfType(target, Type.OBJECT) ? sameStepIn(before, shape) : UNKNOWN;
            if (number == UNKNOWN) {
                number = shapes.size();
                shapes.add(shape);
            }
            numbers.put(shape, number);
        }
        return number;
    }

    /** The beginning of a shape that already ends in the same step from the same kind of block, if there is one. */
    private int sameStepIn(int shape, Shape step) {
        int holder = shapes.get(step.before()).kind();
        for (int at = shape; at > FROM_NOWHERE; at = shapes.get(at).before()) {
            Shape earlier = shapes.get(at);
            if (earlier.kind() == step.kind()
                    && Objects.equals(earlier.label(), step.label())
                    && shapes.get(earlier.before()).kind() == holder) {
                return at;
            }
        }
        return UNKNOWN;
    }
}
