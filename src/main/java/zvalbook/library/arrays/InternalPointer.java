package zvalbook.library.arrays;

import zvalbook.heap.PhpArray;
import zvalbook.heap.PhpObject;
import zvalbook.heap.Ref;
import zvalbook.heap.Tag;
import zvalbook.heap.Value;
import zvalbook.profile.messages.LibraryMessages;
import zvalbook.vm.runtime.bind.Builtin;
import zvalbook.vm.runtime.bind.Call;
import zvalbook.vm.runtime.objects.ObjectHandlers;

/** The position that every array carries. Moving it is a write, so it separates a shared array. */
final class InternalPointer {
    private InternalPointer() {}

    @Builtin(value = "current(object|array $array): mixed", aliases = "pos")
    static Value current(Call call, Value array) {
        return valueOrFalse(readable(call, array));
    }

    @Builtin("key(object|array $array): string|int|null")
    static Value key(Call call, Value array) {
        PhpArray table = readable(call, array);
        int position = definedFrom(table, table.pointer());
        return position == table.used() ? Tag.NULL : table.keyAt(position).retain();
    }

    @Builtin("reset(object|array &$array): mixed")
    static Value reset(Call call, Ref array) {
        PhpArray table = writable(call, array);
        return moveTo(call, table, definedFrom(table, 0));
    }

    @Builtin("end(object|array &$array): mixed")
    static Value end(Call call, Ref array) {
        PhpArray table = writable(call, array);
        return moveTo(call, table, definedBefore(table, table.used()));
    }

    @Builtin("next(object|array &$array): mixed")
    static Value next(Call call, Ref array) {
        PhpArray table = writable(call, array);
        return moveTo(call, table, definedFrom(table, definedFrom(table, table.pointer()) + 1));
    }

    @Builtin("prev(object|array &$array): mixed")
    static Value prev(Call call, Ref array) {
        PhpArray table = writable(call, array);
        int position = definedFrom(table, table.pointer());
        return moveTo(call, table, position == table.used() ? position : definedBefore(table, position));
    }

    private static Value moveTo(Call call, PhpArray table, int position) {
        table.setPointer(position);
        // As in PHP, an unused result is not copied: releasing the copy could make a possible root.
        return call.isResultUsed() ? valueOrFalse(table) : Tag.NULL;
    }

    private static Value valueOrFalse(PhpArray table) {
        int position = definedFrom(table, table.pointer());
        return position == table.used()
                ? Tag.FALSE
                : table.resolvedAt(position).deref().retain();
    }

    /** Skips holes and unset properties. Like {@link #definedBefore}, it ends past the last position if none is left. */
    private static int definedFrom(PhpArray table, int start) {
        int position = Math.min(start, table.used());
        while (position < table.used() && table.resolvedAt(position) == null) {
            position++;
        }
        return position;
    }

    private static int definedBefore(PhpArray table, int end) {
        int position = end - 1;
        while (position >= 0 && table.resolvedAt(position) == null) {
            position--;
        }
        return position < 0 ? table.used() : position;
    }

    private static PhpArray readable(Call call, Value subject) {
        return subject instanceof PhpObject object ? properties(call, object, false) : (PhpArray) subject;
    }

    private static PhpArray writable(Call call, Ref subject) {
        return subject.get() instanceof PhpObject object
                ? properties(call, object, true)
                : Elements.writable(call.heap(), subject);
    }

    private static PhpArray properties(Call call, PhpObject object, boolean forWriting) {
        // An error handler may unset the variable.
        object.retain();
        call.hold(object);

        call.report(LibraryMessages.pointerOfObject(call.functionName()));
        ObjectHandlers handlers = call.handlersOf(object);
        return forWriting ? handlers.writableProperties() : handlers.properties();
    }
}
