package zvalbook.profile;

import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * A diagnostic or an error that differs between versions of PHP, in all its forms. The methods of {@code
 * profile.messages} make them, from the newest form back:
 *
 * <pre>{@code
 * warning("Undefined variable $" + name).before(V8_0, notice("Undefined variable: " + name))
 * }</pre>
 *
 * @param <K> {@link Severity} for one that is reported, and {@link ErrorClass} for one that is thrown
 */
public final class PhpMessage<K> {
    /** The level or the class, and the words, that one version gives it. */
    public record Wording<K>(K kind, String text) {}

    private final Wording<K> wording;
    private final PhpVersion since;
    private final @Nullable PhpMessage<K> earlier;

    private PhpMessage(Wording<K> wording, PhpVersion since, @Nullable PhpMessage<K> earlier) {
        this.wording = wording;
        this.since = since;
        this.earlier = earlier;
    }

    /** One form for every version. */
    public static <K> PhpMessage<K> of(K kind, String text) {
        return new PhpMessage<>(new Wording<>(kind, text), PhpVersion.V7_4, null);
    }

    /** Says that versions before this one report nothing. */
    public PhpMessage<K> since(PhpVersion version) {
        return replacingBefore(version, null);
    }

    /** Gives the form for the versions before this one. */
    public PhpMessage<K> before(PhpVersion version, PhpMessage<K> older) {
        return replacingBefore(version, older);
    }

    private PhpMessage<K> replacingBefore(PhpVersion version, @Nullable PhpMessage<K> older) {
        if (!version.isBefore(since)) {
            return new PhpMessage<>(wording, version, older);
        }
        return earlier == null ? this : new PhpMessage<>(wording, since, earlier.replacingBefore(version, older));
    }

    /** Empty where that version reports nothing. */
    public Optional<Wording<K>> in(Profile profile) {
        if (profile.isAtLeast(since)) {
            return Optional.of(wording);
        }
        return earlier == null ? Optional.empty() : earlier.in(profile);
    }
}
