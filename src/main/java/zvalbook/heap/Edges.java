package zvalbook.heap;

import org.jspecify.annotations.Nullable;

/**
 * Receives what a block, or the VM as a whole, holds. This one listing serves the cycle collector, the audit and the
 * views. Labels come as parts, so that the collector, which ignores them, pays nothing for them.
 */
public interface Edges {
    /** Why something is held, which says how to read an edge's name and index. */
    enum Kind {
        /** An element of an array or of a builtin list, under its name if it has one, else under its index. */
        ELEMENT,
        /** The string that is an element's key. */
        KEY,
        /** The zval inside a reference. */
        TARGET,
        /** A declared property, under its mangled name. */
        PROPERTY,
        /** An object's table of dynamic properties. */
        PROPERTY_TABLE,
        /** The table of a function's static variables, or of a closure's captures. */
        STATIC_TABLE,
        /** A table of variables by name. */
        SYMBOL_TABLE,
        /** A frame's variable. */
        VARIABLE,
        TEMPORARY,
        ARGUMENT,
        THIS,
        STATIC_PROPERTY,
        CONSTANT,
        /** The default of a property or a parameter, or a table of the first values of static variables. */
        DEFAULT,
        /** A literal of compiled code. */
        LITERAL,
        /** A WeakMap's value, under the handle of its key. */
        WEAK_MAP_VALUE,
        /** What a builtin container holds under no key: the name says what it is, and the index at which place. */
        STORED,
        /** State of the engine or of a builtin class, described by the name. */
        INTERNAL
    }

    /** One count held on {@code target}. Holders need not leave out values that are not counted. */
    void add(Kind kind, @Nullable PhpString name, long index, Value target);

    /** As {@link #add}, for a field that may be empty. */
    default void addIfSet(Kind kind, @Nullable PhpString name, @Nullable Value target) {
        if (target != null) {
            add(kind, name, 0, target);
        }
    }

    /** An array that is part of its holder rather than a PHP value. The collector does not report it as collected. */
    default void addTable(Kind kind, @Nullable PhpString name, PhpArray table) {
        add(kind, name, 0, table);
    }

    /**
     * A count that the cycle collector is not shown, and so takes for one from outside: what a builtin holds while a
     * fiber is suspended inside it.
     */
    default void addUntraced(Kind kind, @Nullable PhpString name, long index, Value target) {
        add(kind, name, index, target);
    }

    /** A value that lives only as long as both its WeakMap and its key do. */
    default void addWeakEntry(WeakTable.Entry entry) {
        add(Kind.WEAK_MAP_VALUE, null, entry.key().handle(), entry.value());
    }

    /** An object that is pointed at without being counted. */
    default void addWeakTarget(PhpObject target) {}

    /** State that is no zval, such as a position or a mode. A holder lists all that code can change, for the table. */
    default void addState(long word) {}

    default void addState(boolean flag) {
        addState(flag ? 1 : 0);
    }

    /** The same, for a value on which no count is held. */
    default void addState(Value uncounted) {}

    /** Memory that belongs to the holder and is no value: an array's storage, a stack page, a stream's buffer. */
    default void addAllocation(int address) {}

    /** As {@link #addAllocation(int)}, for memory of the engine that is large enough to need a name. */
    default void addAllocation(int address, String purpose) {
        addAllocation(address);
    }
}
