package zvalbook.compiler.code;

import zvalbook.heap.Edges;
import zvalbook.heap.Heap;
import zvalbook.heap.PhpString;

/** A declaration that can have attributes and a doc comment. It owns both. */
public interface Annotated {
    AttributeList attributes();

    CodeString docComment();

    default void listAnnotations(Edges edges, PhpString label) {
        attributes().listEdges(edges, label);
        docComment().listEdges(edges, label);
    }

    default void releaseAnnotations(Heap heap) {
        attributes().release(heap);
        docComment().release(heap);
    }
}
