package zvalbook.library.runtime;

import java.util.EnumMap;
import java.util.Map;
import zvalbook.heap.Edges;
import zvalbook.heap.Heap;
import zvalbook.heap.PhpString;
import zvalbook.heap.Tag;
import zvalbook.heap.Value;
import zvalbook.operators.Conversion;
import zvalbook.vm.LibraryState;
import zvalbook.vm.bind.Builtin;
import zvalbook.vm.bind.BuiltinConstant;
import zvalbook.vm.bind.Call;

/** The text of each ini directive, and the functions that read and change it. It holds the strings that it is given. */
final class Ini implements LibraryState {
    @BuiltinConstant
    static final int INI_USER = 1;

    @BuiltinConstant
    static final int INI_PERDIR = 2;

    @BuiltinConstant
    static final int INI_SYSTEM = 4;

    @BuiltinConstant
    static final int INI_ALL = 7;

    /** Directives that can be read, but whose other values the VM does not model. */
    private static final Map<String, String> FIXED = Map.ofEntries(
            Map.entry("arg_separator.input", "&"),
            Map.entry("arg_separator.output", "&"),
            Map.entry("assert.active", "1"),
            Map.entry("assert.bail", "0"),
            Map.entry("assert.exception", "1"),
            Map.entry("assert.warning", "1"),
            Map.entry("default_charset", "UTF-8"),
            Map.entry("error_log", ""),
            Map.entry("html_errors", "0"),
            Map.entry("ignore_repeated_errors", "0"),
            Map.entry("implicit_flush", "1"),
            Map.entry("log_errors", "0"),
            Map.entry("open_basedir", ""),
            Map.entry("output_buffering", "0"),
            Map.entry("short_open_tag", "1"));

    private final Map<Directive, PhpString> changed = new EnumMap<>(Directive.class);

    private Ini() {}

    static Ini of(Call call) {
        return call.state(Ini.class, Ini::new);
    }

    @Builtin("ini_get(string $option): string|false")
    static Value get(Call call, PhpString option) {
        Directive directive = Directive.named(option.toString());
        if (directive != null) {
            return of(call).text(call.heap(), directive);
        }
        String fixed = FIXED.get(option.toString());
        return fixed == null ? Tag.FALSE : call.heap().intern(fixed);
    }

    @Builtin(value = "ini_set(string $option, string|int|float|bool|null $value): string|false", aliases = "ini_alter")
    static Value set(Call call, PhpString option, Value value) {
        PhpString text = call.hold(Conversion.toString(call, value));
        Value previous = call.hold(get(call, option));
        Directive directive = Directive.named(option.toString());
        if (directive != null) {
            return of(call).change(call, directive, text) ? previous.retain() : Tag.FALSE;
        }
        if (previous instanceof PhpString fixed && !meansTheSame(fixed.toString(), text.toString())) {
            call.warn("zvalbook does not support changing " + option);
            return Tag.FALSE;
        }
        return previous;
    }

    private static boolean meansTheSame(String fixed, String text) {
        return switch (fixed) {
            case "0" -> !Directive.isOn(text);
            case "1" -> Directive.isOn(text);
            default -> fixed.equalsIgnoreCase(text);
        };
    }

    @Builtin("ini_restore(string $option): void")
    static void restore(Call call, PhpString option) {
        Directive directive = Directive.named(option.toString());
        if (directive != null) {
            of(call).change(call, directive, call.heap().intern(directive.initial));
        }
    }

    @Builtin("ini_parse_quantity(string $shorthand): int")
    static long parseQuantity(Call call, PhpString shorthand) {
        Quantity quantity = Quantity.parse(shorthand.toString());
        if (quantity.problem() != null) {
            call.vm().warning(quantity.problem());
        }
        return quantity.value();
    }

    @Builtin("get_include_path(): string|false")
    static PhpString includePath(Call call) {
        return of(call).text(call.heap(), Directive.INCLUDE_PATH);
    }

    @Builtin("set_include_path(string $include_path): string|false")
    static Value setIncludePath(Call call, PhpString path) {
        if (path.toString().indexOf(0) >= 0) {
            throw call.valueError(1, "must not contain any null bytes");
        }
        String previous = call.vm().settings().includePath();
        return of(call).change(call, Directive.INCLUDE_PATH, path) ? call.heap().newString(previous) : Tag.FALSE;
    }

    @Builtin("set_time_limit(int $seconds): bool")
    static boolean setTimeLimit(Call call, long seconds) {
        return Directive.MAX_EXECUTION_TIME.set(call, Long.toString(seconds));
    }

    private PhpString text(Heap heap, Directive directive) {
        PhpString text = changed.get(directive);
        if (text == null) {
            return heap.intern(directive.initial);
        }
        return text.length() > 1 ? text.retain() : heap.string(text.toString());
    }

    String peek(Directive directive) {
        PhpString text = changed.get(directive);
        return text == null ? directive.initial : text.toString();
    }

    /** Takes a borrowed value, and returns false if the directive refuses it. */
    boolean change(Call call, Directive directive, PhpString value) {
        boolean accepted = directive.apply(call.vm(), value.toString());
        if (accepted) {
            call.heap().release(changed.put(directive, value.retain()));
        }
        return accepted;
    }

    @Override
    public void listEdges(Edges edges) {
        changed.forEach((directive, text) ->
                edges.addIfSet(Edges.Kind.INTERNAL, PhpString.permanent("ini " + directive.key), text));
    }
}
