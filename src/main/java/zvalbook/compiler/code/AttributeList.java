package zvalbook.compiler.code;

import java.util.List;
import org.jspecify.annotations.Nullable;
import zvalbook.heap.Edges;
import zvalbook.heap.Heap;
import zvalbook.heap.PhpString;

/**
 * The attributes on one declaration. The engine itself reads the arguments of #[Deprecated] and #[NoDiscard], so each of
 * those is also kept as the expression that makes its object, borrowed from the VM.
 */
public record AttributeList(
        List<Attribute> all,
        @Nullable Initializer deprecatedObject,
        @Nullable Initializer noDiscardObject) {
    public static final AttributeList NONE = new AttributeList(List.of(), null, null);

    public boolean has(String name) {
        for (int at = 0; at < all.size(); at++) {
            if (all.get(at).isNamed(name)) {
                return true;
            }
        }
        return false;
    }

    public boolean isDeprecated() {
        return has("Deprecated");
    }

    /** Whether a call to what carries them may have to warn. */
    public boolean watchCalls() {
        return isDeprecated() || has("NoDiscard");
    }

    /** Takes the counts that a declaration owns. */
    public void retain() {
        for (Attribute attribute : all) {
            attribute.name().retain();
            for (Attribute.Arg argument : attribute.arguments()) {
                argument.name().retain();
                argument.value().retain();
            }
        }
    }

    public void listEdges(Edges edges, PhpString label) {
        for (Attribute attribute : all) {
            attribute.name().listEdges(edges, label);
            for (Attribute.Arg argument : attribute.arguments()) {
                argument.name().listEdges(edges, label);
                argument.value().listEdges(edges, Edges.Kind.LITERAL, label);
            }
        }
    }

    public void release(Heap heap) {
        for (Attribute attribute : all) {
            attribute.name().release(heap);
            for (Attribute.Arg argument : attribute.arguments()) {
                argument.name().release(heap);
                argument.value().release(heap);
            }
        }
    }
}
