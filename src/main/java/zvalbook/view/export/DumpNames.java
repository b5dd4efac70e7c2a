package zvalbook.view.export;

import java.util.HashMap;
import java.util.Map;
import zvalbook.heap.Edges.Kind;
import zvalbook.heap.PhpString;
import zvalbook.heap.alloc.CodeMemory;
import zvalbook.inspect.dump.DumpNode;
import zvalbook.inspect.dump.DumpNode.Counted;
import zvalbook.inspect.dump.DumpNode.EnginePart;
import zvalbook.inspect.dump.DumpNode.Group;
import zvalbook.inspect.dump.DumpNode.RunningCall;
import zvalbook.inspect.dump.HeapDump;
import zvalbook.inspect.graph.HeapGraph;
import zvalbook.inspect.graph.Hold;
import zvalbook.inspect.path.PropertyNames;
import zvalbook.inspect.retained.BlockKind;
import zvalbook.inspect.snapshot.Capture;
import zvalbook.view.kit.Bytes;
import zvalbook.view.words.Names;
import zvalbook.vm.runtime.frames.Frame;

/** What the nodes and edges of a dump are called. */
final class DumpNames {
    /** As much of a string as V8 puts into a snapshot. */
    private static final int MAX_TEXT_BYTES = 1024;

    private final HeapDump dump;
    private final HeapGraph graph;
    private final Map<BlockKind, String> kinds = new HashMap<>();

    DumpNames(HeapDump dump) {
        this.dump = dump;
        graph = dump.graph();
    }

    /** DevTools count objects under this name, so garbage is a class of its own. */
    String of(DumpNode node) {
        if (node instanceof Counted counted) {
            String kind = kinds.computeIfAbsent(BlockKind.of(counted.block()), unseen -> Bytes.readable(unseen.name()));
            return counted.isGarbage() ? kind + " (garbage)" : kind;
        }
        if (node instanceof RunningCall call) {
            return of(call.frame());
        }
        if (node instanceof Group group) {
            return of(group);
        }
        if (node instanceof EnginePart part) {
            return switch (part) {
                case CODE_ESTIMATE -> CodeMemory.PURPOSE;
                case VM_STACK -> "(VM stack)";
                case OBJECT_STORE -> "(object store)";
                case REST -> "(PHP's own tables and buffers)";
            };
        }
        return node == DumpNode.Attachment.CLOSURE_CODE ? "(code of a closure)" : "(table of a closure's code)";
    }

    static String textOf(PhpString string) {
        String text = Bytes.decode(Capture.prefix(string, MAX_TEXT_BYTES));
        return string.length() > MAX_TEXT_BYTES ? text + "… (" + string.length() + " bytes)" : text;
    }

    /** Whether a script could write the step, as it can a key, a property or a variable. */
    boolean isVisible(int edge) {
        return switch (graph.kind(dump.origin(edge))) {
            case ELEMENT -> dump.table(edge) == HeapDump.NONE || graph.kind(dump.table(edge)) != Kind.INTERNAL;
            case PROPERTY, VARIABLE, THIS, STATIC_PROPERTY, CONSTANT -> true;
            default -> false;
        };
    }

    /** The label of an edge that has an {@link HeapDump#origin}. */
    String ofEdge(int edge) {
        int origin = dump.origin(edge);
        String name = nameOrIndexOf(origin);
        if (graph.hold(origin) == Hold.WEAK_POINTER) {
            return "weak target";
        }
        return switch (graph.kind(origin)) {
            case ELEMENT -> dump.table(edge) == HeapDump.NONE ? name : inTable(dump.table(edge), name);
            case PROPERTY -> PropertyNames.unmangled(name);
            case VARIABLE -> "$" + name;
            case THIS -> "$this";
            case STATIC_PROPERTY, CONSTANT -> name;
            case KEY -> "key";
            case TARGET -> "value";
            case PROPERTY_TABLE -> "properties";
            case STATIC_TABLE -> "static variables";
            case SYMBOL_TABLE -> "variables";
            case TEMPORARY -> "temporary";
            case ARGUMENT -> "argument " + (graph.index(origin) + 1);
            case DEFAULT -> "default of " + name;
            case LITERAL -> "literal in " + name;
            case WEAK_MAP_VALUE ->
                (graph.hold(origin) == Hold.KEYED_VALUE ? "its value in WeakMap @" : "value for key @")
                        + dump.partnerId(origin);
            case STORED -> name + " " + graph.index(origin);
            case INTERNAL -> graph.name(origin) == null ? "internal" : name;
        };
    }

    private String inTable(int table, String key) {
        return switch (graph.kind(table)) {
            case PROPERTY_TABLE -> PropertyNames.unmangled(key);
            case SYMBOL_TABLE, ARGUMENT -> "$" + key;
            case STATIC_TABLE -> graph.source(table) == HeapGraph.ROOT ? nameOrIndexOf(table) + "::$" + key : "$" + key;
            case DEFAULT -> "default of " + nameOrIndexOf(table) + "::$" + key;
            default -> graph.name(table) == null ? key : nameOrIndexOf(table);
        };
    }

    private String nameOrIndexOf(int origin) {
        return graph.name(origin) == null ? Long.toString(graph.index(origin)) : textOf(graph.name(origin));
    }

    private static String of(Frame frame) {
        String function = frame.routine.isScript ? "{main}" : Names.ofFunction(frame.function.readableName());
        return frame.function.isBuiltin() ? function : function + " at " + textOf(frame.file()) + ":" + frame.line();
    }

    private static String of(Group group) {
        return switch (group) {
            case TOP -> "";
            case GLOBALS -> "(Global variables)";
            case STATICS -> "(Statics)";
            case CONSTANTS -> "(Constants)";
            case CALLS -> "(Running calls)";
            case CODE -> "(Compiled code)";
            case ENGINE -> "(PHP itself)";
            case STRANDED -> "(Out of the collector's reach)";
            case GARBAGE -> "(Garbage)";
        };
    }
}
