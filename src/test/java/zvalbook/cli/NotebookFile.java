package zvalbook.cli;

import com.google.gson.FormattingStyle;
import com.google.gson.Gson;
import com.google.gson.GsonBuilder;
import com.google.gson.JsonArray;
import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import com.google.gson.JsonPrimitive;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;
import zvalbook.jupyter.TestClient.Exchange;
import zvalbook.jupyter.TestClient.Received;

/** An .ipynb file, written byte for byte as Jupyter writes it: sorted keys, one space of indent, text as lines. */
record NotebookFile(JsonObject root) {
    private static final Gson JUPYTER_STYLE = new GsonBuilder()
            .setFormattingStyle(FormattingStyle.PRETTY.withIndent(" "))
            .disableHtmlEscaping()
            .serializeNulls()
            .create();

    static NotebookFile read(Path file) throws IOException {
        return new NotebookFile(JsonParser.parseString(Files.readString(file)).getAsJsonObject());
    }

    static NotebookFile ofCells(List<String> sources) {
        List<Map<String, Object>> cells = sources.stream()
                .map(source ->
                        Map.<String, Object>of("cell_type", "code", "metadata", Map.of(), "source", List.of(source)))
                .toList();
        return new NotebookFile(JUPYTER_STYLE
                .toJsonTree(Map.of("cells", cells, "metadata", Map.of()))
                .getAsJsonObject());
    }

    String text() {
        return JUPYTER_STYLE.toJson(sorted(root)) + "\n";
    }

    void setLanguage(JsonElement languageInfo) {
        root.getAsJsonObject("metadata").add("language_info", languageInfo);
    }

    List<JsonObject> codeCells() {
        return root.getAsJsonArray("cells").asList().stream()
                .map(JsonElement::getAsJsonObject)
                .filter(cell -> cell.get("cell_type").getAsString().equals("code"))
                .toList();
    }

    /** What the cells printed and returned, and their errors. */
    List<JsonObject> outputsOtherThanViews() {
        return codeCells().stream()
                .flatMap(cell -> cell.getAsJsonArray("outputs").asList().stream())
                .map(JsonElement::getAsJsonObject)
                .filter(output -> !output.get("output_type").getAsString().equals("display_data"))
                .toList();
    }

    static String source(JsonObject cell) {
        return joined(cell.getAsJsonArray("source"));
    }

    static boolean isMeantToFail(JsonObject cell) {
        JsonArray tags = cell.getAsJsonObject("metadata").getAsJsonArray("tags");
        return tags != null && tags.contains(new JsonPrimitive("raises-exception"));
    }

    static void setOutputs(JsonObject cell, Exchange exchange) {
        JsonArray outputs = new JsonArray();
        for (Received message : exchange.outputs()) {
            switch (message.type()) {
                case "execute_input" -> cell.add("execution_count", message.get("execution_count"));
                case "stream" -> addStream(outputs, message);
                default -> outputs.add(output(message));
            }
        }
        cell.add("outputs", outputs);
    }

    /** Where the kernel cuts a stream into messages depends on the clock, so the pieces are joined again. */
    private static void addStream(JsonArray outputs, Received message) {
        String text = message.text("text");
        int last = outputs.size() - 1;
        if (last >= 0
                && message.get("name")
                        .equals(outputs.get(last).getAsJsonObject().get("name"))) {
            text = joined(outputs.remove(last).getAsJsonObject().getAsJsonArray("text")) + text;
        }
        JsonObject output = output(message);
        output.add("text", lines(text));
        outputs.add(output);
    }

    private static JsonObject output(Received message) {
        JsonObject output = message.content().deepCopy();
        output.remove("transient");
        output.addProperty("output_type", message.type());
        if (output.has("data")) {
            output.getAsJsonObject("data").asMap().replaceAll((mime, form) -> lines(form.getAsString()));
        }
        return output;
    }

    private static JsonArray lines(String text) {
        JsonArray lines = new JsonArray();
        for (String line : text.split("(?<=\n)")) {
            lines.add(line);
        }
        return lines;
    }

    private static String joined(JsonArray lines) {
        return lines.asList().stream().map(JsonElement::getAsString).collect(Collectors.joining());
    }

    private static JsonElement sorted(JsonElement value) {
        if (value instanceof JsonObject object) {
            JsonObject copy = new JsonObject();
            new TreeMap<>(object.asMap()).forEach((key, field) -> copy.add(key, sorted(field)));
            return copy;
        }
        if (value instanceof JsonArray array) {
            JsonArray copy = new JsonArray();
            array.forEach(element -> copy.add(sorted(element)));
            return copy;
        }
        return value;
    }
}
