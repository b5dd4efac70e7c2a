package zvalbook.profile;

import org.jspecify.annotations.Nullable;

/**
 * The versions of PHP in which something holds.
 *
 * @param first the version that brought it
 * @param end the first version without it, or null if it still holds
 */
public record VersionRange(PhpVersion first, @Nullable PhpVersion end) {
    public static VersionRange since(PhpVersion first) {
        return new VersionRange(first, null);
    }

    public static VersionRange before(PhpVersion end) {
        return new VersionRange(PhpVersion.V7_4, end);
    }

    boolean contains(PhpVersion version) {
        return !version.isBefore(first) && (end == null || version.isBefore(end));
    }
}
