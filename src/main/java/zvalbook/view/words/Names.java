package zvalbook.view.words;

import java.util.regex.Pattern;
import zvalbook.inspect.snapshot.Entry;
import zvalbook.inspect.snapshot.NamedZval;
import zvalbook.view.kit.Bytes;

/** How symbols, keys and properties are written. */
public final class Names {
    private static final int MAX_BYTES = 40;
    private static final Pattern IDENTIFIER = Pattern.compile("[A-Za-z_\\x80-\\xff][\\w\\x80-\\xff]*");

    private Names() {}

    public static String of(NamedZval symbol) {
        return symbol.isVariable() ? "$" + identifier(symbol.name()) : Bytes.readable(symbol.name());
    }

    /** A function or a method with its parentheses. The name of a closure has braces of its own. */
    public static String ofFunction(String name) {
        return Bytes.readable(name) + (name.endsWith("}") ? "" : "()");
    }

    /** An array's key as a literal, a property's name without its visibility, or the label of some state. */
    public static String keyOf(Entry entry) {
        if (entry.name() == null) {
            return Long.toString(entry.index());
        }
        return switch (entry.kind()) {
            case ELEMENT -> quoted(entry.name());
            case PROPERTY -> {
                String name = unmangled(entry.name());
                yield isPlain(name) ? Bytes.readable(name) : quoted(name);
            }
            case STATE ->
                Bytes.readable(entry.name().substring(0, Math.min(entry.name().length(), MAX_BYTES)));
        };
    }

    /** The path to an entry, from the path to its container. */
    static String pathTo(String container, Entry entry) {
        return switch (entry.kind()) {
            case ELEMENT -> container + "[" + keyOf(entry) + "]";
            case PROPERTY ->
                container + "->" + identifier(entry.name() == null ? keyOf(entry) : unmangled(entry.name()));
            case STATE -> keyOf(entry) + " in " + container;
        };
    }

    public static String unmangled(String name) {
        return name.substring(endOfScope(name) + 1);
    }

    /** What a mangled name starts with: "*" if protected, the class if private, and nothing if public. */
    public static String scopeOf(String name) {
        return endOfScope(name) < 0 ? "" : name.substring(1, name.indexOf('\0', 1));
    }

    /** The last NUL, since the name of an anonymous class has one of its own. */
    private static int endOfScope(String name) {
        return name.startsWith("\0") && name.lastIndexOf('\0') > 0 ? name.lastIndexOf('\0') : -1;
    }

    static String identifier(String name) {
        return isPlain(name) ? Bytes.readable(name) : "{" + quoted(name) + "}";
    }

    private static boolean isPlain(String name) {
        return name.length() <= MAX_BYTES && IDENTIFIER.matcher(name).matches();
    }

    static String quoted(String name) {
        return Bytes.quoted(name.substring(0, Math.min(name.length(), MAX_BYTES)), name.length() > MAX_BYTES);
    }
}
