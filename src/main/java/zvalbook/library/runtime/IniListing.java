package zvalbook.library.runtime;

import java.util.Map;
import org.jspecify.annotations.Nullable;
import zvalbook.heap.PhpArray;
import zvalbook.heap.PhpInt;
import zvalbook.heap.PhpString;
import zvalbook.heap.Tag;
import zvalbook.heap.Value;
import zvalbook.library.support.Fields;
import zvalbook.vm.runtime.bind.Builtin;
import zvalbook.vm.runtime.bind.Call;

/** All directives at once, and those that were set before the script began. */
public final class IniListing {
    /** What php-cli sets for itself, and the three settings under which all figures are recorded. There is no php.ini. */
    public static final Map<String, String> CONFIGURED = Map.of(
            "display_errors", "1",
            "error_reporting", "-1",
            "html_errors", "0",
            "implicit_flush", "1",
            "log_errors", "0",
            "max_execution_time", "0",
            "max_input_time", "-1",
            "output_buffering", "0");

    private IniListing() {}

    @Builtin("get_cfg_var(string $option): array|string|false")
    static Value configured(Call call, PhpString option) {
        String value = CONFIGURED.get(option.toString());
        return value == null ? Tag.FALSE : call.heap().string(value);
    }

    @Builtin("php_ini_loaded_file(): string|false")
    static boolean loadedFile() {
        return false;
    }

    @Builtin("ini_get_all(?string $extension = null, bool $details = true): array|false")
    static Value all(Call call, @Nullable PhpString extension, boolean details) {
        String wanted = extension == null ? "core" : extension.toString();
        if (extension != null && !(Platform.isLoaded(extension) && wanted.matches("[^A-Z]*"))) {
            call.warn("Extension \"" + extension + "\" cannot be found");
            return Tag.FALSE;
        }
        PhpArray all = call.hold(call.heap().newArray(0));
        for (OtherDirectives.Entry entry : OtherDirectives.all(call.vm())) {
            // Core is module 0, which PHP also takes to mean all of them.
            if (wanted.equals("core") || wanted.equalsIgnoreCase(entry.extension())) {
                PhpString name = call.heap().intern(entry.name());
                Value local = call.hold(Ini.get(call, name));
                Value shown = entry.isNull() && local instanceof PhpString text && text.isEmpty() ? Tag.NULL : local;
                all.put(name, details ? describe(call, entry, shown) : shown.retain());
            }
        }
        return all.retain();
    }

    private static PhpArray describe(Call call, OtherDirectives.Entry entry, Value local) {
        PhpArray described = call.hold(call.heap().newArray(0));
        Fields.put(
                call.heap(),
                described,
                "global_value",
                entry.isNull() ? Tag.NULL : call.heap().intern(entry.initial()));
        Fields.put(call.heap(), described, "local_value", local.retain());
        Fields.put(call.heap(), described, "access", PhpInt.of(entry.access()));
        return described.retain();
    }
}
