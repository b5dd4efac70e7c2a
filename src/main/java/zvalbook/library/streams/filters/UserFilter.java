package zvalbook.library.streams.filters;

import org.jspecify.annotations.Nullable;
import zvalbook.heap.Edges;
import zvalbook.heap.PhpInt;
import zvalbook.heap.PhpObject;
import zvalbook.heap.PhpString;
import zvalbook.heap.Ref;
import zvalbook.heap.Tag;
import zvalbook.heap.Value;
import zvalbook.library.streams.core.StreamFilter;
import zvalbook.library.streams.core.Streams;
import zvalbook.library.streams.core.UserCalls;
import zvalbook.operators.Conversion;
import zvalbook.vm.Vm;
import zvalbook.vm.runtime.bind.BuiltinConstant;
import zvalbook.vm.runtime.classes.PhpClass;
import zvalbook.vm.runtime.ownership.ValueScope;

/** A filter that is an object of the script's, usually a {@code php_user_filter}. */
final class UserFilter extends StreamFilter {
    @BuiltinConstant
    static final int PSFS_ERR_FATAL = 0;

    @BuiltinConstant
    static final int PSFS_FEED_ME = 1;

    @BuiltinConstant
    static final int PSFS_PASS_ON = 2;

    @BuiltinConstant
    static final int PSFS_FLAG_NORMAL = 0;

    @BuiltinConstant
    static final int PSFS_FLAG_FLUSH_INC = 1;

    @BuiltinConstant
    static final int PSFS_FLAG_FLUSH_CLOSE = 2;

    private static final PhpString OBJECT = PhpString.permanent("filter object");
    private static final PhpString NAME = PhpString.permanent("filtername");
    private static final PhpString PARAMETERS = PhpString.permanent("params");
    private static final PhpString STREAM = PhpString.permanent("stream");

    private final Vm vm;
    private final PhpObject object;

    private UserFilter(Streams streams, PhpObject borrowed) {
        super(streams);
        vm = streams.vm();
        object = borrowed.retain();
    }

    /** Null if there is no such class, or its onCreate() refuses. The constructor is not called. */
    static @Nullable UserFilter create(Streams streams, String name, String className, @Nullable Value parameters) {
        Vm vm = streams.vm();
        PhpClass type = vm.classes().load(className);
        if (type == null) {
            streams.warn(
                    "User-filter \"" + name + "\" requires class \"" + className + "\", but that class is not defined");
            return null;
        }
        type.checkInstantiable();
        try (ValueScope scope = new ValueScope(vm)) {
            PhpObject object = scope.hold(type.instantiate());
            UserCalls.setProperty(vm, object, NAME, scope.hold(vm.heap().newString(name)));
            UserCalls.setProperty(vm, object, PARAMETERS, parameters == null ? Tag.NULL : parameters);
            Value created = scope.hold(UserCalls.call(vm, object, "oncreate"));
            return created == Tag.FALSE && vm.pending().exception() == null ? null : new UserFilter(streams, object);
        }
    }

    @Override
    protected Status filter(Pass pass) {
        boolean showsStream = PhpClass.of(object).property(STREAM) != null;
        try (ValueScope scope = new ValueScope(vm)) {
            scope.hold(object.retain());
            // A stream that is being freed can have no new holder.
            if (showsStream && pass.stream.refcount() > 0) {
                UserCalls.setProperty(vm, object, STREAM, pass.stream);
            }
            Value in = scope.hold(new BucketFunctions.Brigade(streams, pass.in));
            Value out = scope.hold(new BucketFunctions.Brigade(streams, pass.out));
            Ref consumed = scope.hold(vm.heap().newRef(pass.consumed == null ? Tag.NULL : PhpInt.of(pass.consumed)));
            Value result = scope.hold(
                    UserCalls.call(vm, object, "filter", in, out, consumed, Tag.of(pass.flush == Flush.CLOSING)));
            if (result == null) {
                vm.pending().attempt(() -> {
                    throw vm.error("Invalid callback " + object.layout().displayName() + "::filter, class "
                            + object.layout().displayName() + " does not have a method \"filter\"");
                });
            }
            if (pass.consumed != null) {
                pass.consumed = Conversion.toLong(vm, consumed.get());
            }
            if (!pass.in.isEmpty()) {
                streams.warn("Unprocessed filter buckets remaining on input brigade");
            }
            if (showsStream) {
                // The object may not keep alive the stream that holds it.
                UserCalls.setProperty(vm, object, STREAM, Tag.NULL);
            }
            long status = result == null ? PSFS_ERR_FATAL : Conversion.toLong(vm, result);
            return status == PSFS_PASS_ON
                    ? Status.PASSED_ON
                    : status == PSFS_ERR_FATAL ? Status.FAILED : Status.NEEDS_MORE;
        }
    }

    @Override
    protected void listEdges(Edges edges) {
        super.listEdges(edges);
        edges.add(Edges.Kind.INTERNAL, OBJECT, 0, object);
    }

    @Override
    protected void free() {
        vm.heap().release(UserCalls.call(vm, object, "onclose"));
        vm.heap().release(object);
        super.free();
    }
}
