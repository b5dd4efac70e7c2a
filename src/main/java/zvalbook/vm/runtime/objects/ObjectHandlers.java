package zvalbook.vm.runtime.objects;

import java.util.OptionalInt;
import org.jspecify.annotations.Nullable;
import zvalbook.heap.Heap;
import zvalbook.heap.Indirect;
import zvalbook.heap.PhpArray;
import zvalbook.heap.PhpObject;
import zvalbook.heap.PhpString;
import zvalbook.heap.Ref;
import zvalbook.heap.Value;
import zvalbook.operators.OperandHandlers;
import zvalbook.syntax.ast.Modifiers;
import zvalbook.vm.Vm;
import zvalbook.vm.runtime.calls.Methods;
import zvalbook.vm.runtime.calls.PhpFunction;
import zvalbook.vm.runtime.classes.MagicMethodTable;
import zvalbook.vm.runtime.classes.PhpClass;

/**
 * All that the VM and the library can do to an object, as in {@code zend_object_handlers}. The default methods are the
 * standard handlers, and each names its counterpart in the engine. Arguments are borrowed.
 *
 * <p>{@link Vm#handlersOf} gives an object's handlers, which are bound to it. A {@link BuiltinObject} is its own, and
 * any other object can be given different ones at any time, with {@link PhpObject#setHandlers}.
 *
 * <p>As in the engine, an inline cache skips the handlers for a method that it has found before, and for a declared
 * property that has a value. For one that has none, see {@link #interceptsFirstWrite}.
 */
public interface ObjectHandlers extends OperandHandlers, PhpObject.Handlers {
    /** Who asks for an object's properties: {@code zend_prop_purpose}. */
    enum Purpose {
        DEBUG,
        SERIALIZE,
        VAR_EXPORT,
        JSON
    }

    Vm vm();

    PhpObject object();

    private PhpClass objectClass() {
        return PhpClass.of(object());
    }

    // Creating and cloning

    /** The end of {@code create_object}: runs once the default properties are in place. */
    default void created() {}

    /** {@code get_constructor}: the one that {@code new} calls, if any. Throws if only the VM may make such objects. */
    default @Nullable PhpFunction findConstructor() {
        return objectClass().magic().constructor();
    }

    /** {@code clone_obj}: an owned copy, on which __clone() has yet to run; null if the object cannot be cloned. */
    default @Nullable PhpObject cloneObject() {
        PhpObject copy = cloneState();
        if (copy != null) {
            Cloning.copyProperties(vm().heap(), object(), copy);
        }
        return copy;
    }

    /** The first step of {@link #cloneObject}: a new object with the same hidden state and every slot UNDEF, or null. */
    default @Nullable PhpObject cloneState() {
        return objectClass().allocate();
    }

    // One property

    /**
     * {@code read_property}, {@code write_property}, {@code get_property_ptr_ptr}, {@code has_property} and {@code
     * unset_property}, for one name that is looked up once.
     */
    default PropertyAccess property(PhpString name, @Nullable PhpClass scope) {
        return new PropertyAccess(vm(), object(), name, scope);
    }

    /** Whether a write to a declared property that has no value yet must go through {@link #property}. */
    default boolean interceptsFirstWrite() {
        return objectClass().magic().set() != null;
    }

    /** False for {@code ZEND_ACC_NO_DYNAMIC_PROPERTIES}. */
    default boolean takesDynamicProperties() {
        return !objectClass().declaration().modifiers().has(Modifiers.READONLY);
    }

    // All properties

    @Override
    default boolean usesPropertyTable() {
        return object().propertyTable() != null;
    }

    @Override
    default PhpArray properties() {
        return object().buildPropertyTable(vm().heap());
    }

    /** As {@link #properties}, and separated from any array that shares the table. */
    default PhpArray writableProperties() {
        return object().writablePropertyTable(vm().heap());
    }

    /** Puts an owned table in the place of {@link #properties}. */
    default void replaceProperties(PhpArray table) {
        PhpArray old = object().propertyTable();
        object().setPropertyTable(table);
        vm().heap().releaseTemporary(old);
    }

    /** {@code zend_get_properties_for}: the owned table that the object shows for a purpose. */
    default PhpArray propertiesFor(Purpose purpose) {
        return PropertyTables.forPurpose(this, purpose);
    }

    /** What get_object_vars() gives in a scope, owned. */
    default PhpArray visibleProperties(@Nullable PhpClass scope) {
        return PropertyTables.visibleFrom(this, scope);
    }

    /** Whether it shows {@link #shownProperties} in place of the real ones, as a {@code get_properties_for} does. */
    default boolean hidesProperties() {
        return false;
    }

    /** Whether the engine gives it a {@code get_properties} of its own, which writes the table anew each time. */
    default boolean computesProperties() {
        return false;
    }

    /** The owned table that dumps, exports and the cast to array show, if the object {@link #hidesProperties}. */
    default PhpArray shownProperties() {
        return PhpArray.EMPTY;
    }

    /** {@code get_debug_info}: an owned table for dumps alone, if it has one. A __debugInfo() method comes first. */
    default @Nullable PhpArray debugInfo() {
        return null;
    }

    // Square brackets. The offset of [] is Java's null.

    /** {@code read_dimension}: the owned element. Only a reference or an {@link #elementForWriting} can be written to. */
    default Value readElement(@Nullable Value offset, PropertyAccess.Mode mode) {
        return OffsetMethods.of(vm(), object()).read(offset, mode);
    }

    /** {@code write_dimension}. */
    default void writeElement(@Nullable Value offset, Value value) {
        OffsetMethods.of(vm(), object()).write(offset, value);
    }

    /** {@code has_dimension}. */
    default boolean hasElement(Value offset, boolean mustBeTrue) {
        return OffsetMethods.of(vm(), object()).has(offset, mustBeTrue);
    }

    /** {@code unset_dimension}. */
    default void unsetElement(Value offset) {
        OffsetMethods.of(vm(), object()).unset(offset);
    }

    /** Whether {@code read_dimension} returns PHP's null when it throws. Most return no value at all. */
    default boolean failedReadGivesNull() {
        return false;
    }

    /** What {@link #readElement} returns for an element that will be written. An unshared reference is unwrapped. */
    static Value elementForWriting(Heap heap, Indirect element) {
        if (element.get() instanceof Ref ref && ref.refcount() == 1) {
            element.set(heap.unwrap(ref));
        }
        return element;
    }

    // Counting and iterating

    /** Whether the engine has a {@code count_elements} for it, and so need not hold it for a call of count(). */
    default boolean hasCountHandler() {
        return false;
    }

    /** {@code get_iterator}: an owned iterator, or null to go through the methods of Iterator or IteratorAggregate. */
    default @Nullable ObjectIterator iterator(boolean byRef) {
        return null;
    }

    // Methods

    /** {@code get_method}: the method that a call from a scope means, or null if there is none that it may call. */
    default @Nullable PhpFunction findMethod(String name, @Nullable PhpClass scope) {
        return Methods.find(vm(), objectClass(), name, scope);
    }

    /** The borrowed object that gets the calls for which this one has no method. Throws if it takes no calls at all. */
    default @Nullable PhpObject methodFallback() {
        return null;
    }

    // Casts and operators

    @Override
    default @Nullable PhpString castToString() {
        PhpFunction method = objectClass().magic().toText();
        return method == null ? null : (PhpString) MagicMethodTable.call(vm(), method, object());
    }

    /** The cast {@code (array)}, owned. */
    default PhpArray castToArray() {
        return PropertyTables.forCast(this);
    }

    @Override
    default OptionalInt compare(Value left, Value right) {
        return OptionalInt.empty();
    }
}
