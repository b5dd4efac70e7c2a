package zvalbook.vm.runtime.frames;

import java.util.HashSet;
import java.util.Set;
import zvalbook.heap.PhpString;

/** The global variables that code may have read or written: those that it names, or all once it asks for the table. */
public final class GlobalUse {
    private final Set<String> names = new HashSet<>();
    private boolean all;

    /** The name is in Latin-1. */
    public boolean includes(String name) {
        return all || names.contains(name);
    }

    public void clear() {
        names.clear();
        all = false;
    }

    void add(PhpString name) {
        if (!all) {
            names.add(name.toString());
        }
    }

    void addAll() {
        all = true;
    }
}
