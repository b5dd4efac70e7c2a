package zvalbook.scripts;

import com.google.gson.JsonArray;
import com.google.gson.JsonElement;
import com.google.gson.JsonNull;
import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import com.google.gson.JsonPrimitive;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/**
 * One cell's snapshot as facts by path, such as {@code $a[0].refcount}, so that node ids and further fields do not
 * matter. The rules are those of {@code src/test/oracle/compare}.
 */
final class CellFacts {
    private static final List<String> OUTCOME = List.of("output", "error", "fatal");
    private static final Set<String> STRUCTURE = Set.of("id", "entries", "target");

    private record Zval(String path, JsonObject json) {}

    private final Map<String, String> facts = new LinkedHashMap<>();
    private final Map<Integer, JsonObject> nodes = new HashMap<>();
    private final Map<Integer, String> firstPaths = new HashMap<>();
    private final Deque<Zval> queue = new ArrayDeque<>();

    private CellFacts() {}

    static Map<String, String> of(String snapshotLine) {
        CellFacts cell = new CellFacts();
        JsonObject snapshot = JsonParser.parseString(snapshotLine).getAsJsonObject();
        OUTCOME.forEach(field -> cell.put(field, snapshot.get(field)));
        // Real PHP has no heap to show after a fatal error.
        if (!isSet(snapshot, "fatal")) {
            cell.addMemory(snapshot);
        }
        return cell.facts;
    }

    static boolean isOutcome(String path) {
        return OUTCOME.contains(path);
    }

    private void addMemory(JsonObject snapshot) {
        objects(snapshot, "heap").forEach(node -> nodes.put(node.get("id").getAsInt(), node));
        Map<String, JsonObject> symbols = new TreeMap<>();
        objects(snapshot, "symbols")
                .forEach(symbol -> symbols.put(symbol.get("key").getAsString(), symbol));
        facts.put("symbols", symbols.keySet().toString());
        symbols.forEach((name, symbol) -> queue.add(new Zval("$" + name, symbol)));
        while (!queue.isEmpty()) {
            addZval(queue.poll());
        }
        put("live_objects", snapshot.get("live_objects"));
        put("gc_roots", snapshot.get("gc_roots"));
    }

    private void addZval(Zval zval) {
        String path = zval.path();
        put(path + ".type", zval.json().get("type"));
        JsonElement value = zval.json().get("value");
        boolean isFloat = zval.json().get("type").getAsString().equals("double")
                && value instanceof JsonPrimitive primitive
                && primitive.isNumber();
        put(path + ".value", isFloat ? new JsonPrimitive(value.getAsDouble()) : value);
        JsonObject node =
                zval.json().has("node") ? nodes.get(zval.json().get("node").getAsInt()) : null;
        if (node == null || isCellName(node)) {
            return;
        }
        String firstPath = firstPaths.putIfAbsent(node.get("id").getAsInt(), path);
        if (firstPath != null && !isSet(node, "interned") && !isSet(node, "immutable")) {
            facts.put(path + ".same_as", firstPath);
        } else {
            addNode(path, node);
        }
    }

    private void addNode(String path, JsonObject node) {
        node.keySet().stream()
                .filter(field -> !STRUCTURE.contains(field))
                .forEach(field -> put(path + "." + field, node.get(field)));
        if (node.has("target")) {
            queue.add(new Zval(path + "&", node.getAsJsonObject("target")));
        }
        if (node.has("entries")) {
            JsonArray keys = new JsonArray();
            for (JsonObject entry : objects(node, "entries")) {
                keys.add(entry.get("key"));
                queue.add(new Zval(path + "[" + entry.get("key") + "]", entry));
            }
            put(path + ".keys", keys);
        }
    }

    private void put(String path, @Nullable JsonElement value) {
        Object printable = value instanceof JsonObject object ? new TreeMap<>(object.asMap()) : value;
        facts.put(path, String.valueOf(printable == null ? JsonNull.INSTANCE : printable));
    }

    /** A cell's name is also counted by its compiled code, which is not modelled. */
    private static boolean isCellName(JsonObject node) {
        return node.has("text") && node.get("text").getAsString().startsWith("In[");
    }

    private static boolean isSet(JsonObject object, String flag) {
        return object.has(flag) && object.get(flag).getAsBoolean();
    }

    private static List<JsonObject> objects(JsonObject holder, String field) {
        JsonArray array = holder.has(field) ? holder.getAsJsonArray(field) : new JsonArray();
        return array.asList().stream().map(JsonElement::getAsJsonObject).toList();
    }
}
