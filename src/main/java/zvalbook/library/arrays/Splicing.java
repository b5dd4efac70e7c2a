package zvalbook.library.arrays;

import java.util.List;
import org.jspecify.annotations.Nullable;
import zvalbook.heap.ArrayCursor;
import zvalbook.heap.ArrayOrder;
import zvalbook.heap.Heap;
import zvalbook.heap.PhpArray;
import zvalbook.heap.Ref;
import zvalbook.heap.Tag;
import zvalbook.heap.Value;
import zvalbook.profile.Behaviour;
import zvalbook.vm.runtime.bind.Builtin;
import zvalbook.vm.runtime.bind.Call;
import zvalbook.vm.runtime.objects.ObjectCasts;

/** Functions that add elements to an array, or take them out, in place. */
final class Splicing {
    private Splicing() {}

    @Builtin("array_push(array &$array, mixed ...$values): int")
    static long arrayPush(Call call, Ref array, List<Value> values) {
        PhpArray stack = Elements.writable(call.heap(), array);
        for (Value value : values) {
            Elements.appendChecked(call, stack, value);
        }
        return stack.count();
    }

    @Builtin("array_pop(array &$array): mixed")
    static Value arrayPop(Heap heap, Ref array) {
        PhpArray stack = Elements.writable(heap, array);
        if (stack.isEmpty()) {
            return Tag.NULL;
        }
        int last = stack.lastBefore(stack.used());
        boolean keepsIndex = stack.indexAt(last) < 0 && heap.profile().has(Behaviour.NEXT_INDEX_IS_NEVER_NEGATIVE);
        if (stack.nameAt(last) == null && stack.indexAt(last) == stack.nextIndex() - 1 && !keepsIndex) {
            stack.setNextIndex(stack.indexAt(last));
        }
        Value popped = take(heap, stack, last);
        stack.setPointer(0);
        return popped;
    }

    @Builtin("array_shift(array &$array): mixed")
    static Value arrayShift(Heap heap, Ref array) {
        PhpArray queue = Elements.writable(heap, array);
        if (queue.isEmpty()) {
            return Tag.NULL;
        }
        Value shifted = take(heap, queue, queue.firstFrom(0));
        ArrayOrder.renumber(queue);
        queue.setPointer(0);
        return shifted;
    }

    private static Value take(Heap heap, PhpArray array, int position) {
        Value taken = heap.unwrap(array.takeAt(position));
        if (heap.profile().has(Behaviour.TAKEN_ELEMENTS_BECOME_ROOTS)) {
            heap.touch(taken);
        }
        return taken;
    }

    @Builtin("array_unshift(array &$array, mixed ...$values): int")
    static long arrayUnshift(Heap heap, Ref array, List<Value> values) {
        PhpArray queue = Elements.writable(heap, array);
        ArrayOrder.prepend(queue, values);
        return queue.count();
    }

    @Builtin("array_splice(array &$array, int $offset, ?int $length = null, mixed $replacement = []): array")
    static PhpArray arraySplice(Call call, Ref array, long offset, @Nullable Long length, Value replacement) {
        PhpArray inserted =
                replacement instanceof PhpArray given ? given : call.hold(ObjectCasts.toArray(call.vm(), replacement));
        PhpArray target = Elements.writable(call.heap(), array);
        Span span = Span.of(target.count(), offset, length);
        PhpArray removed = call.isResultUsed() ? Elements.newResult(call, span.length()) : null;
        int growth = inserted.count() - span.length();
        int oldEnd = target.used();
        if (!ArrayOrder.splice(target, span.offset(), span.length(), Elements.values(inserted), removed)) {
            throw call.error("Array was modified during array_splice operation");
        }
        if (growth > 0) {
            overtakeLoops(target, span.offset() + inserted.count(), oldEnd, growth);
        }
        return removed == null ? PhpArray.EMPTY : removed.retain();
    }

    /** php_splice() meets an iterator that it has moved forward a second time, and so moves it on to the old end. */
    private static void overtakeLoops(PhpArray array, int firstMoved, int oldEnd, int growth) {
        for (ArrayCursor cursor : array.cursors()) {
            while (cursor.position() >= firstMoved && cursor.position() < oldEnd) {
                cursor.moveTo(cursor.position() + growth);
            }
        }
    }
}
