package zvalbook.compiler.context;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import zvalbook.compiler.code.Symbol;
import zvalbook.syntax.ast.Name;

/** A namespace with its imports, which turns names as written into full names. Immutable. */
public final class NameScope {
    public static final NameScope GLOBAL = of("");

    private static final Set<String> RESERVED_CLASS_NAMES = Set.of(
            "array",
            "bool",
            "callable",
            "false",
            "float",
            "int",
            "iterable",
            "mixed",
            "never",
            "null",
            "object",
            "parent",
            "self",
            "static",
            "string",
            "true",
            "void");

    private final String namespace;
    private final Map<Symbol, Import> imports;

    private record Import(String alias, String name) {}

    private NameScope(String namespace, Map<Symbol, Import> imports) {
        this.namespace = namespace;
        this.imports = imports;
    }

    public static NameScope of(String namespace) {
        return new NameScope(namespace, Map.of());
    }

    /** Empty for the global one. */
    public String namespace() {
        return namespace;
    }

    /** A scope in which the alias stands for the name. */
    public NameScope withImport(Symbol.Kind kind, String alias, String name) {
        Map<Symbol, Import> changed = new HashMap<>(imports);
        changed.put(Symbol.of(kind, alias), new Import(alias, name));
        return new NameScope(namespace, changed);
    }

    public NameScope withoutImport(Symbol alias) {
        Map<Symbol, Import> changed = new HashMap<>(imports);
        changed.remove(alias);
        return new NameScope(namespace, changed);
    }

    public @Nullable String imported(Symbol alias) {
        Import found = imports.get(alias);
        return found == null ? null : found.name;
    }

    /** As they were written, in no order. */
    public List<String> aliases(Symbol.Kind kind) {
        return imports.entrySet().stream()
                .filter(entry -> entry.getKey().kind() == kind)
                .map(entry -> entry.getValue().alias)
                .toList();
    }

    public String qualify(String name) {
        return namespace.isEmpty() ? name : namespace + "\\" + name;
    }

    public String resolve(Symbol.Kind kind, Name name) {
        String text = name.text();
        if (name.kind() == Name.Kind.FULLY_QUALIFIED) {
            return text;
        }
        if (name.kind() == Name.Kind.RELATIVE || imports.isEmpty()) {
            return qualify(text);
        }
        int slash = text.indexOf('\\');
        if (slash < 0) {
            String target = imported(Symbol.of(kind, text));
            return target != null ? target : qualify(text);
        }
        String prefix = imported(Symbol.of(Symbol.Kind.CLASS, text.substring(0, slash)));
        return prefix != null ? prefix + text.substring(slash) : qualify(text);
    }

    /** Whether a function or constant is looked for in the namespace first and globally second, at run time. */
    public boolean fallsBack(Symbol.Kind kind, Name name) {
        return name.kind() == Name.Kind.UNQUALIFIED
                && !namespace.isEmpty()
                && imports.get(Symbol.of(kind, name.text())) == null;
    }

    public static String lastPart(String name) {
        return name.substring(name.lastIndexOf('\\') + 1);
    }

    public static boolean isReservedClassName(String name) {
        return RESERVED_CLASS_NAMES.contains(Symbol.lowerCase(lastPart(name)));
    }

    /** Whether a list of class names has this one, in any case of letters. */
    public static boolean includes(List<String> names, String name) {
        for (String candidate : names) {
            if (Symbol.sameName(candidate, name)) {
                return true;
            }
        }
        return false;
    }
}
