package zvalbook.library.support;

import java.util.List;
import zvalbook.heap.Value;
import zvalbook.vm.runtime.classes.PhpClass;
import zvalbook.vm.runtime.objects.BuiltinObject;
import zvalbook.vm.runtime.objects.ObjectIterator;

/** A foreach over a builtin Iterator that moves the object's own position, without calling its methods in PHP. */
public class ForwardingWalk extends ObjectIterator {
    /** The methods of Iterator, as the builtin class has them. */
    public interface Source {
        void rewind();

        boolean valid();

        /** The borrowed element as {@link ObjectIterator#current} gives it. */
        Value elementForWalk(boolean byRef);

        /** The owned key. */
        Value key();

        void next();
    }

    private static final List<String> METHODS = List.of("rewind", "valid", "current", "key", "next");

    private final Source source;
    private final boolean byRef;

    /** {@code extraBytes} is what the engine's struct for this walk adds to a zend_object_iterator. */
    public <S extends BuiltinObject & Source> ForwardingWalk(S source, int extraBytes, boolean byRef) {
        super(source.vm(), source, PLAIN_STATE_BYTES + extraBytes);
        this.source = source;
        this.byRef = byRef;
    }

    /** False if a subclass in PHP has overridden a method of Iterator, which a foreach must then call. */
    public static boolean suits(BuiltinObject object) {
        // The first test spares every foreach over a builtin class the stream.
        return PhpClass.of(object).isBuiltin() || METHODS.stream().noneMatch(object::overrides);
    }

    @Override
    public final void rewind() {
        source.rewind();
    }

    @Override
    public final boolean valid() {
        return source.valid();
    }

    @Override
    public final Value current() {
        return source.elementForWalk(byRef);
    }

    @Override
    public final Value key() {
        return source.key();
    }

    @Override
    public final void next() {
        source.next();
    }
}
