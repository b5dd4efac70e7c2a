package zvalbook.library.containers;

import org.jspecify.annotations.Nullable;
import zvalbook.heap.CycleCollector.OpaqueToCollector;
import zvalbook.heap.Edges;
import zvalbook.heap.PhpArray;
import zvalbook.heap.PhpInt;
import zvalbook.heap.PhpObject;
import zvalbook.heap.PhpString;
import zvalbook.heap.Tag;
import zvalbook.heap.Value;
import zvalbook.operators.Comparison;
import zvalbook.operators.Conversion;
import zvalbook.vm.Vm;
import zvalbook.vm.errors.PhpThrow;
import zvalbook.vm.runtime.bind.Builtin;
import zvalbook.vm.runtime.bind.Call;
import zvalbook.vm.runtime.bind.Callback;
import zvalbook.vm.runtime.classes.PhpClass;
import zvalbook.vm.runtime.objects.ObjectIterator;
import zvalbook.vm.runtime.ownership.OwnedField;

/** What SplHeap and SplPriorityQueue both are: an object around a {@link BinaryHeap}, which a walk uses up. */
abstract class HeapContainer extends SplContainer {
    static final int STATE_BYTES = 40;
    static final PhpString PRIORITY = PhpString.permanent("priority");

    private static final PhpString FLAGS = PhpString.permanent("flags");
    private static final PhpString ELEMENTS = PhpString.permanent("heap_elements");

    final BinaryHeap items;
    private final @Nullable Callback comparer;

    /** What extraction gives; always zero in an SplHeap. */
    int flags;

    @SuppressWarnings("this-escape")
    HeapContainer(Vm vm, PhpClass type, int itemBytes) {
        super(vm, type);
        items = own(new BinaryHeap(vm, itemBytes, this::order));
        comparer = overrides("compare") ? Callback.ofMethod(vm, type.method("compare"), this) : null;
    }

    /** "SplHeap" or "SplPriorityQueue", whatever the subclass. */
    abstract String baseName();

    /** Whether the least value is on top when no subclass says otherwise. */
    abstract boolean isAscending();

    /** The owned value that a script gets for a borrowed item. */
    abstract Value present(BinaryHeap.Item item);

    /** The owned value that stands for a borrowed item in a dump or in serialized data. */
    abstract Value export(BinaryHeap.Item item);

    /** The borrowed item that {@link #export} made a value of, or null if it is no such value. */
    abstract BinaryHeap.@Nullable Item imported(Value exported);

    /** Takes serialized flags, if they are valid. */
    abstract boolean restoreFlags(long saved);

    @Override
    public void created() {
        items.allocate();
    }

    private int order(BinaryHeap.Item left, BinaryHeap.Item right) {
        Value a = left.priority() == null ? left.data() : left.priority();
        Value b = right.priority() == null ? right.data() : right.priority();
        vm.pending().check();
        if (comparer == null) {
            return isAscending() ? Comparison.compare(vm, b, a) : Comparison.compare(vm, a, b);
        }
        Value answer = comparer.call(a, b);
        long order = Conversion.toLong(vm, answer);
        vm.heap().release(answer);
        return Long.signum(order);
    }

    final void insert(BinaryHeap.Item item) {
        checkWritable();
        items.insert(item);
    }

    private void checkIntact() {
        if (items.isCorrupted()) {
            throw vm.error("RuntimeException", "Heap is corrupted, heap properties are no longer ensured.");
        }
    }

    private void checkWritable() {
        checkIntact();
        if (items.isLocked()) {
            throw vm.error("RuntimeException", "Heap cannot be changed when it is already being modified.");
        }
    }

    @Builtin("#[Tentative] public function extract(): mixed")
    Value extract() {
        checkWritable();
        if (isEmpty()) {
            throw vm.error("RuntimeException", "Can't extract from an empty heap");
        }
        BinaryHeap.Item top = items.top();
        vm.pending().attempt(() -> items.removeTop(moved -> {}));
        if (top.priority() == null) {
            return top.data();
        }
        Value result = present(top);
        top.release(vm.heap());
        return result;
    }

    @Builtin("#[Tentative] public function top(): mixed")
    Value top() {
        checkIntact();
        if (isEmpty()) {
            throw vm.error("RuntimeException", "Can't peek at an empty heap");
        }
        return current();
    }

    @Builtin("#[Tentative] public function count(): int")
    long count() {
        return items.count();
    }

    @Builtin("#[Tentative] public function isEmpty(): bool")
    boolean isEmpty() {
        return items.count() == 0;
    }

    @Builtin("#[Tentative] public function rewind(): void")
    void rewind() {
        // Iteration always reads the top of the heap, so there is no position to reset.
    }

    @Builtin("#[Tentative] public function current(): mixed")
    Value current() {
        return isEmpty() ? Tag.NULL : present(items.top());
    }

    @Builtin("#[Tentative] public function key(): int")
    long key() {
        return items.count() - 1L;
    }

    @Builtin("#[Tentative] public function next(): void")
    void next() {
        checkWritable();
        if (!isEmpty()) {
            items.removeTop(top -> top.release(vm.heap()));
        }
    }

    @Builtin("#[Tentative] public function valid(): bool")
    boolean valid() {
        return !isEmpty();
    }

    @Builtin("#[Tentative] public function recoverFromCorruption(): true")
    boolean recoverFromCorruption() {
        items.recover();
        return true;
    }

    @Builtin("#[Tentative] public function isCorrupted(): bool")
    boolean isCorrupted() {
        return items.isCorrupted();
    }

    @Builtin("#[Tentative] public function __debugInfo(): array")
    PhpArray describe() {
        PhpArray info = debugTable(3);
        showAsPrivate(info, baseName(), "flags", PhpInt.of(flags));
        showAsPrivate(info, baseName(), "isCorrupted", Tag.of(isCorrupted()));
        showAsPrivate(info, baseName(), "heap", exportInto(vm.heap().newArray(0)));
        return info;
    }

    @Builtin("#[Tentative] public function __serialize(): array")
    PhpArray saveState() {
        checkIntact();
        if (items.isLocked()) {
            throw vm.error("RuntimeException", "Cannot serialize heap while it is being modified.");
        }
        PhpArray state = vm.heap().newArray(0);
        putNamed(state, FLAGS.toString(), PhpInt.of(flags));
        putNamed(state, ELEMENTS.toString(), exportInto(vm.heap().newArray(items.count())));
        return listOf(members(), state);
    }

    private PhpArray exportInto(PhpArray list) {
        items.items().forEach(item -> list.push(export(item)));
        return list;
    }

    @Builtin("#[Tentative] public function __unserialize(array $data): void")
    void restoreState(Call call, PhpArray data) {
        checkWritable();
        if (data.count() != 2 || !(data.get(0) instanceof PhpArray members)) {
            throw invalidState();
        }
        restoreMembers(call, members);
        if (!(data.get(1) instanceof PhpArray state
                && state.get(FLAGS) instanceof PhpInt savedFlags
                && restoreFlags(savedFlags.value())
                && state.get(ELEMENTS) instanceof PhpArray elements)) {
            throw invalidState();
        }
        for (PhpArray.Entry element : elements.entries()) {
            call.pollInterrupt();
            BinaryHeap.Item item = imported(element.value().deref());
            if (item == null) {
                throw invalidState();
            }
            items.insert(item);
        }
    }

    private PhpThrow invalidState() {
        return vm.error("Exception", "Invalid serialization data for " + layout().displayName() + " object");
    }

    @Override
    public PhpObject cloneState() {
        HeapContainer copy = (HeapContainer) PhpClass.of(this).allocate();
        copy.flags = flags;
        copy.items.copyFrom(items);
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

    /** Each step removes the top. A priority queue's walk holds what it has made of the top until then. */
    private static final class Walk extends ObjectIterator implements OpaqueToCollector {
        private static final PhpString CURRENT = PhpString.permanent("current value");

        private final HeapContainer container;
        private final OwnedField<Value> presented = field(CURRENT);

        Walk(HeapContainer container) {
            super(container.vm, container, PLAIN_STATE_BYTES + 24);
            this.container = container;
        }

        @Override
        public void rewind() {
            container.rewind();
        }

        @Override
        public boolean valid() {
            return container.valid();
        }

        @Override
        public Value current() {
            container.checkIntact();
            if (!valid()) {
                return Tag.NULL;
            }
            if (container.items.top().priority() == null) {
                return container.items.top().data();
            }
            if (presented.isEmpty()) {
                presented.set(container.current());
            }
            return presented.get();
        }

        @Override
        public Value key() {
            return PhpInt.of(container.key());
        }

        @Override
        public void next() {
            container.next();
            presented.set(null);
        }
    }
}
