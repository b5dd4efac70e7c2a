package zvalbook.compiler.code;

import java.util.Objects;
import org.jspecify.annotations.Nullable;
import zvalbook.heap.Edges;
import zvalbook.heap.Heap;
import zvalbook.heap.PhpString;

/**
 * Text that the engine keeps with a declaration as a counted string, such as a doc comment. Few scripts ever ask for
 * one, so the string is made when Reflection first does. Its bytes are those of compiled code, and in no other total.
 */
public final class CodeString {
    private @Nullable String text;
    private @Nullable PhpString string;

    /** One with no text. */
    public CodeString() {}

    public CodeString(@Nullable String text) {
        this.text = text;
    }

    /** One that the engine has interned. */
    public CodeString(PhpString interned) {
        text = interned.toString();
        string = interned;
    }

    /** In Latin-1, or null if the declaration has none. */
    public @Nullable String text() {
        return text;
    }

    /** The borrowed string. There must be a {@link #text}. */
    public PhpString string(Heap heap) {
        if (string == null) {
            string = heap.functionName(text);
        }
        return string;
    }

    /** Takes the text that a later declaration has in its place. */
    void copyFrom(CodeString later, Heap heap) {
        if (!Objects.equals(text, later.text)) {
            release(heap);
            text = later.text;
        }
    }

    void listEdges(Edges edges, PhpString label) {
        edges.addIfSet(Edges.Kind.LITERAL, label, string);
    }

    void release(Heap heap) {
        PhpString held = string;
        string = null;
        heap.releaseTemporary(held);
    }
}
