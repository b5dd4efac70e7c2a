package zvalbook.inspect.changes;

import java.util.Optional;
import org.jspecify.annotations.Nullable;
import zvalbook.heap.Block;
import zvalbook.inspect.snapshot.BlockCopy;
import zvalbook.inspect.snapshot.BlockNumbers;
import zvalbook.inspect.snapshot.NamedZval;

/**
 * One thing that a cell did to a symbol.
 *
 * @param amount the earlier figure, the bytes freed or a block's number, as the kind says
 * @param other the symbol that the kind speaks of, if one is known
 */
public record Change(Kind kind, long amount, @Nullable NamedZval other) {
    /** The kinds of change. */
    public enum Kind {
        NEW,
        /** The table before had no row for it. */
        FIRST_SHOWN,
        /** It leads to too much, or is among too many, for a change to be ruled out. */
        NOT_COMPARED,
        UNSET,
        /** A static or a constant is gone, since its class or function was declared again. */
        DECLARED_AGAIN,
        BECAME_REFERENCE,
        /** It was the reference with the number {@code amount}, or with 0 one that was never shown, and is now another or none. */
        LEFT_REFERENCE,
        /** It holds another value or block than {@link Report.Row#before}, whose number is {@code amount}, if it has one. */
        REPLACED,
        /** A write copied the block with the number {@code amount}. */
        SEPARATED,
        COPIED_INTERNED,
        REFCOUNT,
        /** The count of the value behind its reference. */
        TARGET_REFCOUNT,
        LENGTH,
        ELEMENT_COUNT,
        OWN_BYTES,
        BECAME_HASHED,
        BECAME_PACKED,
        CONTENTS,
        CLOSED,
        CLASS_REPLACED,
        FREED,
        FREED_AT_LEAST,
        /** Its block is gone, and the bytes are reported with {@code other}. */
        FREED_WITH,
        /** Its block, with the number {@code amount}, has other holders. */
        STILL_HELD,
        LEFT_AS_GARBAGE
    }

    public static Change of(Kind kind) {
        return new Change(kind, 0, null);
    }

    public static Change of(Kind kind, long amount) {
        return new Change(kind, amount, null);
    }

    /** What a copy was made from, if that is known and is interned or has been shown. */
    public static Optional<Change> ofSeparation(@Nullable Block original, BlockNumbers numbers) {
        if (original != null && !original.isCounted()) {
            return Optional.of(of(Kind.COPIED_INTERNED));
        }
        return Optional.ofNullable(original)
                .map(numbers::find)
                .filter(number -> number != 0)
                .map(number -> of(Kind.SEPARATED, number));
    }

    /** A change of a string's length, of an array's count, or of whether a resource is open. */
    public static Optional<Change> ofExtent(BlockCopy was, BlockCopy now) {
        if (was instanceof BlockCopy.OfString a && now instanceof BlockCopy.OfString b && a.length() != b.length()) {
            return Optional.of(of(Kind.LENGTH, a.length()));
        }
        if (was instanceof BlockCopy.OfArray a && now instanceof BlockCopy.OfArray b && a.count() != b.count()) {
            return Optional.of(of(Kind.ELEMENT_COUNT, a.count()));
        }
        return was instanceof BlockCopy.OfResource a
                        && now instanceof BlockCopy.OfResource b
                        && a.closed() != b.closed()
                ? Optional.of(of(Kind.CLOSED))
                : Optional.empty();
    }
}
