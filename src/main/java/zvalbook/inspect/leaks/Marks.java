package zvalbook.inspect.leaks;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import zvalbook.inspect.snapshot.BlockNumbers;
import zvalbook.vm.Vm;

/** The marks of one VM, by name. They go with it, and allocations are recorded while there is any. */
public final class Marks {
    private final Vm vm;
    private final Map<String, Mark> byName = new LinkedHashMap<>();

    private Marks(Vm vm) {
        this.vm = vm;
    }

    public static Marks of(Vm vm) {
        return vm.state(Marks.class, () -> new Marks(vm));
    }

    /** From the oldest to the latest. */
    public List<String> names() {
        return List.copyOf(byName.keySet());
    }

    /** Replaces a mark of that name, unless it is interrupted. Returns the number of live blocks. */
    public int set(String name, BlockNumbers numbers) {
        Mark mark = Mark.take(vm, numbers);
        Mark replaced = byName.remove(name);
        byName.put(name, mark);
        if (replaced != null) {
            replaced.recording().close();
        }
        return mark.blockCount();
    }

    /** The name must be among {@link #names}. */
    public HeapDiff diff(String name, BlockNumbers numbers) {
        return new MarkComparison(vm, byName.get(name), numbers).result();
    }

    public void clear() {
        byName.values().forEach(mark -> mark.recording().close());
        byName.clear();
    }
}
