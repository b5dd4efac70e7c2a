package zvalbook.library.strings.charsets;

import java.nio.charset.UnsupportedCharsetException;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import zvalbook.library.strings.DataTables;
import zvalbook.vm.Vm;
import zvalbook.vm.errors.PhpThrow;
import zvalbook.vm.runtime.bind.Call;

/** Finds the codec of an encoding. A table is built when a script first needs it. */
public final class Codecs {
    private final List<String> lines = DataTables.lines(Codecs.class, "corrections.txt");
    private final Map<String, CharacterCodec> built = new HashMap<>();

    private Codecs() {}

    /** The library is "mbstring" or "iconv", whose tables differ. Null if the encoding is not supported. */
    public static @Nullable CharacterCodec find(Vm vm, String library, String name) {
        CharacterCodec computed = withoutTable(name);
        if (computed != null) {
            return computed;
        }
        try {
            return vm.state(Codecs.class, Codecs::new).table(library + "/" + name + " ");
        } catch (UnsupportedCharsetException missing) {
            throw vm.error(
                    "Error", "The encoding " + name + " needs Java's module jdk.charsets, which this Java lacks");
        }
    }

    /** Whether {@link #find} would find it. This builds no table. */
    public static boolean has(Vm vm, String library, String name) {
        String heading = library + "/" + name + " ";
        return withoutTable(name) != null
                || vm.state(Codecs.class, Codecs::new).lines.stream().anyMatch(line -> line.startsWith(heading));
    }

    private static @Nullable CharacterCodec withoutTable(String name) {
        return switch (name) {
            case "UTF-8" -> Utf8Codec.INSTANCE;
            case "ASCII", "7bit" -> PlainCodec.ASCII;
            case "ISO-8859-1", "8bit" -> PlainCodec.LATIN_1;
            default -> WideCodec.named(name);
        };
    }

    /** As {@link #find}, but an encoding that is not supported is an error. */
    public static CharacterCodec require(Call call, String library, String name) {
        CharacterCodec codec = find(call.vm(), library, name);
        if (codec == null) {
            throw unsupported(call, "the encoding " + name);
        }
        return codec;
    }

    public static PhpThrow unsupported(Call call, String what) {
        return unsupported(call.vm(), call.functionName(), what);
    }

    public static PhpThrow unsupported(Vm vm, String function, String what) {
        return vm.error("Error", function + "(): zvalbook does not support " + what);
    }

    private @Nullable CharacterCodec table(String heading) {
        return built.computeIfAbsent(heading, unused -> lines.stream()
                .filter(line -> line.startsWith(heading))
                .map(line -> new TableCodec(List.of(line.split(" "))))
                .findFirst()
                .orElse(null));
    }
}
