package zvalbook.compiler.code;

import zvalbook.heap.Edges;
import zvalbook.heap.Heap;
import zvalbook.heap.Value;

/** A constant expression: a default, a constant's value, an enum case's. Its holder owns it. */
public sealed interface Initializer {
    /** One that the compiler could work out. */
    record Literal(Value value) implements Initializer {}

    /** One that must wait for other constants or classes; the VM runs it as a function without parameters. */
    record Computed(FunctionCode code) implements Initializer {}

    default void listEdges(Edges edges) {
        if (this instanceof Computed computed) {
            computed.code().listEdges(edges);
        } else {
            edges.add(Edges.Kind.LITERAL, null, 0, ((Literal) this).value());
        }
    }

    default void release(Heap heap) {
        if (this instanceof Computed computed) {
            computed.code().release(heap);
        } else {
            heap.releaseTemporary(((Literal) this).value());
        }
    }
}
