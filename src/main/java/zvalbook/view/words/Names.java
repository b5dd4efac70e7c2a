package zvalbook.view.words;

import java.util.regex.Pattern;
import zvalbook.inspect.path.HeapPath;
import zvalbook.inspect.path.Labels;
import zvalbook.inspect.path.PathKey;
import zvalbook.inspect.path.PathStep;
import zvalbook.inspect.path.PropertyNames;
import zvalbook.inspect.snapshot.Entry;
import zvalbook.inspect.snapshot.NamedZval;
import zvalbook.view.kit.Bytes;

/** How symbols, keys and properties are written. */
public final class Names {
    private static final int MAX_BYTES = 40;
    private static final Pattern IDENTIFIER = Pattern.compile("[A-Za-z_\\x80-\\xff][\\w\\x80-\\xff]*");

    private Names() {}

    public static String of(NamedZval symbol) {
        return symbol.isVariable()
                ? RouteText.of(HeapPath.of(new PathStep.Variable("", PathKey.of(symbol.name()))))
                : Bytes.readable(symbol.name());
    }

    /** A function or a method with its parentheses. The name of a closure has braces of its own. */
    public static String ofFunction(String name) {
        return Bytes.readable(Labels.ofCall(name));
    }

    /** An array's key as a literal, a property's name without its visibility, or the label of some state. */
    public static String keyOf(Entry entry) {
        if (entry.name() == null) {
            return Long.toString(entry.index());
        }
        return switch (entry.kind()) {
            case ELEMENT -> quoted(entry.name());
            case PROPERTY -> {
                String name = PropertyNames.unmangled(entry.name());
                yield isPlain(name) ? Bytes.readable(name) : quoted(name);
            }
            case STATE ->
                Bytes.readable(entry.name().substring(0, Math.min(entry.name().length(), MAX_BYTES)));
        };
    }

    private static boolean isPlain(String name) {
        return name.length() <= MAX_BYTES && IDENTIFIER.matcher(name).matches();
    }

    private static String quoted(String name) {
        return Bytes.quoted(name.substring(0, Math.min(name.length(), MAX_BYTES)), name.length() > MAX_BYTES);
    }
}
