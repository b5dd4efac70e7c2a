package zvalbook.compiler.code;

import zvalbook.heap.Edges;
import zvalbook.heap.Heap;
import zvalbook.heap.PhpString;
import zvalbook.heap.Value;
import zvalbook.syntax.ast.Expr;

/** A constant expression: a default, a constant's value, an enum case's. Its holder owns it. */
public sealed interface Initializer {
    /** One that the compiler could work out. */
    record Literal(Value value) implements Initializer {
        @Override
        public void retain() {
            value.retain();
        }

        @Override
        public void listEdges(Edges edges, Edges.Kind kind, PhpString name) {
            edges.add(kind, name, 0, value);
        }

        @Override
        public void release(Heap heap) {
            heap.releaseTemporary(value);
        }
    }

    /**
     * One that must wait for other constants or classes; the VM runs it as a function without parameters. The engine
     * keeps it as a tree, and in a class it frees that, with its literals, once the value has taken its place.
     */
    final class Computed implements Initializer {
        private final FunctionCode code;
        private final ConstantTree tree;
        private final Expr expression;
        private int waitingClasses = 1;

        public Computed(FunctionCode code, ConstantTree tree, Expr expression) {
            this.code = code;
            this.tree = tree;
            this.expression = expression;
        }

        public FunctionCode code() {
            return code;
        }

        public ConstantTree tree() {
            return tree;
        }

        /** What is left of it after folding, with its names resolved. */
        public Expr expression() {
            return expression;
        }

        @Override
        public void retain() {
            code.retain();
        }

        /** One more class will work it out: a subclass, or a user of its trait. */
        public void share() {
            waitingClasses++;
        }

        /** A class has its value now. Returns whether that was the last, and so has freed it. */
        public boolean consume(Heap heap) {
            if (--waitingClasses == 0) {
                code.release(heap);
            }
            return waitingClasses == 0;
        }

        @Override
        public void listEdges(Edges edges, Edges.Kind kind, PhpString name) {
            if (waitingClasses > 0) {
                code.listValues(edges, name);
            }
        }

        @Override
        public void release(Heap heap) {
            if (waitingClasses > 0) {
                code.release(heap);
            }
        }
    }

    /** Lists its values under the name of what it initialises. */
    void listEdges(Edges edges, Edges.Kind kind, PhpString name);

    /** Takes the count that a holder owns. */
    void retain();

    void release(Heap heap);
}
