package zvalbook.compiler.code;

import java.util.List;
import zvalbook.heap.Type;

/**
 * The type of a parameter, a property, a constant or a result.
 *
 * @param mask the {@link Type#bit} of each type that it takes whole, and the bits below. {@code iterable} is the array
 *     bit and the class Traversable.
 * @param classes alternatives, each a list of classes that an object must all be. Names are resolved, except that
 *     "self" and "parent" may stay.
 * @param text the type as PHP's messages spell it
 */
public record DeclaredType(int mask, List<List<String>> classes, String text) {
    public static final int CALLABLE = 1 << 12;
    public static final int VOID = 1 << 14;
    public static final int STATIC = 1 << 15;
    public static final int NEVER = 1 << 17;
    public static final int BOOL = Type.FALSE.bit() | Type.TRUE.bit();

    /** Every type from null to resource. */
    public static final int MIXED = Type.REFERENCE.bit() - Type.NULL.bit();

    public boolean allows(Type type) {
        return (mask & type.bit()) != 0;
    }

    public boolean has(int bits) {
        return (mask & bits) != 0;
    }
}
