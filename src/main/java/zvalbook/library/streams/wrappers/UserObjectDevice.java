package zvalbook.library.streams.wrappers;

import org.jspecify.annotations.Nullable;
import zvalbook.heap.Edges;
import zvalbook.heap.Heap;
import zvalbook.heap.PhpObject;
import zvalbook.heap.PhpString;
import zvalbook.heap.Tag;
import zvalbook.heap.Value;
import zvalbook.library.streams.core.Device;
import zvalbook.library.streams.core.Metadata;
import zvalbook.library.streams.core.Stream;
import zvalbook.library.streams.core.UserCalls;
import zvalbook.vm.Vm;
import zvalbook.vm.runtime.ownership.ValueScope;

/** A stream that is an object of a {@link UserWrapper}. It holds that twice: for its calls, and as the wrapper's data. */
abstract class UserObjectDevice implements Device {
    static final int STATE_BYTES = 24;

    private static final PhpString OBJECT = PhpString.permanent("wrapper object");
    private static final PhpString DATA = PhpString.permanent("wrapper data");
    private static final PhpString WRAPPER = PhpString.permanent("wrapper");

    final UserWrapper wrapper;
    final Vm vm;

    private final PhpObject object;
    private final String closingMethod;

    /** Both are borrowed. */
    UserObjectDevice(UserWrapper wrapper, PhpObject object, String closingMethod) {
        this.wrapper = wrapper;
        this.vm = wrapper.vm();
        this.object = object.retain().retain();
        this.closingMethod = closingMethod;
        wrapper.retain();
    }

    final boolean has(String method) {
        return UserCalls.has(vm, object, method);
    }

    /** The owned result, or null if there is no such method. */
    final @Nullable Value call(String method, Value... arguments) {
        try (ValueScope scope = new ValueScope(vm)) {
            scope.hold(object.retain());
            return UserCalls.call(vm, object, method, arguments);
        }
    }

    /** As {@link #call}, with a warning and false if there is no such method. */
    final Value require(String method, Value... arguments) {
        Value result = call(method, arguments);
        if (result == null) {
            wrapper.warnMissing(method, "");
        }
        return result == null ? Tag.FALSE : result;
    }

    @Override
    public final boolean runsUserCode() {
        return true;
    }

    @Override
    public final void describe(Stream stream, Metadata metadata) {
        Device.super.describe(stream, metadata);
        metadata.put("wrapper_data", object.retain());
    }

    @Override
    public final void listEdges(Edges edges) {
        edges.add(Edges.Kind.INTERNAL, OBJECT, 0, object);
        edges.add(Edges.Kind.INTERNAL, DATA, 0, object);
        edges.add(Edges.Kind.INTERNAL, WRAPPER, 0, wrapper);
    }

    @Override
    public final void free(Heap heap) {
        heap.release(call(closingMethod));
        heap.release(object);
        heap.release(wrapper);
        heap.release(object);
    }
}
