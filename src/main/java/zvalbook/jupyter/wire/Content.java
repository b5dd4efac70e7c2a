package zvalbook.jupyter.wire;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.gson.JsonArray;
import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import com.google.gson.JsonParseException;
import com.google.gson.JsonParser;
import com.google.gson.JsonPrimitive;
import com.google.gson.Strictness;
import com.google.gson.stream.JsonReader;
import com.google.gson.stream.JsonToken;
import java.io.IOException;
import java.io.StringReader;
import java.util.List;
import java.util.Set;

/**
 * A JSON object, built by chaining and read with checks: a field of the wrong type, or a missing one that has no
 * default, is a {@link BadMessageException}. A null counts as missing.
 */
public record Content(JsonObject json) {
    public Content() {
        this(new JsonObject());
    }

    public static Content ok() {
        return new Content().with("status", "ok");
    }

    /** As in Jupyter, bytes that are not UTF-8 become U+FFFD. */
    static Content parse(byte[] bytes) {
        JsonReader reader = new JsonReader(new StringReader(new String(bytes, UTF_8)));
        reader.setStrictness(Strictness.STRICT);
        try {
            if (JsonParser.parseReader(reader) instanceof JsonObject object
                    && reader.peek() == JsonToken.END_DOCUMENT) {
                return new Content(object);
            }
        } catch (JsonParseException | IOException e) {
            throw new BadMessageException("it is not valid JSON");
        }
        throw new BadMessageException("it is not a JSON object");
    }

    public byte[] toBytes() {
        return json.toString().getBytes(UTF_8);
    }

    public Content with(String name, JsonElement value) {
        json.add(name, value);
        return this;
    }

    public Content with(String name, Content value) {
        return with(name, value.json);
    }

    public Content with(String name, String value) {
        return with(name, new JsonPrimitive(value));
    }

    public Content with(String name, int value) {
        return with(name, new JsonPrimitive(value));
    }

    public Content with(String name, boolean value) {
        return with(name, new JsonPrimitive(value));
    }

    public Content with(String name, List<String> values) {
        JsonArray array = new JsonArray();
        for (String value : values) {
            array.add(value);
        }
        return with(name, array);
    }

    public Content withObjects(String name, List<Content> values) {
        JsonArray array = new JsonArray();
        for (Content value : values) {
            array.add(value.json);
        }
        return with(name, array);
    }

    public Set<String> names() {
        return json.keySet();
    }

    boolean has(String name) {
        return json.has(name) && !json.get(name).isJsonNull();
    }

    public String string(String name) {
        if (json.get(name) instanceof JsonPrimitive value && value.isString()) {
            return value.getAsString();
        }
        throw expected(name, "a string");
    }

    public String string(String name, String fallback) {
        return has(name) ? string(name) : fallback;
    }

    public int integer(String name) {
        if (json.get(name) instanceof JsonPrimitive value && value.isNumber()) {
            // Through double, a number that is out of range saturates rather than wraps.
            return (int) value.getAsDouble();
        }
        throw expected(name, "a number");
    }

    public int integer(String name, int fallback) {
        return has(name) ? integer(name) : fallback;
    }

    public boolean flag(String name, boolean fallback) {
        if (!has(name)) {
            return fallback;
        }
        if (json.get(name) instanceof JsonPrimitive value && value.isBoolean()) {
            return value.getAsBoolean();
        }
        throw expected(name, "true or false");
    }

    /** The object under a name; a missing one is empty. */
    public Content object(String name) {
        if (!has(name)) {
            return new Content();
        }
        if (json.get(name) instanceof JsonObject value) {
            return new Content(value);
        }
        throw expected(name, "an object");
    }

    /** The objects in the array under a name; a missing one is empty. */
    public List<Content> objects(String name) {
        if (!has(name)) {
            return List.of();
        }
        if (json.get(name) instanceof JsonArray array && array.asList().stream().allMatch(JsonElement::isJsonObject)) {
            return array.asList().stream()
                    .map(element -> new Content(element.getAsJsonObject()))
                    .toList();
        }
        throw expected(name, "an array of objects");
    }

    /** The strings in the array under a name; a missing one is empty. */
    public List<String> strings(String name) {
        if (!has(name)) {
            return List.of();
        }
        if (json.get(name) instanceof JsonArray array
                && array.asList().stream().allMatch(each -> each instanceof JsonPrimitive value && value.isString())) {
            return array.asList().stream().map(JsonElement::getAsString).toList();
        }
        throw expected(name, "an array of strings");
    }

    private BadMessageException expected(String name, String type) {
        return new BadMessageException("\"" + name + (has(name) ? "\" must be " + type : "\" is missing"));
    }
}
