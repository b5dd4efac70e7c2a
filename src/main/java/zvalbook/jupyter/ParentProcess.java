package zvalbook.jupyter;

import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** The Jupyter process that started this one. A kernel that outlived it would never be shut down. */
final class ParentProcess {
    private ParentProcess() {}

    /**
     * Finds the process that {@code JPY_PARENT_PID} names, which is not the direct parent when a wrapper script stands
     * between. The direct parent stands in on Windows, where the number is a handle, and in a container that hides it.
     */
    static Optional<ProcessHandle> find(@Nullable String parentPid, boolean windows) {
        if (parentPid == null) {
            return Optional.empty();
        }
        try {
            Optional<ProcessHandle> named = windows ? Optional.empty() : ProcessHandle.of(Long.parseLong(parentPid));
            return named.isPresent() ? named : ProcessHandle.current().parent();
        } catch (NumberFormatException e) {
            Log.line("ignored JPY_PARENT_PID, which is not a number: " + parentPid);
            return Optional.empty();
        }
    }
}
