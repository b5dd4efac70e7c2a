package zvalbook.vm.runtime.objects;

import java.util.BitSet;
import org.jspecify.annotations.Nullable;
import zvalbook.heap.Edges;
import zvalbook.heap.PhpArray;
import zvalbook.heap.PhpObject;
import zvalbook.heap.PhpString;
import zvalbook.heap.Value;
import zvalbook.heap.alloc.Allocator;
import zvalbook.vm.Vm;
import zvalbook.vm.errors.PhpThrow;
import zvalbook.vm.load.CodeInUse;
import zvalbook.vm.runtime.bind.Callback;
import zvalbook.vm.runtime.classes.PhpClass;

/**
 * The handlers of an object whose properties come on first use, together with its zend_lazy_object_info. A ghost fills in
 * its own properties and then is an ordinary object. A proxy stays empty, and forwards to the instance that its factory
 * has returned. {@link LazyObjects} makes them.
 */
public final class LazyObject implements ObjectHandlers, PhpObject.OwningHandlers {
    private static final PhpString INITIALIZER = PhpString.permanent("initializer");
    private static final PhpString OWNER = PhpString.permanent("object of the initializer");
    private static final PhpString INSTANCE = PhpString.permanent("instance");
    private static final int INFO_BYTES = 64;

    /** How it gets its properties. */
    public enum Strategy {
        GHOST,
        PROXY
    }

    /** Where it is in its life. While its initializer runs, it behaves as an ordinary object. */
    enum Stage {
        UNINITIALIZED,
        INITIALIZING,
        FORWARDING,
        ENDED
    }

    private final Vm vm;
    private final PhpObject object;
    private final Strategy strategy;
    private final boolean serializesAsItIs;
    private int address;
    Stage stage = Stage.UNINITIALIZED;

    /** {@code IS_PROP_LAZY}, by slot. */
    final BitSet lazySlots;

    /** The slot that is being written without initialization, which is then neither lazy nor unset. */
    int slotBeingSet = -1;

    @Nullable
    Callback initializer;

    @Nullable
    PropertyBackup backup;

    // The engine counts the callable as it was given, and again the object and the closure that it was resolved to.
    private @Nullable Value callable;
    private @Nullable PhpObject resolvedObject;
    private @Nullable PhpObject resolvedClosure;

    private @Nullable PhpObject instance;

    /** Becomes the handlers of the object. */
    LazyObject(Vm vm, PhpObject object, Strategy strategy, boolean serializesAsItIs, BitSet lazySlots) {
        this.vm = vm;
        this.object = object;
        this.strategy = strategy;
        this.serializesAsItIs = serializesAsItIs;
        this.lazySlots = lazySlots;
        address = vm.heap().allocator().allocate(INFO_BYTES);
        LazyObjects.of(vm).register(object);
        object.setHandlers(this);
    }

    /** {@code zend_object_is_lazy}: null unless the object awaits its initialization, or is a proxy that forwards. */
    public static @Nullable LazyObject of(PhpObject object) {
        return object.handlers() instanceof LazyObject lazy && lazy.isLazy() ? lazy : null;
    }

    /** The borrowed object that has the properties, at the end of any proxies. Nothing is initialized. */
    public static PhpObject behind(PhpObject object) {
        PhpObject real = object;
        while (real.handlers() instanceof LazyObject lazy && lazy.stage == Stage.FORWARDING) {
            real = lazy.instance;
        }
        return real;
    }

    /** {@code zend_lazy_object_init}: as {@link #behind}, after any initializer that is due. */
    public static PhpObject initialized(PhpObject object) {
        PhpObject real = behind(object);
        if (real.handlers() instanceof LazyObject lazy && lazy.stage == Stage.UNINITIALIZED) {
            new LazyInitialization(lazy).run();
            return behind(real);
        }
        return real;
    }

    /** What var_dump() writes before an object, which is nothing unless it is lazy. */
    public static String prefixOf(PhpObject object) {
        LazyObject lazy = of(object);
        if (lazy == null) {
            return "";
        }
        return lazy.strategy == Strategy.GHOST ? "lazy ghost " : "lazy proxy ";
    }

    /** {@code OBJ_EXTRA_FLAGS}: IS_OBJ_LAZY_UNINITIALIZED and IS_OBJ_LAZY_PROXY. */
    public static long extraFlagsOf(PhpObject object) {
        LazyObject lazy = of(object);
        return lazy == null
                ? 0
                : (lazy.isUninitialized() ? 1L << 31 : 0) | (lazy.strategy == Strategy.PROXY ? 1L << 30 : 0);
    }

    Strategy strategy() {
        return strategy;
    }

    public boolean isUninitialized() {
        return stage == Stage.UNINITIALIZED;
    }

    boolean isLazy() {
        return stage == Stage.UNINITIALIZED || stage == Stage.FORWARDING;
    }

    public boolean isLazy(int slot) {
        return lazySlots.get(slot) && object.rawAt(slot) == null;
    }

    /** Borrowed, and null once it has run. */
    public @Nullable Value callable() {
        return callable;
    }

    /** Borrowed, and null unless it is a proxy that forwards. */
    public @Nullable PhpObject instance() {
        return instance;
    }

    /** Takes counts of its own. */
    void setInitializer(Value given, Callback resolved) {
        initializer = resolved;
        callable = given.retain();
        resolvedObject = resolved.self() == null ? null : resolved.self().retain();
        resolvedClosure = given instanceof PhpObject invokable ? invokable.retain() : null;
    }

    /** Takes an owned instance, and lets go of the factory. */
    void forwardTo(PhpObject owned) {
        instance = owned;
        stage = Stage.FORWARDING;
        lazySlots.set(0, owned.layout().slotCount());
        releaseInitializer();
    }

    private void releaseInitializer() {
        initializer = null;
        Value old = callable;
        callable = null;
        vm.heap().release(old);
        old = resolvedObject;
        resolvedObject = null;
        vm.heap().release(old);
        old = resolvedClosure;
        resolvedClosure = null;
        vm.heap().release(old);
    }

    /** Gives a lazy property its default, if it has one, and makes it an ordinary property. */
    void takeDefault(int slot) {
        if (isLazy(slot)) {
            Value initial = PhpClass.of(object).values().defaults().valueAt(slot);
            object.setAt(slot, initial == null ? null : initial.retain());
        }
        lazySlots.clear(slot);
    }

    void takeDefaults() {
        for (int slot = lazySlots.nextSetBit(0); slot >= 0; slot = lazySlots.nextSetBit(slot + 1)) {
            takeDefault(slot);
        }
    }

    /** {@code zend_lazy_object_del_info}: makes the object an ordinary one. */
    @Override
    public void freeState() {
        if (stage != Stage.ENDED) {
            stage = Stage.ENDED;
            LazyObjects.of(vm).unregister(object);
        }
        releaseInitializer();
        PhpObject old = instance;
        instance = null;
        vm.heap().release(old);
        vm.heap().allocator().freeIfAllocated(address);
        address = Allocator.NOWHERE;
        if (object.handlers() == this) {
            object.setHandlers(null);
        }
    }

    @Override
    public void listState(Edges edges) {
        edges.addAllocation(address);
        edges.addState(stage.ordinal());
        lazySlots.stream().forEach(edges::addState);
        edges.addIfSet(Edges.Kind.INTERNAL, INSTANCE, instance);
        listInitializer(edges, OWNER, resolvedObject);
        listInitializer(edges, INITIALIZER, resolvedClosure);
        listInitializer(edges, INITIALIZER, callable);
        if (backup != null) {
            backup.listEdges(edges);
        }
        if (initializer != null && edges instanceof CodeInUse used) {
            used.add(initializer.function(), initializer.calledClass());
        }
    }

    private void listInitializer(Edges edges, PhpString label, @Nullable Value part) {
        if (part != null && stage == Stage.INITIALIZING) {
            edges.addUntraced(Edges.Kind.INTERNAL, label, 0, part);
        } else {
            edges.addIfSet(Edges.Kind.INTERNAL, label, part);
        }
    }

    @Override
    public boolean skipsDestructor() {
        return isLazy();
    }

    @Override
    public Vm vm() {
        return vm;
    }

    @Override
    public PhpObject object() {
        return object;
    }

    @Override
    public PropertyAccess property(PhpString name, @Nullable PhpClass scope) {
        return new LazyPropertyAccess(this, name, scope);
    }

    @Override
    public boolean interceptsFirstWrite() {
        return true;
    }

    @Override
    public boolean usesPropertyTable() {
        return isLazy() || object.propertyTable() != null;
    }

    @Override
    public PhpArray properties() {
        return initializedForTable().buildPropertyTable(vm.heap());
    }

    /** {@code zend_lazy_object_get_properties} must return a table even if the initializer throws, and the empty one stays. */
    private PhpObject initializedForTable() {
        try {
            return initialized(object);
        } catch (PhpThrow thrown) {
            if (stage != Stage.ENDED
                    && object.propertyTable() == null
                    && !PhpClass.of(object).hasHooks()) {
                object.setPropertyTable(vm.heap().newArray(0));
            }
            throw thrown;
        }
    }

    @Override
    public PhpArray writableProperties() {
        return initialized(object).writablePropertyTable(vm.heap());
    }

    @Override
    public void replaceProperties(PhpArray table) {
        new StandardHandlers(vm, initialized(object)).replaceProperties(table);
    }

    @Override
    public PhpArray propertiesFor(Purpose purpose) {
        if (purpose == Purpose.DEBUG || !isLazy()) {
            return ObjectHandlers.super.propertiesFor(purpose);
        }
        PhpObject real = purpose == Purpose.SERIALIZE && serializesAsItIs ? behind(object) : initializedForTable();
        return new StandardHandlers(vm, real).propertiesFor(purpose);
    }

    @Override
    public PhpArray visibleProperties(@Nullable PhpClass scope) {
        return new StandardHandlers(vm, initializedForTable()).visibleProperties(scope);
    }

    /** {@code zend_lazy_object_debug_info}. */
    @Override
    public PhpArray debugInfo() {
        if (instance == null) {
            return object.buildPropertyTable(vm.heap()).retain();
        }
        PhpArray info = vm.heap().newArray(0);
        PhpString key = vm.heap().newString("instance");
        info.put(key, instance.retain());
        vm.heap().release(key);
        return info;
    }

    @Override
    public PhpArray castToArray() {
        return instance == null ? new StandardHandlers(vm, object).castToArray() : PropertyTables.mangled(this);
    }

    /** {@code zend_lazy_object_clone}. */
    @Override
    public @Nullable PhpObject cloneObject() {
        if (!vm.pending().attempt(() -> initialized(object))) {
            // The engine's handler must return an object, which takes a handle until the exception drops it.
            PhpObject unused = PhpClass.of(object).instantiate();
            unused.skipDestructor();
            return unused;
        }
        if (!(object.handlers() instanceof LazyObject proxy) || proxy.instance == null) {
            return new StandardHandlers(vm, object).cloneObject();
        }
        PhpObject copy = PhpClass.of(object).allocate();
        PhpObject copiedInstance = vm.handlersOf(proxy.instance).cloneObject();
        new LazyObject(vm, copy, Strategy.PROXY, serializesAsItIs, new BitSet()).forwardTo(copiedInstance);
        return copy;
    }
}
