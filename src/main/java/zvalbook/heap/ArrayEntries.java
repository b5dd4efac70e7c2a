package zvalbook.heap;

import java.util.Iterator;
import java.util.NoSuchElementException;

/** One pass over an array's elements, for Java's for loop. */
final class ArrayEntries implements Iterable<PhpArray.Entry> {
    private final PhpArray array;

    ArrayEntries(PhpArray array) {
        this.array = array;
    }

    @Override
    public Iterator<PhpArray.Entry> iterator() {
        return new Iterator<>() {
            private int position;

            @Override
            public boolean hasNext() {
                while (position < array.used && array.resolvedAt(position) == null) {
                    position++;
                }
                return position < array.used;
            }

            @Override
            public PhpArray.Entry next() {
                if (!hasNext()) {
                    throw new NoSuchElementException();
                }
                int current = position++;
                return new PhpArray.Entry(array.keyAt(current), array.resolvedAt(current));
            }
        };
    }
}
