package zvalbook.library.arrays;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import zvalbook.heap.ArrayOrder;
import zvalbook.heap.ArrayStorage;
import zvalbook.heap.PhpArray;
import zvalbook.heap.PhpInt;
import zvalbook.heap.Ref;
import zvalbook.heap.Value;
import zvalbook.heap.alloc.ScratchList;
import zvalbook.vm.runtime.bind.Builtin;
import zvalbook.vm.runtime.bind.Call;
import zvalbook.vm.runtime.ownership.ValueScope;

/** array_multisort, which sorts several arrays as the columns of one table. */
final class MultiSort {
    private static final class Column {
        final PhpArray array;
        final int[] positions;

        @Nullable
        Long direction;

        @Nullable
        Long flags;

        Column(PhpArray array) {
            this.array = array;
            this.positions = Elements.positions(array);
        }
    }

    private MultiSort() {}

    @Builtin("array_multisort(#[PreferRef] &$array, #[PreferRef] &...$rest): true")
    static boolean arrayMultisort(Call call, Value array, List<Value> rest) {
        try (ScratchList scratch = call.heap().scratchList()) {
            // For each argument, array_multisort() allocates a pointer to an array and one to a comparison function.
            scratch.add((rest.size() + 1L) * Long.BYTES);
            scratch.add((rest.size() + 1L) * Long.BYTES);
            List<Column> columns = new ArrayList<>();
            for (int position = 1; position <= rest.size() + 1; position++) {
                readArgument(call, position, position == 1 ? array : rest.get(position - 2), columns);
            }
            sort(call, columns, scratch);
        }
        return true;
    }

    private static void sort(Call call, List<Column> columns, ScratchList scratch) {
        int rowCount = columns.get(0).array.count();
        List<HybridSort.Order> orders = new ArrayList<>();
        for (Column column : columns) {
            if (column.array.count() != rowCount) {
                throw call.valueError("Array sizes are inconsistent");
            }
            orders.add(orderOf(call, column));
        }
        if (rowCount == 0) {
            return;
        }
        // array_multisort() allocates a pointer to each row, the rows of copied buckets, and a pointer to each table.
        scratch.add((long) rowCount * Long.BYTES);
        scratch.add(rowCount * (columns.size() + 1L) * ArrayStorage.BUCKET_BYTES);
        scratch.add((long) columns.size() * Long.BYTES);
        int[] rows = new int[rowCount];
        Arrays.setAll(rows, row -> row);
        try (ValueScope scope = call.scope()) {
            // The counts make user code that writes to a column write to a copy. They end from the first column on.
            for (int index = columns.size() - 1; index >= 0; index--) {
                scope.holdAsVariable(columns.get(index).array.retain());
            }
            HybridSort.stably(call, rows, inTurn(orders));
            // Unlike the other sorts, this one leaves its arrays as they were after an exception.
            call.vm().pending().check();
            Set<PhpArray> done = Collections.newSetFromMap(new IdentityHashMap<>());
            for (Column column : columns) {
                if (done.add(column.array)) {
                    rearrange(column, rows);
                }
            }
        }
    }

    private static void readArgument(Call call, int position, Value argument, List<Column> columns) {
        if (argument.deref() instanceof PhpArray array) {
            columns.add(new Column(
                    argument instanceof Ref variable
                            ? Elements.writable(call.heap(), variable)
                            : Elements.reuseOrCopy(call, array)));
            return;
        }
        if (!(argument.deref() instanceof PhpInt flag)) {
            throw call.typeError(position, "must be an array or a sort flag");
        }
        long kind = flag.value() & ~Comparators.SORT_FLAG_CASE;
        if (kind < Comparators.SORT_REGULAR || kind > Comparators.SORT_NATURAL) {
            throw call.valueError(position, "must be a valid sort flag");
        }
        Column column = columns.isEmpty() ? null : columns.get(columns.size() - 1);
        boolean isDirection = kind == Comparators.SORT_ASC || kind == Comparators.SORT_DESC;
        if (column == null || (isDirection ? column.direction : column.flags) != null) {
            throw call.typeError(position, "must be an array or a sort flag that has not already been specified");
        }
        if (isDirection) {
            column.direction = flag.value();
        } else {
            column.flags = flag.value();
        }
    }

    private static HybridSort.Order orderOf(Call call, Column column) {
        Comparator<Value> comparator = Comparators.forFlags(call, column.flags == null ? 0 : column.flags);
        HybridSort.Order byValue = Comparators.byValue(column.array, comparator);
        int sign = column.direction != null && column.direction == Comparators.SORT_DESC ? -1 : 1;
        return (left, right) -> sign * Integer.signum(byValue.compare(column.positions[left], column.positions[right]));
    }

    private static HybridSort.Order inTurn(List<HybridSort.Order> orders) {
        return (left, right) -> {
            int result = 0;
            for (int i = 0; i < orders.size() && result == 0; i++) {
                result = orders.get(i).compare(left, right);
            }
            return result;
        };
    }

    /** String keys move with their values; integer keys are numbered again. */
    private static void rearrange(Column column, int[] rows) {
        int[] order = new int[rows.length];
        boolean hasNames = false;
        for (int i = 0; i < rows.length; i++) {
            order[i] = column.positions[rows[i]];
            hasNames |= column.array.nameAt(order[i]) != null;
        }
        if (hasNames) {
            ArrayOrder.permute(column.array, order);
            ArrayOrder.renumber(column.array);
            column.array.setNextIndex(rows.length);
        } else {
            ArrayOrder.permuteIntoList(column.array, order);
        }
    }
}
