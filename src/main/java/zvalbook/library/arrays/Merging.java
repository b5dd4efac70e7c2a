package zvalbook.library.arrays;

import java.util.List;
import zvalbook.heap.ArrayStorage;
import zvalbook.heap.Heap;
import zvalbook.heap.Indirect;
import zvalbook.heap.PhpArray;
import zvalbook.heap.PhpObject;
import zvalbook.heap.PhpString;
import zvalbook.heap.Ref;
import zvalbook.heap.Tag;
import zvalbook.heap.Value;
import zvalbook.profile.Behaviour;
import zvalbook.profile.messages.LibraryMessages;
import zvalbook.vm.runtime.bind.Builtin;
import zvalbook.vm.runtime.bind.Call;
import zvalbook.vm.runtime.objects.ObjectCasts;

/** Functions that pour arrays into one another. A first argument that is a temporary is reused for the result. */
final class Merging {
    /** A recursive way to bring one array's elements into another. */
    private interface Pouring {
        void pour(Call call, PhpArray target, PhpArray source);
    }

    private Merging() {}

    @Builtin("array_merge(array ...$arrays): array")
    static PhpArray arrayMerge(Call call, List<Value> arrays) {
        return merge(call, arrays, false);
    }

    @Builtin("array_merge_recursive(array ...$arrays): array")
    static PhpArray arrayMergeRecursive(Call call, List<Value> arrays) {
        return merge(call, arrays, true);
    }

    private static PhpArray merge(Call call, List<Value> arrays, boolean recursive) {
        if (arrays.isEmpty()) {
            return PhpArray.EMPTY;
        }
        PhpArray first = (PhpArray) arrays.get(0);
        if (arrays.size() == 2) {
            PhpArray second = (PhpArray) arrays.get(1);
            PhpArray only = first.isEmpty() ? second : first;
            if ((first.isEmpty() || second.isEmpty()) && keepsItsKeys(only)) {
                return only.retain();
            }
        }
        long total = 0;
        for (Value array : arrays) {
            total += ((PhpArray) array).count();
        }
        if (total >= PhpArray.MAX_CAPACITY) {
            throw call.error("The total number of elements must be lower than " + PhpArray.MAX_CAPACITY);
        }
        PhpArray result = first;
        if (first.isShared() || !first.isPacked() || first.hasHoles()) {
            result = call.hold(
                    first.isPacked()
                            ? call.heap().newPackedArray(total)
                            : call.heap().newHashedArray(total));
            mergeInto(call, result, first);
        }
        for (int i = 1; i < arrays.size(); i++) {
            if (recursive) {
                pour(call, result, (PhpArray) arrays.get(i), Merging::mergeDeeply);
            } else {
                mergeInto(call, result, (PhpArray) arrays.get(i));
            }
        }
        return result.retain();
    }

    /** An error ends the work on one argument, and waits while the later ones are poured in. */
    private static void pour(Call call, PhpArray target, PhpArray source, Pouring how) {
        call.vm().pending().attempt(() -> how.pour(call, target, source));
    }

    private static boolean keepsItsKeys(PhpArray array) {
        if (array.isPacked()) {
            return !array.hasHoles();
        }
        for (int position = array.firstFrom(0); position != PhpArray.NONE; position = array.firstFrom(position + 1)) {
            if (array.nameAt(position) == null) {
                return false;
            }
        }
        return true;
    }

    private static void mergeInto(Call call, PhpArray target, PhpArray source) {
        if (target.isPacked() && source.isPacked()) {
            ArrayStorage.reserve(target, (long) target.count() + source.count(), true);
            target.setNextIndex(target.used());
        }
        for (int position = source.firstFrom(0); position != PhpArray.NONE; position = source.firstFrom(position + 1)) {
            call.pollInterrupt();
            Elements.copyRenumbered(target, source, position);
        }
    }

    private static void mergeDeeply(Call call, PhpArray target, PhpArray source) {
        for (PhpArray.Entry entry : source.entries()) {
            call.pollInterrupt();
            if (!(entry.key() instanceof PhpString name)) {
                Elements.appendChecked(call, target, Elements.withoutLoneReference(entry.value()));
            } else if (target.find(name) == PhpArray.NONE) {
                target.put(name, entry.value().retainAsElement());
            } else {
                mergeClash(call, target.placeAt(target.find(name)), entry.value());
            }
        }
    }

    /** Two values under one string key become an array of both. */
    private static void mergeClash(Call call, Indirect slot, Value incoming) {
        Heap heap = call.heap();
        Value present = slot.get();
        PhpArray guard = present.deref() instanceof PhpArray array ? array : PhpArray.EMPTY;
        if (!guard.beginVisit()) {
            throw call.error(LibraryMessages.arrayRecurses());
        }
        try {
            slot.set(heap.unwrap(present));
            if (!(slot.get() instanceof PhpArray)) {
                Value single = slot.get();
                slot.set(single instanceof PhpObject ? ObjectCasts.toArray(call.vm(), single) : heap.newArray(1));
                if (single instanceof PhpObject) {
                    heap.release(single);
                } else if (single != Tag.NULL || !(present instanceof Ref)) {
                    // PHP tests for null before it follows a reference, and so casts a null behind one to [].
                    ((PhpArray) slot.get()).push(single);
                }
            }
            PhpArray both = heap.separateIn(slot);
            Value other = incoming.deref();
            if (other instanceof PhpObject) {
                PhpArray properties = call.hold(ObjectCasts.toArray(call.vm(), other));
                // php_array_merge_recursive() converts a copy of the zval, and releasing that makes a possible root.
                heap.collector().suspect(other);
                mergeDeeply(call, both, properties);
            } else if (other instanceof PhpArray array) {
                mergeDeeply(call, both, array);
            } else {
                Elements.appendChecked(call, both, other);
            }
        } finally {
            guard.endVisit();
        }
    }

    @Builtin("array_replace(array $array, array ...$replacements): array")
    static PhpArray arrayReplace(Call call, PhpArray array, List<Value> replacements) {
        PhpArray result = Elements.reuseOrCopy(call, array);
        for (Value replacement : replacements) {
            for (PhpArray.Entry entry : ((PhpArray) replacement).entries()) {
                call.pollInterrupt();
                result.put(entry.key(), entry.value().retainAsElement());
            }
        }
        return result.retain();
    }

    @Builtin("array_replace_recursive(array $array, array ...$replacements): array")
    static PhpArray arrayReplaceRecursive(Call call, PhpArray array, List<Value> replacements) {
        PhpArray result = Elements.reuseOrCopy(call, array);
        for (Value replacement : replacements) {
            pour(call, result, (PhpArray) replacement, Merging::replaceDeeply);
        }
        return result.retain();
    }

    private static void replaceDeeply(Call call, PhpArray target, PhpArray source) {
        for (PhpArray.Entry entry : source.entries()) {
            call.pollInterrupt();
            Value present = target.get(entry.key());
            if (entry.value().deref() instanceof PhpArray incoming
                    && present != null
                    && present.deref() instanceof PhpArray) {
                boolean isCycle = present == entry.value() && present instanceof Ref && present.refcount() % 2 == 1;
                if (isCycle) {
                    throw call.error(LibraryMessages.arrayRecurses());
                }
                replaceNested(call, target.placeAt(target.find(entry.key())), incoming);
            } else {
                target.put(entry.key(), entry.value().retainAsElement());
            }
        }
    }

    private static void replaceNested(Call call, Indirect slot, PhpArray incoming) {
        PhpArray present = (PhpArray) slot.get().deref();
        boolean isInside = !present.beginVisit();
        present.endVisit();
        if (isInside || !incoming.beginVisit()) {
            throw call.error(LibraryMessages.arrayRecurses());
        }
        PhpArray target = PhpArray.EMPTY;
        try {
            if (slot.get() instanceof Ref ref
                    && ref.refcount() == 1
                    && !call.has(Behaviour.REPLACING_LEAKS_NO_REFERENCE)) {
                LeakedReferences.add(call, ref);
                slot.set(present.retain());
            } else {
                slot.set(call.heap().unwrap(slot.get()));
            }
            target = call.heap().separateIn(slot);
            target.beginVisit();
            replaceDeeply(call, target, incoming);
        } finally {
            target.endVisit();
            incoming.endVisit();
        }
    }
}
