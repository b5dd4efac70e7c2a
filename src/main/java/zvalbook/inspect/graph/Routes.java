package zvalbook.inspect.graph;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import zvalbook.heap.Block;
import zvalbook.heap.Edges.Kind;
import zvalbook.inspect.graph.Route.Role;
import zvalbook.inspect.graph.Route.Step;
import zvalbook.inspect.snapshot.BlockNumbers;
import zvalbook.inspect.snapshot.Capture;
import zvalbook.inspect.snapshot.ValueSketch;
import zvalbook.vm.runtime.frames.Frame;
import zvalbook.vm.runtime.objects.ThrowableObject;

/** Names the paths of a search. As in {@link ShortestPaths#via}, a negative edge stands for the start of a path. */
public final class Routes {
    private static final int HEAD_STEPS = 5;
    private static final int TAIL_STEPS = 3;
    private static final int MAX_NAME_BYTES = 256;

    /** A trace has a frame, which has arguments, of which one may be a reference. */
    private static final int TRACE_DEPTH = 4;

    private final HeapGraph graph;
    private final ShortestPaths paths;
    private final BlockNumbers numbers;

    public Routes(ShortestPaths paths, BlockNumbers numbers) {
        this.paths = paths;
        this.numbers = numbers;
        graph = paths.graph();
    }

    /** A shortest route to a block, or null if the search has not come to it. */
    public @Nullable Route to(Block block) {
        return paths.reaches(block) ? to(graph.nodeOf(block)) : null;
    }

    /** Null for the VM itself. */
    @Nullable
    Route to(int node) {
        return node == HeapGraph.ROOT ? null : along(paths.via(node), true);
    }

    /** Null for the VM itself. */
    @Nullable
    ValueSketch sketch(int node) {
        return node == HeapGraph.ROOT ? null : ValueSketch.of(graph.heap(), numbers, graph.block(node));
    }

    /** The node itself, or the one whose table it is. */
    int owner(int node) {
        return paths.isTable(node) ? graph.source(paths.via(node)) : node;
    }

    Route along(int last, boolean namingKeys) {
        IntList backwards = new IntList();
        Frame call = null;
        for (int edge = last; edge != ~HeapGraph.ROOT; edge = edge < 0 ? ~HeapGraph.ROOT : before(edge)) {
            call = edge < 0 || isGlobal(edge) ? null : graph.frame(edge);
            if (edge < 0 || isStep(edge, last)) {
                backwards.add(edge);
            }
        }
        int skipped = Math.max(0, backwards.size() - HEAD_STEPS - TAIL_STEPS);
        List<Step> head = new ArrayList<>();
        if (call != null) {
            head.add(new Step(Role.CALL, nameOf(call), 0, null));
        }
        head.addAll(takeSteps(backwards, skipped > 0 ? HEAD_STEPS : backwards.size(), namingKeys));
        IntStream.range(0, skipped).forEach(unused -> backwards.removeLast());
        return new Route(head, skipped, takeSteps(backwards, backwards.size(), namingKeys));
    }

    /** While top-level code runs, the globals that it names are in its frame. */
    private boolean isGlobal(int edge) {
        Frame frame = graph.frame(edge);
        return frame != null && graph.kind(edge) == Kind.VARIABLE && SelectedFrame.isGlobal(frame);
    }

    private static String nameOf(Frame call) {
        return call.routine.isScript ? call.file().toString() : call.function.readableName() + "()";
    }

    private List<Step> takeSteps(IntList backwards, int count, boolean namingKeys) {
        return IntStream.range(0, count)
                .mapToObj(unused -> step(backwards.removeLast(), namingKeys))
                .toList();
    }

    private int before(int edge) {
        return paths.via(graph.source(edge));
    }

    /** A path goes through a reference or a table without naming it, unless it ends at the table or at one of its keys. */
    private boolean isStep(int edge, int last) {
        return graph.hold(edge) == Hold.TABLE
                ? edge == last || (edge == before(last) && graph.kind(last) == Kind.KEY)
                : graph.kind(edge) != Kind.TARGET;
    }

    private Step step(int edge, boolean namingKeys) {
        if (edge < 0) {
            return new Step(Role.GARBAGE, null, numbers.assign(graph.block(~edge)), null);
        }
        Route key = namingKeys && graph.hasPartner(edge) ? along(paths.via(graph.partner(edge)), false) : null;
        return new Step(role(edge), nameOf(edge), graph.index(edge), key);
    }

    Role role(int edge) {
        return switch (graph.kind(edge)) {
            case ELEMENT ->
                paths.isTable(graph.source(edge))
                        ? roleInTable(before(edge))
                        : isInTrace(edge) ? Role.TRACE : Role.ELEMENT;
            case KEY -> Role.KEY;
            case TARGET -> Role.REFERENCE;
            case PROPERTY -> Role.PROPERTY;
            case PROPERTY_TABLE -> Role.PROPERTY_TABLE;
            case VARIABLE -> isGlobal(edge) ? Role.VARIABLE : Role.FRAME_VARIABLE;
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

    private @Nullable String nameOf(int edge) {
        if (graph.hold(edge) == Hold.TABLE) {
            return switch (graph.kind(edge)) {
                case SYMBOL_TABLE -> "symbol table";
                case STATIC_TABLE, DEFAULT -> "static variables of " + text(edge);
                default -> text(edge);
            };
        }
        if (graph.kind(edge) != Kind.ELEMENT) {
            return text(edge);
        }
        return switch (role(edge)) {
            case STATIC_VARIABLE, DEFAULT -> text(before(edge)) + "::$" + text(edge);
            case ENGINE, STATE -> text(before(edge));
            default -> text(edge);
        };
    }

    private @Nullable String text(int edge) {
        return graph.name(edge) == null ? null : Capture.prefix(graph.name(edge), MAX_NAME_BYTES);
    }
}
