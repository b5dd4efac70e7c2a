package zvalbook.library.streams.functions;

import org.jspecify.annotations.Nullable;
import zvalbook.heap.PhpArray;
import zvalbook.heap.PhpResource;
import zvalbook.heap.PhpString;
import zvalbook.heap.Value;
import zvalbook.library.streams.core.Metadata;
import zvalbook.library.streams.core.Resources;
import zvalbook.library.streams.core.Stream;
import zvalbook.library.streams.core.StreamContext;
import zvalbook.library.streams.core.Streams;
import zvalbook.profile.messages.LibraryMessages;
import zvalbook.vm.runtime.bind.Builtin;
import zvalbook.vm.runtime.bind.BuiltinConstant;
import zvalbook.vm.runtime.bind.Call;
import zvalbook.vm.runtime.bind.Callback;
import zvalbook.vm.runtime.calls.Callables;

/** The {@code stream_context_*} functions. */
final class Contexts {
    @BuiltinConstant
    static final int STREAM_NOTIFY_RESOLVE = 1;

    @BuiltinConstant
    static final int STREAM_NOTIFY_CONNECT = 2;

    @BuiltinConstant
    static final int STREAM_NOTIFY_AUTH_REQUIRED = 3;

    @BuiltinConstant
    static final int STREAM_NOTIFY_MIME_TYPE_IS = 4;

    @BuiltinConstant
    static final int STREAM_NOTIFY_FILE_SIZE_IS = 5;

    @BuiltinConstant
    static final int STREAM_NOTIFY_REDIRECTED = 6;

    @BuiltinConstant
    static final int STREAM_NOTIFY_PROGRESS = 7;

    @BuiltinConstant
    static final int STREAM_NOTIFY_COMPLETED = 8;

    @BuiltinConstant
    static final int STREAM_NOTIFY_FAILURE = 9;

    @BuiltinConstant
    static final int STREAM_NOTIFY_AUTH_RESULT = 10;

    @BuiltinConstant
    static final int STREAM_NOTIFY_SEVERITY_INFO = 0;

    @BuiltinConstant
    static final int STREAM_NOTIFY_SEVERITY_WARN = 1;

    @BuiltinConstant
    static final int STREAM_NOTIFY_SEVERITY_ERR = 2;

    private static final PhpString NOTIFICATION = PhpString.permanent("notification");
    private static final PhpString OPTIONS = PhpString.permanent("options");

    private Contexts() {}

    @Builtin("stream_context_create(?array $options = null, ?array $params = null)")
    static Value create(Call call, @Nullable PhpArray options, @Nullable PhpArray parameters) {
        StreamContext context = call.hold(new StreamContext(Streams.of(call.vm())));
        if (options != null) {
            addOptions(call, context, options);
        }
        if (parameters != null) {
            addParameters(call, context, parameters);
        }
        return context.retain();
    }

    @Builtin("stream_context_get_default(?array $options = null)")
    static Value getDefault(Call call, @Nullable PhpArray options) {
        return setDefault(call, options == null ? PhpArray.EMPTY : options);
    }

    @Builtin("stream_context_set_default(array $options)")
    static Value setDefault(Call call, PhpArray options) {
        StreamContext context = Streams.of(call.vm()).defaultContext();
        addOptions(call, context, options);
        return context.retain();
    }

    @Builtin("stream_context_get_options($stream_or_context): array")
    static PhpArray getOptions(Call call, Value resource) {
        return contextOf(call, resource).options().retain();
    }

    @Builtin("stream_context_get_params($context): array")
    static PhpArray getParameters(Call call, Value resource) {
        StreamContext context = contextOf(call, resource);
        Metadata parameters = new Metadata(call.heap(), call.heap().newArray(0));
        if (context.notification() != null) {
            parameters.put(NOTIFICATION.toString(), context.notification().retain());
        }
        parameters.put(OPTIONS.toString(), context.options().retain());
        return parameters.array();
    }

    @Builtin("stream_context_set_options($context, array $options): true")
    static boolean setOptions(Call call, Value resource, PhpArray options) {
        addOptions(call, contextOf(call, resource), options);
        return true;
    }

    @Builtin("stream_context_set_params($context, array $params): true")
    static boolean setParameters(Call call, Value resource, PhpArray parameters) {
        addParameters(call, contextOf(call, resource), parameters);
        return true;
    }

    @Builtin("stream_context_set_option($context, array|string $wrapper_or_options, ?string $option_name = null, "
            + "mixed $value = UNKNOWN): true")
    static boolean setOption(
            Call call, Value resource, Value wrapperOrOptions, @Nullable PhpString name, @Nullable Value value) {
        if (call.argumentCount() == 2) {
            call.report(LibraryMessages.contextOptionsAsOption());
        }
        StreamContext context = contextOf(call, resource);
        if (wrapperOrOptions instanceof PhpString wrapper) {
            if (name == null || value == null) {
                throw call.valueError(
                        name == null ? 3 : 4,
                        (name == null ? "cannot be null" : "must be provided")
                                + " when argument #2 ($wrapper_or_options) is a string");
            }
            context.setOption(wrapper, name, value);
        } else if (name != null || value != null) {
            throw call.valueError(
                    name != null ? 3 : 4,
                    (name != null ? "must be null" : "cannot be provided")
                            + " when argument #2 ($wrapper_or_options) is an array");
        } else {
            addOptions(call, context, (PhpArray) wrapperOrOptions);
        }
        return true;
    }

    private static StreamContext contextOf(Call call, Value argument) {
        PhpResource resource = Resources.of(call, 1, argument);
        if (resource instanceof Stream stream && !stream.isClosed()) {
            return stream.context();
        }
        if (resource instanceof StreamContext context) {
            return context;
        }
        throw call.typeError(1, "must be a valid stream/context");
    }

    private static void addOptions(Call call, StreamContext context, PhpArray options) {
        for (PhpArray.Entry group : options.entries()) {
            if (!(group.key() instanceof PhpString wrapper) || !(group.value().deref() instanceof PhpArray members)) {
                throw call.valueError("Options should have the form [\"wrappername\"][\"optionname\"] = $value");
            }
            for (PhpArray.Entry option : members.entries()) {
                if (option.key() instanceof PhpString name) {
                    context.setOption(wrapper, name, option.value().deref());
                }
            }
        }
    }

    private static void addParameters(Call call, StreamContext context, PhpArray parameters) {
        Value notification = parameters.get(NOTIFICATION);
        if (notification != null) {
            Callables resolver = new Callables(call.vm());
            Callback callback = resolver.resolve(notification.deref());
            if (callback == null) {
                throw call.typeError(1, "must be an array with valid callbacks as values, " + resolver.problem());
            }
            boolean isFunction =
                    callback.closure() == null && callback.function().scope() == null;
            context.setNotification((isFunction ? callback.function().name() : notification.deref()).retain());
        }
        Value options = parameters.get(OPTIONS);
        if (options instanceof PhpArray groups) {
            addOptions(call, context, groups);
        } else if (options != null) {
            throw call.typeError("Invalid stream/context parameter");
        }
    }
}
