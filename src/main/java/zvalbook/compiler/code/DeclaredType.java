package zvalbook.compiler.code;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import zvalbook.heap.PhpString;
import zvalbook.heap.Type;

/**
 * The type of a parameter, a property, a constant or a result.
 *
 * @param mask the {@link Type#bit} of each type that it takes whole, and the bits below. "iterable" is the array
 *     bit and the class Traversable.
 * @param classes alternatives, each a list of classes that an object must all be. Names are resolved, except that
 *     "self" and "parent" may stay.
 * @param text the type as PHP's messages spell it
 * @param isIterable whether it was written as "iterable" or "?iterable", which Reflection still shows
 */
public record DeclaredType(int mask, List<List<String>> classes, String text, boolean isIterable) {
    public static final int CALLABLE = 1 << 12;
    public static final int VOID = 1 << 14;
    public static final int STATIC = 1 << 15;
    public static final int NEVER = 1 << 17;
    public static final int BOOL = Type.FALSE.bit() | Type.TRUE.bit();

    /** Every type from null to resource. */
    public static final int MIXED = Type.REFERENCE.bit() - Type.NULL.bit();

    /** The builtin types in the order in which PHP prints them, after any classes. */
    private static final List<String> PRINTED = List.of(
            "static",
            "callable",
            "object",
            "array",
            "string",
            "int",
            "float",
            "bool",
            "false",
            "true",
            "void",
            "never");

    private static final int[] PRINTED_MASKS = printedMasks();

    public static final DeclaredType ITERABLE =
            new DeclaredType(Type.ARRAY.bit(), List.of(List.of("Traversable")), "Traversable|array", true);

    public DeclaredType(int mask, List<List<String>> classes, String text) {
        this(mask, classes, text, false);
    }

    public static DeclaredType of(int mask) {
        return of(mask, List.of());
    }

    public static DeclaredType of(int mask, List<List<String>> classes) {
        return new DeclaredType(mask, classes, spell(mask, classes));
    }

    /** The types that pass with no further check, which is all of them where none is declared. */
    public static int acceptedBy(@Nullable DeclaredType type) {
        return type == null ? ~0 : type.mask;
    }

    /** The bits of a builtin type by its name in lower case, or 0. */
    public static int maskOf(String name) {
        return switch (name) {
            case "null" -> Type.NULL.bit();
            case "false" -> Type.FALSE.bit();
            case "true" -> Type.TRUE.bit();
            case "bool" -> BOOL;
            case "int" -> Type.LONG.bit();
            case "float" -> Type.DOUBLE.bit();
            case "string" -> Type.STRING.bit();
            case "array", "iterable" -> Type.ARRAY.bit();
            case "object" -> Type.OBJECT.bit();
            case "mixed" -> MIXED;
            case "callable" -> CALLABLE;
            case "void" -> VOID;
            case "static" -> STATIC;
            case "never" -> NEVER;
            default -> 0;
        };
    }

    private static String spell(int mask, List<List<String>> classes) {
        if (mask == MIXED) {
            return "mixed";
        }
        List<String> parts = new ArrayList<>();
        for (List<String> all : classes) {
            String text = PhpString.beforeNul(String.join("&", all));
            parts.add(all.size() > 1 && (classes.size() > 1 || mask != 0) ? "(" + text + ")" : text);
        }
        parts.addAll(builtinNames(mask));
        if ((mask & Type.NULL.bit()) != 0) {
            if (parts.size() == 1 && !parts.get(0).contains("&")) {
                return "?" + parts.get(0);
            }
            parts.add("null");
        }
        return String.join("|", parts);
    }

    public boolean allows(Type type) {
        return (mask & type.bit()) != 0;
    }

    public boolean has(int bits) {
        return (mask & bits) != 0;
    }

    public DeclaredType orNull() {
        return withMask(mask | Type.NULL.bit());
    }

    /** {@code mixed} and {@code null} itself stay as they are. */
    public DeclaredType withoutNull() {
        return mask == MIXED || !allows(Type.NULL) || (mask == Type.NULL.bit() && classes.isEmpty())
                ? this
                : withMask(mask & ~Type.NULL.bit());
    }

    private DeclaredType withMask(int bits) {
        return new DeclaredType(bits, classes, spell(bits, classes), isIterable);
    }

    /** The members of a union, in the order of its text. Any other type is its own only member. */
    public List<DeclaredType> alternatives() {
        if (isIterable || mask == MIXED) {
            return List.of(this);
        }
        List<DeclaredType> members = new ArrayList<>();
        classes.forEach(all -> members.add(of(0, List.of(all))));
        builtinNames(mask).forEach(name -> members.add(of(maskOf(name))));
        if (allows(Type.NULL)) {
            members.add(of(Type.NULL.bit()));
        }
        return members;
    }

    private static List<String> builtinNames(int mask) {
        List<String> names = new ArrayList<>();
        int left = mask;
        for (int at = 0; at < PRINTED_MASKS.length; at++) {
            int bits = PRINTED_MASKS[at];
            if ((left & bits) == bits) {
                names.add(PRINTED.get(at));
                left &= ~bits;
            }
        }
        return names;
    }

    private static int[] printedMasks() {
        int[] masks = new int[PRINTED.size()];
        for (int at = 0; at < masks.length; at++) {
            masks[at] = maskOf(PRINTED.get(at));
        }
        return masks;
    }
}
