package zvalbook.library.regex;

import org.jspecify.annotations.Nullable;
import zvalbook.heap.PhpArray;
import zvalbook.heap.PhpString;
import zvalbook.heap.alloc.Scratch;
import zvalbook.vm.runtime.bind.Call;

/** The result of preg_match_all() in PREG_PATTERN_ORDER while it grows: a list for each group, and one of the marks. */
final class Columns implements AutoCloseable {
    private static final int POINTER_BYTES = 8;

    private final Call call;
    private final Scratch pointers;
    private final PhpArray[] lists;
    private @Nullable PhpArray marks;

    Columns(Call call, int groups) {
        this.call = call;
        pointers = call.heap().scratch((long) POINTER_BYTES * groups);
        lists = new PhpArray[groups];
        for (int group = 0; group < groups; group++) {
            lists[group] = call.hold(call.heap().newArray(0));
        }
    }

    void add(Matches match, long flags) {
        for (int group = 0; group < lists.length; group++) {
            lists[group].append(match.group(group, flags));
        }
        PhpString mark = match.mark();
        if (mark != null) {
            marks = marks != null ? marks : call.hold(call.heap().newArray(0));
            marks.put(lists[0].count() - 1L, mark);
        }
    }

    void moveTo(PhpArray result, CompiledPattern pattern) {
        for (int group = 0; group < lists.length; group++) {
            Matches.add(result, pattern.nameOf(group), lists[group].retain());
        }
        pointers.close();
        Matches.addMark(call.heap(), result, marks == null ? null : marks.retain());
    }

    @Override
    public void close() {
        pointers.close();
    }
}
