package zvalbook.library.containers;

import zvalbook.heap.Edges;
import zvalbook.heap.PhpArray;
import zvalbook.heap.PhpInt;
import zvalbook.heap.PhpObject;
import zvalbook.heap.Tag;
import zvalbook.heap.Value;
import zvalbook.operators.Comparison;
import zvalbook.operators.Conversion;
import zvalbook.vm.Vm;
import zvalbook.vm.runtime.bind.Builtin;
import zvalbook.vm.runtime.bind.BuiltinClass;
import zvalbook.vm.runtime.bind.Call;
import zvalbook.vm.runtime.classes.PhpClass;
import zvalbook.vm.runtime.ownership.ValueScope;

/** Walks several iterators in step. As in the engine, it keeps them as an SplObjectStorage would. */
@BuiltinClass(
        value = "class MultipleIterator implements Iterator { const int MIT_NEED_ANY = 0; const int MIT_NEED_ALL = 1;"
                + " const int MIT_KEYS_NUMERIC = 0; const int MIT_KEYS_ASSOC = 2; }",
        stateBytes = 88)
final class MultipleIterator extends SplContainer {
    private static final int NEED_ALL = 1;
    private static final int KEYS_ASSOC = 2;

    private final ObjectTable table = own(new ObjectTable(vm.heap()));
    private long flags;

    MultipleIterator(Vm vm, PhpClass type) {
        super(vm, type);
    }

    @Builtin(
            "public function __construct(int $flags = MultipleIterator::MIT_NEED_ALL | MultipleIterator::MIT_KEYS_NUMERIC)")
    void construct(long newFlags) {
        flags = newFlags;
    }

    @Builtin("#[Tentative] public function getFlags(): int")
    long getFlags() {
        return flags;
    }

    @Builtin("#[Tentative] public function setFlags(int $flags): void")
    void setFlags(long newFlags) {
        flags = newFlags;
    }

    @Builtin("#[Tentative] public function attachIterator(Iterator $iterator, string|int|null $info = null): void")
    void attachIterator(PhpObject iterator, Value info) {
        table.forEach(entry -> {
            if (info != Tag.NULL && Comparison.identical(vm, info, entry.info())) {
                throw vm.error("InvalidArgumentException", "Key duplication error");
            }
        });
        table.put(PhpInt.of(iterator.handle()), iterator, info);
    }

    @Builtin("#[Tentative] public function detachIterator(Iterator $iterator): void")
    void detachIterator(PhpObject iterator) {
        table.remove(PhpInt.of(iterator.handle()));
    }

    @Builtin("#[Tentative] public function containsIterator(Iterator $iterator): bool")
    boolean containsIterator(PhpObject iterator) {
        return table.find(PhpInt.of(iterator.handle())) != null;
    }

    @Builtin("#[Tentative] public function countIterators(): int")
    long countIterators() {
        return table.count();
    }

    @Builtin("#[Tentative] public function rewind(): void")
    void rewind() {
        table.forEach(entry -> vm.heap().release(call(entry.object(), "rewind")));
    }

    @Builtin("#[Tentative] public function valid(): bool")
    boolean valid() {
        boolean needsAll = (flags & NEED_ALL) != 0;
        for (int at = table.settle(0); table.from(at) != null; at = table.settle(at + 1)) {
            if (isValid(table.from(at).object()) != needsAll) {
                return !needsAll;
            }
        }
        return needsAll && table.count() > 0;
    }

    @Builtin("#[Tentative] public function key(): array")
    PhpArray key(Call call) {
        return collect(call, "key");
    }

    @Builtin("#[Tentative] public function current(): array")
    PhpArray current(Call call) {
        return collect(call, "current");
    }

    @Builtin("#[Tentative] public function next(): void")
    void next() {
        table.forEach(entry -> vm.heap().release(call(entry.object(), "next")));
    }

    private PhpArray collect(Call call, String method) {
        if (table.count() == 0) {
            throw vm.error("RuntimeException", "Called " + method + "() on an invalid iterator");
        }
        PhpArray results = call.hold(vm.heap().newArray(table.count()));
        table.forEach(entry -> {
            try (ValueScope scope = call.scope()) {
                PhpObject iterator = scope.hold(entry.object().retain());
                Value info = scope.hold(entry.info().retain());
                boolean isValid = isValid(iterator);
                if (!isValid && (flags & NEED_ALL) != 0) {
                    throw vm.error("RuntimeException", "Called " + method + "() with non valid sub iterator");
                }
                Value result = scope.hold(isValid ? call(iterator, method) : Tag.NULL);
                if ((flags & KEYS_ASSOC) == 0) {
                    results.push(result.retain());
                } else if (info == Tag.NULL) {
                    throw vm.error("InvalidArgumentException", "Sub-Iterator is associated with NULL");
                } else {
                    results.put(Conversion.toArrayKey(vm, info), result.retain());
                }
            }
        });
        return results.retain();
    }

    private boolean isValid(PhpObject iterator) {
        Value result = call(iterator, "valid");
        vm.heap().release(result);
        return result == Tag.TRUE;
    }

    /** The iterator is held, since its method may detach it. */
    private Value call(PhpObject iterator, String method) {
        try (ValueScope scope = new ValueScope(vm)) {
            return vm.callMethod(scope.hold(iterator.retain()), method);
        }
    }

    @Builtin("#[Tentative] public function __debugInfo(): array")
    PhpArray describe() {
        return describeStorage(table);
    }

    @Override
    public PhpObject cloneState() {
        MultipleIterator copy = (MultipleIterator) PhpClass.of(this).allocate();
        table.forEach(entry -> copy.table.put(PhpInt.of(entry.object().handle()), entry.object(), entry.info()));
        return copy;
    }

    @Override
    protected void listPlainState(Edges edges) {
        edges.addState(flags);
    }
}
