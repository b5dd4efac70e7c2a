package zvalbook.vm.runtime.objects;

import java.util.HashSet;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import zvalbook.heap.PhpObject;
import zvalbook.heap.PhpString;

/**
 * Marks on properties: {@code zend_get_property_guard}, which keeps a magic method from calling itself, and
 * {@code IS_PROP_REINITABLE}, which lets __clone() set a readonly property once more.
 */
public final class Guards {
    /** What is being done with a property. */
    public enum Kind {
        GET,
        SET,
        ISSET,
        UNSET,
        REINITIALIZE
    }

    private record Guard(PhpObject object, PhpString name, Kind kind) {
        // Written out because the generated forms cost tens of milliseconds at their first call.
        @Override
        public boolean equals(@Nullable Object other) {
            return other instanceof Guard guard
                    && object == guard.object
                    && kind == guard.kind
                    && name.equals(guard.name);
        }

        @Override
        public int hashCode() {
            return 31 * object.handle() + name.hashCode();
        }
    }

    private final Set<Guard> raised = new HashSet<>();

    boolean isRaised(PhpObject object, PhpString name, Kind kind) {
        return !raised.isEmpty() && raised.contains(new Guard(object, name, kind));
    }

    void raise(PhpObject object, PhpString name, Kind kind) {
        raised.add(new Guard(object, name, kind));
    }

    void lower(PhpObject object, PhpString name, Kind kind) {
        raised.remove(new Guard(object, name, kind));
    }

    public void reset() {
        raised.clear();
    }
}
