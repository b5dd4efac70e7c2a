package zvalbook.library.variables;

import org.jspecify.annotations.Nullable;
import zvalbook.heap.PhpString;

/**
 * A key of a property table, taken apart.
 *
 * @param owner the class of a private property, "*" for a protected one, and null for a public one
 */
public record PropertyName(@Nullable String owner, String name) {
    public static PropertyName of(PhpString key) {
        String text = key.toString();
        int endOfOwner = text.indexOf('\0', 1);
        if (!text.startsWith("\0") || endOfOwner <= 1) {
            return new PropertyName(null, text);
        }
        // An anonymous class has a NUL of its own, after which comes the place where it was declared.
        int endOfPlace = text.indexOf('\0', endOfOwner + 1);
        return new PropertyName(text.substring(1, endOfOwner), text.substring(Math.max(endOfOwner, endOfPlace) + 1));
    }

    /** Whether the key starts with a NUL, but has no owner after it. */
    public boolean isMalformed() {
        return owner == null && name.startsWith("\0");
    }

    /** The notice of {@code zend_unmangle_property_name} for a malformed key. */
    public String complaint() {
        return name.length() < 3 || name.charAt(1) == 0
                ? "Illegal member variable name"
                : "Corrupt member variable name";
    }

    /** The name and its visibility, as in {@code "secret":"Safe":private}. */
    String describe(String quote) {
        String quoted = quote + name + quote;
        if (owner == null) {
            return quoted;
        }
        return owner.startsWith("*") ? quoted + ":protected" : quoted + ":" + quote + owner + quote + ":private";
    }
}
