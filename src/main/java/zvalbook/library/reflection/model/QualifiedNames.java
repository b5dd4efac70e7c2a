package zvalbook.library.reflection.model;

import zvalbook.heap.Heap;
import zvalbook.heap.PhpString;

/** The namespace and the last part of a full name. Results are owned. */
public final class QualifiedNames {
    private QualifiedNames() {}

    public static boolean hasNamespace(PhpString name) {
        return name.toString().indexOf('\\') >= 0;
    }

    public static PhpString namespace(Heap heap, PhpString name) {
        String text = name.toString();
        return hasNamespace(name) ? heap.newString(text.substring(0, text.lastIndexOf('\\'))) : PhpString.EMPTY;
    }

    public static PhpString shortName(Heap heap, PhpString name) {
        String text = name.toString();
        return hasNamespace(name) ? heap.newString(text.substring(text.lastIndexOf('\\') + 1)) : name.retain();
    }
}
