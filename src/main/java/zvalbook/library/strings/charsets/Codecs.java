package zvalbook.library.strings.charsets;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import zvalbook.library.strings.DataTables;
import zvalbook.vm.errors.PhpThrow;
import zvalbook.vm.runtime.bind.Call;

/** Finds the codec of an encoding. A table is built when a script first needs it. */
public final class Codecs {
    private final List<String> lines = DataTables.lines(Codecs.class, "corrections.txt");
    private final Map<String, CharacterCodec> built = new HashMap<>();

    private Codecs() {}

    /** The library is "mbstring" or "iconv", whose tables differ. Null if the encoding is not supported. */
    public static @Nullable CharacterCodec find(Call call, String library, String name) {
        return switch (name) {
            case "UTF-8" -> Utf8Codec.INSTANCE;
            case "ASCII", "7bit" -> PlainCodec.ASCII;
            case "ISO-8859-1", "8bit" -> PlainCodec.LATIN_1;
            default -> {
                CharacterCodec wide = WideCodec.named(name);
                yield wide != null
                        ? wide
                        : call.state(Codecs.class, Codecs::new).table(library + "/" + name + " ");
            }
        };
    }

    /** As {@link #find}, but an encoding that is not supported is an error. */
    public static CharacterCodec require(Call call, String library, String name) {
        CharacterCodec codec = find(call, library, name);
        if (codec == null) {
            throw unsupported(call, "the encoding " + name);
        }
        return codec;
    }

    public static PhpThrow unsupported(Call call, String what) {
        return call.error("Error", call.functionName() + "(): zvalbook does not support " + what);
    }

    private @Nullable CharacterCodec table(String heading) {
        return built.computeIfAbsent(heading, unused -> lines.stream()
                .filter(line -> line.startsWith(heading))
                .map(line -> new TableCodec(List.of(line.split(" "))))
                .findFirst()
                .orElse(null));
    }
}
