package zvalbook.library.objects;

import org.jspecify.annotations.Nullable;
import zvalbook.heap.ArrayCursor;
import zvalbook.heap.CycleCollector.OpaqueToCollector;
import zvalbook.heap.Heap;
import zvalbook.heap.PhpArray;
import zvalbook.heap.PhpObject;
import zvalbook.heap.Tag;
import zvalbook.heap.Value;
import zvalbook.heap.WeakTable;
import zvalbook.library.support.Fields;
import zvalbook.operators.Conversion;
import zvalbook.vm.Vm;
import zvalbook.vm.runtime.bind.Builtin;
import zvalbook.vm.runtime.bind.BuiltinClass;
import zvalbook.vm.runtime.classes.PhpClass;
import zvalbook.vm.runtime.objects.BuiltinObject;
import zvalbook.vm.runtime.objects.ObjectHandlers;
import zvalbook.vm.runtime.objects.ObjectIterator;
import zvalbook.vm.runtime.objects.PropertyAccess;

/** A map from objects that it does not count to values that it does. */
@BuiltinClass(
        value = "#[NotSerializable] final class WeakMap  implements ArrayAccess, Countable, IteratorAggregate {}",
        stateBytes = 56)
final class WeakMapObject extends BuiltinObject {
    private final WeakTable table;

    WeakMapObject(Vm vm, PhpClass type) {
        super(vm, type);
        table = new WeakTable(vm.heap(), this);
        own(table::listEdges, table::free);
    }

    @Builtin("public function offsetGet($object): mixed")
    Value offsetGet(Value object) {
        return vm.heap().unwrap(readElement(object, PropertyAccess.Mode.READ));
    }

    @Builtin("public function offsetSet($object, mixed $value): void")
    void offsetSet(Value object, Value value) {
        writeElement(object, value);
    }

    @Builtin("public function offsetExists($object): bool")
    boolean offsetExists(Value object) {
        return hasElement(object, false);
    }

    @Builtin("public function offsetUnset($object): void")
    void offsetUnset(Value object) {
        unsetElement(object);
    }

    @Builtin("public function count(): int")
    long count() {
        return table.count();
    }

    @Builtin("public function getIterator(): Iterator")
    PhpObject getIterator() {
        return InternalIterator.over(vm, iterator(false));
    }

    @Override
    public Value readElement(@Nullable Value offset, PropertyAccess.Mode mode) {
        PhpObject key = keyOf(offset);
        WeakTable.Entry entry = table.find(key);
        if (entry == null && mode == PropertyAccess.Mode.QUIET) {
            return Tag.NULL;
        }
        if (entry == null) {
            throw vm.error("Object " + key.layout().displayName() + "#" + key.handle() + " not contained in WeakMap");
        }
        return mode == PropertyAccess.Mode.WRITE || mode == PropertyAccess.Mode.UPDATE
                ? ObjectHandlers.elementForWriting(vm.heap(), entry.place())
                : entry.value().retain();
    }

    @Override
    public void writeElement(@Nullable Value offset, Value value) {
        WeakTable.Entry entry = table.findOrAdd(keyOf(offset));
        Value old = entry.value();
        entry.place().set(value.retain());
        vm.heap().release(old);
    }

    @Override
    public boolean hasElement(Value offset, boolean mustBeTrue) {
        WeakTable.Entry entry = table.find(keyOf(offset));
        return entry != null && (mustBeTrue ? Conversion.toBool(vm, entry.value()) : entry.value() != Tag.NULL);
    }

    @Override
    public void unsetElement(Value offset) {
        WeakTable.Entry entry = table.find(keyOf(offset));
        if (entry != null) {
            table.remove(entry);
        }
    }

    private PhpObject keyOf(@Nullable Value offset) {
        if (offset == null) {
            throw vm.error("Cannot append to WeakMap");
        }
        if (offset.deref() instanceof PhpObject key) {
            return key;
        }
        throw vm.typeError("WeakMap key must be an object");
    }

    @Override
    public boolean takesDynamicProperties() {
        return false;
    }

    @Override
    public boolean hasCountHandler() {
        return true;
    }

    @Override
    public boolean hidesProperties() {
        return true;
    }

    @Override
    public PhpObject cloneState() {
        WeakMapObject copy = new WeakMapObject(vm, PhpClass.of(this));
        for (WeakTable.Entry entry : table.entries()) {
            copy.table.findOrAdd(entry.key()).place().set(entry.value().retainAsElement());
        }
        return copy;
    }

    @Override
    public PhpArray debugInfo() {
        Heap heap = vm.heap();
        PhpArray pairs = heap.newArray(table.count());
        for (WeakTable.Entry entry : table.entries()) {
            PhpArray pair = heap.newArray(0);
            Fields.put(heap, pair, "key", entry.key().retain());
            Fields.put(heap, pair, "value", entry.value().retain());
            pairs.push(pair);
        }
        return pairs;
    }

    @Override
    public ObjectIterator iterator(boolean byRef) {
        return new Walk(this, byRef);
    }

    /** Walks the entries, which may come and go meanwhile. */
    private static final class Walk extends ObjectIterator implements OpaqueToCollector {
        private final WeakTable table;
        private final ArrayCursor cursor;
        private final boolean byRef;

        Walk(WeakMapObject map, boolean byRef) {
            super(map.vm, map, PLAIN_STATE_BYTES + 8);
            this.table = map.table;
            this.cursor = table.openCursor();
            this.byRef = byRef;
            own(edges -> edges.addState(cursor.position()), cursor::close);
        }

        @Override
        public void rewind() {
            cursor.moveTo(0);
        }

        @Override
        public boolean valid() {
            return table.seek(cursor) != null;
        }

        @Override
        public Value current() {
            WeakTable.Entry entry = table.seek(cursor);
            if (entry == null) {
                return Tag.NULL;
            }
            return byRef ? vm.heap().makeRef(entry.place()) : entry.value();
        }

        @Override
        public Value key() {
            WeakTable.Entry entry = table.seek(cursor);
            return entry == null ? Tag.NULL : entry.key().retain();
        }

        @Override
        public void next() {
            if (valid()) {
                cursor.moveTo(cursor.position() + 1);
            }
        }
    }
}
