package zvalbook.library.runtime;

import java.util.List;
import org.jspecify.annotations.Nullable;
import zvalbook.heap.Heap;
import zvalbook.heap.PhpArray;
import zvalbook.heap.PhpInt;
import zvalbook.heap.PhpString;
import zvalbook.heap.Tag;
import zvalbook.heap.Value;
import zvalbook.profile.Behaviour;
import zvalbook.profile.Profile;
import zvalbook.vm.Vm;
import zvalbook.vm.load.Constants;
import zvalbook.vm.runtime.bind.Builtin;
import zvalbook.vm.runtime.bind.BuiltinConstant;
import zvalbook.vm.runtime.bind.Call;

/** What a script can learn about the PHP that runs it: always a 64-bit command-line build for Linux. */
public final class Platform {
    @BuiltinConstant
    static final long PHP_INT_MAX = Long.MAX_VALUE;

    @BuiltinConstant
    static final long PHP_INT_MIN = Long.MIN_VALUE;

    @BuiltinConstant
    static final int PHP_INT_SIZE = Long.BYTES;

    @BuiltinConstant
    static final int PHP_FLOAT_DIG = 15;

    @BuiltinConstant
    static final double PHP_FLOAT_EPSILON = 0x1p-52;

    @BuiltinConstant
    static final double PHP_FLOAT_MAX = Double.MAX_VALUE;

    @BuiltinConstant
    static final double PHP_FLOAT_MIN = Double.MIN_NORMAL;

    @BuiltinConstant
    static final double INF = Double.POSITIVE_INFINITY;

    @BuiltinConstant
    static final double NAN = Double.NaN;

    @BuiltinConstant
    static final String PHP_EOL = "\n";

    @BuiltinConstant
    static final String PHP_OS = "Linux";

    @BuiltinConstant
    static final String PHP_OS_FAMILY = "Linux";

    @BuiltinConstant
    static final String PHP_SAPI = "cli";

    /** Empty, as in a PHP that cannot find its own program: there is none that a script could start. */
    @BuiltinConstant
    static final String PHP_BINARY = "";

    @BuiltinConstant
    static final String PHP_SHLIB_SUFFIX = "so";

    @BuiltinConstant
    static final int PHP_FD_SETSIZE = 1024;

    @BuiltinConstant
    static final String PHP_EXTRA_VERSION = "";

    @BuiltinConstant
    static final String DIRECTORY_SEPARATOR = "/";

    @BuiltinConstant
    static final String PATH_SEPARATOR = ":";

    @BuiltinConstant
    static final int PHP_MAXPATHLEN = 4096;

    @BuiltinConstant
    static final boolean PHP_ZTS = false;

    @BuiltinConstant
    static final boolean PHP_DEBUG = false;

    @BuiltinConstant
    static final boolean ZEND_THREAD_SAFE = false;

    @BuiltinConstant
    static final boolean ZEND_DEBUG_BUILD = false;

    /** Those of which the library has at least the common functions, in the order in which PHP loads them. */
    public static final List<String> EXTENSIONS = List.of(
            "Core",
            "date",
            "pcre",
            "bcmath",
            "ctype",
            "filter",
            "json",
            "mbstring",
            "SPL",
            "hash",
            "standard",
            "random",
            "Reflection",
            "tokenizer",
            "iconv");

    /** The Zend Engine's major version trails PHP's by this. */
    private static final int ENGINE_VERSION_LAG = 4;

    private Platform() {}

    /** Defines the constants that depend on the VM's profile. */
    public static void install(Vm vm) {
        Profile profile = vm.heap().profile();
        Constants constants = vm.constants();
        int major = profile.major();
        int minor = profile.minor();
        constants.defineBuiltin("E_ALL", PhpInt.of(profile.allErrorLevels()));
        constants.defineBuiltin("PHP_VERSION", vm.heap().intern(profile.release()));
        constants.defineBuiltin("PHP_MAJOR_VERSION", PhpInt.of(major));
        constants.defineBuiltin("PHP_MINOR_VERSION", PhpInt.of(minor));
        constants.defineBuiltin("PHP_RELEASE_VERSION", PhpInt.of(profile.patch()));
        constants.defineBuiltin("PHP_VERSION_ID", PhpInt.of(major * 10_000L + minor * 100L + profile.patch()));
    }

    @Builtin("phpversion(?string $extension = null): string|false")
    static Value phpVersion(Heap heap, @Nullable PhpString extension) {
        return extension == null || isLoaded(extension)
                ? heap.newString(heap.profile().release())
                : Tag.FALSE;
    }

    @Builtin("zend_version(): string")
    static String engineVersion(Heap heap) {
        Profile profile = heap.profile();
        return (profile.major() - ENGINE_VERSION_LAG) + "." + profile.minor() + "."
                + (profile.has(Behaviour.ENGINE_VERSION_HAS_NO_PATCH) ? 0 : profile.patch());
    }

    @Builtin("php_sapi_name(): string|false")
    static String sapiName() {
        return PHP_SAPI;
    }

    @Builtin("extension_loaded(string $extension): bool")
    static boolean isLoaded(PhpString extension) {
        return EXTENSIONS.stream().anyMatch(extension.toString()::equalsIgnoreCase);
    }

    @Builtin(value = "get_included_files(): array", aliases = "get_required_files")
    static PhpArray includedFiles(Call call) {
        PhpArray files = call.heap().newArray(0);
        for (PhpString path : call.vm().scripts().includedFiles()) {
            files.push(path.isCounted() ? path.retain() : call.heap().newString(path.toString()));
        }
        return files;
    }
}
