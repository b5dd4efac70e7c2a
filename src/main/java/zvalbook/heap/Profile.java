package zvalbook.heap;

import java.util.Optional;

/**
 * What differs between the PHP versions that a VM can model.
 *
 * @param version the version as users name it, such as "8.5"
 * @param patch the release whose behaviour was recorded
 * @param packedSlotBytes the size of one element of a packed array
 * @param closureBytes the size of a Closure object, which embeds its function
 * @param generatorBytes the size of a Generator object, without its frame
 */
public record Profile(String version, int patch, int packedSlotBytes, int closureBytes, int generatorBytes) {
    public static final Profile PHP_8_5 = new Profile("8.5", 9, 16, 344, 280);

    /** The profile that {@code --php} names, if there is one. */
    public static Optional<Profile> named(String version) {
        return PHP_8_5.version.equals(version) ? Optional.of(PHP_8_5) : Optional.empty();
    }

    /** The value of PHP_VERSION. */
    public String release() {
        return version + "." + patch;
    }
}
