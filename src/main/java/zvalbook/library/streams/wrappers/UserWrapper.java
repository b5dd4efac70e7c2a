package zvalbook.library.streams.wrappers;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import zvalbook.compiler.code.ClassDeclaration;
import zvalbook.heap.Edges;
import zvalbook.heap.PhpArray;
import zvalbook.heap.PhpInt;
import zvalbook.heap.PhpObject;
import zvalbook.heap.PhpString;
import zvalbook.heap.Ref;
import zvalbook.heap.Tag;
import zvalbook.heap.Value;
import zvalbook.library.streams.core.Handle;
import zvalbook.library.streams.core.Stream;
import zvalbook.library.streams.core.StreamContext;
import zvalbook.library.streams.core.Streams;
import zvalbook.library.streams.core.UserCalls;
import zvalbook.operators.Conversion;
import zvalbook.syntax.ast.Modifiers;
import zvalbook.vm.Vm;
import zvalbook.vm.files.Stat;
import zvalbook.vm.files.WrapperFailure;
import zvalbook.vm.load.CodeInUse;
import zvalbook.vm.runtime.bind.Callback;
import zvalbook.vm.runtime.calls.PhpFunction;
import zvalbook.vm.runtime.classes.PhpClass;
import zvalbook.vm.runtime.ownership.ValueScope;

/** A class of the script's as a wrapper. It is a resource, which its table and each of its streams hold. */
final class UserWrapper extends Handle implements Wrapper {
    private static final int STRUCT_BYTES = 48;
    private static final PhpString CONTEXT = PhpString.permanent("context");

    private final PhpClass type;
    private final boolean isUrl;

    /** The name that it is opening. To open that again from inside would never end. */
    private @Nullable String opening;

    UserWrapper(Streams streams, String scheme, PhpClass type, boolean isUrl) {
        super(streams, "stream factory");
        this.type = type;
        this.isUrl = isUrl;
        allocate(STRUCT_BYTES);
        allocate(scheme.length() + 1L);
    }

    @Override
    public String label() {
        return "user-space";
    }

    @Override
    public boolean isUrl() {
        return isUrl;
    }

    /** Warns that the class lacks a method. */
    void warnMissing(String method, String consequence) {
        streams().warn(type.displayName() + "::" + method + " is not implemented!" + consequence);
    }

    private boolean isConcrete() {
        return type.declaration().kind() == ClassDeclaration.Kind.CLASS
                && !type.declaration().modifiers().has(Modifiers.ABSTRACT);
    }

    /** An owned object that has its context before its constructor runs; null if none can be made. */
    private @Nullable PhpObject instantiate(@Nullable StreamContext context) {
        Vm vm = vm();
        if (!isConcrete()) {
            return null;
        }
        return vm.pending()
                .attempt(
                        () -> {
                            try (ValueScope scope = new ValueScope(vm)) {
                                PhpObject object = scope.holdAsVariable(type.instantiate());
                                UserCalls.setProperty(vm, object, CONTEXT, context == null ? Tag.NULL : context);
                                PhpFunction constructor = type.magic().constructor();
                                if (constructor != null) {
                                    vm.heap()
                                            .release(Callback.ofMethod(vm, constructor, object)
                                                    .call());
                                }
                                return scope.handOver(object);
                            }
                        },
                        null);
    }

    @Override
    public Stream open(Opening request) throws IOException {
        try (ValueScope scope = new ValueScope(vm())) {
            Ref openedPath = scope.hold(vm().heap().newRef(Tag.NULL));
            PhpObject object = start(
                    request,
                    scope,
                    "stream_open",
                    text(scope, request.name()),
                    text(scope, request.mode().text()),
                    PhpInt.of(request.options()),
                    openedPath);
            String path = openedPath.get() instanceof PhpString given ? given.toString() : null;
            return new Stream(
                    streams(),
                    new UserDevice(this, object, path),
                    request.mode().text());
        }
    }

    @Override
    public Stream openDirectory(Opening request) throws IOException {
        try (ValueScope scope = new ValueScope(vm())) {
            PhpObject object =
                    start(request, scope, "dir_opendir", text(scope, request.name()), PhpInt.of(request.options()));
            return new Stream(streams(), new UserListing(this, object), "rb");
        }
    }

    /** A new object, held by the scope, whose method has agreed to open the name. */
    private PhpObject start(Opening request, ValueScope scope, String method, Value... arguments) throws IOException {
        if (request.name().equals(opening)) {
            throw new IOException("infinite recursion prevented");
        }
        scope.hold(retain());
        opening = request.name();
        try {
            PhpObject object = instantiate(request.context());
            if (object == null) {
                throw new IOException("operation failed");
            }
            Value result = UserCalls.call(vm(), scope.hold(object), method, arguments);
            if (result == null || !Conversion.consumeAsBool(vm(), result)) {
                throw new WrapperFailure('"' + type.displayName() + "::" + method
                        + (result == null ? "\" is not implemented" : "\" call failed"));
            }
            return object;
        } finally {
            opening = null;
        }
    }

    private PhpString text(ValueScope scope, String latin1) {
        return scope.hold(vm().heap().newString(latin1));
    }

    /** Calls a method of a new object with a name and more arguments, and shows the result while the object lives. */
    private <T> T ask(
            @Nullable StreamContext context, String method, String name, Function<Value, T> reader, Value... more) {
        try (ValueScope scope = new ValueScope(vm())) {
            scope.hold(retain());
            List<Value> arguments = new ArrayList<>(List.of(text(scope, name)));
            for (Value owned : more) {
                arguments.add(scope.hold(owned));
            }
            PhpObject object = scope.holdAsVariable(instantiate(context));
            Value result =
                    object == null ? Tag.FALSE : UserCalls.call(vm(), object, method, arguments.toArray(Value[]::new));
            if (result == null) {
                warnMissing(method, "");
            }
            return reader.apply(result == null ? Tag.FALSE : scope.holdAsVariable(result));
        }
    }

    /** The further arguments are owned. */
    private boolean change(@Nullable StreamContext context, String method, String name, Value... more) {
        return ask(context, method, name, result -> result == Tag.TRUE, more);
    }

    @Override
    public @Nullable Stat stat(Streams streams, String name, int flags, @Nullable StreamContext context) {
        return ask(context, "url_stat", name, this::statFrom, PhpInt.of(flags));
    }

    /** What a method's borrowed result says of a file. Only the fields' names count, and not their numbers. */
    @Nullable
    Stat statFrom(Value result) {
        if (!(result instanceof PhpArray fields)) {
            return null;
        }
        return Stat.of(Stat.FIELDS.stream()
                .map(name -> fields.get(PhpString.permanent(name)))
                .mapToLong(field -> field == null ? 0 : Conversion.toLong(vm(), field.deref()))
                .toArray());
    }

    @Override
    public boolean unlink(Streams streams, String name, StreamContext context) {
        return change(context, "unlink", name);
    }

    @Override
    public boolean canRename() {
        return true;
    }

    @Override
    public boolean rename(Streams streams, String source, String target, StreamContext context) {
        return change(context, "rename", source, vm().heap().newString(target));
    }

    @Override
    public boolean mkdir(Streams streams, String name, int permissions, boolean recursive, StreamContext context) {
        int options = WrapperFunctions.STREAM_REPORT_ERRORS | (recursive ? WrapperFunctions.STREAM_MKDIR_RECURSIVE : 0);
        return change(context, "mkdir", name, PhpInt.of(permissions), PhpInt.of(options));
    }

    @Override
    public boolean rmdir(Streams streams, String name, StreamContext context) {
        return change(context, "rmdir", name, PhpInt.of(WrapperFunctions.STREAM_REPORT_ERRORS));
    }

    @Override
    public boolean touch(Streams streams, String name, long... times) {
        PhpArray list = vm().heap().newArray(0);
        for (long time : times) {
            list.push(PhpInt.of(time));
        }
        return change(null, "stream_metadata", name, PhpInt.of(WrapperFunctions.STREAM_META_TOUCH), list);
    }

    @Override
    public boolean chmod(Streams streams, String name, long permissions) {
        return change(
                null, "stream_metadata", name, PhpInt.of(WrapperFunctions.STREAM_META_ACCESS), PhpInt.of(permissions));
    }

    String className() {
        return type.displayName();
    }

    @Override
    protected void listState(Edges edges) {
        super.listState(edges);
        if (edges instanceof CodeInUse used) {
            used.add(type);
        }
    }
}
