package zvalbook.notebook;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.Gson;
import com.google.gson.JsonArray;
import com.google.gson.JsonObject;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** A .heapsnapshot, read back. DevToolsIT has the real reader. */
public record DumpFile(List<Node> nodes) {
    public record Node(String type, String name, long id, long size, List<Edge> edges) {}

    public record Edge(String type, String label, int target) {}

    public static DumpFile read(Path file) throws IOException {
        Gson gson = new Gson();
        JsonObject json = gson.fromJson(Files.readString(file), JsonObject.class);
        JsonObject header = json.getAsJsonObject("snapshot");
        JsonArray nodeTypes = typesIn(header, "node_types");
        JsonArray edgeTypes = typesIn(header, "edge_types");
        String[] strings = gson.fromJson(json.get("strings"), String[].class);
        int[] nodes = gson.fromJson(json.get("nodes"), int[].class);
        int[] edges = gson.fromJson(json.get("edges"), int[].class);
        assertThat(nodes).hasSize(5 * header.get("node_count").getAsInt());
        assertThat(edges).hasSize(3 * header.get("edge_count").getAsInt());
        List<Node> read = new ArrayList<>();
        for (int node = 0, edge = 0; node < nodes.length; node += 5) {
            List<Edge> own = new ArrayList<>();
            for (; own.size() < nodes[node + 4]; edge += 3) {
                String type = edgeTypes.get(edges[edge]).getAsString();
                String label = type.equals("element") ? "[" + edges[edge + 1] + "]" : strings[edges[edge + 1]];
                own.add(new Edge(type, label, edges[edge + 2] / 5));
            }
            String type = nodeTypes.get(nodes[node]).getAsString();
            read.add(new Node(type, strings[nodes[node + 1]], nodes[node + 2], nodes[node + 3], own));
        }
        return new DumpFile(read);
    }

    public long bytes() {
        return nodes.stream().mapToLong(Node::size).sum();
    }

    public List<Node> named(String name) {
        return nodes.stream().filter(node -> node.name.equals(name)).toList();
    }

    /** Goes along labels, from the first node of a name. */
    public Node at(String start, String... labels) {
        Node node = named(start).get(0);
        for (String label : labels) {
            node = nodes.get(edge(node, label).target);
        }
        return node;
    }

    public static Edge edge(Node node, String label) {
        return node.edges.stream()
                .filter(edge -> edge.label.equals(label))
                .findFirst()
                .orElseThrow(() -> new AssertionError("no edge " + label + " in " + node));
    }

    private static JsonArray typesIn(JsonObject header, String name) {
        return header.getAsJsonObject("meta").getAsJsonArray(name).get(0).getAsJsonArray();
    }
}
