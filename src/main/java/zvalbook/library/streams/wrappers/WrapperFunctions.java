package zvalbook.library.streams.wrappers;

import zvalbook.heap.PhpArray;
import zvalbook.heap.PhpResource;
import zvalbook.heap.PhpString;
import zvalbook.heap.Value;
import zvalbook.library.streams.core.Stream;
import zvalbook.library.streams.core.Streams;
import zvalbook.operators.Conversion;
import zvalbook.vm.runtime.bind.Builtin;
import zvalbook.vm.runtime.bind.BuiltinConstant;
import zvalbook.vm.runtime.bind.Call;
import zvalbook.vm.runtime.classes.PhpClass;

/** The functions that change the table of schemes, and the constants that a user's wrapper meets. */
public final class WrapperFunctions {
    @BuiltinConstant
    static final int STREAM_USE_PATH = 1;

    @BuiltinConstant
    static final int STREAM_IGNORE_URL = 2;

    @BuiltinConstant
    static final int STREAM_REPORT_ERRORS = 8;

    @BuiltinConstant
    static final int STREAM_MUST_SEEK = 16;

    @BuiltinConstant
    public static final int STREAM_URL_STAT_LINK = 1;

    @BuiltinConstant
    public static final int STREAM_URL_STAT_QUIET = 2;

    @BuiltinConstant
    static final int STREAM_MKDIR_RECURSIVE = 1;

    @BuiltinConstant
    static final int STREAM_IS_URL = 1;

    @BuiltinConstant
    static final int STREAM_OPTION_BLOCKING = 1;

    @BuiltinConstant
    static final int STREAM_OPTION_READ_TIMEOUT = 4;

    @BuiltinConstant
    static final int STREAM_OPTION_READ_BUFFER = 2;

    @BuiltinConstant
    static final int STREAM_OPTION_WRITE_BUFFER = 3;

    @BuiltinConstant
    public static final int STREAM_BUFFER_NONE = 0;

    @BuiltinConstant
    static final int STREAM_BUFFER_LINE = 1;

    @BuiltinConstant
    public static final int STREAM_BUFFER_FULL = 2;

    @BuiltinConstant
    static final int STREAM_CAST_AS_STREAM = 0;

    @BuiltinConstant
    static final int STREAM_CAST_FOR_SELECT = 3;

    @BuiltinConstant
    static final int STREAM_META_TOUCH = 1;

    @BuiltinConstant
    static final int STREAM_META_OWNER_NAME = 2;

    @BuiltinConstant
    static final int STREAM_META_OWNER = 3;

    @BuiltinConstant
    static final int STREAM_META_GROUP_NAME = 4;

    @BuiltinConstant
    static final int STREAM_META_GROUP = 5;

    @BuiltinConstant
    static final int STREAM_META_ACCESS = 6;

    private WrapperFunctions() {}

    @Builtin(
            value = "stream_wrapper_register(string $protocol, string $class, int $flags = 0): bool",
            aliases = "stream_register_wrapper")
    static boolean register(Call call, PhpString protocol, PhpString className, long flags) {
        PhpClass type = call.vm().classes().load(className.toString());
        if (type == null) {
            throw call.typeError(
                    2, "must be a valid class name, " + PhpString.beforeNul(className.toString()) + " given");
        }
        String scheme = protocol.toString();
        Wrappers wrappers = Wrappers.of(call.vm());
        UserWrapper wrapper = new UserWrapper(Streams.of(call.vm()), scheme, type, (flags & STREAM_IS_URL) != 0);
        if (!wrappers.has(scheme) && scheme.chars().allMatch(Wrappers::isSchemeLetter)) {
            wrappers.add(protocol, wrapper);
            call.vm().witness().leftTape("registered a stream wrapper");
            return true;
        }
        call.hold(wrapper);
        call.warn(
                wrappers.has(scheme)
                        ? "Protocol " + scheme + ":// is already defined."
                        : "Invalid protocol scheme specified. Unable to register wrapper class " + type.displayName()
                                + " to " + scheme + "://");
        return false;
    }

    @Builtin("stream_wrapper_unregister(string $protocol): bool")
    static boolean unregister(Call call, PhpString protocol) {
        Wrappers wrappers = Wrappers.of(call.vm());
        if (!wrappers.has(protocol.toString())) {
            call.warn("Unable to unregister protocol " + protocol + "://");
            return false;
        }
        wrappers.remove(protocol);
        call.vm().witness().leftTape("unregistered a stream wrapper");
        return true;
    }

    @Builtin("stream_wrapper_restore(string $protocol): bool")
    static boolean restore(Call call, PhpString protocol) {
        Wrappers wrappers = Wrappers.of(call.vm());
        Wrapper original = wrappers.original(protocol.toString());
        if (original == null) {
            call.warn(protocol + ":// never existed, nothing to restore");
        } else if (wrappers.isOriginal(protocol.toString())) {
            Streams.of(call.vm()).notice(protocol + ":// was never changed, nothing to restore");
        } else {
            wrappers.remove(protocol);
            wrappers.add(protocol, original);
        }
        return original != null;
    }

    @Builtin("stream_get_wrappers(): array")
    static PhpArray list(Call call) {
        return Wrappers.of(call.vm()).list();
    }

    @Builtin("stream_is_local($stream): bool")
    static boolean isLocal(Call call, Value argument) {
        String name = argument instanceof PhpResource
                ? Stream.of(call, 1, argument).uri()
                : call.hold(Conversion.toString(call, argument)).toString();
        Wrappers.Located located = Wrappers.of(call.vm()).locate(name == null ? "" : name, false);
        return located != null && !located.wrapper().isUrl();
    }
}
