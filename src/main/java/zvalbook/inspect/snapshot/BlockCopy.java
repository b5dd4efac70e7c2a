package zvalbook.inspect.snapshot;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** A copy of one block: its header, and as much of its contents as the {@link Limits} allowed. */
public sealed interface BlockCopy {
    Header header();

    default List<Entry> entries() {
        return List.of();
    }

    /** Whether the block has entries beyond those listed. */
    default boolean isCut() {
        return false;
    }

    /**
     * What all blocks have.
     *
     * @param number its number for as long as it lives; 0 if it is not counted, or if blocks are not being numbered
     * @param refcount negative if it is interned or immutable
     * @param dataBytes an array's storage, or an object's property table
     */
    record Header(int number, int refcount, long bytes, long dataBytes, boolean possibleRoot) {
        public boolean isCounted() {
            return refcount >= 0;
        }

        public long ownBytes() {
            return bytes + dataBytes;
        }
    }

    /** A zend_string, with the start of its text. */
    record OfString(Header header, int length, String text) implements BlockCopy {}

    /** How an array stores its elements. */
    enum Layout {
        NO_STORAGE,
        PACKED,
        HASHED
    }

    /** A zend_array. */
    record OfArray(Header header, Layout layout, int count, int capacity, int used, List<Entry> entries)
            implements BlockCopy {
        @Override
        public boolean isCut() {
            return entries.size() < count;
        }
    }

    /**
     * A zend_object.
     *
     * @param laziness the words that go before a lazy object, as in var_dump(), or nothing
     * @param enumCase the name of the case, if its class is an enum
     * @param summary its hidden value in a few words, if it has one, as a date does
     * @param classReplaced whether a later cell has declared its class again
     * @param properties the number of its properties that are not UNDEF
     */
    record OfObject(
            Header header,
            String className,
            int handle,
            String laziness,
            @Nullable String enumCase,
            @Nullable String summary,
            boolean classReplaced,
            int properties,
            List<Entry> entries,
            boolean isCut)
            implements BlockCopy {}

    /** A zend_resource. */
    record OfResource(Header header, int id, String typeName, boolean closed) implements BlockCopy {}

    /** A zend_reference. */
    record OfReference(Header header, Zval target) implements BlockCopy {}
}
