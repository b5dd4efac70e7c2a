package zvalbook.library.objects;

import java.util.OptionalInt;
import org.jspecify.annotations.Nullable;
import zvalbook.heap.Edges;
import zvalbook.heap.Indirect;
import zvalbook.heap.PhpArray;
import zvalbook.heap.PhpInt;
import zvalbook.heap.PhpObject;
import zvalbook.heap.PhpString;
import zvalbook.heap.Ref;
import zvalbook.heap.Tag;
import zvalbook.heap.Value;
import zvalbook.library.support.Fields;
import zvalbook.library.support.OffsetOverrides;
import zvalbook.library.variables.FormatReader;
import zvalbook.library.variables.FormatWriter;
import zvalbook.operators.Comparison;
import zvalbook.operators.Conversion;
import zvalbook.profile.messages.LibraryMessages;
import zvalbook.vm.Vm;
import zvalbook.vm.runtime.bind.Builtin;
import zvalbook.vm.runtime.bind.Call;
import zvalbook.vm.runtime.bind.Callback;
import zvalbook.vm.runtime.classes.PhpClass;
import zvalbook.vm.runtime.objects.BuiltinObject;
import zvalbook.vm.runtime.objects.ObjectHandlers;
import zvalbook.vm.runtime.objects.PropertyAccess;
import zvalbook.vm.runtime.ownership.OwnedField;
import zvalbook.vm.runtime.ownership.ValueScope;

/**
 * What ArrayObject and ArrayIterator both are: an object around a table of elements. That table is an array of its
 * own, another wrapper's, or, which is deprecated, the properties of an object.
 */
public abstract class ArrayWrapper extends BuiltinObject {
    /** The C struct's fields before the object header. */
    static final int STATE_BYTES = 88;

    static final String CONSTANTS = "const int STD_PROP_LIST = 1; const int ARRAY_AS_PROPS = 2;";

    private static final PhpString STORAGE = PhpString.permanent("storage");
    private static final int STD_PROP_LIST = 1;
    private static final int ARRAY_AS_PROPS = 2;
    private static final int PUBLIC_FLAGS = 0xFFFF;

    private final WrappedElements elements;

    /** An array or an object; null for a wrapper around its own properties, and before it is made. */
    private final OwnedField<Value> storage = field(STORAGE);

    private long flags;
    private int sorts;

    @SuppressWarnings("this-escape")
    ArrayWrapper(Vm vm, PhpClass type) {
        super(vm, type);
        elements = new WrappedElements(vm, this);
    }

    /** "ArrayObject" or "ArrayIterator", whatever the subclass. */
    abstract String baseName();

    @Override
    public void created() {
        storage.set(vm.heap().newArray(0));
    }

    /** Takes the elements from a borrowed array or object. An array that anything else holds is copied at once. */
    void wrap(Call call, Value source, boolean adoptFlags) {
        if (source instanceof PhpArray array) {
            replaceStorage(array.isShared() ? vm.heap().duplicate(array) : array.retain());
            return;
        }
        call.report(LibraryMessages.objectAsBackingArray(call.functionName(), baseName()));
        vm.pending().check();
        PhpObject object = (PhpObject) source;
        if (PhpClass.of(object).isEnum()) {
            throw vm.error("InvalidArgumentException", "Enums are not compatible with " + layout().displayName());
        }
        ObjectHandlers handlers = vm.handlersOf(object);
        if (handlers.computesProperties() || (handlers.hidesProperties() && !(source instanceof ArrayWrapper))) {
            throw vm.error(
                    "InvalidArgumentException",
                    "Overloaded object of type " + object.layout().displayName() + " is not compatible with "
                            + layout().displayName());
        }
        for (Value link = source; link != this && link instanceof ArrayWrapper other; link = other.storage()) {
            if (other.storage() == this) {
                throw vm.error("Wrapping two " + baseName() + "s around each other is not supported");
            }
        }
        if (adoptFlags && source instanceof ArrayWrapper other) {
            flags |= other.flags;
        }
        replaceStorage(source == this ? null : source.retain());
    }

    /** Makes a new wrapper a view of another's elements, or gives it an owned array of its own. */
    void imitate(ArrayWrapper original, @Nullable Value ownedStorage) {
        flags = original.flags;
        replaceStorage(ownedStorage);
    }

    void replaceStorage(@Nullable Value owned) {
        storage.set(owned);
    }

    @Nullable
    Value storage() {
        return storage.get();
    }

    /** The wrapper whose storage is no other wrapper. */
    private ArrayWrapper innermost() {
        ArrayWrapper wrapper = this;
        while (wrapper.storage() instanceof ArrayWrapper inner) {
            wrapper = inner;
        }
        return wrapper;
    }

    /** The object whose properties are the elements, if they are any object's. */
    @Nullable
    PhpObject backingObject() {
        ArrayWrapper owner = innermost();
        return owner.storage() == null ? owner : owner.storage() instanceof PhpObject object ? object : null;
    }

    /** The elements, borrowed and ready to be written. */
    PhpArray table() {
        ArrayWrapper owner = innermost();
        if (owner.storage() instanceof PhpArray array) {
            if (!array.isShared()) {
                return array;
            }
            PhpArray own = vm.heap().separate(array);
            owner.storage.exchange(own);
            return own;
        }
        return vm.handlersOf(backingObject()).writableProperties();
    }

    /** The first element from a position on, passing over properties that are unset or not public. */
    int firstVisibleFrom(int start) {
        PhpArray table = table();
        int at = table.firstFrom(start);
        while (at != PhpArray.NONE && table.rawAt(at) instanceof Indirect link && isHidden(link)) {
            at = table.firstFrom(at + 1);
        }
        return at;
    }

    private boolean isHidden(Indirect property) {
        return property.get() == null
                || !PhpClass.of(backingObject()).propertyAt(property.index()).isPublic();
    }

    void checkNotSorting() {
        if (sorts > 0) {
            throw vm.error("Modification of ArrayObject during sorting is prohibited");
        }
    }

    @Builtin("#[Tentative] public function offsetExists(mixed $key): bool")
    boolean offsetExists(Value key) {
        return elements.find(key) != null;
    }

    @Builtin("#[Tentative] public function offsetGet(mixed $key): mixed")
    Value offsetGet(Value key) {
        return vm.heap().unwrap(elements.read(key, PropertyAccess.Mode.READ));
    }

    @Builtin("#[Tentative] public function offsetSet(mixed $key, mixed $value): void")
    void offsetSet(Value key, Value value) {
        elements.write(key, value);
    }

    @Builtin("#[Tentative] public function offsetUnset(mixed $key): void")
    void offsetUnset(Value key) {
        elements.unset(key);
    }

    @Builtin("#[Tentative] public function append(mixed $value): void")
    void append(Value value) {
        if (backingObject() != null) {
            throw vm.error(
                    "Cannot append properties to objects, use " + layout().displayName() + "::offsetSet() instead");
        }
        writeElement(null, value);
    }

    @Builtin("#[Tentative] public function getArrayCopy(): array")
    PhpArray getArrayCopy() {
        return vm.heap().duplicate(table());
    }

    @Builtin("#[Tentative] public function count(): int")
    long count() {
        if (backingObject() == null) {
            return table().count();
        }
        int count = 0;
        for (int at = firstVisibleFrom(0); at != PhpArray.NONE; at = firstVisibleFrom(at + 1)) {
            count++;
        }
        return count;
    }

    @Builtin("#[Tentative] public function getFlags(): int")
    public long getFlags() {
        return flags;
    }

    @Builtin("#[Tentative] public function setFlags(int $flags): void")
    void setFlags(long newFlags) {
        flags = newFlags & PUBLIC_FLAGS;
    }

    @Builtin("#[Tentative] public function asort(int $flags = SORT_REGULAR): true")
    boolean asort(long order) {
        return sort("asort", PhpInt.of(order));
    }

    @Builtin("#[Tentative] public function ksort(int $flags = SORT_REGULAR): true")
    boolean ksort(long order) {
        return sort("ksort", PhpInt.of(order));
    }

    @Builtin("#[Tentative] public function uasort(callable $callback): true")
    boolean uasort(Value callback) {
        return sort("uasort", callback);
    }

    @Builtin("#[Tentative] public function uksort(callable $callback): true")
    boolean uksort(Value callback) {
        return sort("uksort", callback);
    }

    @Builtin("#[Tentative] public function natsort(): true")
    boolean natsort() {
        return sort("natsort", null);
    }

    @Builtin("#[Tentative] public function natcasesort(): true")
    boolean natcasesort() {
        return sort("natcasesort", null);
    }

    /** The function sorts a copy, so that a callback can still read the elements. */
    private boolean sort(String function, @Nullable Value argument) {
        Callback sorter = new Callback(vm, vm.functions().find(function), null, null, null);
        try (ValueScope scope = new ValueScope(vm)) {
            Ref sorted = scope.hold(vm.heap().newRef(table().retain()));
            sorts++;
            try {
                vm.heap().release(argument == null ? sorter.call(sorted) : sorter.call(sorted, argument));
                PhpArray result = (PhpArray) sorted.get();
                sorted.set(Tag.NULL);
                replaceTable(vm.heap().separate(result));
                return true;
            } finally {
                sorts--;
            }
        }
    }

    /** As in PHP, an object's sorted table holds values, and no longer follows its declared properties. */
    private void replaceTable(PhpArray owned) {
        PhpObject object = backingObject();
        if (object == null) {
            innermost().replaceStorage(owned);
        } else {
            vm.handlersOf(object).replaceProperties(owned);
        }
    }

    @Builtin("#[Tentative] public function unserialize(string $data): void")
    void unserialize(Call call, PhpString data) {
        if (!data.isEmpty()) {
            checkNotSorting();
            FormatReader.read(call, data, reader -> WrapperState.read(call, this, reader));
        }
    }

    @Builtin("#[Tentative] public function serialize(): string")
    PhpString serialize(Call call) {
        return FormatWriter.write(call, writer -> WrapperState.write(call, this, writer));
    }

    @Builtin("#[Tentative] public function __serialize(): array")
    PhpArray saveState() {
        return WrapperState.save(vm.heap(), this);
    }

    @Builtin("#[Tentative] public function __unserialize(array $data): void")
    void restoreState(Call call, PhpArray data) {
        WrapperState.restore(call, this, data);
    }

    @Builtin("#[Tentative] public function __debugInfo(): array")
    PhpArray describe() {
        PhpArray info = vm.heap().duplicate(properties());
        if (!storage.isEmpty()) {
            Fields.put(
                    vm.heap(), info, "\0" + baseName() + "\0storage", storage().retain());
        }
        return info;
    }

    @Override
    public Value readElement(@Nullable Value offset, PropertyAccess.Mode mode) {
        if (mode == PropertyAccess.Mode.QUIET
                && (overrides("offsetget") || overrides("offsetexists"))
                && !hasElement(offset, false)) {
            return Tag.NULL;
        }
        return overrides("offsetget") ? OffsetOverrides.get(vm, this, offset) : elements.read(offset, mode);
    }

    @Override
    public void writeElement(@Nullable Value offset, Value value) {
        Value key = offset == null ? Tag.NULL : offset;
        if (overrides("offsetset")) {
            OffsetOverrides.set(vm, this, key, value);
        } else {
            elements.write(key, value);
        }
    }

    @Override
    public boolean hasElement(Value offset, boolean mustBeTrue) {
        boolean asked = overrides("offsetexists");
        if (asked && !OffsetOverrides.exists(vm, this, offset)) {
            return false;
        }
        if (asked && !mustBeTrue) {
            return true;
        }
        if (mustBeTrue && overrides("offsetget")) {
            return (asked || offsetExists(offset))
                    && Conversion.consumeAsBool(vm, readElement(offset, PropertyAccess.Mode.READ));
        }
        Value value = elements.find(offset);
        return value != null && (mustBeTrue ? Conversion.toBool(vm, value) : value.deref() != Tag.NULL);
    }

    @Override
    public boolean failedReadGivesNull() {
        return true;
    }

    @Override
    public void unsetElement(Value offset) {
        if (overrides("offsetunset")) {
            OffsetOverrides.unset(vm, this, offset);
        } else {
            elements.unset(offset);
        }
    }

    @Override
    public PropertyAccess property(PhpString name, @Nullable PhpClass scope) {
        PropertyAccess real = super.property(name, scope);
        return (flags & ARRAY_AS_PROPS) == 0 || real.has(PropertyAccess.Test.EXISTS)
                ? real
                : new ElementAsProperty(vm, this, name, scope);
    }

    @Override
    public boolean interceptsFirstWrite() {
        return (flags & ARRAY_AS_PROPS) != 0 || super.interceptsFirstWrite();
    }

    @Override
    public boolean hasCountHandler() {
        return true;
    }

    @Override
    public boolean hidesProperties() {
        return (flags & STD_PROP_LIST) == 0;
    }

    @Override
    public PhpArray shownProperties() {
        return table().retain();
    }

    @Override
    public OptionalInt compare(Value left, Value right) {
        int order = left == this && right instanceof ArrayWrapper wrapper
                ? Comparison.compare(vm, table(), wrapper.table())
                : 0;
        return order == 0 ? OptionalInt.empty() : OptionalInt.of(order);
    }

    @Override
    public boolean getsTableFromCollector() {
        return true;
    }

    @Override
    protected void listPlainState(Edges edges) {
        edges.addState(flags);
    }
}
