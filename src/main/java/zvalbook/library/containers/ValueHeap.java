package zvalbook.library.containers;

import zvalbook.heap.Value;
import zvalbook.operators.Comparison;
import zvalbook.vm.Vm;
import zvalbook.vm.runtime.bind.Builtin;
import zvalbook.vm.runtime.bind.BuiltinClass;
import zvalbook.vm.runtime.bind.Call;
import zvalbook.vm.runtime.classes.PhpClass;

/** SplHeap: values that are ordered by comparing them with each other. */
@BuiltinClass(
        value = "abstract class SplHeap implements Iterator, Countable {"
                + "#[Tentative] abstract protected function compare(mixed $value1, mixed $value2): int; }",
        stateBytes = HeapContainer.STATE_BYTES)
final class ValueHeap extends HeapContainer {
    private static final int ITEM_BYTES = 16;

    private final boolean ascending;

    /** The least value is on top. */
    @BuiltinClass("class SplMinHeap extends SplHeap {}")
    static final class Min {
        private Min() {}

        @Builtin("#[Tentative] protected function compare(mixed $value1, mixed $value2): int")
        static long compare(Call call, Value first, Value second) {
            return Comparison.compare(call, second, first);
        }
    }

    /** The greatest value is on top. */
    @BuiltinClass("class SplMaxHeap extends SplHeap {}")
    static final class Max {
        private Max() {}

        @Builtin("#[Tentative] protected function compare(mixed $value1, mixed $value2): int")
        static long compare(Call call, Value first, Value second) {
            return Comparison.compare(call, first, second);
        }
    }

    ValueHeap(Vm vm, PhpClass type) {
        super(vm, type, ITEM_BYTES);
        ascending = type.method("compare").scope().isNamed("SplMinHeap");
    }

    @Builtin("#[Tentative] public function insert(mixed $value): true")
    boolean insertValue(Value value) {
        insert(imported(value));
        return true;
    }

    @Override
    String baseName() {
        return "SplHeap";
    }

    @Override
    boolean isAscending() {
        return ascending;
    }

    @Override
    Value present(BinaryHeap.Item item) {
        return item.data().retain();
    }

    @Override
    Value export(BinaryHeap.Item item) {
        return present(item);
    }

    @Override
    BinaryHeap.Item imported(Value exported) {
        return new BinaryHeap.Item(exported, null);
    }

    @Override
    boolean restoreFlags(long saved) {
        return saved == 0;
    }
}
