package zvalbook.library.strings.charsets;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import zvalbook.heap.Edges;
import zvalbook.heap.Heap;
import zvalbook.heap.PhpArray;
import zvalbook.heap.PhpInt;
import zvalbook.heap.PhpString;
import zvalbook.heap.Tag;
import zvalbook.heap.Value;
import zvalbook.library.support.Fields;
import zvalbook.operators.Conversion;
import zvalbook.vm.LibraryState;
import zvalbook.vm.ProcessEnvironment;
import zvalbook.vm.runtime.bind.Builtin;
import zvalbook.vm.runtime.bind.BuiltinConstant;
import zvalbook.vm.runtime.bind.Call;
import zvalbook.vm.runtime.ownership.ValueScope;

/** Locales, as on a Linux that has only C, POSIX and C.UTF-8. They all format and sort alike, so only their names are kept. */
public final class Locales implements LibraryState {
    @BuiltinConstant
    static final int LC_CTYPE = 0;

    @BuiltinConstant
    static final int LC_NUMERIC = 1;

    @BuiltinConstant
    static final int LC_TIME = 2;

    @BuiltinConstant
    static final int LC_COLLATE = 3;

    @BuiltinConstant
    static final int LC_MONETARY = 4;

    @BuiltinConstant
    static final int LC_MESSAGES = 5;

    @BuiltinConstant
    static final int LC_ALL = 6;

    /** What localeconv() gives for a number that the locale does not set. */
    @BuiltinConstant
    static final int CHAR_MAX = 127;

    /** The C library's, by their numbers. */
    private enum Category {
        LC_CTYPE,
        LC_NUMERIC,
        LC_TIME,
        LC_COLLATE,
        LC_MONETARY,
        LC_MESSAGES,
        LC_ALL,
        LC_PAPER,
        LC_NAME,
        LC_ADDRESS,
        LC_TELEPHONE,
        LC_MEASUREMENT,
        LC_IDENTIFICATION
    }

    private static final PhpString LABEL = PhpString.permanent("name of the locale");
    private static final int TOO_LONG = 255;
    private static final Pattern KNOWN = Pattern.compile("C|POSIX|C\\.(?i:utf-?8)");

    private final Map<Category, String> names = new EnumMap<>(Category.class);

    /** {@code BG(ctype_string)}. */
    private @Nullable PhpString kept;

    private Locales() {
        partsOf(Category.LC_ALL).forEach(category -> names.put(category, "C"));
        names.put(Category.LC_CTYPE, "C.UTF-8");
    }

    /** Whether the C library would read text as UTF-8 now. */
    public static boolean readsUtf8(Call call) {
        return !call.state(Locales.class, Locales::new)
                .nameOf(Category.LC_CTYPE)
                .equals("C");
    }

    @Builtin("setlocale(int $category, $locales, ...$rest): string|false")
    static Value set(Call call, long category, Value first, List<Value> rest) {
        List<Value> wishes = new ArrayList<>();
        int position = 1;
        List<Value> arguments = new ArrayList<>(rest);
        arguments.add(0, first);
        for (Value argument : arguments) {
            position++;
            boolean fits = argument instanceof PhpArray || argument instanceof PhpString || argument == Tag.NULL;
            if (!fits && call.frame().callerIsStrict()) {
                throw call.wrongType(position, "array|string|null", argument);
            }
            if (argument instanceof PhpArray several) {
                several.entries()
                        .forEach(entry ->
                                wishes.add(call.hold(entry.value().deref().retain())));
            } else {
                wishes.add(argument);
            }
        }
        if (category < 0 || category >= Category.values().length) {
            return Tag.FALSE;
        }
        Locales locales = call.state(Locales.class, Locales::new);
        for (Value wish : wishes) {
            try (ValueScope scope = call.scope()) {
                PhpString result = locales.tryName(
                        call, Category.values()[(int) category], scope.hold(Conversion.toString(call, wish)));
                if (result != null) {
                    return result;
                }
            }
        }
        return Tag.FALSE;
    }

    /** The owned name of the locale after the change, or null if there is no such locale. "0" only asks. */
    private @Nullable PhpString tryName(Call call, Category category, PhpString wish) {
        if (wish.toString().equals("0")) {
            return call.heap().newString(nameOf(category));
        }
        if (wish.length() >= TOO_LONG) {
            call.warn("Specified locale name is too long");
            return null;
        }
        Map<Category, String> chosen = new EnumMap<>(Category.class);
        for (Category part : partsOf(category)) {
            String name = wish.isEmpty() ? fromEnvironment(call, part) : partOfName(wish.toString(), category, part);
            if (!KNOWN.matcher(name).matches()) {
                return null;
            }
            chosen.put(part, name.equals("POSIX") ? "C" : name);
        }
        names.putAll(chosen);
        String name = nameOf(category);
        boolean isKept = chosen.containsKey(Category.LC_CTYPE);
        PhpString result = isKept && name.equals("C")
                ? PhpString.ofByte('C')
                : name.equals(wish.toString()) ? wish.retain() : call.heap().newString(name);
        if (isKept) {
            call.heap().release(kept);
            kept = result.retain();
        }
        return result;
    }

    private static List<Category> partsOf(Category category) {
        return category != Category.LC_ALL
                ? List.of(category)
                : Arrays.stream(Category.values())
                        .filter(part -> part != category)
                        .toList();
    }

    /** A name for all categories may be a list such as {@code LC_CTYPE=C.UTF-8;LC_NUMERIC=C;...}. */
    private static String partOfName(String name, Category category, Category part) {
        if (category != Category.LC_ALL || !name.contains(";")) {
            return name;
        }
        return Arrays.stream(name.split(";", -1))
                .filter(setting -> setting.startsWith(part + "="))
                .map(setting -> setting.substring(setting.indexOf('=') + 1))
                .findFirst()
                .orElse("");
    }

    private static String fromEnvironment(Call call, Category part) {
        return Stream.of("LC_ALL", part.name(), "LANG")
                .map(ProcessEnvironment.of(call.vm())::get)
                .filter(Objects::nonNull)
                .filter(name -> !name.isEmpty())
                .findFirst()
                .orElse("C");
    }

    private String nameOf(Category category) {
        List<Category> parts = partsOf(category);
        return category != Category.LC_ALL
                        || parts.stream().map(names::get).distinct().count() == 1
                ? names.get(parts.get(0))
                : parts.stream().map(part -> part + "=" + names.get(part)).collect(Collectors.joining(";"));
    }

    @Builtin("localeconv(): array")
    static PhpArray conventions(Call call) {
        Heap heap = call.heap();
        PhpArray all = call.hold(heap.newArray(0));
        Fields.put(heap, all, "decimal_point", heap.newString("."));
        for (String name : List.of(
                "thousands_sep",
                "int_curr_symbol",
                "currency_symbol",
                "mon_decimal_point",
                "mon_thousands_sep",
                "positive_sign",
                "negative_sign")) {
            Fields.put(heap, all, name, heap.newString(""));
        }
        for (String name : List.of(
                "int_frac_digits",
                "frac_digits",
                "p_cs_precedes",
                "p_sep_by_space",
                "n_cs_precedes",
                "n_sep_by_space",
                "p_sign_posn",
                "n_sign_posn")) {
            Fields.put(heap, all, name, PhpInt.of(CHAR_MAX));
        }
        Fields.put(heap, all, "grouping", heap.newArray(0));
        Fields.put(heap, all, "mon_grouping", heap.newArray(0));
        return all.retain();
    }

    @Builtin("strcoll(string $string1, string $string2): int")
    static long collate(PhpString left, PhpString right) {
        return (PhpString.beforeNul(left.toString()) + "\0").compareTo(PhpString.beforeNul(right.toString()) + "\0");
    }

    @Override
    public String purpose() {
        return "locale";
    }

    @Override
    public void listEdges(Edges edges) {
        edges.addIfSet(Edges.Kind.INTERNAL, LABEL, kept);
    }
}
