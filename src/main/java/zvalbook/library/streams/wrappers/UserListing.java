package zvalbook.library.streams.wrappers;

import org.jspecify.annotations.Nullable;
import zvalbook.heap.PhpObject;
import zvalbook.heap.PhpString;
import zvalbook.heap.Tag;
import zvalbook.heap.Value;
import zvalbook.library.streams.core.Device;
import zvalbook.library.streams.core.Stream;
import zvalbook.operators.Conversion;
import zvalbook.vm.runtime.ownership.ValueScope;

/** A directory of a {@link UserWrapper}. */
final class UserListing extends UserObjectDevice implements Device.Listing {
    UserListing(UserWrapper wrapper, PhpObject object) {
        super(wrapper, object, "dir_closedir");
    }

    @Override
    public Kind kind() {
        return new Kind("user-space-dir", STATE_BYTES, false);
    }

    @Override
    public @Nullable String next(Stream stream) {
        try (ValueScope scope = new ValueScope(vm)) {
            Value name = scope.hold(require("dir_readdir"));
            if (name == Tag.FALSE || name == Tag.TRUE) {
                stream.markEnd();
                return null;
            }
            return PhpString.beforeNul(scope.hold(Conversion.toString(vm, name)).toString());
        }
    }

    @Override
    public void rewind() {
        vm.heap().release(call("dir_rewinddir"));
    }
}
