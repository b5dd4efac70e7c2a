package zvalbook.vm.runtime.classes;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import zvalbook.heap.Edges;
import zvalbook.heap.Heap;
import zvalbook.heap.PhpArray;
import zvalbook.heap.PhpInt;
import zvalbook.heap.PhpString;
import zvalbook.heap.Tag;
import zvalbook.heap.alloc.Allocator;
import zvalbook.profile.Behaviour;
import zvalbook.vm.runtime.bind.Callback;

/** The functions given to spl_autoload_register(), with the memory of an {@code autoload_func_info} for each. */
public final class Autoloaders {
    private static final PhpString TABLE_LABEL = PhpString.permanent("table of autoloaders");
    private static final PhpString LOADING_LABEL = PhpString.permanent("table of classes being autoloaded");

    private static final int RECORD_BYTES = 32;
    private static final int OLD_RECORD_BYTES = 48;
    private static final int OP_ARRAY_BYTES = 256;

    private record Entry(Callback loader, PhpInt key, List<Integer> addresses) {}

    private final Heap heap;
    private final List<Entry> entries = new ArrayList<>();
    /** Takes the memory of {@code spl_autoload_functions}. The loaders themselves are in {@link #entries}. */
    private @Nullable PhpArray table;
    /** {@code EG(in_autoload)}, which keeps a class from being asked for while it is being loaded. */
    private @Nullable PhpArray loading;

    private long nextKey;

    Autoloaders(Heap heap) {
        this.heap = heap;
    }

    public int count() {
        return entries.size();
    }

    /** Borrowed. */
    public Callback get(int index) {
        return entries.get(index).loader();
    }

    /** Takes a borrowed loader, unless it is there already. */
    public void add(Callback loader, boolean first) {
        if (indexOf(loader) >= 0) {
            return;
        }
        if (table == null) {
            table = heap.newHashedArray(0);
        }
        Entry entry = new Entry(loader, PhpInt.of(nextKey++), allocateRecord(loader));
        table.put(entry.key(), Tag.NULL);
        entries.add(first ? 0 : entries.size(), entry);
        loader.retain();
    }

    private List<Integer> allocateRecord(Callback loader) {
        Allocator allocator = heap.allocator();
        int record = allocator.allocate(
                heap.profile().has(Behaviour.AUTOLOADER_RECORDS_HOLD_ZVALS) ? OLD_RECORD_BYTES : RECORD_BYTES);
        if (!loader.function().isTrampoline()) {
            return List.of(record);
        }
        // spl_autoload_register() copies the trampoline of a __call method, and keeps its name.
        int name =
                allocator.allocate(PhpString.bytesFor(loader.function().name().length()));
        return List.of(record, name, allocator.allocate(OP_ARRAY_BYTES));
    }

    /** Returns whether it was there. */
    public boolean remove(Callback loader) {
        int index = indexOf(loader);
        if (index >= 0) {
            Entry entry = entries.remove(index);
            table.remove(entry.key());
            entry.addresses().forEach(heap.allocator()::free);
            entry.loader().release();
        }
        return index >= 0;
    }

    /** {@code autoload_func_info_equals}. A trampoline is a new function each time, so functions are compared by name. */
    private int indexOf(Callback wanted) {
        for (int index = 0; index < count(); index++) {
            Callback loader = get(index);
            if (loader.closure() == wanted.closure()
                    && loader.self() == wanted.self()
                    && loader.calledClass() == wanted.calledClass()
                    && loader.function().fullName().equals(wanted.function().fullName())) {
                return index;
            }
        }
        return -1;
    }

    public boolean isLoading() {
        return loading != null && loading.count() > 0;
    }

    /** Whether the autoloaders have been asked for this name, in lower case, and have not returned. */
    public boolean isLoading(String key) {
        return isLoading() && loading.get(PhpString.permanent(key)) != null;
    }

    /** Returns false if the class is being loaded already. */
    boolean beginLoading(String key) {
        if (loading == null) {
            loading = heap.newHashedArray(0);
        }
        PhpString name = PhpString.permanent(key);
        boolean isNew = loading.get(name) == null;
        loading.put(name, Tag.NULL);
        return isNew;
    }

    void endLoading(String key) {
        loading.remove(PhpString.permanent(key));
    }

    public void listEdges(Edges edges) {
        if (table != null) {
            edges.addTable(Edges.Kind.INTERNAL, TABLE_LABEL, table);
        }
        if (loading != null) {
            edges.addTable(Edges.Kind.INTERNAL, LOADING_LABEL, loading);
        }
        for (Entry entry : entries) {
            entry.loader().listEdges(edges, PhpString.permanent(entry.loader().describedAs("autoloader")));
            entry.addresses().forEach(edges::addAllocation);
        }
    }
}
