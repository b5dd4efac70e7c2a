package zvalbook.library.containers;

import java.util.List;
import org.jspecify.annotations.Nullable;
import zvalbook.compiler.code.DeclaredType;
import zvalbook.heap.CycleCollector.OpaqueToCollector;
import zvalbook.heap.Edges;
import zvalbook.heap.PhpArray;
import zvalbook.heap.PhpInt;
import zvalbook.heap.PhpObject;
import zvalbook.heap.PhpString;
import zvalbook.heap.Tag;
import zvalbook.heap.Type;
import zvalbook.heap.Value;
import zvalbook.library.variables.FormatReader;
import zvalbook.library.variables.FormatWriter;
import zvalbook.operators.Conversion;
import zvalbook.vm.Vm;
import zvalbook.vm.runtime.bind.Builtin;
import zvalbook.vm.runtime.bind.BuiltinClass;
import zvalbook.vm.runtime.bind.Call;
import zvalbook.vm.runtime.classes.PhpClass;
import zvalbook.vm.runtime.objects.ObjectIterator;

/** A list with a node for each element, which is also what a queue and a stack are. */
@BuiltinClass(
        value = "class SplDoublyLinkedList implements Iterator, Countable, ArrayAccess, Serializable {"
                + "const int IT_MODE_LIFO = 2; const int IT_MODE_FIFO = 0;"
                + "const int IT_MODE_DELETE = 1; const int IT_MODE_KEEP = 0; }",
        stateBytes = 72)
final class DoublyLinkedList extends SplContainer {
    private static final String NAME = "SplDoublyLinkedList";
    private static final int DELETE = 1;
    private static final int LIFO = 2;

    /** Set in a queue and a stack, whose direction cannot be changed. */
    private static final int FROZEN = 4;

    private static final DeclaredType INDEX = new DeclaredType(Type.LONG.bit(), List.of(), "int");
    private static final DeclaredType INDEX_OR_NULL =
            new DeclaredType(Type.LONG.bit() | Type.NULL.bit(), List.of(), "?int");

    private final Chain chain;
    private final ChainCursor cursor;
    private int flags;

    /** The names of a queue for push() and shift(). */
    @BuiltinClass("class SplQueue extends SplDoublyLinkedList {}")
    static final class Queue {
        private Queue() {}

        @Builtin("#[Tentative] public function enqueue(mixed $value): void")
        static void enqueue(Call call, Value value) {
            ((DoublyLinkedList) call.self()).push(value);
        }

        @Builtin("#[Tentative] public function dequeue(): mixed")
        static Value dequeue(Call call) {
            return ((DoublyLinkedList) call.self()).shift();
        }
    }

    /** A list that is walked and indexed from its end. */
    @BuiltinClass("class SplStack extends SplDoublyLinkedList {}")
    static final class Stack {
        private Stack() {}
    }

    DoublyLinkedList(Vm vm, PhpClass type) {
        super(vm, type);
        chain = own(new Chain(vm, () -> has(LIFO)));
        cursor = own(new ChainCursor(vm.heap(), chain));
        PhpClass builtin = type;
        while (!builtin.isBuiltin()) {
            builtin = builtin.parent();
        }
        flags = switch (builtin.displayName()) {
            case "SplStack" -> FROZEN | LIFO;
            case "SplQueue" -> FROZEN;
            default -> 0;
        };
    }

    private boolean has(int flag) {
        return (flags & flag) != 0;
    }

    @Builtin("#[Tentative] public function add(int $index, mixed $value): void")
    void add(Call call, long index, Value value) {
        chain.insert(value, index == chain.count() ? null : nodeAt(call, index));
    }

    @Builtin("#[Tentative] public function pop(): mixed")
    Value pop() {
        checkNotEmpty("pop from");
        return vm.heap().unwrap(chain.removeEnd(true));
    }

    @Builtin("#[Tentative] public function shift(): mixed")
    Value shift() {
        checkNotEmpty("shift from");
        return vm.heap().unwrap(chain.removeEnd(false));
    }

    @Builtin("#[Tentative] public function push(mixed $value): void")
    void push(Value value) {
        chain.insert(value, null);
    }

    @Builtin("#[Tentative] public function unshift(mixed $value): void")
    void unshift(Value value) {
        chain.insert(value, chain.end(false));
    }

    @Builtin("#[Tentative] public function top(): mixed")
    Value top() {
        checkNotEmpty("peek at");
        return chain.end(true).value().deref().retain();
    }

    @Builtin("#[Tentative] public function bottom(): mixed")
    Value bottom() {
        checkNotEmpty("peek at");
        return chain.end(false).value().deref().retain();
    }

    private void checkNotEmpty(String action) {
        if (chain.count() == 0) {
            throw vm.error("RuntimeException", "Can't " + action + " an empty datastructure");
        }
    }

    @Builtin("#[Tentative] public function __debugInfo(): array")
    PhpArray describe() {
        PhpArray info = debugTable(2);
        showAsPrivate(info, NAME, "flags", PhpInt.of(flags));
        showAsPrivate(info, NAME, "dllist", chain.copyInto(vm.heap().newArray(0)));
        return info;
    }

    @Builtin("#[Tentative] public function count(): int")
    long count() {
        return chain.count();
    }

    /** It believes a subclass's count(). */
    @Builtin("#[Tentative] public function isEmpty(): bool")
    boolean isEmpty(Call call) {
        return (overrides("count") ? Conversion.toLong(call, call.hold(vm.callMethod(this, "count"))) : count()) == 0;
    }

    @Builtin("#[Tentative] public function setIteratorMode(int $mode): int")
    long setIteratorMode(long mode) {
        if (has(FROZEN) && (mode & LIFO) != (flags & LIFO)) {
            throw vm.error("RuntimeException", "Iterators' LIFO/FIFO modes for SplStack/SplQueue objects are frozen");
        }
        flags = (int) (mode & (LIFO | DELETE)) | (flags & FROZEN);
        return flags;
    }

    @Builtin("#[Tentative] public function getIteratorMode(): int")
    long getIteratorMode() {
        return flags;
    }

    @Builtin("#[Tentative] public function offsetExists($index): bool")
    boolean offsetExists(Call call, Value offset) {
        long index = indexOf(call, offset);
        return index >= 0 && index < chain.count();
    }

    @Builtin("#[Tentative] public function offsetGet($index): mixed")
    Value offsetGet(Call call, Value offset) {
        return nodeAt(call, indexOf(call, offset)).value().deref().retain();
    }

    @Builtin("#[Tentative] public function offsetSet($index, mixed $value): void")
    void offsetSet(Call call, Value offset, Value value) {
        if (offset != Tag.NULL && call.argumentAs(1, INDEX_OR_NULL) instanceof PhpInt index) {
            vm.heap().release(nodeAt(call, index.value()).replace(value.retain()));
        } else {
            push(value);
        }
    }

    @Builtin("#[Tentative] public function offsetUnset($index): void")
    void offsetUnset(Call call, Value offset) {
        Chain.Node node = nodeAt(call, indexOf(call, offset));
        if (cursor.node() == node) {
            cursor.moveTo(null);
        }
        vm.heap().release(chain.remove(node));
    }

    private static long indexOf(Call call, Value offset) {
        return (offset instanceof PhpInt index ? index : (PhpInt) call.argumentAs(1, INDEX)).value();
    }

    private Chain.Node nodeAt(Call call, long index) {
        if (index < 0 || index >= chain.count()) {
            throw call.argumentError("OutOfRangeException", 1, "is out of range");
        }
        return chain.at(index, has(LIFO));
    }

    @Builtin("#[Tentative] public function rewind(): void")
    void rewind() {
        cursor.rewind(has(LIFO));
    }

    @Builtin("#[Tentative] public function current(): mixed")
    @Nullable
    Value current() {
        return cursor.value() == null ? null : cursor.value().deref().retain();
    }

    @Builtin("#[Tentative] public function key(): int")
    long key() {
        return cursor.position();
    }

    @Builtin("#[Tentative] public function prev(): void")
    void prev() {
        cursor.step(!has(LIFO), has(DELETE));
    }

    @Builtin("#[Tentative] public function next(): void")
    void next() {
        cursor.step(has(LIFO), has(DELETE));
    }

    @Builtin("#[Tentative] public function valid(): bool")
    boolean valid() {
        return cursor.node() != null;
    }

    @Builtin("#[Tentative] public function unserialize(string $data): void")
    void unserialize(Call call, PhpString data) {
        if (data.isEmpty()) {
            return;
        }
        chain.clear();
        FormatReader.read(call, data, reader -> {
            flags = (int) reader.integer();
            while (reader.skip(':')) {
                Value value = reader.value();
                reader.keepLast();
                push(value);
            }
            if (!reader.isAtEnd()) {
                throw reader.failure();
            }
        });
    }

    @Builtin("#[Tentative] public function serialize(): string")
    PhpString serialize(Call call) {
        return FormatWriter.write(call, writer -> {
            writer.value(PhpInt.of(flags));
            Chain.Node node = chain.end(false);
            while (node != null && node.value() != null) {
                // Serializing a value can run code that removes it.
                Chain.Node next = node.neighbour(false);
                writer.text(":").value(node.value());
                node = next;
            }
        });
    }

    @Builtin("#[Tentative] public function __serialize(): array")
    PhpArray saveState() {
        return listOf(PhpInt.of(flags), chain.copyInto(vm.heap().newArray(chain.count())), members());
    }

    @Builtin("#[Tentative] public function __unserialize(array $data): void")
    void restoreState(Call call, PhpArray data) {
        if (!(data.get(0) instanceof PhpInt savedFlags
                && data.get(1) instanceof PhpArray values
                && data.get(2) instanceof PhpArray members)) {
            throw illTypedState();
        }
        flags = (int) savedFlags.value();
        for (PhpArray.Entry entry : values.entries()) {
            push(entry.value());
        }
        restoreMembers(call, members);
    }

    @Override
    public PhpObject cloneState() {
        DoublyLinkedList copy = new DoublyLinkedList(vm, PhpClass.of(this));
        copy.flags = flags;
        for (Chain.Node node = chain.end(false); node != null; node = node.neighbour(false)) {
            copy.push(node.value());
        }
        copy.cursor.rewind(false);
        return copy;
    }

    @Override
    public @Nullable ObjectIterator iterator(boolean byRef) {
        return walksItself(byRef) ? new Walk(this) : null;
    }

    @Override
    protected void listPlainState(Edges edges) {
        edges.addState(flags);
    }

    /** A foreach has a cursor of its own, and keeps the mode that it started with. */
    private static final class Walk extends ObjectIterator implements OpaqueToCollector {
        private final ChainCursor cursor;
        private final boolean backwards;
        private final boolean deleting;

        Walk(DoublyLinkedList list) {
            super(list.vm, list, PLAIN_STATE_BYTES + 16);
            cursor = own(new ChainCursor(vm.heap(), list.chain));
            backwards = list.has(LIFO);
            deleting = list.has(DELETE);
        }

        @Override
        public void rewind() {
            cursor.rewind(backwards);
        }

        @Override
        public boolean valid() {
            return cursor.value() != null;
        }

        @Override
        public Value current() {
            return valid() ? cursor.value() : Tag.NULL;
        }

        @Override
        public Value key() {
            return PhpInt.of(cursor.position());
        }

        @Override
        public void next() {
            cursor.step(backwards, deleting);
        }
    }
}
