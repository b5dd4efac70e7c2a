package zvalbook.library.containers;

import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import zvalbook.heap.CycleCollector.OpaqueToCollector;
import zvalbook.heap.Edges;
import zvalbook.heap.Indirect;
import zvalbook.heap.PhpArray;
import zvalbook.heap.PhpInt;
import zvalbook.heap.PhpObject;
import zvalbook.heap.Tag;
import zvalbook.heap.Value;
import zvalbook.library.objects.InternalIterator;
import zvalbook.library.support.OffsetOverrides;
import zvalbook.operators.Conversion;
import zvalbook.operators.TypeNames;
import zvalbook.profile.messages.ElementMessages;
import zvalbook.vm.Vm;
import zvalbook.vm.errors.PhpThrow;
import zvalbook.vm.runtime.bind.Builtin;
import zvalbook.vm.runtime.bind.BuiltinClass;
import zvalbook.vm.runtime.bind.Call;
import zvalbook.vm.runtime.classes.PhpClass;
import zvalbook.vm.runtime.objects.ObjectIterator;
import zvalbook.vm.runtime.objects.PropertyAccess;
import zvalbook.vm.runtime.objects.PropertyTables;

/** A row of zvals under the indexes from zero, which never grows by itself. */
@BuiltinClass(
        value = "class SplFixedArray implements IteratorAggregate, ArrayAccess, Countable, JsonSerializable {}",
        stateBytes = 40)
final class FixedArray extends SplContainer {
    private final FixedStorage elements;

    FixedArray(Vm vm, PhpClass type) {
        super(vm, type);
        elements = own(new FixedStorage(vm.heap()));
    }

    @Builtin("public function __construct(int $size = 0)")
    void construct(Call call, long size) {
        checkSize(call, size);
        if (elements.size() == 0) {
            elements.initialize(size);
        }
    }

    @Builtin(
            "#[Deprecated(since: '8.4', message: 'this method is obsolete, as serialization hooks are provided by __unserialize() and"
                    + " __serialize()')] #[Tentative] public function __wakeup(): void")
    void wakeUp() {
        PhpArray properties = writableProperties();
        if (elements.size() == 0) {
            int[] dynamic = IntStream.range(0, properties.used())
                    .filter(at -> properties.rawAt(at) != null && !(properties.rawAt(at) instanceof Indirect))
                    .toArray();
            elements.initialize(dynamic.length);
            for (int index = 0; index < dynamic.length; index++) {
                elements.set(index, vm.heap().unwrap(properties.takeAt(dynamic[index])));
            }
        }
    }

    @Builtin("public function __serialize(): array")
    PhpArray saveState() {
        PhpArray properties = properties();
        PhpArray state = copyInto(vm.heap().newArray((long) elements.size() + properties.count()));
        for (PhpArray.Entry property : properties.entries()) {
            state.put(property.key(), property.value().retain());
        }
        return state;
    }

    @Builtin("public function __unserialize(array $data): void")
    void restoreState(Call call, PhpArray data) {
        if (elements.size() > 0) {
            return;
        }
        elements.initialize(data.count());
        if (data.isEmpty()) {
            return;
        }
        PhpArray members = call.hold(vm.heap().newArray(0));
        int count = 0;
        for (PhpArray.Entry entry : data.entries()) {
            if (entry.key() instanceof PhpInt) {
                elements.set(count++, entry.value().deref().retain());
            } else {
                members.put(entry.key(), entry.value().retain());
            }
        }
        elements.resize(count);
        restoreMembers(call, members);
    }

    @Builtin("#[Tentative] public function count(): int")
    long count() {
        return elements.size();
    }

    @Builtin("#[Tentative] public function toArray(): array")
    PhpArray toArray() {
        return elements.size() == 0 ? PhpArray.EMPTY : copyInto(vm.heap().newArray(elements.size()));
    }

    @Builtin("#[Tentative] public static function fromArray(array $array, bool $preserveKeys = true): SplFixedArray")
    static PhpObject fromArray(Call call, PhpArray array, boolean preserveKeys) {
        long size = preserveKeys ? sizeForKeys(call, array) : array.count();
        FixedArray fixed = (FixedArray) call.vm().newObject("SplFixedArray");
        fixed.elements.initialize(size);
        int next = 0;
        for (PhpArray.Entry entry : array.entries()) {
            int index = preserveKeys ? (int) ((PhpInt) entry.key()).value() : next++;
            fixed.elements.set(index, entry.value().deref().retain());
        }
        return fixed;
    }

    private static long sizeForKeys(Call call, PhpArray array) {
        long last = -1;
        for (PhpArray.Entry entry : array.entries()) {
            if (!(entry.key() instanceof PhpInt index) || index.value() < 0) {
                throw call.error("InvalidArgumentException", "array must contain only positive integer keys");
            }
            last = Math.max(last, index.value());
        }
        if (last == Long.MAX_VALUE) {
            throw call.error("InvalidArgumentException", "integer overflow detected");
        }
        return last + 1;
    }

    @Builtin("#[Tentative] public function getSize(): int")
    long getSize() {
        return elements.size();
    }

    @Builtin("#[Tentative] public function setSize(int $size): true")
    boolean setSize(Call call, long size) {
        checkSize(call, size);
        elements.resize(size);
        return true;
    }

    private static void checkSize(Call call, long size) {
        if (size < 0) {
            throw call.valueError(1, "must be greater than or equal to 0");
        }
    }

    @Builtin("#[Tentative] public function offsetExists($index): bool")
    boolean offsetExists(Value index) {
        return find(index) != Tag.NULL;
    }

    @Builtin("#[Tentative] public function offsetGet($index): mixed")
    Value offsetGet(@Nullable Value index) {
        return elements.get(existing(index)).retain();
    }

    @Builtin("#[Tentative] public function offsetSet($index, mixed $value): void")
    void offsetSet(@Nullable Value index, Value value) {
        elements.set(existing(index), value.deref().retain());
    }

    @Builtin("#[Tentative] public function offsetUnset($index): void")
    void offsetUnset(Value index) {
        elements.set(existing(index), Tag.NULL);
    }

    @Builtin("public function getIterator(): Iterator")
    PhpObject getIterator() {
        return InternalIterator.over(vm, new Walk(this));
    }

    @Builtin("public function jsonSerialize(): array")
    PhpArray jsonSerialize() {
        return toArray();
    }

    private PhpArray copyInto(PhpArray list) {
        for (int index = 0; index < elements.size(); index++) {
            list.push(elements.get(index).retain());
        }
        return list;
    }

    /** The borrowed element, or PHP's null outside the bounds. */
    private Value find(Value offset) {
        long index = indexOf(offset.deref());
        return index < 0 || index >= elements.size() ? Tag.NULL : elements.get((int) index);
    }

    private int existing(@Nullable Value offset) {
        if (offset == null) {
            throw vm.error("[] operator not supported for SplFixedArray");
        }
        long index = indexOf(offset.deref());
        if (index < 0 || index >= elements.size()) {
            throw outOfBounds();
        }
        return (int) index;
    }

    private PhpThrow outOfBounds() {
        return vm.error("OutOfBoundsException", "Index invalid or out of range");
    }

    private long indexOf(Value offset) {
        if (offset instanceof PhpInt index) {
            return index.value();
        }
        if (offset != Tag.NULL && Conversion.toArrayKey(vm, offset) instanceof PhpInt index) {
            vm.pending().check();
            return index.value();
        }
        throw vm.error(ElementMessages.illegalKey(TypeNames.ofValue(offset), "SplFixedArray"));
    }

    @Override
    public Value readElement(@Nullable Value offset, PropertyAccess.Mode mode) {
        if (mode == PropertyAccess.Mode.QUIET && !hasElement(offset, false)) {
            return Tag.NULL;
        }
        return overrides("offsetget") ? OffsetOverrides.get(vm, this, offset) : offsetGet(offset);
    }

    @Override
    public void writeElement(@Nullable Value offset, Value value) {
        if (overrides("offsetset")) {
            OffsetOverrides.set(vm, this, offset, value);
        } else {
            offsetSet(offset, value);
        }
    }

    @Override
    public boolean hasElement(Value offset, boolean mustBeTrue) {
        if (!overrides("offsetexists")) {
            return mustBeTrue ? Conversion.toBool(vm, find(offset)) : offsetExists(offset);
        }
        return OffsetOverrides.exists(vm, this, offset);
    }

    @Override
    public void unsetElement(Value offset) {
        if (overrides("offsetunset")) {
            OffsetOverrides.unset(vm, this, offset);
        } else {
            offsetUnset(offset);
        }
    }

    @Override
    public boolean getsTableFromCollector() {
        // Unlike the other SPL containers, SplFixedArray builds no property table for the collector.
        return false;
    }

    @Override
    public boolean hidesProperties() {
        return true;
    }

    /** It hands get_object_vars() a copy of its properties, in which all count as dynamic and so as visible. */
    @Override
    public PhpArray visibleProperties(@Nullable PhpClass scope) {
        return PhpClass.of(this).hasHooks() ? super.visibleProperties(scope) : PropertyTables.mangled(this);
    }

    /** The elements, and then the properties. It builds no property table for an object that can have none yet. */
    @Override
    public PhpArray shownProperties() {
        PhpArray properties = usesPropertyTable() || layout().slotCount() > 0 ? properties() : PhpArray.EMPTY;
        if (elements.size() == 0 && properties.isEmpty()) {
            return PhpArray.EMPTY;
        }
        PhpArray shown = copyInto(vm.heap().newArray(elements.size()));
        for (PhpArray.Entry property : properties.entries()) {
            shown.put(property.key(), property.value().retain());
        }
        return shown;
    }

    @Override
    public PhpObject cloneState() {
        FixedArray copy = new FixedArray(vm, PhpClass.of(this));
        copy.elements.initialize(elements.size());
        for (int index = 0; index < elements.size(); index++) {
            copy.elements.set(index, elements.get(index).retain());
        }
        return copy;
    }

    @Override
    public @Nullable ObjectIterator iterator(boolean byRef) {
        if (overrides("getiterator")) {
            return null;
        }
        ObjectIterator.refuseByReference(vm, byRef);
        return new Walk(this);
    }

    /** Counts up to whatever the size is at each step. */
    private static final class Walk extends ObjectIterator implements OpaqueToCollector {
        private final FixedArray array;
        private long index;

        Walk(FixedArray array) {
            super(array.vm, array, PLAIN_STATE_BYTES + 8);
            this.array = array;
        }

        @Override
        public void rewind() {
            index = 0;
        }

        @Override
        public boolean valid() {
            return index < array.elements.size();
        }

        @Override
        public Value current() {
            if (!valid()) {
                throw array.outOfBounds();
            }
            return array.elements.get((int) index);
        }

        @Override
        public Value key() {
            return PhpInt.of(index);
        }

        @Override
        public void next() {
            index++;
        }

        @Override
        protected void listPlainState(Edges edges) {
            edges.addState(index);
        }
    }
}
