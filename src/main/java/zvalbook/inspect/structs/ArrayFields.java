package zvalbook.inspect.structs;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.IntStream;
import zvalbook.heap.PhpArray;
import zvalbook.heap.PhpString;
import zvalbook.heap.Value;
import zvalbook.inspect.snapshot.Zval;
import zvalbook.inspect.structs.Struct.Field;
import zvalbook.profile.Profile;

/** The fields of a zend_array after its GC header, and its first buckets. */
final class ArrayFields {
    private static final int HASH_SLOT_BYTES = 4;
    private static final int NO_BUCKET = -1;

    private final PhpArray array;
    private final EngineHeaders headers;
    private final ZvalFields zvals;
    private final boolean hashed;

    /** Whether the elements are bare zvals, as those of a packed array are since PHP 8.2. */
    private final boolean bare;

    ArrayFields(PhpArray array, Profile profile, ZvalFields zvals) {
        this.array = array;
        this.zvals = zvals;
        headers = EngineHeaders.of(profile);
        hashed = array.hasStorage() && !array.isPacked();
        bare = array.isPacked() && profile.packedSlotBytes() == Zval.BYTES;
    }

    List<Field> fields() {
        String data = ZvalFields.pointer(array.dataAddress(), (long) hashSlots() * HASH_SLOT_BYTES);
        return List.of(
                flags(),
                Field.of("u.v.nIteratorsCount", array.cursors().size()),
                Field.of(
                        "nTableMask",
                        Integer.toUnsignedString(-hashSlots()),
                        -hashSlots() + ", for " + hashSlots() + " hash slots"),
                array.hasStorage() ? Field.of(dataName(), data) : Field.unknown(dataName(), "a shared dummy"),
                Field.of("nNumUsed", array.used()),
                Field.of("nNumOfElements", array.count()),
                Field.of("nTableSize", array.capacity()),
                pointer(),
                Field.of("nNextFreeElement", array.hasHadIndex() ? array.nextIndex() : headers.noIndexYet()),
                Field.unknown("pDestructor", "zval_ptr_dtor"));
    }

    Struct.Elements elements(int most) {
        int shown = Math.min(array.used(), most);
        List<List<Field>> rows = new ArrayList<>();
        // The engine puts each bucket at the head of its chain, so a chain runs from later buckets to earlier ones.
        Map<Integer, Integer> heads = new HashMap<>();
        for (int position = 0; position < shown; position++) {
            Value value = array.valueAt(position);
            List<Field> row = new ArrayList<>(zvals.brief(bare ? "" : "val.", value));
            if (!bare) {
                PhpString name = value == null ? null : array.nameAt(position);
                long hash = name == null ? array.indexAt(position) : ZvalFields.hash(name);
                row.add(Field.of("h", value == null ? "" : Long.toUnsignedString(hash)));
                row.add(
                        name == null
                                ? Field.of("key", value == null ? "" : ZvalFields.NULL)
                                : zvals.value("key", name));
                if (hashed) {
                    row.add(value == null ? Field.of("val.u2.next", "") : link(position, hash, heads));
                }
            }
            rows.add(row);
        }
        return new Struct.Elements(dataName(), rows, array.used() - shown);
    }

    private Field link(int position, long hash, Map<Integer, Integer> heads) {
        int slot = (int) hash | -hashSlots();
        int next = Objects.requireNonNullElse(heads.put(slot, position), NO_BUCKET);
        return Field.of(
                "val.u2.next", Integer.toUnsignedString(next), (next == NO_BUCKET ? "ends slot " : "in slot ") + slot);
    }

    private Field pointer() {
        boolean atHole = array.pointer() < array.used() && array.rawAt(array.pointer()) == null;
        return Field.of("nInternalPointer", array.pointer())
                .doubted(atHole && headers.movesPointerOffHoles() ? Struct.Doubt.POINTER_AT_HOLE : Struct.Doubt.NONE);
    }

    private Field flags() {
        boolean staticKeys = array.hasStorage()
                && IntStream.range(0, hashed ? array.used() : 0)
                        .mapToObj(array::nameAt)
                        .noneMatch(name -> name != null && name.isCounted());
        return Flags.NONE
                .withIf(array.isPacked(), "HASH_FLAG_PACKED", 1 << 2)
                .withIf(!array.hasStorage(), "HASH_FLAG_UNINITIALIZED", 1 << 3)
                .withIf(staticKeys, "HASH_FLAG_STATIC_KEYS", 1 << 4)
                .as("u.v.flags")
                .doubted(hashed && staticKeys ? Struct.Doubt.EARLIER_KEYS : Struct.Doubt.NONE);
    }

    private int hashSlots() {
        return hashed ? 2 * array.capacity() : 2;
    }

    private String dataName() {
        return bare ? "arPacked" : "arData";
    }
}
