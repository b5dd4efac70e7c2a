package zvalbook.notebook.editor;

import java.util.List;
import org.jspecify.annotations.Nullable;
import zvalbook.heap.PhpObject;
import zvalbook.heap.Value;
import zvalbook.inspect.graph.ValuePath;
import zvalbook.vm.Vm;
import zvalbook.vm.runtime.classes.PhpClass;

/**
 * What is known of an expression whose member is about to be named.
 *
 * @param classes the full names of those that it may have
 * @param path where it leads to a value that is in memory now, the {@link ValuePath} of that
 * @param value that value, borrowed
 */
record Receiver(List<String> classes, String path, @Nullable Value value) {
    static final Receiver UNKNOWN = of(List.of());

    static Receiver of(List<String> classes) {
        return new Receiver(classes, "", null);
    }

    static Receiver at(Vm vm, String path) {
        Value zval = ValuePath.resolve(vm, path);
        Value value = zval == null ? null : zval.deref();
        return value instanceof PhpObject object
                ? new Receiver(List.of(PhpClass.of(object).name().toString()), path, value)
                : new Receiver(List.of(), path, value);
    }

    /** Goes on by a step such as {@code ->name} or {@code [0]}. */
    Receiver follow(Vm vm, String step) {
        return value == null ? UNKNOWN : at(vm, path + step);
    }

    boolean isKnown() {
        return !classes.isEmpty() || value != null;
    }
}
