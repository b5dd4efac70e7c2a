package zvalbook.library.runtime;

import java.util.LinkedHashMap;
import java.util.Map;
import zvalbook.heap.Edges;
import zvalbook.heap.Heap;
import zvalbook.heap.PhpString;
import zvalbook.heap.Tag;
import zvalbook.heap.Value;
import zvalbook.library.strings.Texts;
import zvalbook.library.strings.multibyte.MultibyteSettings;
import zvalbook.library.strings.multibyte.SettingsReport;
import zvalbook.operators.Conversion;
import zvalbook.vm.LibraryState;
import zvalbook.vm.Vm;
import zvalbook.vm.runtime.bind.Builtin;
import zvalbook.vm.runtime.bind.BuiltinConstant;
import zvalbook.vm.runtime.bind.Call;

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

    private final Map<String, PhpString> changed = new LinkedHashMap<>();

    private Ini() {}

    static Ini of(Call call) {
        return of(call.vm());
    }

    static Ini of(Vm vm) {
        return vm.state(Ini.class, Ini::new);
    }

    @Builtin("ini_get(string $option): string|false")
    static Value get(Call call, PhpString option) {
        Directive directive = Directive.named(option.toString());
        if (directive != null) {
            return of(call).text(call.heap(), directive);
        }
        OtherDirectives.Entry other = OtherDirectives.named(call.vm(), option.toString());
        return other == null ? Tag.FALSE : of(call).text(call.heap(), other.name(), other.initial());
    }

    @Builtin("mb_get_info(string $type = \"all\"): array|string|int|false|null")
    static Value multibyteInfo(Call call, PhpString type) {
        return SettingsReport.describe(call, type, () -> of(call).text(call.heap(), Directive.MBSTRING_MIME_TYPES));
    }

    @Builtin(value = "ini_set(string $option, string|int|float|bool|null $value): string|false", aliases = "ini_alter")
    static Value set(Call call, PhpString option, Value value) {
        PhpString text = call.hold(Conversion.toString(call, value));
        Value previous = call.hold(get(call, option));
        Directive directive = Directive.named(option.toString());
        if (directive != null) {
            return of(call).change(call, directive, text) ? previous.retain() : Tag.FALSE;
        }
        OtherDirectives.Entry other = OtherDirectives.named(call.vm(), option.toString());
        if (other == null || !other.changeable()) {
            return Tag.FALSE;
        }
        if (!other.isModelledWith(text.toString())) {
            call.warn("zvalbook does not support changing " + option);
            return Tag.FALSE;
        }
        call.vm().records().directiveChanged(other.name());
        of(call).remember(call.heap(), other.name(), text);
        return previous.retain();
    }

    @Builtin("ini_restore(string $option): void")
    static void restore(Call call, PhpString option) {
        Directive directive = Directive.named(option.toString());
        if (directive != null) {
            of(call).apply(call, directive, call.heap().intern(directive.initial));
            if (directive == Directive.MBSTRING_SUBSTITUTE_CHARACTER) {
                MultibyteSettings.of(call.vm()).restoreSubstitution();
            }
        } else {
            call.heap().release(of(call).changed.remove(option.toString()));
        }
        call.vm().records().directiveRestored(option.toString());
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
        Texts.withoutNul(call, 1, path);
        String previous = call.vm().settings().includePath();
        return of(call).change(call, Directive.INCLUDE_PATH, path) ? call.heap().newString(previous) : Tag.FALSE;
    }

    @Builtin("set_time_limit(int $seconds): bool")
    static boolean setTimeLimit(Call call, long seconds) {
        return Directive.MAX_EXECUTION_TIME.set(call, Long.toString(seconds));
    }

    private PhpString text(Heap heap, Directive directive) {
        return text(heap, directive.key, directive.initial);
    }

    private PhpString text(Heap heap, String name, String initial) {
        PhpString text = changed.get(name);
        if (text == null) {
            return heap.intern(initial);
        }
        return text.length() > 1 ? text.retain() : heap.string(text.toString());
    }

    String peek(Directive directive) {
        PhpString text = changed.get(directive.key);
        return text == null ? directive.initial : text.toString();
    }

    Map<String, String> changes() {
        Map<String, String> texts = new LinkedHashMap<>();
        changed.forEach((name, text) -> texts.put(name, text.toString()));
        return texts;
    }

    /** Takes a borrowed value, and returns false if the directive refuses it. */
    boolean change(Call call, Directive directive, PhpString value) {
        call.vm().records().directiveChanged(directive.key);
        return apply(call, directive, value);
    }

    private boolean apply(Call call, Directive directive, PhpString value) {
        boolean accepted = directive.apply(call.vm(), value.toString());
        if (accepted) {
            remember(call.heap(), directive.key, value);
        }
        return accepted;
    }

    private void remember(Heap heap, String name, PhpString value) {
        heap.release(changed.put(name, value.retain()));
    }

    @Override
    public String purpose() {
        return "ini settings";
    }

    @Override
    public void listEdges(Edges edges) {
        changed.forEach((name, text) -> edges.addIfSet(Edges.Kind.INTERNAL, PhpString.permanent("ini " + name), text));
    }
}
