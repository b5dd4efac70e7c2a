package zvalbook.notebook.expect;

import zvalbook.heap.Value;

/** A zval: the one that a path names or, as {@code target(path)}, the one inside it if it is a reference. */
public record NamedPlace(String path, boolean target) {
    Value valueIn(Subject subject) {
        Value value = subject.valueAt(path);
        return target ? value.deref() : value;
    }

    @Override
    public String toString() {
        return target ? "target(" + path + ")" : path;
    }
}
