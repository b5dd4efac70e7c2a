package zvalbook.inspect.structs;

import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import zvalbook.heap.Block;
import zvalbook.heap.Container;
import zvalbook.heap.PhpArray;
import zvalbook.heap.PhpObject;
import zvalbook.heap.PhpString;
import zvalbook.heap.Ref;
import zvalbook.heap.Value;
import zvalbook.profile.Profile;

/**
 * The flags of zvals and blocks, as each version's zend_types.h defines them.
 *
 * @param marksCollectable whether bit 4 of a GC header means that the collector may visit the block, or that it may not
 * @param collectableReferences whether a reference's zval has IS_TYPE_COLLECTABLE
 * @param tracksUtf8 whether the shared strings of up to one byte are born with IS_STR_VALID_UTF8
 * @param hasExtraFlags whether a zend_object has the field extra_flags
 * @param movesPointerOffHoles whether removing the current element of an array moves nInternalPointer on
 * @param indirectType the number of IS_INDIRECT
 * @param noIndexYet nNextFreeElement of an array that has had no integer key
 */
record EngineHeaders(
        boolean marksCollectable,
        boolean collectableReferences,
        boolean tracksUtf8,
        boolean hasExtraFlags,
        boolean movesPointerOffHoles,
        int indirectType,
        long noIndexYet) {
    private static final Map<String, EngineHeaders> BY_VERSION = Map.of(
            "7.4", new EngineHeaders(true, false, false, false, true, 13, 0),
            "8.5", new EngineHeaders(false, true, true, true, false, 12, Long.MIN_VALUE));

    private static final int INFO_SHIFT = 10;
    private static final long PURPLE = 3L << 20;
    private static final int LARGEST_PLAIN_ROOT = 512 * 1024;

    static EngineHeaders of(Profile profile) {
        return Objects.requireNonNull(BY_VERSION.get(profile.version()), "this version has no row in EngineHeaders");
    }

    /** A zval's u1.v.type_flags. */
    Flags typeFlags(@Nullable Value value) {
        if (value == null || !value.isCounted()) {
            return Flags.NONE;
        }
        boolean collectable = value instanceof Container || (collectableReferences && value instanceof Ref);
        return Flags.NONE.with("IS_TYPE_REFCOUNTED", 1).withIf(collectable, "IS_TYPE_COLLECTABLE", 1 << 1);
    }

    /** A block's gc.u.type_info. */
    Flags gcTypeInfo(Block block) {
        Flags flags = Flags.of(block.type());
        if (block == PhpArray.EMPTY) {
            return flags.with("IS_ARRAY_IMMUTABLE", 1 << 6);
        }
        boolean collectable = block instanceof Container container && container.isCollectable();
        flags = marksCollectable
                ? flags.withIf(collectable, "GC_COLLECTABLE", 1 << 4)
                : flags.withIf(!collectable, "GC_NOT_COLLECTABLE", 1 << 4);
        if (block instanceof PhpString string && string.isInterned()) {
            boolean permanent = string.length() <= 1;
            boolean ascii = string.isEmpty() || string.byteAt(0) <= Byte.MAX_VALUE;
            return flags.with("IS_STR_INTERNED", 1 << 6)
                    .withIf(permanent, "IS_STR_PERSISTENT", 1 << 7)
                    .withIf(permanent, "IS_STR_PERMANENT", 1 << 8)
                    .withIf(permanent && ascii && tracksUtf8, "IS_STR_VALID_UTF8", 1 << 9);
        }
        if (block instanceof PhpObject object) {
            flags = flags.withIf(object.isWeaklyHeld(), "IS_OBJ_WEAKLY_REFERENCED", 1 << 7)
                    .withIf(object.wasDestructed(), "IS_OBJ_DESTRUCTOR_CALLED", 1 << 8);
        }
        return block instanceof Container root && root.isPossibleRoot() ? inRootBuffer(flags, root.rootIndex()) : flags;
    }

    /** The header has twenty bits for the slot, so a later one is stored by its remainder. */
    private static Flags inRootBuffer(Flags flags, int slot) {
        long stored = slot < LARGEST_PLAIN_ROOT ? slot : (slot % LARGEST_PLAIN_ROOT) | LARGEST_PLAIN_ROOT;
        return flags.with("GC_PURPLE", PURPLE << INFO_SHIFT).with("root slot " + slot, stored << INFO_SHIFT);
    }
}
