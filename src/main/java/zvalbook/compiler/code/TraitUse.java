package zvalbook.compiler.code;

import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import zvalbook.heap.Edges;
import zvalbook.heap.Heap;
import zvalbook.heap.PhpString;
import zvalbook.syntax.ast.Modifiers;

/**
 * The traits of one class, and the rules in the braces after them. Class names are resolved.
 *
 * @param strings the names of the traits and of the aliases as the engine keeps them, by their text
 */
public record TraitUse(
        List<String> names, List<Precedence> precedences, List<Alias> aliases, Map<String, CodeString> strings) {
    /** {@code trait::method insteadof A, B;}. */
    public record Precedence(String trait, String method, List<String> insteadOf) {}

    /** {@code trait::method as modifiers alias;}. */
    public record Alias(
            @Nullable String trait,
            String method,
            Modifiers modifiers,
            @Nullable String alias) {}

    /** The borrowed name of one of the traits or aliases. */
    public PhpString string(Heap heap, String name) {
        return strings.get(name).string(heap);
    }

    public void listEdges(Edges edges, PhpString label) {
        strings.values().forEach(string -> string.listEdges(edges, label));
    }

    void release(Heap heap) {
        strings.values().forEach(string -> string.release(heap));
    }
}
