package zvalbook.vm;

import java.util.LinkedHashMap;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;
import zvalbook.heap.Edges;
import zvalbook.heap.Heap;
import zvalbook.heap.PhpArray;
import zvalbook.heap.PhpInt;
import zvalbook.heap.PhpString;
import zvalbook.operators.ArrayKeys;
import zvalbook.vm.files.Latin1;

/** The environment variables of one VM, in Latin-1: a copy of the JVM's, with what putenv() has changed. */
public final class ProcessEnvironment implements LibraryState {
    private static final PhpString LABEL = PhpString.permanent("table of putenv()");

    /** A putenv_entry: pointers to the new text, the old one and the name. */
    private static final int ENTRY_BYTES = 24;

    private final Heap heap;
    private final Map<String, String> variables = new LinkedHashMap<>();

    /** What PHP keeps to undo the changes at the end: the address of an entry under each name. */
    private @Nullable PhpArray changed;

    private ProcessEnvironment(Heap heap) {
        this.heap = heap;
        new TreeMap<>(System.getenv())
                .forEach((name, value) -> variables.put(Latin1.encode(name), Latin1.encode(value)));
    }

    public static ProcessEnvironment of(Vm vm) {
        return vm.state(ProcessEnvironment.class, () -> new ProcessEnvironment(vm.heap()));
    }

    public @Nullable String get(String name) {
        return variables.get(name);
    }

    /** Null removes the variable. */
    public void put(String name, @Nullable String value) {
        if (changed == null) {
            changed = heap.newEmbeddedArray(0);
        }
        PhpString key = heap.newString(name);
        if (changed.get(key) == null) {
            int position = changed.findOrAdd(key);
            changed.setAt(position, PhpInt.of(heap.allocator().allocate(ENTRY_BYTES)));
        }
        heap.releaseTemporary(key);
        variables.compute(name, (same, old) -> value);
    }

    /** A new array of them all. */
    public PhpArray toArray() {
        PhpArray all = heap.newArray(0);
        variables.forEach((name, value) -> all.put(ArrayKeys.normalize(heap.intern(name)), heap.string(value)));
        return all;
    }

    @Override
    public String purpose() {
        return "environment";
    }

    @Override
    public void listEdges(Edges edges) {
        if (changed != null) {
            edges.addTable(Edges.Kind.INTERNAL, LABEL, changed);
            for (PhpArray.Entry entry : changed.entries()) {
                if (entry.value() instanceof PhpInt address) {
                    edges.addAllocation((int) address.value());
                }
            }
        }
    }
}
