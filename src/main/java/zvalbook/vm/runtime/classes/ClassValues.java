package zvalbook.vm.runtime.classes;

import java.util.BitSet;
import java.util.List;
import org.jspecify.annotations.Nullable;
import zvalbook.compiler.code.ConstantTree;
import zvalbook.compiler.code.Initializer;
import zvalbook.heap.Edges;
import zvalbook.heap.Heap;
import zvalbook.heap.Indirect;
import zvalbook.heap.PhpArray;
import zvalbook.heap.PhpString;
import zvalbook.heap.Ref;
import zvalbook.heap.Slots.ZvalRow;
import zvalbook.heap.Value;
import zvalbook.heap.alloc.Allocator;
import zvalbook.vm.Vm;
import zvalbook.vm.runtime.calls.Invoker;
import zvalbook.vm.runtime.types.TypedProperties;

/** The values that a class holds: defaults for its objects, and static properties. Each is made when PHP makes it. */
public final class ClassValues {
    private static final int ZVAL_BYTES = 16;

    private final PhpClass type;
    private ZvalRow defaults = new ZvalRow(0);
    /** A literal that the class declares itself is counted once, by its declaration; all other defaults count here. */
    private final BitSet ownedDefaults = new BitSet();

    private @Nullable ZvalRow statics;
    private int staticsAddress = Allocator.NOWHERE;
    /** Takes the memory of a backed enum's {@code backed_enum_table}. Nothing is looked up in it. */
    private @Nullable PhpArray backedCases;

    private long freedTreeBytes;
    private boolean evaluated;
    private boolean restarted;

    ClassValues(PhpClass type) {
        this.type = type;
    }

    /** Copies the defaults that are known at link time. */
    void inherit() {
        defaults = new ZvalRow(type.slots.length);
        for (PropertyInfo property : type.slots) {
            int slot = property.slot();
            if (property.owner() != type) {
                Value inherited = type.parent().values().defaults.valueAt(slot);
                defaults.setAt(slot, inherited == null ? null : inherited.retain());
                ownedDefaults.set(slot);
                if (inherited == null && property.defaultValue() instanceof Initializer.Computed computed) {
                    computed.share();
                }
            } else if (property.defaultValue() instanceof Initializer.Literal literal) {
                defaults.setAt(slot, literal.value());
            }
        }
    }

    /** The default of each property, borrowed, or UNDEF if it has none. */
    public ZvalRow defaults() {
        evaluate();
        return defaults;
    }

    /** The borrowed default of one of its objects' properties, if nothing has to run to find it. */
    public @Nullable Value knownDefault(PropertyInfo property) {
        return defaults.valueAt(property.slot());
    }

    /** Where one of the class's own static properties lives. */
    public Indirect staticPlace(PropertyInfo property) {
        // A cell has reset these statics. Access through an evaluated subclass would skip their defaults.
        if (restarted) {
            restarted = false;
            evaluate();
        }
        return new Indirect(statics, property.slot());
    }

    public void prepareStatics() {
        if (statics == null || !evaluated) {
            evaluate();
            allocateStatics();
        }
    }

    /** {@code zend_update_class_constants}: evaluates all constant expressions before the first object or static access. */
    public void evaluate() {
        if (!evaluated) {
            evaluateNow();
        }
    }

    private void evaluateNow() {
        Vm vm = type.vm;
        if (type.parent() != null) {
            type.parent().values().evaluate();
        }
        for (ClassConstant constant : type.constants.values()) {
            if (constant.known() == null) {
                allocateStatics();
                constant.value(vm);
            }
        }
        for (PropertyInfo property : type.slots) {
            if (computeInto(defaults, property)) {
                ownedDefaults.set(property.slot());
                freeExpression(property.defaultValue(), false);
            }
        }
        for (PropertyInfo property : type.properties()) {
            if (property.isStatic()
                    && property.owner() == type
                    && property.defaultValue() instanceof Initializer.Computed) {
                allocateStatics();
                computeInto(statics, property);
            }
        }
        if (type.declaration().backingType() != null && backedCases == null) {
            backedCases = Enums.tableOfCases(vm, type);
        }
        evaluated = true;
    }

    /** Frees an evaluated expression, as {@code zval_update_constant_ex} does. A trait keeps its own for later users. */
    void freeExpression(@Nullable Initializer expression, boolean isCase) {
        if (type.isBuiltin() || type.isTrait()) {
            return;
        }
        Heap heap = type.vm.heap();
        ConstantTree freed =
                expression instanceof Initializer.Computed computed && computed.consume(heap) ? computed.tree() : null;
        if (isCase || freed != null) {
            freedTreeBytes += heap.code().freeTree((isCase ? ConstantTree.ofCase(expression) : freed).bytes());
        }
    }

    private boolean computeInto(ZvalRow row, PropertyInfo property) {
        if (row.values[property.slot()] != null || !(property.defaultValue() instanceof Initializer.Computed)) {
            return false;
        }
        allocateStatics();
        Value value = Invoker.evaluate(type.vm, property.defaultValue(), property.owner());
        if (row.values[property.slot()] != null) {
            // The expression ran an autoloader, which used the class and so evaluated it first.
            type.vm.heap().release(value);
            return false;
        }
        row.setAt(
                property.slot(),
                property.type() == null ? value : TypedProperties.check(type.vm, property, value, true));
        return true;
    }

    private void allocateStatics() {
        if (statics != null || type.staticCount == 0) {
            return;
        }
        if (type.parent() != null) {
            type.parent().values().allocateStatics();
        }
        staticsAddress = type.vm.heap().allocator().allocate((long) ZVAL_BYTES * type.staticCount);
        statics = new ZvalRow(type.staticCount);
        for (PropertyInfo property : type.properties()) {
            if (property.isStatic()
                    && property.owner() == type
                    && property.defaultValue() instanceof Initializer.Literal literal) {
                statics.setAt(property.slot(), literal.value().retain());
            }
        }
    }

    /** Gives the static properties their defaults again, and releases what they held. */
    void resetStatics() {
        for (PropertyInfo property : type.properties()) {
            Value old = ownStatic(property);
            if (old instanceof Ref ref) {
                ref.removeTypeSource(property);
            }
            if (old != null) {
                statics.setAt(
                        property.slot(),
                        property.defaultValue() instanceof Initializer.Literal literal
                                ? literal.value().retain()
                                : null);
                evaluated = false;
                restarted = true;
                type.vm.heap().release(old);
            }
        }
    }

    void surrender(List<Value> orphans) {
        for (PropertyInfo property : type.properties()) {
            if (ownStatic(property) instanceof Ref ref) {
                ref.removeTypeSource(property);
            }
        }
        listEdges((kind, name, index, value) -> orphans.add(value));
        type.vm.heap().allocator().freeIfAllocated(staticsAddress);
        type.vm.heap().code().restoreTrees(freedTreeBytes);
    }

    void listEdges(Edges edges) {
        for (int slot = ownedDefaults.nextSetBit(0); slot >= 0; slot = ownedDefaults.nextSetBit(slot + 1)) {
            PhpString name = PhpString.permanent(type.displayName() + "::$" + type.slots[slot].name());
            edges.addIfSet(Edges.Kind.DEFAULT, name, defaults.valueAt(slot));
        }
        if (backedCases != null) {
            edges.addTable(Edges.Kind.INTERNAL, PhpString.permanent("cases of " + type.displayName()), backedCases);
        }
        if (statics != null) {
            edges.addAllocation(staticsAddress);
            for (PropertyInfo property : type.properties()) {
                edges.addIfSet(
                        Edges.Kind.STATIC_PROPERTY, PhpString.permanent(property.fullName()), ownStatic(property));
            }
        }
    }

    /** The borrowed value of a static property that this class declares, if it has one by now. */
    @Nullable
    Value ownStatic(PropertyInfo property) {
        return statics != null && property.isStatic() && property.owner() == type
                ? statics.valueAt(property.slot())
                : null;
    }
}
