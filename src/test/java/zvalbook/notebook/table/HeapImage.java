package zvalbook.notebook.table;

import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.Deque;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import zvalbook.heap.ArrayCursor;
import zvalbook.heap.Block;
import zvalbook.heap.Indirect;
import zvalbook.heap.PhpArray;
import zvalbook.heap.PhpFloat;
import zvalbook.heap.PhpInt;
import zvalbook.heap.PhpObject;
import zvalbook.heap.PhpString;
import zvalbook.heap.Ref;
import zvalbook.heap.Slots.ZvalRow;
import zvalbook.heap.Value;
import zvalbook.heap.WeakTable;
import zvalbook.vm.LibraryState;
import zvalbook.vm.Superglobals;
import zvalbook.vm.Vm;
import zvalbook.vm.runtime.calls.PhpFunction;
import zvalbook.vm.runtime.frames.Frame;
import zvalbook.vm.runtime.ownership.StatePart;

/**
 * A full copy of all that one symbol leads to, as a list that can be compared. It uses no hash and no listing of edges:
 * the state of builtin objects is read from their Java fields, so a field that a class forgets to list shows here.
 */
final class HeapImage {
    /** Java's own caches and spare room. */
    private static final Set<String> NOT_STATE =
            Set.of("Generator.chain", "Generator.driver", "Stream.buffer", "Stream.taken", "Stream.filled");

    private final Vm vm;
    private final List<Object> words = new ArrayList<>();
    private final Set<Object> seen = Collections.newSetFromMap(new IdentityHashMap<>());
    private final Deque<Object> unread = new ArrayDeque<>();

    /** Equal only to the same object, whatever that takes for equal. */
    private record Identity(Object of) {
        @Override
        public boolean equals(@Nullable Object other) {
            return other instanceof Identity that && of == that.of;
        }

        @Override
        public int hashCode() {
            return System.identityHashCode(of);
        }
    }

    private HeapImage(Vm vm, Value value) {
        this.vm = vm;
        words.add(value.refcount());
        words.add(value.deref().refcount());
        add(value);
        while (!unread.isEmpty()) {
            read(unread.remove());
        }
    }

    /** The image of each variable, static and constant, under the table's name for it. */
    static Map<String, List<Object>> ofSymbols(Vm vm) {
        Map<String, List<Object>> images = new LinkedHashMap<>();
        for (PhpArray.Entry global : vm.globals().entries()) {
            if (!Superglobals.isPredefined(global.key().toString())) {
                images.put("$" + global.key(), new HeapImage(vm, global.value()).words);
            }
        }
        vm.statics().forEach(held -> images.put(held.label(), new HeapImage(vm, held.value()).words));
        return images;
    }

    private void add(@Nullable Object part) {
        if (part instanceof PhpInt number) {
            words.add(number.value());
        } else if (part instanceof PhpFloat number) {
            words.add(number.value());
        } else if (part instanceof PhpString string && string.isInterned()) {
            words.add("interned " + string);
        } else if (part instanceof Indirect) {
            words.add("link");
        } else if (part instanceof ArrayCursor cursor) {
            words.add(cursor.position());
        } else if (part instanceof Collection<?> items) {
            words.add(items.size());
            items.forEach(this::add);
        } else if (part instanceof Map<?, ?> map) {
            add(map.values());
        } else if (part == null || part instanceof Number || part instanceof Boolean || part instanceof String) {
            words.add(part);
        } else {
            // A builtin class's helpers are part of its block, and have no identity in PHP.
            words.add(part instanceof Block || !isHelper(part) ? new Identity(part) : part.getClass());
            if ((part instanceof Block || isHelper(part)) && seen.add(part)) {
                unread.add(part);
            }
        }
    }

    private static boolean isHelper(Object part) {
        boolean ofLibrary = part.getClass().getName().startsWith("zvalbook.library") && !(part instanceof Enum);
        return (ofLibrary && !part.getClass().isSynthetic())
                || part instanceof StatePart
                || part instanceof ZvalRow
                || part instanceof WeakTable
                || part instanceof PhpFunction;
    }

    private void read(Object part) {
        if (part instanceof Block block) {
            words.add(vm.heap().allocator().sizeOf(block.address()));
        }
        if (part instanceof PhpString string) {
            words.add(string.toString());
        } else if (part instanceof Ref ref) {
            add(ref.get());
        } else if (part instanceof PhpArray array) {
            readArray(array);
        } else if (part instanceof Frame frame) {
            readFrame(frame);
        } else if (part instanceof ZvalRow row) {
            for (int slot = 0; slot < row.values.length; slot++) {
                add(row.valueAt(slot));
            }
        } else if (part instanceof WeakTable table) {
            readWeakTable(table);
        } else {
            readFields(part);
        }
    }

    private void readArray(PhpArray array) {
        words.addAll(List.of(array.isPacked(), array.hasStorage() ? array.capacity() : 0));
        words.addAll(List.of(array.pointer(), array.nextIndex(), array.used()));
        for (int position = array.firstFrom(0); position != PhpArray.NONE; position = array.firstFrom(position + 1)) {
            words.add(position);
            add(array.keyAt(position));
            add(array.valueAt(position));
        }
    }

    private void readFrame(Frame frame) {
        words.add(frame.pc);
        add(frame.self);
        for (int slot = 0; slot < frame.routine.firstLiteral; slot++) {
            add(frame.valueAt(slot));
            boolean isLoop = slot >= frame.routine.variableCount && frame.rawAt(slot) instanceof PhpArray;
            words.add(isLoop ? frame.bitsAt(slot) : 0);
        }
    }

    private void readWeakTable(WeakTable table) {
        add(field(table, "order"));
        for (WeakTable.Entry entry : table.entries()) {
            words.add(new Identity(entry.key()));
            add(entry.value());
        }
    }

    private void readFields(Object part) {
        if (part instanceof PhpFunction function) {
            add(field(function, "statics"));
            return;
        }
        if (part instanceof PhpObject object) {
            for (int slot = 0; slot < object.layout().slotCount(); slot++) {
                add(object.valueAt(slot));
                words.add(object.rawAt(slot) == null && object.wasUnset(slot));
            }
            add(object.propertyTable());
        }
        for (Class<?> type = part.getClass(); isAboveTheHeap(type); type = type.getSuperclass()) {
            for (Field field : type.getDeclaredFields()) {
                readField(part, field);
            }
        }
    }

    private static boolean isAboveTheHeap(Class<?> type) {
        return type.getName().startsWith("zvalbook.") && !type.getName().matches("zvalbook\\.(heap|profile)\\..*");
    }

    private void readField(Object owner, Field field) {
        String name = field.getDeclaringClass().getSimpleName() + "." + field.getName();
        if (Modifier.isStatic(field.getModifiers())
                || NOT_STATE.contains(name)
                || LibraryState.class.isAssignableFrom(field.getType())) {
            return;
        }
        Object value = valueOf(field, owner);
        if (name.equals("WeakReferenceObject.target")) {
            words.add(value == null ? null : new Identity(value));
        } else if (field.getType() == ArrayCursor.class && value == null) {
            add(0);
        } else if (field.getType() != int.class || !name.endsWith("ddress")) {
            add(value);
        }
    }

    private static Object field(Object owner, String name) {
        try {
            return valueOf(owner.getClass().getDeclaredField(name), owner);
        } catch (NoSuchFieldException e) {
            throw new LinkageError(name, e);
        }
    }

    private static Object valueOf(Field field, Object owner) {
        try {
            field.setAccessible(true);
            return field.get(owner);
        } catch (IllegalAccessException e) {
            throw new LinkageError(field.getName(), e);
        }
    }
}
