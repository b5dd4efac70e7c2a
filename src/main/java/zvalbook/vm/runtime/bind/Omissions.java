package zvalbook.vm.runtime.bind;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.HashMap;
import java.util.Map;
import zvalbook.compiler.code.Symbol;
import zvalbook.vm.Vm;

/** Tells a name that real PHP has from a misspelt one. Its list is read when a missing name is first reported. */
public final class Omissions {
    private final Map<Symbol, String> extensions = new HashMap<>();

    private Omissions(String version) {
        try (InputStream list = Omissions.class.getResourceAsStream("names-" + version + ".txt")) {
            new String(list.readAllBytes(), StandardCharsets.ISO_8859_1).lines().forEach(this::addLine);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private void addLine(String line) {
        String[] fields = line.split("\t", -1);
        for (String name : fields[2].split(" ", -1)) {
            extensions.put(Symbol.of(Symbol.Kind.valueOf(fields[1]), name), fields[0]);
        }
    }

    /** What to add to the message about a name that was not found: nothing, unless real PHP would have found it. */
    public static String note(Vm vm, Symbol.Kind kind, String name) {
        String bare = name.startsWith("\\") ? name.substring(1) : name;
        String extension = vm.state(
                        Omissions.class, () -> new Omissions(vm.heap().profile().version()))
                .extensions
                .get(Symbol.of(kind, bare));
        if (extension == null) {
            return "";
        }
        String origin = extension.equals("Core") ? "core" : extension + " extension";
        return ": zvalbook does not support " + bare + " from PHP's " + origin
                + (bare.equalsIgnoreCase("ReflectionClass") ? ", nor the lazy objects that it makes" : "");
    }
}
