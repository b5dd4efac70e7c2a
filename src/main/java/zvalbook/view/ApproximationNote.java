package zvalbook.view;

import java.util.Optional;
import zvalbook.heap.Profile;
import zvalbook.inspect.Snapshot;

/** The mark on the results of an older profile that has used something which it models only in the default's form. */
final class ApproximationNote {
    private ApproximationNote() {}

    static Optional<String> of(Snapshot.Totals totals) {
        return totals.approximations().isEmpty()
                ? Optional.empty()
                : Optional.of("Approximate: real PHP " + totals.phpVersion() + " can differ in "
                        + String.join(", ", totals.approximations()) + ". Here the rules are those of "
                        + Profile.DEFAULT.version() + ".");
    }
}
