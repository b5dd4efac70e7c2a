package zvalbook.heap;

import org.jspecify.annotations.Nullable;

/** A class, as far as the heap knows one: what its objects look like and how they end. */
public abstract class ObjectLayout {
    /** The name as messages print it; an anonymous class's ends before its NUL. */
    public abstract String displayName();

    /** The number of declared properties, inherited and private ones included. */
    public abstract int slotCount();

    /** The zvals that an object has for them, some of which may never be used. */
    public int zvalCount() {
        return slotCount();
    }

    /** The name of a declared property as tables hold it: "\0*\0name" if protected, "\0Class\0name" if private. */
    public abstract PhpString slotName(int slot);

    /** The slot of the declared property that comes at a position in an object's table. */
    public int slotInTableAt(int position) {
        return position;
    }

    /** The property at a slot, if it has a type. */
    public abstract @Nullable TypeSource slotType(int slot);

    /** The bytes that an object asks for: its header, a zval for each property, and what a builtin class adds. */
    public abstract int objectBytes();

    protected abstract boolean hasDestructor();

    /** Runs {@code __destruct}. An exception from it must be kept for later: freeing cannot stop halfway. */
    protected abstract void destruct(PhpObject object);

    /** A typed property, as far as the heap knows one: something that constrains the references stored in it. */
    public interface TypeSource {}
}
