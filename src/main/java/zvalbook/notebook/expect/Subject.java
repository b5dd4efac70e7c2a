package zvalbook.notebook.expect;

import org.jspecify.annotations.Nullable;
import zvalbook.heap.Value;
import zvalbook.inspect.changes.Report;
import zvalbook.inspect.snapshot.Amount;
import zvalbook.vm.Vm;

/** What claims are about: memory as the last code left it. */
public interface Subject {
    Vm vm();

    Report report();

    /** What the last code printed, in Latin-1; null if that was too much to keep. */
    @Nullable
    String output();

    /** The objects of a class and of its subclasses. Throws if there is no such class. */
    long objectsOf(String className);

    /** What releasing a value and collecting would free. Throws if there is no value. */
    Amount retainedBy(NamedPlace place);

    boolean isSet(String path);

    /** The borrowed value at the end of a path. Throws if there is none. */
    Value valueAt(String path);
}
