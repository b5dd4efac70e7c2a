package zvalbook.notebook.expect;

import org.jspecify.annotations.Nullable;
import zvalbook.heap.Value;
import zvalbook.inspect.changes.Report;
import zvalbook.vm.Vm;

/** What claims are about: memory as the last code left it. */
public interface Subject {
    Vm vm();

    Report report();

    /** What the last code printed, in Latin-1; null if that was too much to keep. */
    @Nullable
    String output();

    boolean isSet(String path);

    /** The borrowed value at the end of a path. Throws if there is none. */
    Value valueAt(String path);
}
