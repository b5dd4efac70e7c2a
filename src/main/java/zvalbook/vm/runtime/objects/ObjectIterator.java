package zvalbook.vm.runtime.objects;

import java.util.function.Predicate;
import zvalbook.heap.Edges;
import zvalbook.heap.Heap;
import zvalbook.heap.PhpObject;
import zvalbook.heap.PhpString;
import zvalbook.heap.Value;
import zvalbook.vm.Vm;
import zvalbook.vm.runtime.ownership.StatefulObject;
import zvalbook.vm.runtime.ownership.ValueScope;

/** A walk over a Traversable. As in the engine it is an object itself, so a foreach takes up an object handle. */
public abstract class ObjectIterator extends StatefulObject {
    /** What the engine's struct for a plain iterator adds to an object's header. */
    protected static final int PLAIN_STATE_BYTES = 48;

    private static final PhpString SUBJECT = PhpString.permanent("iterated object");

    protected final PhpObject subject;
    private boolean started;

    protected ObjectIterator(Vm vm, PhpObject subject, int stateBytes) {
        super(vm, vm.classes().hidden("__iterator_wrapper", stateBytes));
        this.subject = subject.retain();
    }

    public static boolean isTraversable(Vm vm, Value value) {
        return value instanceof Generator || vm.instanceOf(value, "Traversable");
    }

    /** An owned iterator over a borrowed Traversable, not yet rewound. */
    public static ObjectIterator open(Vm vm, PhpObject traversable, boolean byRef) {
        ObjectIterator special = vm.handlersOf(traversable).iterator(byRef);
        if (special != null) {
            return special;
        }
        if (vm.instanceOf(traversable, "Iterator")) {
            refuseByReference(vm, byRef);
            return new UserIterator(vm, traversable);
        }
        Value inner = vm.callMethod(traversable, "getiterator");
        vm.stack().nesting++;
        try {
            if (inner == traversable || !isTraversable(vm, inner)) {
                throw vm.error(
                        "Exception",
                        "Objects returned by " + traversable.layout().displayName()
                                + "::getIterator() must be traversable or implement interface Iterator");
            }
            return open(vm, (PhpObject) inner, byRef);
        } finally {
            vm.stack().nesting--;
            vm.heap().release(inner);
        }
    }

    /** For a walk whose elements are no variables. */
    public static void refuseByReference(Vm vm, boolean byRef) {
        if (byRef) {
            throw vm.error("An iterator cannot be used with foreach by reference");
        }
    }

    /** Shows each position of a Traversable to a visitor, for as long as that returns true. */
    public static void walk(Vm vm, PhpObject traversable, Predicate<ObjectIterator> visitor) {
        try (ValueScope scope = new ValueScope(vm)) {
            ObjectIterator iterator = scope.hold(open(vm, traversable, false));
            iterator.rewind();
            while (iterator.valid() && visitor.test(iterator)) {
                vm.pending().check();
                iterator.next();
            }
        }
    }

    /** For a loop that has found a first element: stays on it the first time, and moves on each time after. */
    public final boolean advance() {
        if (!started) {
            started = true;
            return true;
        }
        next();
        return valid();
    }

    public abstract void rewind();

    public abstract boolean valid();

    /** The borrowed element, which may be a reference, and is one in a walk by reference. */
    public abstract Value current();

    /** The owned key. */
    public abstract Value key();

    public abstract void next();

    /** Lets go of the element, if the walk holds it. */
    public void forgetElement() {}

    /** {@code iter_wrapper_dtor} does nothing, but counts as a destructor and so costs the collector a second pass. */
    @Override
    protected final boolean hasDestructor() {
        return true;
    }

    @Override
    protected final void destruct() {}

    @Override
    protected void listState(Edges edges) {
        edges.add(Edges.Kind.INTERNAL, SUBJECT, 0, subject);
        edges.addState(started);
        super.listState(edges);
    }

    /** The subject goes last, after what a subclass owns. */
    @Override
    protected void freeState(Heap heap) {
        super.freeState(heap);
        heap.release(subject);
    }
}
