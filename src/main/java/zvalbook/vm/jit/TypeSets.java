package zvalbook.vm.jit;

import org.jspecify.annotations.Nullable;
import zvalbook.heap.PhpArray;
import zvalbook.heap.PhpObject;
import zvalbook.heap.PhpString;
import zvalbook.heap.Type;

/** Sets of types, as {@link Feedback} gathers them. */
final class TypeSets {
    static final int UNDEF = Type.UNDEF.bit();
    static final int NULL = Type.NULL.bit();
    static final int BOOL = Type.FALSE.bit() | Type.TRUE.bit();
    static final int LONG = Type.LONG.bit();
    static final int DOUBLE = Type.DOUBLE.bit();
    static final int STRING = Type.STRING.bit();
    static final int ARRAY = Type.ARRAY.bit();
    static final int OBJECT = Type.OBJECT.bit();
    static final int REFERENCE = Type.REFERENCE.bit();
    static final int INDIRECT = Type.INDIRECT.bit();
    static final int NUMBER = LONG | DOUBLE;
    static final int SCALAR = NULL | BOOL | NUMBER;
    static final int ANY = SCALAR | STRING | ARRAY | OBJECT | Type.RESOURCE.bit();

    private TypeSets() {}

    /** Leaves out how the values were reached. */
    static int ofValues(int types) {
        return types & (ANY | UNDEF);
    }

    /** Whether values have been seen, and all were of the allowed types. */
    static boolean within(int types, int allowed) {
        return ofValues(types) != 0 && (ofValues(types) & ~allowed) == 0;
    }

    /** The class of all the values seen, if they were all strings, all arrays or all objects. */
    static @Nullable Class<?> classOf(int types) {
        int values = ofValues(types);
        return values == STRING
                ? PhpString.class
                : values == ARRAY ? PhpArray.class : values == OBJECT ? PhpObject.class : null;
    }

    /** The reverse of {@link #classOf}; 0 for any other class. */
    static int of(Class<?> kind) {
        return kind == PhpString.class ? STRING : kind == PhpArray.class ? ARRAY : kind == PhpObject.class ? OBJECT : 0;
    }
}
