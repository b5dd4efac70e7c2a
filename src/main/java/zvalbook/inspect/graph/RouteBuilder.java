package zvalbook.inspect.graph;

import java.util.BitSet;
import java.util.HashSet;
import java.util.Set;
import java.util.function.IntFunction;
import java.util.function.IntPredicate;
import org.jspecify.annotations.Nullable;
import zvalbook.heap.Edges.Kind;
import zvalbook.heap.PhpArray;
import zvalbook.heap.PhpObject;
import zvalbook.heap.PhpString;
import zvalbook.inspect.path.HeapPath;
import zvalbook.inspect.path.PathKey;
import zvalbook.inspect.path.PathStep;
import zvalbook.vm.runtime.frames.Frame;

/** Turns a chain of edges into one {@link Route}. A long one keeps its ends and its telling keys, and has gaps between. */
final class RouteBuilder {
    private static final int WHOLE_STEPS = 12;
    private static final int HEAD_STEPS = 5;
    private static final int TAIL_STEPS = 3;
    private static final int TELLING_STEPS = 4;
    private static final int NO_TABLE = -1;
    private static final String IN = " in ";

    private final HeapGraph graph;
    private final EdgeLabels labels;
    private final IntFunction<HeapPath> numbered;
    private final IntFunction<HeapPath> partners;
    private final IntPredicate isOneOfMany;

    // The edges that take a step, and for each the edge to the table of variables or properties that it is in.
    private final IntList steps = new IntList();
    private final IntList tables = new IntList();

    /** {@code numbered} gives a node's number as a path, and {@code partners} the path of a WeakMap or of its key. */
    RouteBuilder(
            EdgeLabels labels,
            IntFunction<HeapPath> numbered,
            IntFunction<HeapPath> partners,
            IntPredicate isOneOfMany) {
        this.labels = labels;
        this.numbered = numbered;
        this.partners = partners;
        this.isOneOfMany = isOneOfMany;
        graph = labels.graph();
    }

    Route build(int start, IntList edges, boolean startsInGarbage) {
        findSteps(edges);
        BitSet kept = chooseSteps();
        int lastLeftOut = kept.previousClearBit(steps.size() - 1);
        HeapPath path = start == HeapGraph.ROOT ? null : numbered.apply(start);
        int next = 0;
        for (int i = kept.nextSetBit(0); i >= 0; i = kept.nextSetBit(i + 1)) {
            if (i > next) {
                path = path.then(new PathStep.Gap(i - next));
                path = i - 1 == lastLeftOut
                        ? path.then(numbered.apply(holder(i)).last())
                        : path;
            }
            path = add(path, i);
            if (isOneOfMany.test(steps.get(i))) {
                path = new HeapPath(path.before(), path.last().generalized());
            }
            next = i + 1;
        }
        return new Route(path, steps.size() + (start == HeapGraph.ROOT ? 0 : 1), startsInGarbage);
    }

    /** A path goes through a reference, or a table of variables or properties, without naming it. */
    private void findSteps(IntList edges) {
        int table = NO_TABLE;
        for (int i = 0; i < edges.size(); i++) {
            int edge = edges.get(i);
            boolean leadsToEntry = i + 1 < edges.size() && graph.kind(edges.get(i + 1)) == Kind.ELEMENT;
            if (leadsToEntry && (labels.isTableOfVariables(edge) || graph.kind(edge) == Kind.PROPERTY_TABLE)) {
                table = edge;
            } else if (graph.kind(edge) != Kind.TARGET) {
                steps.add(edge);
                tables.add(table);
                table = NO_TABLE;
            }
        }
    }

    /** In the middle, a name tells something the first time that it comes, and a string key more than a property. */
    private BitSet chooseSteps() {
        int count = steps.size();
        BitSet kept = new BitSet();
        kept.set(0, count <= WHOLE_STEPS ? count : HEAD_STEPS);
        kept.set(Math.max(0, count - TAIL_STEPS), count);
        Set<PhpString> shown = new HashSet<>();
        kept.stream().forEach(i -> shown.add(graph.name(steps.get(i))));
        int room = TELLING_STEPS;
        for (boolean wantsKey : new boolean[] {true, false}) {
            for (int i = HEAD_STEPS; i < count - TAIL_STEPS && room > 0; i++) {
                PhpString name = graph.name(steps.get(i));
                if ((wantsKey ? isElement(i) : isProperty(i)) && name != null && shown.add(name)) {
                    kept.set(i);
                    room--;
                }
            }
        }
        return kept;
    }

    private boolean isElement(int step) {
        return graph.kind(steps.get(step)) == Kind.ELEMENT && tables.get(step) == NO_TABLE;
    }

    private boolean isProperty(int step) {
        return graph.kind(firstEdge(step)) == (tables.get(step) == NO_TABLE ? Kind.PROPERTY : Kind.PROPERTY_TABLE);
    }

    private int firstEdge(int step) {
        return tables.get(step) == NO_TABLE ? steps.get(step) : tables.get(step);
    }

    private int holder(int step) {
        return graph.source(firstEdge(step));
    }

    private HeapPath add(@Nullable HeapPath path, int step) {
        int edge = steps.get(step);
        if (path == null) {
            return root(edge, firstEdge(step));
        }
        if (isProperty(step)) {
            PhpObject object = (PhpObject) graph.block(holder(step));
            String name = graph.name(edge) == null
                    ? Long.toString(graph.index(edge))
                    : graph.name(edge).toString();
            return path.then(new PathStep.Property(TableKeys.ofProperty(object, name)));
        }
        if (isElement(step)) {
            return path.then(
                    graph.name(edge) == null ? new PathStep.Index(graph.index(edge)) : new PathStep.Element(key(edge)));
        }
        if (graph.hold(edge) == Hold.KEYED_VALUE) {
            return partners.apply(graph.partner(edge)).then(new PathStep.WeakValue(path));
        }
        return switch (graph.kind(edge)) {
            case KEY -> path.then(new PathStep.KeyString(key(edge)));
            case WEAK_MAP_VALUE -> path.then(new PathStep.WeakValue(partners.apply(graph.partner(edge))));
            default -> path.inner(labels.of(edge, firstEdge(step)));
        };
    }

    private HeapPath root(int edge, int first) {
        if (labels.isGlobal(first) || (labels.isTableOfGlobals(first) && edge != first)) {
            PathKey name = graph.name(edge) == null
                    ? PathKey.of(Long.toString(graph.index(edge)))
                    : TableKeys.of(graph.vm().globals(), graph.name(edge));
            return HeapPath.of(new PathStep.Variable(SelectedFrame.scopeOfGlobals(graph.vm()), name));
        }
        String label = labels.of(edge, first);
        Frame call = graph.frame(first);
        if (call != null) {
            return HeapPath.named(labels.ofCall(call)).inner(label);
        }
        int in = label.indexOf(IN);
        return in < 0
                ? HeapPath.named(label)
                : HeapPath.named(label.substring(in + IN.length())).inner(label.substring(0, in));
    }

    private PathKey key(int edge) {
        return graph.block(graph.source(edge)) instanceof PhpArray array
                ? TableKeys.of(array, graph.name(edge))
                : PathKey.of(graph.name(edge).toString());
    }
}
