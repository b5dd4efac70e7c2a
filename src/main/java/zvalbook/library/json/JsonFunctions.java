package zvalbook.library.json;

import org.jspecify.annotations.Nullable;
import zvalbook.heap.PhpString;
import zvalbook.heap.Tag;
import zvalbook.heap.Value;
import zvalbook.library.strings.TextBuffer;
import zvalbook.vm.runtime.bind.Builtin;
import zvalbook.vm.runtime.bind.BuiltinClass;
import zvalbook.vm.runtime.bind.Call;

/** The json_* functions, which report an error either by throwing or by remembering it. */
@BuiltinClass({
    "interface JsonSerializable { #[Tentative] public function jsonSerialize(): mixed; }",
    "class JsonException extends Exception {}"
})
final class JsonFunctions {
    private JsonFunctions() {}

    @Builtin("json_encode(mixed $value, int $flags = 0, int $depth = 512): string|false")
    static Value jsonEncode(Call call, Value value, long flags, long depth) {
        JsonFlags options = new JsonFlags(flags);
        try (TextBuffer text = TextBuffer.builder(call)) {
            JsonError error = new JsonWriter(call, text, options, (int) depth).writeDocument(value);
            boolean isPartial = options.has(JsonFlags.JSON_PARTIAL_OUTPUT_ON_ERROR);
            report(call, error, !isPartial && options.has(JsonFlags.JSON_THROW_ON_ERROR));
            return error == JsonError.NONE || isPartial ? text.toBuilt() : Tag.FALSE;
        }
    }

    @Builtin("json_decode(string $json, ?bool $associative = null, int $depth = 512, int $flags = 0): mixed")
    static Value jsonDecode(Call call, PhpString json, @Nullable Boolean associative, long depth, long flags) {
        JsonFlags options = new JsonFlags(flags);
        boolean throwing = options.has(JsonFlags.JSON_THROW_ON_ERROR);
        report(call, JsonError.NONE, throwing);
        boolean asArrays = associative != null ? associative : options.has(JsonFlags.JSON_OBJECT_AS_ARRAY);
        JsonReader.Target target = asArrays ? JsonReader.Target.ARRAYS : JsonReader.Target.OBJECTS;
        try {
            return new JsonReader(call, json, options, target).readDocument(checkDepth(call, json, 3, depth));
        } catch (JsonError.Failure failure) {
            report(call, failure.error, throwing);
            return Tag.NULL;
        }
    }

    @Builtin("json_validate(string $json, int $depth = 512, int $flags = 0): bool")
    static boolean jsonValidate(Call call, PhpString json, long depth, long flags) {
        if (flags != 0 && flags != JsonFlags.JSON_INVALID_UTF8_IGNORE) {
            throw call.valueError(3, "must be a valid flag (allowed flags: JSON_INVALID_UTF8_IGNORE)");
        }
        report(call, JsonError.NONE, false);
        try {
            new JsonReader(call, json, new JsonFlags(flags), JsonReader.Target.NOTHING)
                    .readDocument(checkDepth(call, json, 2, depth));
            return true;
        } catch (JsonError.Failure failure) {
            report(call, failure.error, false);
            return false;
        }
    }

    @Builtin("json_last_error(): int")
    static long jsonLastError(Call call) {
        return JsonState.of(call).lastError.code();
    }

    @Builtin("json_last_error_msg(): string")
    static String jsonLastErrorMsg(Call call) {
        return JsonState.of(call).lastError.message;
    }

    /** An empty text is a syntax error whatever the depth. */
    private static int checkDepth(Call call, PhpString json, int position, long depth) {
        if (!json.isEmpty() && (depth <= 0 || depth > Integer.MAX_VALUE)) {
            throw call.valueError(
                    position, depth <= 0 ? "must be greater than 0" : "must be less than " + Integer.MAX_VALUE);
        }
        return (int) depth;
    }

    private static void report(Call call, JsonError error, boolean throwing) {
        if (!throwing) {
            JsonState.of(call).lastError = error;
        } else if (error != JsonError.NONE) {
            throw call.vm().error("JsonException", error.message, error.code());
        }
    }
}
