package zvalbook.compiler.code;

import zvalbook.heap.Edges;
import zvalbook.heap.Heap;
import zvalbook.heap.PhpString;
import zvalbook.heap.Value;

/** A constant expression: a default, a constant's value, an enum case's. Its holder owns it. */
public sealed interface Initializer {
    /** One that the compiler could work out. */
    record Literal(Value value) implements Initializer {}

    /** One that must wait for other constants or classes; the VM runs it as a function without parameters. */
    record Computed(FunctionCode code) implements Initializer {}

    /** Lists its values under the name of what it initialises. */
    default void listEdges(Edges edges, Edges.Kind kind, PhpString name) {
        if (this instanceof Computed computed) {
            computed.code().listValues(edges, name);
        } else {
            edges.add(kind, name, 0, ((Literal) this).value());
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
