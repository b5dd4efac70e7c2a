package zvalbook.view.words;

import java.util.Optional;
import zvalbook.inspect.snapshot.Snapshot;
import zvalbook.profile.Profile;

/** The mark on the results of an older profile that has used something which it models only in the default's form. */
public final class ApproximationNote {
    private ApproximationNote() {}

    public static Optional<String> of(Snapshot.Totals totals) {
        return totals.approximations().isEmpty()
                ? Optional.empty()
                : Optional.of("Approximate: real PHP " + totals.phpVersion() + " can differ in "
                        + String.join(", ", totals.approximations()) + ". Here the rules are those of "
                        + Profile.DEFAULT.version() + ".");
    }
}
