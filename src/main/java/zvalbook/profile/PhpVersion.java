package zvalbook.profile;

/** The versions of PHP from which a {@link Profile} can be derived, oldest first. Each stands for its last release. */
public enum PhpVersion {
    V7_4(7, 4),
    V8_0(8, 0),
    V8_1(8, 1),
    V8_2(8, 2),
    V8_3(8, 3),
    V8_4(8, 4),
    V8_5(8, 5);

    final int major;
    final int minor;

    PhpVersion(int major, int minor) {
        this.major = major;
        this.minor = minor;
    }

    /** The one that users name so, such as "8.5". */
    public static PhpVersion named(String name) {
        return valueOf("V" + name.replace('.', '_'));
    }

    boolean isBefore(PhpVersion other) {
        return compareTo(other) < 0;
    }

    /** As users name it, such as "8.5". */
    @Override
    public String toString() {
        return major + "." + minor;
    }
}
