package zvalbook.library.containers;

import java.util.Iterator;
import java.util.List;
import java.util.OptionalInt;
import java.util.function.Consumer;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import zvalbook.compiler.code.DeclaredType;
import zvalbook.heap.Edges;
import zvalbook.heap.Heap;
import zvalbook.heap.PhpArray;
import zvalbook.heap.PhpInt;
import zvalbook.heap.PhpObject;
import zvalbook.heap.PhpString;
import zvalbook.heap.Tag;
import zvalbook.heap.Type;
import zvalbook.heap.Value;
import zvalbook.library.objects.Lineage;
import zvalbook.library.variables.FormatReader;
import zvalbook.library.variables.FormatWriter;
import zvalbook.operators.Conversion;
import zvalbook.operators.TypeNames;
import zvalbook.profile.messages.CallMessages;
import zvalbook.profile.messages.OperatorMessages;
import zvalbook.vm.Vm;
import zvalbook.vm.runtime.bind.Builtin;
import zvalbook.vm.runtime.bind.BuiltinClass;
import zvalbook.vm.runtime.bind.Call;
import zvalbook.vm.runtime.classes.PhpClass;
import zvalbook.vm.runtime.objects.PropertyAccess;
import zvalbook.vm.runtime.ownership.ValueScope;

/** A set of objects, each with a value beside it. Unlike a WeakMap, it keeps them alive. */
@BuiltinClass(
        value = {
            "class SplObjectStorage implements Countable, SeekableIterator, Serializable, ArrayAccess {}",
            "interface SplObserver { #[Tentative] public function update(SplSubject $subject): void; }",
            "interface SplSubject {"
                    + "#[Tentative] public function attach(SplObserver $observer): void;"
                    + "#[Tentative] public function detach(SplObserver $observer): void;"
                    + "#[Tentative] public function notify(): void; }"
        },
        stateBytes = 88)
final class ObjectStorage extends SplContainer {
    private static final DeclaredType OBJECT = new DeclaredType(Type.OBJECT.bit(), List.of(), "object");

    private final ObjectTable table;
    private final boolean hashesItself;

    /** Where its one walk stands in the table, and how many steps that has taken. */
    private int position;

    private long index;

    @SuppressWarnings("this-escape")
    ObjectStorage(Vm vm, PhpClass type) {
        super(vm, type);
        table = own(new ObjectTable(vm.heap()));
        hashesItself = overrides("gethash");
    }

    /** Runs an action with the borrowed key of an object. getHash() may do anything, so the object is held. */
    private <T> T withKey(PhpObject object, Function<Value, T> action) {
        if (!hashesItself) {
            return action.apply(PhpInt.of(object.handle()));
        }
        try (ValueScope scope = new ValueScope(vm)) {
            scope.hold(object.retain());
            Value hash = scope.holdAsVariable(vm.callMethod(this, "gethash", object));
            if (!(hash instanceof PhpString)) {
                throw vm.error(CallMessages.wrongReturnType(
                        layout().displayName() + "::getHash", "string", TypeNames.given(hash), ""));
            }
            return action.apply(hash);
        }
    }

    private ObjectTable.@Nullable Entry find(PhpObject object) {
        return withKey(object, table::find);
    }

    private ObjectTable.Entry put(PhpObject object, Value info) {
        try (ValueScope scope = new ValueScope(vm)) {
            scope.hold(info.retain());
            return withKey(object, key -> table.put(key, object, info));
        }
    }

    private void remove(PhpObject object) {
        withKey(object, table::remove);
    }

    private static PhpObject objectOf(Call call, Value argument) {
        return (PhpObject) (argument instanceof PhpObject ? argument : call.argumentAs(1, OBJECT));
    }

    @Builtin("#[Deprecated(since: '8.5', message: 'use method SplObjectStorage::offsetSet() instead')]"
            + " #[Tentative] public function attach(object $object, mixed $info = null): void")
    void attach(PhpObject object, Value info) {
        put(object, info);
    }

    @Builtin("#[Deprecated(since: '8.5', message: 'use method SplObjectStorage::offsetUnset() instead')]"
            + " #[Tentative] public function detach(object $object): void")
    void detach(Call call, PhpObject object) {
        offsetUnset(call, object);
    }

    @Builtin("#[Deprecated(since: '8.5', message: 'use method SplObjectStorage::offsetExists() instead')]"
            + " #[Tentative] public function contains(object $object): bool")
    boolean contains(PhpObject object) {
        return find(object) != null;
    }

    @Builtin("#[Tentative] public function addAll(SplObjectStorage $storage): int")
    long addAll(ObjectStorage other) {
        other.forEach(entry -> {
            // SplObjectStorage::addAll() copies both zvals, and releasing the copies makes possible roots.
            try (ValueScope scope = new ValueScope(vm)) {
                Value info = scope.holdAsVariable(entry.info().retain());
                put(scope.holdAsVariable(entry.object().retain()), info);
            }
        });
        index = 0;
        return table.count();
    }

    @Builtin("#[Tentative] public function removeAll(SplObjectStorage $storage): int")
    long removeAll(ObjectStorage other) {
        other.forEach(entry -> remove(entry.object()));
        rewind();
        return table.count();
    }

    @Builtin("#[Tentative] public function removeAllExcept(SplObjectStorage $storage): int")
    long removeAllExcept(ObjectStorage other) {
        forEach(entry -> {
            try (ValueScope scope = new ValueScope(vm)) {
                PhpObject object = scope.holdAsVariable(entry.object().retain());
                if (other.find(object) == null) {
                    remove(object);
                }
            }
        });
        rewind();
        return table.count();
    }

    private void forEach(Consumer<ObjectTable.Entry> visitor) {
        table.forEach(entry -> {
            vm.pollInterrupt();
            visitor.accept(entry);
        });
    }

    @Builtin("#[Tentative] public function getInfo(): mixed")
    Value getInfo() {
        return valid() ? table.from(position).info().deref().retain() : Tag.NULL;
    }

    @Builtin("#[Tentative] public function setInfo(mixed $info): void")
    void setInfo(Value info) {
        if (valid()) {
            table.setInfo(table.from(position), info);
        }
    }

    /** The mode makes no difference: infos are never counted. */
    @Builtin("#[Tentative] public function count(int $mode = COUNT_NORMAL): int")
    long count(long unusedMode) {
        return table.count();
    }

    @Builtin("#[Tentative] public function rewind(): void")
    void rewind() {
        position = table.settle(0);
        index = 0;
    }

    @Builtin("#[Tentative] public function valid(): bool")
    boolean valid() {
        return table.from(position) != null;
    }

    @Builtin("#[Tentative] public function key(): int")
    long key() {
        return index;
    }

    @Builtin("#[Tentative] public function current(): object")
    PhpObject current() {
        if (!valid()) {
            throw vm.error("RuntimeException", "Called current() on invalid iterator");
        }
        return table.from(position).object().retain();
    }

    @Builtin("#[Tentative] public function next(): void")
    void next() {
        if (valid()) {
            position = table.settle(table.settle(position) + 1);
        }
        index++;
    }

    @Builtin("public function seek(int $offset): void")
    void seek(long offset) {
        if (offset < 0 || offset >= table.count()) {
            throw vm.error("OutOfBoundsException", "Seek position " + offset + " is out of range");
        }
        if (offset < index || offset == 0) {
            rewind();
        }
        while (index < offset) {
            next();
        }
    }

    @Builtin("#[Tentative] public function unserialize(string $data): void")
    void unserialize(Call call, PhpString data) {
        if (data.isEmpty()) {
            return;
        }
        FormatReader.read(call, data, reader -> {
            reader.expect("x:");
            long count = reader.integer();
            if (count < 0) {
                throw reader.failureAtLastByte();
            }
            for (; count > 0; count--) {
                readEntry(reader);
            }
            reader.expect("m:");
            if (!(reader.value() instanceof PhpArray members)) {
                throw reader.failure();
            }
            restoreMembers(call, members);
        });
    }

    private void readEntry(FormatReader reader) {
        if (!reader.isAt('O') && !reader.isAt('C') && !reader.isAt('r')) {
            throw reader.failure();
        }
        Value key = reader.value();
        boolean hasInfo = reader.skip(',');
        Value info = hasInfo ? reader.valueOnStack() : Tag.NULL;
        if (!(key instanceof PhpObject object)) {
            throw reader.failure();
        }
        ObjectTable.Entry entry = put(object, info);
        if (hasInfo) {
            reader.ifShared(shared -> table.setInfoIfPresent(entry, shared));
        }
        reader.expect(";");
    }

    @Builtin("#[Tentative] public function serialize(): string")
    PhpString serialize(Call call) {
        return FormatWriter.write(call, writer -> {
            writer.text("x:").value(PhpInt.of(table.count()));
            forEach(entry -> {
                Value info = call.hold(entry.info().retain());
                writer.value(entry.object()).text(",").value(info).text(";");
            });
            writer.text("m:").value(call.hold(members()));
        });
    }

    @Builtin("#[Tentative] public function offsetExists($object): bool")
    boolean offsetExists(Call call, Value object) {
        return find(objectOf(call, object)) != null;
    }

    @Builtin("#[Tentative] public function offsetGet($object): mixed")
    Value offsetGet(Call call, Value object) {
        return infoOf(find(objectOf(call, object)));
    }

    private Value infoOf(ObjectTable.@Nullable Entry entry) {
        if (entry == null) {
            throw vm.error("UnexpectedValueException", "Object not found");
        }
        return entry.info().deref().retain();
    }

    @Builtin("#[Tentative] public function offsetSet($object, mixed $info = null): void")
    void offsetSet(Call call, Value object, Value info) {
        put(objectOf(call, object), info);
    }

    @Builtin("#[Tentative] public function offsetUnset($object): void")
    void offsetUnset(Call call, Value object) {
        remove(objectOf(call, object));
        rewind();
    }

    @Builtin("#[Tentative] public function getHash(object $object): string")
    static PhpString getHash(Heap heap, PhpObject object) {
        return Lineage.splObjectHash(heap, object);
    }

    @Builtin("#[Tentative] public function __serialize(): array")
    PhpArray saveState() {
        PhpArray pairs = vm.heap().newArray(2L * table.count());
        table.forEach(entry -> {
            pairs.push(entry.object().retain());
            pairs.push(entry.info().retain());
        });
        return listOf(pairs, members());
    }

    @Builtin("#[Tentative] public function __unserialize(array $data): void")
    void restoreState(Call call, PhpArray data) {
        if (!(data.get(0) instanceof PhpArray pairs && data.get(1) instanceof PhpArray members)) {
            throw illTypedState();
        }
        if (pairs.count() % 2 != 0) {
            throw vm.error("UnexpectedValueException", "Odd number of elements");
        }
        for (Iterator<PhpArray.Entry> next = pairs.entries().iterator(); next.hasNext(); ) {
            if (!(next.next().value() instanceof PhpObject object)) {
                throw vm.error("UnexpectedValueException", "Non-object key");
            }
            put(object, next.next().value().deref());
        }
        restoreMembers(call, members);
    }

    @Builtin("#[Tentative] public function __debugInfo(): array")
    PhpArray describe() {
        return describeStorage(table);
    }

    /** The object in brackets, if the table can be asked directly. Any subclass goes through its methods: null. */
    private @Nullable PhpObject directKey(@Nullable Value offset) {
        return PhpClass.of(this).isBuiltin() && offset != null && offset.deref() instanceof PhpObject object
                ? object
                : null;
    }

    @Override
    public Value readElement(@Nullable Value offset, PropertyAccess.Mode mode) {
        PhpObject object = directKey(offset);
        if (object == null) {
            return super.readElement(offset, mode);
        }
        ObjectTable.Entry entry = find(object);
        return entry == null && mode == PropertyAccess.Mode.QUIET ? Tag.NULL : infoOf(entry);
    }

    @Override
    public void writeElement(@Nullable Value offset, Value value) {
        PhpObject object = directKey(offset);
        if (object == null) {
            super.writeElement(offset, value);
        } else {
            put(object, value.deref());
        }
    }

    @Override
    public boolean hasElement(Value offset, boolean mustBeTrue) {
        PhpObject object = directKey(offset);
        if (object == null) {
            return super.hasElement(offset, mustBeTrue);
        }
        ObjectTable.Entry entry = find(object);
        return entry != null
                && (!mustBeTrue || Conversion.toBool(vm, entry.info().deref()));
    }

    @Override
    public void unsetElement(Value offset) {
        PhpObject object = directKey(offset);
        if (object == null) {
            super.unsetElement(offset);
        } else {
            remove(object);
        }
    }

    @Override
    public boolean hasCountHandler() {
        return false;
    }

    /** Two storages compare as arrays of their infos would. */
    @Override
    public OptionalInt compare(Value left, Value right) {
        if (!(left == this && right instanceof ObjectStorage storage)) {
            return OptionalInt.empty();
        }
        if (!beginVisit()) {
            throw vm.error(OperatorMessages.comparisonRecurses());
        }
        try {
            int order = table.compareTo(vm, storage.table);
            return order == 0 ? OptionalInt.empty() : OptionalInt.of(order);
        } finally {
            endVisit();
        }
    }

    /** The copy's getHash() runs while its properties still have their defaults. */
    @Override
    public PhpObject cloneState() {
        ObjectStorage copy = (ObjectStorage) PhpClass.of(this).instantiate();
        vm.pending().attempt(() -> copy.addAll(this));
        for (int slot = 0; slot < layout().slotCount(); slot++) {
            Value initial = copy.valueAt(slot);
            copy.setAt(slot, null);
            vm.heap().release(initial);
        }
        return copy;
    }

    @Override
    protected void listPlainState(Edges edges) {
        edges.addState(position);
        edges.addState(index);
    }
}
