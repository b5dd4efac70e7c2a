package zvalbook.vm.runtime.objects;

import org.jspecify.annotations.Nullable;
import zvalbook.heap.Heap;
import zvalbook.heap.Indirect;
import zvalbook.heap.PhpArray;
import zvalbook.heap.PhpObject;
import zvalbook.heap.PhpString;
import zvalbook.heap.Ref;
import zvalbook.heap.Tag;
import zvalbook.heap.Value;
import zvalbook.operators.Conversion;
import zvalbook.operators.TypeNames;
import zvalbook.profile.Severity;
import zvalbook.profile.messages.ObjectMessages;
import zvalbook.vm.Vm;
import zvalbook.vm.errors.PhpThrow;
import zvalbook.vm.runtime.calls.PhpFunction;
import zvalbook.vm.runtime.classes.MagicMethodTable;
import zvalbook.vm.runtime.classes.PhpClass;
import zvalbook.vm.runtime.classes.PropertyInfo;
import zvalbook.vm.runtime.classes.Visibility;
import zvalbook.vm.runtime.types.Assignment;
import zvalbook.vm.runtime.types.Coercion;
import zvalbook.vm.runtime.types.TypedProperties;

/**
 * One use of one property, by the standard handlers. A declared property that the scope can see lives in a slot; any
 * other lives in the object's table, or is left to a magic method.
 */
public class PropertyAccess {
    /** Why a property is fetched. */
    public enum Mode {
        READ,
        QUIET,
        WRITE,
        UPDATE,
        UNSET
    }

    /** What {@link #has} asks. */
    public enum Test {
        IS_SET,
        NOT_EMPTY,
        EXISTS
    }

    private final Vm vm;
    private final Heap heap;
    private final PhpObject object;
    private final PhpClass type;
    private final PhpString name;
    private final @Nullable PhpClass scope;
    private final @Nullable PropertyInfo found;
    private final @Nullable PropertyInfo declared;
    private final @Nullable HookedProperty hooked;
    private boolean copiesName;

    /** Ignores the object's own handlers. Callers outside of those use {@link ObjectHandlers#property}. */
    public PropertyAccess(Vm vm, PhpObject object, PhpString name, @Nullable PhpClass scope) {
        this.vm = vm;
        this.heap = vm.heap();
        this.object = object;
        this.type = PhpClass.of(object);
        this.name = name;
        this.scope = scope;
        found = lookUp(type, name, scope);
        declared = found != null && found.isVisibleFrom(scope) && !found.isStatic() ? found : null;
        hooked = HookedProperty.of(vm, object, declared);
    }

    /**
     * {@code zend_get_property_offset}: what a name means in a scope, visible or not. Ancestors' private ones are not
     * found.
     */
    public static @Nullable PropertyInfo lookUp(PhpClass type, PhpString name, @Nullable PhpClass scope) {
        PropertyInfo property = type.property(name);
        if (property == null || property.owner() == scope) {
            return property;
        }
        PropertyInfo own = scope != null && type.isA(scope) ? scope.property(name) : null;
        if (own != null && own.isPrivate() && own.owner() == scope && !own.isStatic()) {
            return own;
        }
        return property.isPrivate() && property.owner() != type ? null : property;
    }

    /** For a name converted from a value that is no string: a new dynamic property gets a counted copy as its key. */
    public void copyNameToKeepIt() {
        copiesName = true;
    }

    /** The declared property, if it is one that the scope can see. */
    public @Nullable PropertyInfo declared() {
        return declared;
    }

    /** Whether an instruction may go straight to the slot from now on, and so past whatever a subclass does instead. */
    public boolean mayBeCached() {
        return getClass() == PropertyAccess.class;
    }

    /** The declared property, if it has a type. */
    public @Nullable PropertyInfo typed() {
        return declared == null || declared.type() == null ? null : declared;
    }

    /** {@code zend_std_read_property}: the owned value. It is a reference only for writing, and if __get returned one. */
    public Value read(Mode mode) {
        boolean writing = mode != Mode.READ && mode != Mode.QUIET;
        noteStatic(mode == Mode.QUIET ? null : Guards.Kind.GET);
        if (hooked != null && hooked.hasGetter()) {
            return hooked.get(writing);
        }
        Value value = stored();
        if (writing && hooked != null && value != null && !(value instanceof PhpObject)) {
            throw hooked.indirectModification();
        }
        if (writing && declared != null && !isModifiable() && !(value instanceof PhpObject)) {
            if (value == null && mode == Mode.UNSET) {
                return Tag.NULL;
            }
            throw refusal("indirectly modify", declared.isReadonly());
        }
        if (value != null) {
            return value.deref().retain();
        }
        if (mode == Mode.QUIET && reaches(Guards.Kind.ISSET)) {
            return readIfSet();
        }
        if (reaches(Guards.Kind.GET)) {
            return readByMagic(writing);
        }
        if (mode != Mode.QUIET) {
            checkAccessible();
            reportUndefined();
        }
        return Tag.NULL;
    }

    private Value readIfSet() {
        object.retain();
        name.retain();
        try {
            return Conversion.consumeAsBool(vm, callMagic(Guards.Kind.ISSET, name)) && reaches(Guards.Kind.GET)
                    ? readByMagic(false)
                    : Tag.NULL;
        } finally {
            heap.release(name);
            heap.release(object);
        }
    }

    private Value readByMagic(boolean writing) {
        Value result = callMagic(Guards.Kind.GET, name);
        if (writing && !(result instanceof Ref) && !(result instanceof PhpObject)) {
            vm.report(Severity.NOTICE, "Indirect modification of overloaded property " + fullName() + " has no effect");
        }
        if (typed() != null && !declared.accepts(vm, result.deref())) {
            result = coerceFromMagic(result);
        }
        return writing ? result : heap.unwrap(result);
    }

    private Value coerceFromMagic(Value owned) {
        boolean strict = type.magic().get().header().strictTypes();
        if (owned instanceof Ref ref && Coercion.coerceIn(vm, declared.type(), ref, strict)) {
            return owned;
        }
        Value coerced = owned instanceof Ref ? null : Coercion.coerce(vm, declared.type(), owned, strict);
        String given = TypeNames.ofValue(owned.deref());
        heap.release(owned);
        if (coerced == null) {
            throw vm.typeError("Value of type " + given + " returned from " + type.displayName()
                    + "::__get() must be compatible with unset " + declared.describe());
        }
        return coerced;
    }

    /**
     * {@code zend_std_get_property_ptr_ptr}: its zval, or null if it must be changed by {@link #read} and
     * {@link #write}.
     */
    public @Nullable Indirect place(Mode mode) {
        if (hooked != null) {
            return null;
        }
        noteStatic(Guards.Kind.GET);
        if (stored() != null) {
            return declared != null && !isModifiable() ? null : storedPlace();
        }
        if (reaches(Guards.Kind.GET)) {
            return null;
        }
        checkAccessible();
        if (declared == null) {
            announceDynamic(0);
        }
        if (mode == Mode.UPDATE) {
            object.retain();
            try {
                reportUndefined();
                checkStillHeld();
            } finally {
                heap.releaseTemporary(object);
            }
        }
        if (declared != null && !isModifiable()) {
            return null;
        }
        Indirect place = storedPlace();
        if (place.get() == null && typed() == null) {
            place.set(Tag.NULL);
        }
        return place;
    }

    /**
     * {@code zend_std_write_property}: assigns a borrowed value. With {@code wantsResult}, returns what was stored,
     * owned.
     */
    public @Nullable Value write(Value value, boolean strict, boolean wantsResult) {
        noteStatic(Guards.Kind.SET);
        if (hooked != null && hooked.hasSetter()) {
            checkRestricted("modify", false);
            hooked.set(value);
            return wantsResult ? value.retain() : null;
        }
        checkBacked("write to");
        boolean exists = stored() != null;
        if (!exists && reaches(Guards.Kind.SET)) {
            Value result = wantsResult ? value.retain() : null;
            vm.pending().attempt(() -> heap.release(callMagic(Guards.Kind.SET, name, value)));
            return result;
        }
        checkAccessible();
        if (declared != null && !declared.isFreelyWritable()) {
            checkRestricted("modify", exists);
        }
        // Coercion and the error handler run user code, which may drop the last other hold on the object.
        object.retain();
        try {
            return store(value.retain(), exists, strict, wantsResult);
        } finally {
            heap.releaseTemporary(object);
        }
    }

    private @Nullable Value store(Value owned, boolean exists, boolean strict, boolean wantsResult) {
        if (declared == null && !exists) {
            try {
                announceDynamic(1);
            } catch (PhpThrow thrown) {
                heap.releaseTemporary(owned);
                throw thrown;
            }
        }
        Value checked = typed() == null ? owned : TypedProperties.check(vm, declared, owned, strict);
        if (checked != owned && object.refcount() == 1) {
            heap.releaseTemporary(checked);
            checkStillHeld();
        }
        if (declared != null && declared.isReadonly()) {
            vm.guards().lower(object, declared.mangledName(), Guards.Kind.REINITIALIZE);
        }
        Indirect place = storedPlace();
        Assignment.offerTemporary(heap, place, checked);
        if (wantsResult) {
            return Assignment.storeAndCopy(vm, place, checked, strict);
        }
        Assignment.store(vm, place, checked, strict);
        return null;
    }

    /** {@code zend_object_released_while_assigning_to_property_error}: only this access still holds the object. */
    private void checkStillHeld() {
        if (object.refcount() == 1) {
            throw vm.error("Object was released while assigning to property "
                    + (declared != null ? declared.fullName() : fullName()));
        }
    }

    /** {@code zend_std_has_property}. */
    public boolean has(Test test) {
        if (hooked != null && test != Test.EXISTS && hooked.hasGetter()) {
            Value result = hooked.get(false);
            boolean isNull = result == Tag.NULL;
            return Conversion.consumeAsBool(vm, result) || (test == Test.IS_SET && !isNull);
        }
        if (test == Test.EXISTS && declared != null && declared.isVirtual()) {
            return true;
        }
        Value value = stored();
        if (value != null) {
            return test == Test.EXISTS
                    || (test == Test.IS_SET ? value.deref() != Tag.NULL : Conversion.toBool(vm, value.deref()));
        }
        if (test == Test.EXISTS || !reaches(Guards.Kind.ISSET)) {
            return false;
        }
        object.retain();
        name.retain();
        try {
            boolean isSet = Conversion.consumeAsBool(vm, callMagic(Guards.Kind.ISSET, name));
            return isSet
                    && (test == Test.IS_SET
                            || (reaches(Guards.Kind.GET)
                                    && Conversion.consumeAsBool(vm, callMagic(Guards.Kind.GET, name))));
        } finally {
            heap.release(name);
            heap.release(object);
        }
    }

    /** {@code zend_std_unset_property}. */
    public void unset() {
        noteStatic(Guards.Kind.UNSET);
        if (declared != null && declared.isHooked()) {
            throw vm.error("Cannot unset hooked property " + fullName());
        }
        Value value = stored();
        if (value == null && reaches(Guards.Kind.UNSET)) {
            heap.release(callMagic(Guards.Kind.UNSET, name));
            return;
        }
        checkAccessible();
        if (declared == null) {
            if (object.propertyTable() != null) {
                object.writablePropertyTable(heap).remove(name);
            }
            return;
        }
        if (!declared.isFreelyWritable()) {
            checkRestricted("unset", value != null);
        }
        if (value instanceof Ref ref) {
            ref.removeTypeSource(declared);
        }
        object.setAt(declared.slot(), null);
        object.markUnset(declared.slot());
        heap.release(value);
    }

    private void checkBacked(String verb) {
        if (declared != null && declared.isVirtual()) {
            throw vm.error("Must not " + verb + " virtual property " + fullName());
        }
    }

    final @Nullable Value stored() {
        if (declared != null) {
            checkBacked("read from");
            return object.valueAt(declared.slot());
        }
        return object.propertyTable() == null || isForbidden()
                ? null
                : object.propertyTable().get(name);
    }

    private Indirect storedPlace() {
        if (declared != null) {
            return new Indirect(object, declared.slot());
        }
        PhpArray table = object.writablePropertyTable(heap);
        PhpString key = copiesName ? heap.string(name.toString()) : name.retain();
        Indirect place = table.placeAt(table.findOrAdd(key));
        heap.release(key);
        return place;
    }

    final boolean isForbidden() {
        return found != null ? !found.isVisibleFrom(scope) : !name.isEmpty() && name.byteAt(0) == 0;
    }

    private void checkAccessible() {
        if (isForbidden()) {
            throw vm.error(
                    found == null
                            ? "Cannot access property starting with \"\\0\""
                            : "Cannot access " + Visibility.of(found.modifiers()) + " property " + fullName());
        }
    }

    private void noteStatic(Guards.@Nullable Kind use) {
        if (found != null && found.isStatic() && use != null && magic(use) == null && !isForbidden()) {
            vm.report(Severity.NOTICE, "Accessing static property " + fullName() + " as non static");
        }
    }

    final boolean isModifiable() {
        return !declared.isReadonly() && declared.isSettableFrom(scope);
    }

    private void checkRestricted(String verb, boolean initialized) {
        if (declared.isReadonly()
                && initialized
                && !vm.guards().isRaised(object, declared.mangledName(), Guards.Kind.REINITIALIZE)) {
            throw refusal(verb, true);
        }
        if (!declared.isSettableFrom(scope)) {
            throw refusal(verb, false);
        }
    }

    private RuntimeException refusal(String verb, boolean forBeingReadonly) {
        return vm.error(
                forBeingReadonly
                        ? "Cannot " + verb + " readonly property " + declared.fullName()
                        : declared.describeRefusal(verb, scope));
    }

    private void reportUndefined() {
        if (typed() != null) {
            throw vm.error("Typed property " + declared.fullName() + " must not be accessed before initialization");
        }
        vm.report(ObjectMessages.undefinedProperty(fullName()));
    }

    /**
     * Refuses or deprecates a new dynamic property. The error handler may drop the object, which is noticed from its
     * refcount less the caller's {@code ownHolds}.
     */
    private void announceDynamic(int ownHolds) {
        if (!vm.handlersOf(object).takesDynamicProperties()) {
            throw vm.error(ObjectMessages.noDynamicProperties(type.displayName(), name.toString()));
        }
        if (!type.hasAttribute("AllowDynamicProperties")) {
            object.retain();
            vm.report(ObjectMessages.dynamicProperty(fullName()));
            boolean dropped = object.refcount() == ownHolds + 1;
            heap.releaseTemporary(object);
            if (dropped) {
                throw vm.error("Cannot create dynamic property " + fullName());
            }
        }
    }

    /** Whether a missing property goes to a magic method. A typed one does so only once it has been unset. */
    final boolean reaches(Guards.Kind kind) {
        return magic(kind) != null && !isUninitialized() && !vm.guards().isRaised(object, name, kind);
    }

    /** {@code IS_PROP_UNINIT}, for a property without a value: whether it has never had one. */
    boolean isUninitialized() {
        return typed() != null && !object.wasUnset(declared.slot());
    }

    final boolean goesToHooks() {
        return hooked != null;
    }

    final boolean goesToGetHook() {
        return hooked != null && declared.getter() != null;
    }

    final boolean goesToSetHook() {
        return hooked != null && declared.setter() != null;
    }

    final @Nullable PhpFunction magic(Guards.Kind kind) {
        return switch (kind) {
            case GET -> type.magic().get();
            case SET -> type.magic().set();
            case ISSET -> type.magic().isset();
            case UNSET -> type.magic().unset();
            case REINITIALIZE -> null;
        };
    }

    private Value callMagic(Guards.Kind kind, Value... arguments) {
        vm.guards().raise(object, name, kind);
        try {
            return MagicMethodTable.callForReference(vm, magic(kind), object, arguments);
        } finally {
            vm.guards().lower(object, name, kind);
        }
    }

    private String fullName() {
        return type.displayName() + "::$" + name;
    }
}
