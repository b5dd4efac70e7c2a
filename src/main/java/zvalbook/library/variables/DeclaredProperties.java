package zvalbook.library.variables;

import java.util.Iterator;
import java.util.NoSuchElementException;
import zvalbook.heap.PhpArray;
import zvalbook.heap.PhpObject;

/** Lists an object's properties without building its table, as json_encode and serialize do while it has none. */
public final class DeclaredProperties {
    private DeclaredProperties() {}

    /** The properties that have a value, under their mangled names. Each is read when the loop reaches it. */
    public static Iterable<PhpArray.Entry> of(PhpObject object) {
        return () -> new Iterator<>() {
            private int slot;

            @Override
            public boolean hasNext() {
                while (slot < object.layout().slotCount() && object.rawAt(slot) == null) {
                    slot++;
                }
                return slot < object.layout().slotCount();
            }

            @Override
            public PhpArray.Entry next() {
                if (!hasNext()) {
                    throw new NoSuchElementException();
                }
                return new PhpArray.Entry(object.layout().slotName(slot), object.valueAt(slot++));
            }
        };
    }
}
