package zvalbook.inspect.path;

/** One part of a {@link HeapPath}. The first three kinds start one. */
public sealed interface PathStep {
    /**
     * {@code $a}, {@code global $a} or {@code f() $a}.
     *
     * @param scope empty for the selected frame, {@link #GLOBAL}, or the label of a running call
     */
    record Variable(String scope, PathKey name) implements PathStep {
        public static final String GLOBAL = "global";
    }

    /** {@code #28}: a block, apart from any zval. After a {@link Gap}, the path starts again here. */
    record Numbered(int number) implements PathStep {}

    /** {@code Cache::$items}, {@code error handler} or {@code f()}: a static, what PHP itself keeps, or some code. */
    record Named(String label) implements PathStep {}

    /** {@code [0]}. */
    record Index(long index) implements PathStep {}

    /** {@code ["k"]}. */
    record Element(PathKey key) implements PathStep {}

    /** {@code ->p}; or, under its mangled name, {@code ->Base::p}. */
    record Property(PathKey name) implements PathStep {}

    /** {@code [$key]}, in a WeakMap. */
    record WeakValue(HeapPath key) implements PathStep {}

    /** {@code $x in …} or {@code object 3 in …}: what no PHP expression reaches. */
    record Inner(String label) implements PathStep {}

    /** {@code key "k" in …}: the key's own string. */
    record KeyString(PathKey key) implements PathStep {}

    /** {@code [*]} and {@code ->*}. A label that ends in a number takes a star in its place. */
    enum Wildcard implements PathStep {
        ELEMENTS,
        PROPERTIES
    }

    /** {@code … 20 steps …}, or a bare ellipsis if they are given as 0. */
    record Gap(int steps) implements PathStep {}

    /** The step that stands for this one and its like siblings, or this one if it can have none. */
    default PathStep generalized() {
        if (this instanceof Index || this instanceof Element || this instanceof WeakValue) {
            return Wildcard.ELEMENTS;
        }
        if (this instanceof Inner inner) {
            return new Inner(Labels.generalized(inner.label()));
        }
        if (this instanceof Named named) {
            return new Named(Labels.generalized(named.label()));
        }
        return this instanceof Property ? Wildcard.PROPERTIES : this;
    }

    default boolean isWildcard() {
        return this instanceof Wildcard
                || (this instanceof Inner inner && Labels.isWildcard(inner.label()))
                || (this instanceof Named named && Labels.isWildcard(named.label()));
    }
}
