package zvalbook.library.regex;

import org.jspecify.annotations.Nullable;
import zvalbook.heap.PhpInt;
import zvalbook.heap.PhpString;
import zvalbook.heap.Ref;
import zvalbook.heap.Value;
import zvalbook.vm.runtime.bind.Call;

/** The preg functions, for a class that applies one pattern to many strings. All arguments are borrowed. */
public final class PatternUses {
    private PatternUses() {}

    /** Compiles the pattern into the cache, or throws what the preg functions would warn of. */
    public static void compile(Call call, PhpString pattern, String exceptionClass) {
        PregState.of(call).compile(call, pattern, problem -> {
            throw call.error(exceptionClass, call.functionName() + "(): " + problem);
        });
    }

    /** The number of matches, which go to the target if there is one. */
    public static long match(
            Call call, PhpString pattern, PhpString subject, @Nullable Ref target, long flags, boolean all) {
        Value count = all
                ? Matching.pregMatchAll(call, pattern, subject, target, flags, 0)
                : Matching.pregMatch(call, pattern, subject, target, flags, 0);
        return count instanceof PhpInt number ? number.value() : 0;
    }

    /** Owned. */
    public static Value split(Call call, PhpString pattern, PhpString subject, long flags) {
        return Matching.pregSplit(call, pattern, subject, -1, flags);
    }

    /** Owned. */
    public static Value replace(Call call, PhpString pattern, PhpString template, PhpString subject, Ref count) {
        return Substitution.pregReplace(call, pattern, template, subject, -1, count);
    }
}
