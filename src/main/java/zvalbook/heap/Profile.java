package zvalbook.heap;

import java.util.EnumSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/**
 * All that differs between the PHP versions that a VM can model. Other code asks for a size, a {@link Behaviour} or a
 * wording, and never for the version.
 *
 * @param version the version as users name it, such as "8.5"
 * @param patch the release whose behaviour was recorded
 * @param packedSlotBytes the size of one element of a packed array
 * @param closureBytes the size of a Closure object, which embeds its function
 * @param generatorBytes the size of a Generator object, without its frame
 * @param resourceBytes the size of a zend_resource
 * @param behaviours where it departs from the default profile
 */
public record Profile(
        String version,
        int patch,
        int packedSlotBytes,
        int closureBytes,
        int generatorBytes,
        int resourceBytes,
        Set<Behaviour> behaviours,
        Wording wording) {
    public static final Profile PHP_8_5 =
            new Profile("8.5", 9, 16, 344, 280, 32, EnumSet.noneOf(Behaviour.class), Wording.UNCHANGED);
    public static final Profile PHP_7_4 =
            new Profile("7.4", 27, 32, 304, 288, 24, EnumSet.allOf(Behaviour.class), new Wording("php-7.4.wording"));

    /** The one whose rules and messages the rest of the code spells out. */
    public static final Profile DEFAULT = PHP_8_5;

    /** From the oldest to the newest. */
    public static final List<Profile> ALL = List.of(PHP_7_4, PHP_8_5);

    /** The profile that {@code --php} names, if there is one. */
    public static Optional<Profile> named(String version) {
        for (Profile profile : ALL) {
            if (profile.version.equals(version)) {
                return Optional.of(profile);
            }
        }
        return Optional.empty();
    }

    public boolean has(Behaviour behaviour) {
        return behaviours.contains(behaviour);
    }

    /** The value of PHP_VERSION. */
    public String release() {
        return version + "." + patch;
    }
}
