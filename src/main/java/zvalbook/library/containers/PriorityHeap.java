package zvalbook.library.containers;

import org.jspecify.annotations.Nullable;
import zvalbook.heap.PhpArray;
import zvalbook.heap.PhpString;
import zvalbook.heap.Value;
import zvalbook.operators.Comparison;
import zvalbook.vm.Vm;
import zvalbook.vm.runtime.bind.Builtin;
import zvalbook.vm.runtime.bind.BuiltinClass;
import zvalbook.vm.runtime.bind.Call;
import zvalbook.vm.runtime.classes.PhpClass;

/** SplPriorityQueue: values that are ordered by a second value, the greatest first. */
@BuiltinClass(
        value = "class SplPriorityQueue implements Iterator, Countable {"
                + "const int EXTR_BOTH = 3; const int EXTR_PRIORITY = 2; const int EXTR_DATA = 1; }",
        stateBytes = HeapContainer.STATE_BYTES)
final class PriorityHeap extends HeapContainer {
    private static final PhpString DATA = PhpString.permanent("data");
    private static final int ITEM_BYTES = 32;
    private static final int EXTRACT_DATA = 1;
    private static final int EXTRACT_PRIORITY = 2;
    private static final int EXTRACT_BOTH = 3;

    PriorityHeap(Vm vm, PhpClass type) {
        super(vm, type, ITEM_BYTES);
        flags = EXTRACT_DATA;
    }

    @Builtin("#[Tentative] public function compare(mixed $priority1, mixed $priority2): int")
    static long compare(Call call, Value left, Value right) {
        return Comparison.compare(call, left, right);
    }

    @Builtin("#[Tentative] public function insert(mixed $value, mixed $priority): true")
    boolean insertValue(Value value, Value priority) {
        insert(new BinaryHeap.Item(value, priority));
        return true;
    }

    @Builtin("#[Tentative] public function setExtractFlags(int $flags): int")
    long setExtractFlags(long wanted) {
        if (!restoreFlags(wanted)) {
            throw vm.error("RuntimeException", "Must specify at least one extract flag");
        }
        return flags;
    }

    @Builtin("#[Tentative] public function getExtractFlags(): int")
    long getExtractFlags() {
        return flags;
    }

    @Override
    String baseName() {
        return "SplPriorityQueue";
    }

    @Override
    boolean isAscending() {
        return false;
    }

    @Override
    Value present(BinaryHeap.Item item) {
        return switch (flags) {
            case EXTRACT_DATA -> item.data().retain();
            case EXTRACT_PRIORITY -> item.priority().retain();
            default -> export(item);
        };
    }

    @Override
    Value export(BinaryHeap.Item item) {
        PhpArray pair = vm.heap().newArray(0);
        putNamed(pair, DATA.toString(), item.data().retain());
        putNamed(pair, PRIORITY.toString(), item.priority().retain());
        return pair;
    }

    @Override
    BinaryHeap.@Nullable Item imported(Value exported) {
        return exported instanceof PhpArray pair && pair.get(DATA) != null && pair.get(PRIORITY) != null
                ? new BinaryHeap.Item(pair.get(DATA).deref(), pair.get(PRIORITY).deref())
                : null;
    }

    @Override
    boolean restoreFlags(long saved) {
        if ((saved & EXTRACT_BOTH) == 0) {
            return false;
        }
        flags = (int) (saved & EXTRACT_BOTH);
        return true;
    }
}
