package zvalbook.library.runtime;

import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import zvalbook.heap.Indirect;
import zvalbook.heap.PhpArray;
import zvalbook.heap.PhpString;
import zvalbook.heap.Place;
import zvalbook.heap.Ref;
import zvalbook.heap.Value;
import zvalbook.vm.runtime.bind.Builtin;
import zvalbook.vm.runtime.bind.BuiltinConstant;
import zvalbook.vm.runtime.bind.Call;
import zvalbook.vm.runtime.types.Assignment;

/** One run of extract(), which makes the elements of an array variables of the calling code. */
final class Extraction {
    @BuiltinConstant
    static final int EXTR_OVERWRITE = 0;

    @BuiltinConstant
    static final int EXTR_SKIP = 1;

    @BuiltinConstant
    static final int EXTR_PREFIX_SAME = 2;

    @BuiltinConstant
    static final int EXTR_PREFIX_ALL = 3;

    @BuiltinConstant
    static final int EXTR_PREFIX_INVALID = 4;

    @BuiltinConstant
    static final int EXTR_PREFIX_IF_EXISTS = 5;

    @BuiltinConstant
    static final int EXTR_IF_EXISTS = 6;

    @BuiltinConstant
    static final int EXTR_REFS = 256;

    private static final Pattern VARIABLE_NAME = Pattern.compile("[a-zA-Z_\\x80-\\xff][\\w\\x80-\\xff]*");
    private static final String THIS = "this";

    private final Call call;
    private final PhpArray variables;
    private final int mode;
    private final PhpString prefix;

    private Extraction(Call call, int mode, PhpString prefix) {
        this.call = call;
        this.variables = Scopes.variablesOfCaller(call);
        this.mode = mode;
        this.prefix = prefix;
    }

    @Builtin("extract(#[PreferRef] array &$array, int $flags = EXTR_OVERWRITE, string $prefix = \"\"): int")
    static long extract(Call call, Value argument, long flags, PhpString prefix) {
        long mode = flags & ~EXTR_REFS;
        if (mode < EXTR_OVERWRITE || mode > EXTR_IF_EXISTS) {
            throw call.valueError(2, "must be a valid extract type");
        }
        if (mode >= EXTR_PREFIX_SAME && mode <= EXTR_PREFIX_IF_EXISTS && call.argumentCount() < 3) {
            throw call.valueError(3, "is required when using this extract type");
        }
        if (!prefix.isEmpty() && !isValid(prefix.toString())) {
            throw call.valueError(3, "must be a valid identifier");
        }
        boolean byReference = (flags & EXTR_REFS) != 0;
        Place passed = call.frame().argument(0) instanceof Ref ref ? ref : new Indirect(call.frame(), 0);
        PhpArray array = byReference ? call.heap().separateIn(passed) : (PhpArray) passed.get();
        // One of the variables being overwritten may be the array's only holder.
        long count = new Extraction(call, (int) mode, prefix).run(call.hold(array.retain()), byReference);
        if (!byReference) {
            // extract() releases its count on the array with zval_ptr_dtor(), which makes a possible root.
            call.heap().collector().suspect(array);
        }
        return count;
    }

    private long run(PhpArray array, boolean byReference) {
        long count = 0;
        for (int at = array.firstFrom(0); at != PhpArray.NONE; at = array.firstFrom(at + 1)) {
            PhpString name = nameFor(array.keyAt(at));
            if (name == null) {
                continue;
            }
            int position = variables.findOrAdd(name);
            call.heap().releaseTemporary(name);
            if (byReference) {
                Assignment.bind(
                        call.heap(), variables.placeAt(position), call.heap().makeRef(array.placeAt(at)), null);
            } else {
                Assignment.store(
                        call.vm(),
                        variables.placeAt(position),
                        array.valueAt(at).deref().retain(),
                        false);
            }
            call.vm().pending().check();
            count++;
        }
        return count;
    }

    /** The owned name of the variable that an element goes to, or null if it is left out. */
    private @Nullable PhpString nameFor(Value key) {
        if (!(key instanceof PhpString name)) {
            return mode == EXTR_PREFIX_ALL || mode == EXTR_PREFIX_INVALID ? prefixed(key) : null;
        }
        String text = name.toString();
        boolean exists = variables.get(name) != null;
        boolean usable = isValid(text) && !text.equals(THIS);
        // The name is a compiled variable of the caller, but is undefined.
        boolean awaited = !exists && variables.find(name) != PhpArray.NONE;
        return switch (mode) {
            case EXTR_OVERWRITE -> overwritten(name);
            case EXTR_IF_EXISTS -> exists ? overwritten(name) : null;
            case EXTR_SKIP -> usable && !exists ? name.retain() : null;
            case EXTR_PREFIX_ALL -> name.isEmpty() ? null : prefixed(name);
            case EXTR_PREFIX_INVALID -> usable ? name.retain() : prefixed(name);
            case EXTR_PREFIX_IF_EXISTS -> exists ? prefixed(name) : awaited ? name.retain() : null;
            default ->
                (exists && !name.isEmpty()) || text.equals(THIS) ? prefixed(name) : usable ? name.retain() : null;
        };
    }

    private @Nullable PhpString overwritten(PhpString name) {
        String text = name.toString();
        if (text.equals(THIS)) {
            throw call.error("Cannot re-assign $this");
        }
        return isValid(text) ? name.retain() : null;
    }

    private @Nullable PhpString prefixed(Value key) {
        String name = prefix + "_" + key;
        return isValid(name) ? call.heap().newString(name) : null;
    }

    private static boolean isValid(String name) {
        return VARIABLE_NAME.matcher(name).matches();
    }
}
