package zvalbook.library.arrays;

import org.jspecify.annotations.Nullable;
import zvalbook.heap.ArrayCursor;
import zvalbook.heap.Heap;
import zvalbook.heap.PhpArray;
import zvalbook.heap.PhpObject;
import zvalbook.heap.Ref;
import zvalbook.heap.Value;
import zvalbook.library.variables.PropertySlots;
import zvalbook.profile.messages.LibraryMessages;
import zvalbook.vm.runtime.bind.Builtin;
import zvalbook.vm.runtime.bind.Call;
import zvalbook.vm.runtime.bind.Callback;
import zvalbook.vm.runtime.ownership.ValueScope;

/** array_walk, which like a foreach by reference turns every element that it passes into a reference. */
final class Walking {
    private final Call call;
    private final Heap heap;
    private final Callback callback;
    private final @Nullable Value extra;
    private final boolean recursive;

    private Walking(Call call, Callback callback, @Nullable Value extra, boolean recursive) {
        this.call = call;
        this.heap = call.heap();
        this.callback = callback;
        this.extra = extra;
        this.recursive = recursive;
    }

    @Builtin("array_walk(object|array &$array, callable $callback, mixed $arg = UNKNOWN): true")
    static boolean arrayWalk(Call call, Ref array, Callback callback, @Nullable Value arg) {
        new Walking(call, callback, arg, false).walk(array);
        return true;
    }

    @Builtin("array_walk_recursive(object|array &$array, callable $callback, mixed $arg = UNKNOWN): true")
    static boolean arrayWalkRecursive(Call call, Ref array, Callback callback, @Nullable Value arg) {
        new Walking(call, callback, arg, true).walk(array);
        return true;
    }

    /** The callback may change or replace what is being walked, so the table is fetched again after every call. */
    private void walk(Ref subject) {
        PhpArray table = writableTable(subject);
        ArrayCursor cursor = new ArrayCursor(table, 0);
        try {
            for (int at = table.firstFrom(0); at != PhpArray.NONE; at = table.firstFrom(cursor.position())) {
                call.pollInterrupt();
                cursor.moveTo(at + 1);
                if (table.resolvedAt(at) != null) {
                    visit(PropertySlots.reference(call.vm(), table.placeAt(at)), table.keyAt(at));
                }
                if (!(subject.get() instanceof PhpArray same && cursor.isOn(same))) {
                    table = writableTable(subject);
                    cursor.follow(table);
                }
            }
        } finally {
            cursor.close();
        }
    }

    private PhpArray writableTable(Ref subject) {
        if (subject.get() instanceof PhpObject object) {
            return call.handlersOf(object).writableProperties();
        }
        if (!(subject.get() instanceof PhpArray)) {
            throw call.typeError("Iterated value is no longer an array or object");
        }
        return Elements.writable(heap, subject);
    }

    private void visit(Ref element, Value key) {
        try (ValueScope scope = call.scope()) {
            scope.holdAsVariable(key.retain());
            scope.holdAsVariable(element.retain());
            if (recursive && element.get() instanceof PhpArray) {
                descend(element);
            } else {
                heap.release(extra == null ? callback.call(element, key) : callback.call(element, key, extra));
            }
        }
    }

    private void descend(Ref element) {
        PhpArray inner = Elements.writable(heap, element);
        if (!inner.beginVisit()) {
            throw call.error(LibraryMessages.arrayRecurses());
        }
        try {
            walk(element);
        } finally {
            inner.endVisit();
        }
    }
}
