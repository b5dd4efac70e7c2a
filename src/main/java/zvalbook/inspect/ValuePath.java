package zvalbook.inspect;

import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import zvalbook.heap.ArrayKeys;
import zvalbook.heap.PhpArray;
import zvalbook.heap.PhpObject;
import zvalbook.heap.PhpString;
import zvalbook.heap.Value;
import zvalbook.vm.Vm;

/** Follows a path such as {@code $a['k']->p} from a global variable, by reading slots alone. */
public final class ValuePath {
    /** A PHP identifier, whether the text around it is decoded or in Latin-1. */
    public static final String NAME = "[A-Za-z_\\x{80}-\\x{10ffff}][\\w\\x{80}-\\x{10ffff}]*+";

    private static final String STEP = "\\??->(" + NAME + ")|\\[(?:(-?\\d++)|'([^']*+)'|\"([^\"]*+)\")]";
    public static final String SYNTAX = "\\$(" + NAME + ")(?:" + STEP + ")*";

    private static final Pattern PATH = Pattern.compile(SYNTAX);
    private static final Pattern STEPS = Pattern.compile(STEP);

    private ValuePath() {}

    /** The borrowed value at the end of a path in Latin-1, or null if there is none. */
    public static @Nullable Value resolve(Vm vm, String path) {
        Matcher whole = PATH.matcher(path);
        if (!whole.matches()) {
            return null;
        }
        Value value = vm.globals().get(PhpString.permanent(whole.group(1)));
        Matcher step = STEPS.matcher(path).region(whole.end(1), path.length());
        while (value != null && step.find()) {
            value = step.group(1) != null ? property(value.deref(), step.group(1)) : element(value.deref(), step);
        }
        return value;
    }

    private static @Nullable Value property(Value holder, String name) {
        if (!(holder instanceof PhpObject object)) {
            return null;
        }
        for (int slot = object.layout().slotCount() - 1; slot >= 0; slot--) {
            String mangled = object.layout().slotName(slot).toString();
            if (mangled.equals(name) || mangled.endsWith('\0' + name)) {
                return object.valueAt(slot);
            }
        }
        return object.propertyTable() == null ? null : object.propertyTable().get(PhpString.permanent(name));
    }

    private static @Nullable Value element(Value holder, Matcher step) {
        String key = step.group(2) != null ? step.group(2) : Objects.requireNonNullElse(step.group(3), step.group(4));
        return holder instanceof PhpArray array ? array.get(ArrayKeys.normalize(PhpString.permanent(key))) : null;
    }
}
