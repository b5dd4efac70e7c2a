package zvalbook.inspect.structs;

import java.util.List;
import java.util.stream.Stream;
import zvalbook.heap.Type;

/** A word of bits, with the names that the engine's headers give to them. */
record Flags(long bits, List<String> names) {
    static final Flags NONE = new Flags(0, List.of());

    static Flags of(Type type) {
        return NONE.with("IS_" + type.name(), type.ordinal());
    }

    Flags with(String name, long mask) {
        return new Flags(
                bits | mask, Stream.concat(names.stream(), Stream.of(name)).toList());
    }

    Flags withIf(boolean isSet, String name, long mask) {
        return isSet ? with(name, mask) : this;
    }

    Struct.Field as(String field) {
        return new Struct.Field(field, Long.toString(bits), names, null, Struct.Doubt.NONE);
    }
}
