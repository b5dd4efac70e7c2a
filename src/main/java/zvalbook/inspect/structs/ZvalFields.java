package zvalbook.inspect.structs;

import java.util.List;
import org.jspecify.annotations.Nullable;
import zvalbook.heap.Block;
import zvalbook.heap.Indirect;
import zvalbook.heap.PhpFloat;
import zvalbook.heap.PhpInt;
import zvalbook.heap.PhpString;
import zvalbook.heap.Type;
import zvalbook.heap.Value;
import zvalbook.heap.alloc.Allocator;
import zvalbook.inspect.snapshot.Capture;
import zvalbook.inspect.structs.Struct.Field;
import zvalbook.operators.FloatFormat;
import zvalbook.vm.runtime.frames.UnsetGlobals.OldWord;

/** The fields of zvals, and the pointers and hashes in them. */
final class ZvalFields {
    static final String NULL = "0x0";

    /** Where the first chunk is taken to lie. Linux maps it near here, at another place in every run. */
    private static final long HEAP_START = 0x7f0000000000L;

    private static final int WORD_BYTES = 8;
    private static final int HASH_START = 5381;
    private static final int HASH_FACTOR = 33;

    private final EngineHeaders headers;
    private final Capture capture;

    ZvalFields(EngineHeaders headers, Capture capture) {
        this.headers = headers;
        this.capture = capture;
    }

    /** A pointer to a place within an allocation, or nothing if that lies outside the heap. */
    static String pointer(int address, long offset) {
        return Allocator.isOnHeap(address)
                ? "0x" + Long.toHexString(HEAP_START + (long) address * WORD_BYTES + offset)
                : "";
    }

    /** The engine's hash, in which a byte is a signed char and the top bit tells a hash from none. */
    static long hash(PhpString string) {
        long hash = HASH_START;
        for (int i = 0; i < string.length(); i++) {
            hash = hash * HASH_FACTOR + string.bytes()[i];
        }
        return hash | Long.MIN_VALUE;
    }

    /** A zval in full, each field's name behind a prefix. */
    List<Field> of(String prefix, Value value) {
        return List.of(
                value(prefix + "value" + memberFor(value.type()), value),
                Flags.of(value.type()).as(prefix + "u1.v.type"),
                headers.typeFlags(value).as(prefix + "u1.v.type_flags"),
                Field.of(prefix + "u1.type_info", typeInfo(value)));
    }

    /** A zval that is UNDEF, with the block that its value word still points at, unless that is gone. */
    List<Field> ofUnset(OldWord word, @Nullable Block block) {
        String name = "value" + memberFor(word.type());
        Field old;
        if (block != null) {
            old = value(name, block);
        } else if (word.scalar() != null) {
            old = memberFor(word.type()).isEmpty()
                    ? Field.unknown(name, "what it held earlier")
                    : value(name, word.scalar());
        } else if (Allocator.isOnHeap(word.address())) {
            old = Field.of(name, pointer(word.address(), 0), "freed: the pointer dangles");
        } else {
            old = Field.unknown(name, "outside the heap");
        }
        return List.of(
                old,
                Flags.of(Type.UNDEF).as("u1.v.type"),
                Flags.NONE.as("u1.v.type_flags"),
                Field.of("u1.type_info", 0));
    }

    /** A zval in a row of many. Null stands for UNDEF. */
    List<Field> brief(String prefix, @Nullable Value value) {
        Type type = value == null ? Type.UNDEF : value.type();
        return List.of(
                Field.of(prefix + "u1.type_info", typeInfo(value), "IS_" + type.name()),
                value(prefix + "value", value));
    }

    /** A field that holds a value or points at a block. It is empty where the engine leaves its bytes as they were. */
    Field value(String name, @Nullable Value value) {
        if (value instanceof Indirect) {
            return Field.unknown(name, "a declared property");
        }
        String shown = "";
        if (value instanceof Block block) {
            shown = Allocator.isOnHeap(block.address()) ? pointer(block.address(), 0) : "?";
        } else if (value instanceof PhpInt number) {
            shown = Long.toString(number.value());
        } else if (value instanceof PhpFloat number) {
            shown = FloatFormat.format(number.value(), FloatFormat.SHORTEST);
        }
        Struct.Doubt doubt = shown.equals("?") ? Struct.Doubt.NOT_MODELLED : Struct.Doubt.NONE;
        return new Field(name, shown, List.of(), value instanceof Block ? capture.add(value) : null, doubt);
    }

    private long typeInfo(@Nullable Value value) {
        if (value instanceof Indirect) {
            return headers.indirectType();
        }
        return value == null
                ? 0
                : value.type().ordinal() | (headers.typeFlags(value).bits() << Byte.SIZE);
    }

    private static String memberFor(Type type) {
        return switch (type) {
            case LONG -> ".lval";
            case DOUBLE -> ".dval";
            case STRING -> ".str";
            case ARRAY -> ".arr";
            case OBJECT -> ".obj";
            case RESOURCE -> ".res";
            case REFERENCE -> ".ref";
            default -> "";
        };
    }
}
