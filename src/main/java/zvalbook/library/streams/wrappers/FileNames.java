package zvalbook.library.streams.wrappers;

import java.util.List;
import zvalbook.heap.Heap;
import zvalbook.heap.PhpArray;
import zvalbook.heap.PhpString;
import zvalbook.vm.ProcessFiles;
import zvalbook.vm.runtime.bind.Call;

/** The arguments that name files. */
public final class FileNames {
    private FileNames() {}

    /** A path argument in Latin-1. */
    public static String checked(Call call, int position, PhpString argument) {
        String name = argument.toString();
        if (name.indexOf('\0') >= 0) {
            throw call.valueError(position, "must not contain any null bytes");
        }
        return name;
    }

    /** Warns if a pattern or a name is longer than any path. */
    static boolean fits(Call call, String kind, String text) {
        if (text.length() >= ProcessFiles.MAX_PATH_BYTES) {
            call.warn(kind + " exceeds the maximum allowed length of " + ProcessFiles.MAX_PATH_BYTES + " characters");
        }
        return text.length() < ProcessFiles.MAX_PATH_BYTES;
    }

    /** An owned list of new strings. */
    public static PhpArray listOf(Heap heap, List<String> names) {
        PhpArray list = heap.newArray(0);
        for (String name : names) {
            list.push(heap.newString(name));
        }
        return list;
    }
}
