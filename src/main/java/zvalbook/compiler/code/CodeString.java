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

    /** How many attributes of declarations hold it. One that is no part of an attribute has one holder, and 0 here. */
    private int holders;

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
            for (int i = 1; i < holders; i++) {
                string.retain();
            }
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

    /** Counts a declaration that holds it. An attribute that is written once can stand on several. */
    void retain() {
        holders++;
    }

    void listEdges(Edges edges, PhpString label) {
        edges.addIfSet(Edges.Kind.LITERAL, label, string);
    }

    void release(Heap heap) {
        PhpString held = string;
        holders = Math.max(holders - 1, 0);
        if (holders == 0) {
            string = null;
        }
        heap.releaseTemporary(held);
    }
}
