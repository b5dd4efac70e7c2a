package zvalbook.view.export;

import com.google.gson.stream.JsonWriter;
import java.io.BufferedWriter;
import java.io.IOException;
import java.io.OutputStream;
import java.io.OutputStreamWriter;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import zvalbook.heap.Edges.Kind;
import zvalbook.heap.PhpString;
import zvalbook.inspect.dump.DumpNode;
import zvalbook.inspect.dump.HeapDump;
import zvalbook.inspect.graph.HeapGraph;
import zvalbook.inspect.graph.Progress;

/**
 * Streams a dump in the format of V8's {@code .heapsnapshot}: nodes and edges as flat lists of numbers, and then the strings
 * that those refer to. DevTools look for the sections in this order.
 */
public final class HeapSnapshotJson {
    /** What DevTools' dialog for opening a snapshot lists. */
    public static final String EXTENSION = ".heapsnapshot";

    private static final List<String> NODE_FIELDS = List.of("type", "name", "id", "self_size", "edge_count");
    private static final List<String> EDGE_FIELDS = List.of("type", "name_or_index", "to_node");

    /** V8's, in its order, since some readers go by the numbers. */
    private enum NodeType {
        HIDDEN,
        ARRAY,
        STRING,
        OBJECT,
        CODE,
        CLOSURE,
        REGEXP,
        NUMBER,
        NATIVE,
        SYNTHETIC
    }

    private enum EdgeType {
        CONTEXT,
        ELEMENT,
        PROPERTY,
        INTERNAL,
        HIDDEN,
        SHORTCUT,
        WEAK
    }

    private final HeapDump dump;
    private final DumpNames names;
    private final Progress progress;
    private final JsonWriter json;

    /** The table of strings starts with the text of each live string, which is then never copied but to the file. */
    private final int textCount;

    private final List<PhpString> texts = new ArrayList<>();
    private final Map<String, Integer> labels = new LinkedHashMap<>();

    private HeapSnapshotJson(HeapDump dump, Progress progress, OutputStream out) {
        this.dump = dump;
        this.progress = progress;
        names = new DumpNames(dump);
        json = new JsonWriter(new BufferedWriter(new OutputStreamWriter(out, StandardCharsets.UTF_8)));
        textCount = (int) IntStream.range(0, dump.nodeCount())
                .filter(node -> liveString(dump.node(node)) != null)
                .count();
    }

    public static void write(HeapDump dump, Progress progress, OutputStream out) throws IOException {
        progress.begin("Writing the dump");
        new HeapSnapshotJson(dump, progress, out).writeAll();
    }

    private void writeAll() throws IOException {
        json.beginObject();
        writeHeader();
        json.name("nodes").beginArray();
        for (int node = 0; node < dump.nodeCount(); node++) {
            writeNode(node);
        }
        json.endArray().name("edges").beginArray();
        for (int node = 0; node < dump.nodeCount(); node++) {
            for (int edge = dump.firstEdge(node); edge < dump.firstEdge(node + 1); edge++) {
                writeEdge(edge, edge - dump.firstEdge(node));
            }
        }
        json.endArray();
        for (String unused : List.of("trace_function_infos", "trace_tree", "samples", "locations")) {
            json.name(unused).beginArray().endArray();
        }
        json.name("strings").beginArray();
        for (PhpString text : texts) {
            progress.step();
            json.value(DumpNames.textOf(text));
        }
        writeStrings(labels.keySet()).endArray().endObject().flush();
    }

    private void writeHeader() throws IOException {
        json.name("snapshot").beginObject().name("meta").beginObject();
        writeList("node_fields", NODE_FIELDS);
        writeTypes("node_types", NodeType.values(), List.of("string", "number", "number", "number"));
        writeList("edge_fields", EDGE_FIELDS);
        writeTypes("edge_types", EdgeType.values(), List.of("string_or_number", "node"));
        json.endObject();
        json.name("node_count").value(dump.nodeCount());
        json.name("edge_count").value(dump.edgeCount());
        json.name("trace_function_count").value(0);
        json.endObject();
    }

    private void writeTypes(String name, Enum<?>[] firstField, List<String> otherFields) throws IOException {
        json.name(name).beginArray().beginArray();
        writeStrings(Stream.of(firstField)
                        .map(type -> type.name().toLowerCase(Locale.ROOT))
                        .toList())
                .endArray();
        writeStrings(otherFields).endArray();
    }

    private void writeList(String name, List<String> items) throws IOException {
        json.name(name).beginArray();
        writeStrings(items).endArray();
    }

    private JsonWriter writeStrings(Iterable<String> items) throws IOException {
        for (String item : items) {
            progress.step();
            json.value(item);
        }
        return json;
    }

    private void writeNode(int node) throws IOException {
        progress.step();
        DumpNode subject = dump.node(node);
        PhpString text = liveString(subject);
        if (text == null) {
            json.value(typeOf(subject).ordinal()).value(indexOf(names.of(subject)));
        } else {
            json.value(NodeType.STRING.ordinal()).value(texts.size());
            texts.add(text);
        }
        json.value(dump.id(node)).value(dump.ownBytes(node)).value(dump.firstEdge(node + 1) - dump.firstEdge(node));
    }

    /** V8's arrays and closures are not PHP's: DevTools would merge the first into their holders, and rename the second. */
    private static NodeType typeOf(DumpNode node) {
        if (node instanceof DumpNode.Counted) {
            return NodeType.OBJECT;
        }
        return node instanceof DumpNode.Group || node instanceof DumpNode.RunningCall
                ? NodeType.SYNTHETIC
                : NodeType.NATIVE;
    }

    private static @Nullable PhpString liveString(DumpNode node) {
        return node instanceof DumpNode.Counted counted
                        && !counted.isGarbage()
                        && counted.block() instanceof PhpString string
                ? string
                : null;
    }

    private void writeEdge(int edge, int position) throws IOException {
        progress.step();
        int origin = dump.origin(edge);
        if (origin == HeapDump.NONE) {
            json.value(EdgeType.ELEMENT.ordinal()).value(position);
        } else if (dump.isWeak(edge)) {
            json.value(EdgeType.WEAK.ordinal()).value(indexOf(names.ofEdge(edge)));
        } else if (dump.table(edge) == HeapDump.NONE && hasPlainIndex(dump.graph(), origin)) {
            json.value(EdgeType.ELEMENT.ordinal()).value(dump.graph().index(origin));
        } else {
            EdgeType type = names.isVisible(edge) ? EdgeType.PROPERTY : EdgeType.INTERNAL;
            json.value(type.ordinal()).value(indexOf(names.ofEdge(edge)));
        }
        json.value((long) dump.target(edge) * NODE_FIELDS.size());
    }

    /** The lists hold no signs and only 32 bits, so any other key goes as a name. */
    private static boolean hasPlainIndex(HeapGraph graph, int edge) {
        return graph.kind(edge) == Kind.ELEMENT
                && graph.name(edge) == null
                && graph.index(edge) >= 0
                && graph.index(edge) <= Integer.MAX_VALUE;
    }

    private int indexOf(String label) {
        return labels.computeIfAbsent(label, unseen -> textCount + labels.size());
    }
}
