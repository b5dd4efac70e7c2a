package zvalbook.library.iterators;

import zvalbook.heap.PhpInt;
import zvalbook.heap.PhpObject;
import zvalbook.vm.Vm;
import zvalbook.vm.runtime.bind.Builtin;
import zvalbook.vm.runtime.bind.BuiltinClass;
import zvalbook.vm.runtime.bind.Call;
import zvalbook.vm.runtime.classes.PhpClass;

/** A window on another iterator, reached by seek() where that has one and by stepping where not. */
@BuiltinClass(value = "class LimitIterator extends IteratorIterator {}", stateBytes = IteratorIterator.STATE_BYTES)
final class LimitIterator extends IteratorIterator {
    private static final long UNLIMITED = -1;

    private long offset;
    private long limit;

    LimitIterator(Vm vm, PhpClass type) {
        super(vm, type);
    }

    @Builtin("public function __construct(Iterator $iterator, int $offset = 0, int $limit = -1)")
    void construct(Call call, PhpObject source, long first, long count) {
        checkFresh(call);
        if (first < 0) {
            throw call.valueError(2, "must be greater than or equal to 0");
        }
        if (count < UNLIMITED) {
            throw call.valueError(3, "must be greater than or equal to -1");
        }
        offset = first;
        limit = count;
        wrap(source.retain());
    }

    @Builtin("#[Tentative] public function rewind(): void")
    void moveToOffset() {
        restart();
        seek(offset);
    }

    @Builtin("#[Tentative] public function valid(): bool")
    boolean isInWindow() {
        return valid() && isBeforeEnd(position);
    }

    @Builtin("#[Tentative] public function next(): void")
    void moveOn() {
        step();
        if (isBeforeEnd(position)) {
            fetchIfValid();
        }
    }

    @Builtin("#[Tentative] public function seek(int $offset): int")
    long seek(long target) {
        checkConstructed();
        forget();
        if (target < offset || !isBeforeEnd(target)) {
            String where =
                    target < offset ? "below the offset " + offset : "behind offset " + offset + " plus count " + limit;
            throw vm.error("OutOfBoundsException", "Cannot seek to " + target + " which is " + where);
        }
        if (target != position && vm.instanceOf(inner(), "SeekableIterator")) {
            vm.heap().release(vm.callMethod(inner(), "seek", PhpInt.of(target)));
            position = target;
            fetchIfValid();
        } else {
            stepTo(target);
        }
        return position;
    }

    private void stepTo(long target) {
        if (target < position) {
            restart();
        }
        while (position < target && innerIsValid()) {
            vm.pollInterrupt();
            step();
        }
        if (innerIsValid()) {
            fetchIfValid();
        }
    }

    private boolean isBeforeEnd(long at) {
        return limit == UNLIMITED || at - offset < limit;
    }

    @Builtin("#[Tentative] public function getPosition(): int")
    long getPosition() {
        checkConstructed();
        return position;
    }
}
