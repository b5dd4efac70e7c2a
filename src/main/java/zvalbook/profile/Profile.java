package zvalbook.profile;

import static zvalbook.profile.PhpVersion.V7_4;
import static zvalbook.profile.PhpVersion.V8_1;
import static zvalbook.profile.PhpVersion.V8_2;
import static zvalbook.profile.PhpVersion.V8_4;
import static zvalbook.profile.PhpVersion.V8_5;

import java.util.List;
import java.util.Optional;
import java.util.Set;

/**
 * A version of PHP that a VM can model, with all that follows from its number. Other code asks for a size, a {@link
 * Behaviour} or the wording of a {@link PhpMessage}, and never compares versions.
 */
public final class Profile {
    public static final Profile PHP_7_4 = new Profile(V7_4, 27);
    public static final Profile PHP_8_5 = new Profile(V8_5, 9);

    /** The one whose rules and messages the rest of the code spells out. */
    public static final Profile DEFAULT = PHP_8_5;

    /** From the oldest to the newest. */
    public static final List<Profile> ALL = List.of(PHP_7_4, PHP_8_5);

    private final PhpVersion version;
    private final int patch;
    private final boolean[] behaviours = new boolean[Behaviour.values().length];
    private final int packedSlotBytes;

    /** {@code patch} is the release whose behaviour was recorded. */
    Profile(PhpVersion version, int patch) {
        this.version = version;
        this.patch = patch;
        for (Behaviour behaviour : Behaviour.values()) {
            behaviours[behaviour.ordinal()] = isIn(behaviour.versions);
        }
        packedSlotBytes = isAtLeast(V8_2) ? 16 : 32;
    }

    /** The profile that {@code --php} names, if there is one. */
    public static Optional<Profile> named(String version) {
        for (Profile profile : ALL) {
            if (profile.version().equals(version)) {
                return Optional.of(profile);
            }
        }
        return Optional.empty();
    }

    public boolean has(Behaviour behaviour) {
        return behaviours[behaviour.ordinal()];
    }

    public boolean isIn(VersionRange versions) {
        return versions.contains(version);
    }

    boolean isAtLeast(PhpVersion other) {
        return !version.isBefore(other);
    }

    /** The version as users name it, such as "8.5". */
    public String version() {
        return version.toString();
    }

    public int major() {
        return version.major;
    }

    public int minor() {
        return version.minor;
    }

    public int patch() {
        return patch;
    }

    /** The value of PHP_VERSION. */
    public String release() {
        return version + "." + patch;
    }

    /** The size of one element of a packed array: a zval, or else a whole Bucket. */
    public int packedSlotBytes() {
        return packedSlotBytes;
    }

    /** The size of a zend_closure, which embeds its function. */
    public int closureBytes() {
        return switch (version) {
            case V7_4 -> 312;
            case V8_0 -> 320;
            case V8_1, V8_2, V8_3 -> 328;
            case V8_4, V8_5 -> 344;
        };
    }

    /** The size of a zend_generator, without its frame. */
    public int generatorBytes() {
        return switch (version) {
            case V7_4 -> 296;
            case V8_0 -> 280;
            case V8_1, V8_2, V8_3 -> 272;
            case V8_4, V8_5 -> 280;
        };
    }

    /** The size of a zend_resource. */
    public int resourceBytes() {
        return isAtLeast(V8_1) ? 32 : 24;
    }

    /** The value of E_ALL, which has lost E_STRICT. */
    public int allErrorLevels() {
        return isAtLeast(V8_4) ? 30719 : 32767;
    }

    /** The features that can differ in this version, and that still follow the default one. */
    public Set<String> approximate() {
        return equals(DEFAULT) ? Set.of() : ApproximateFeatures.NAMES;
    }
}
