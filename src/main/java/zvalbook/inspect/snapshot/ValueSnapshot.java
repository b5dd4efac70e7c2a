package zvalbook.inspect.snapshot;

import zvalbook.heap.Heap;
import zvalbook.heap.Value;

/** A bounded copy of one value, such as a cell's result. */
public record ValueSnapshot(Zval zval, SnapshotGraph graph) {
    public static ValueSnapshot of(Heap heap, Value value) {
        Capture capture = new Capture(heap, Limits.RESULT, null);
        Zval zval = capture.add(value.deref());
        return new ValueSnapshot(zval, capture.finish());
    }
}
