package zvalbook.inspect.graph;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.ObjIntConsumer;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import zvalbook.heap.Edges.Kind;
import zvalbook.inspect.path.Labels;
import zvalbook.inspect.snapshot.HiddenState;
import zvalbook.vm.Vm;
import zvalbook.vm.runtime.frames.Frame;

/**
 * The labels of the edges that no PHP expression follows, each of them unique within its holder: a block, a running call
 * or the VM. Paths are printed and read with these same labels.
 */
final class EdgeLabels {
    private final HeapGraph graph;
    private final Map<Holder, Map<Integer, String>> byHolder = new HashMap<>();
    private final Map<Frame, String> calls = new HashMap<>();

    /** A node; or the VM's, with one of its calls. */
    private record Holder(int node, @Nullable Frame call) {}

    EdgeLabels(HeapGraph graph) {
        this.graph = graph;
    }

    HeapGraph graph() {
        return graph;
    }

    /** {@code first} is the edge to the table of variables that has this one, or else this one again. */
    String of(int edge, int first) {
        return graph.kind(edge) == Kind.STORED
                ? HiddenState.labelOf(Kind.STORED, graph.name(edge), graph.index(edge))
                : labelsIn(graph.source(first), graph.frame(first)).get(edge);
    }

    /** By edge, and without those that {@link HiddenState#isIndexed have an index}. */
    Map<Integer, String> labelsIn(int node, @Nullable Frame call) {
        return byHolder.computeIfAbsent(new Holder(node, call), this::label);
    }

    private Map<Integer, String> label(Holder holder) {
        Map<Integer, String> labels = new LinkedHashMap<>();
        Labels namesakes = new Labels();
        Map<String, List<Vm.Static>> statics = new HashMap<>();
        if (holder.node() == HeapGraph.ROOT && holder.call() == null) {
            // A static has the label of its row in the table, and all other namesakes come after those.
            for (Vm.Static row : Statics.of(graph.vm())) {
                String label = Labels.withoutOrdinal(row.label());
                statics.computeIfAbsent(label, unused -> new ArrayList<>()).add(row);
                namesakes.unique(label);
            }
        }
        ObjIntConsumer<String> add = (label, edge) -> {
            String ofRow = takeRow(statics.getOrDefault(label, List.of()), edge);
            labels.put(edge, ofRow == null ? namesakes.unique(label) : ofRow);
        };
        graph.edges(holder.node())
                .filter(edge -> graph.frame(edge) == holder.call() && needsLabel(edge))
                .forEach(edge -> addLabels(edge, add));
        return labels;
    }

    private @Nullable String takeRow(List<Vm.Static> rows, int edge) {
        for (int i = 0; i < rows.size(); i++) {
            if (rows.get(i).value() == graph.block(graph.target(edge))) {
                return rows.remove(i).label();
            }
        }
        return null;
    }

    private boolean needsLabel(int edge) {
        Kind kind = graph.kind(edge);
        return (graph.hold(edge) == Hold.COUNT || graph.hold(edge) == Hold.TABLE)
                && !HiddenState.isIndexed(kind)
                && kind != Kind.PROPERTY
                && kind != Kind.KEY
                && kind != Kind.TARGET;
    }

    private void addLabels(int edge, ObjIntConsumer<String> add) {
        Kind kind = graph.kind(edge);
        if (graph.hold(edge) != Hold.TABLE) {
            add.accept(HiddenState.labelOf(kind, graph.name(edge), graph.index(edge)), edge);
            return;
        }
        boolean ofFunction = kind == Kind.STATIC_TABLE && graph.source(edge) == HeapGraph.ROOT;
        add.accept(
                HiddenState.labelOfTable(kind, graph.name(edge)) + (ofFunction ? " of " + graph.name(edge) : ""), edge);
        if (isTableOfVariables(edge) && !isTableOfGlobals(edge)) {
            String scope = (kind == Kind.DEFAULT ? "default of " : "")
                    + (ofFunction || kind == Kind.DEFAULT ? graph.name(edge) + "::$" : "$");
            elementsOf(edge).forEach(variable -> add.accept(scope + nameOf(variable), variable));
        }
    }

    private IntStream elementsOf(int table) {
        return graph.edges(graph.target(table)).filter(edge -> graph.kind(edge) == Kind.ELEMENT);
    }

    private String nameOf(int element) {
        return graph.name(element) == null
                ? Long.toString(graph.index(element))
                : graph.name(element).toString();
    }

    boolean isTableOfVariables(int edge) {
        Kind kind = graph.kind(edge);
        return graph.hold(edge) == Hold.TABLE
                && (kind == Kind.SYMBOL_TABLE || kind == Kind.STATIC_TABLE || kind == Kind.DEFAULT);
    }

    boolean isTableOfGlobals(int edge) {
        return graph.kind(edge) == Kind.SYMBOL_TABLE
                && graph.source(edge) == HeapGraph.ROOT
                && graph.frame(edge) == null;
    }

    /** While top-level code runs, the globals that it names are in its frame. */
    boolean isGlobal(int edge) {
        Frame frame = graph.frame(edge);
        return frame != null && graph.kind(edge) == Kind.VARIABLE && SelectedFrame.isGlobal(frame);
    }

    /** In a recursion, {@code f()} is the innermost call and {@code f() (2)} its caller. */
    String ofCall(Frame call) {
        return calls.computeIfAbsent(call, unlabelled -> {
            String name = nameOf(call);
            long inner = frames().takeWhile(frame -> frame != call)
                    .filter(frame ->
                            frame.function == call.function || nameOf(frame).equals(name))
                    .count();
            return Labels.withOrdinal(name, (int) inner + 1);
        });
    }

    @Nullable
    Frame findCall(String label) {
        Labels namesakes = new Labels();
        return frames().filter(frame -> Labels.matches(label, namesakes.unique(nameOf(frame))))
                .findFirst()
                .orElse(null);
    }

    /** The running calls, and then those that are being prepared or that wait for a fiber. */
    private Stream<Frame> frames() {
        Frame top = graph.vm().stack().top;
        if (top == null) {
            return Stream.empty();
        }
        Stream<Frame> running = Stream.iterate(top, frame -> frame != null, frame -> frame.caller);
        Stream<Frame> listed = graph.edges(HeapGraph.ROOT).mapToObj(graph::frame);
        return Stream.concat(running, listed).filter(frame -> frame != null).distinct();
    }

    private static String nameOf(Frame call) {
        return call.routine.isScript ? call.file().toString() : Labels.ofCall(call.function.readableName());
    }
}
