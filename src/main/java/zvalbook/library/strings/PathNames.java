package zvalbook.library.strings;

import zvalbook.heap.Heap;
import zvalbook.heap.PhpArray;
import zvalbook.heap.PhpString;
import zvalbook.heap.Value;
import zvalbook.heap.alloc.Scratch;
import zvalbook.vm.runtime.bind.Builtin;
import zvalbook.vm.runtime.bind.BuiltinConstant;
import zvalbook.vm.runtime.bind.Call;

/** Taking paths apart, without looking at any file. */
public final class PathNames {
    @BuiltinConstant
    static final int PATHINFO_DIRNAME = 1;

    @BuiltinConstant
    static final int PATHINFO_BASENAME = 2;

    @BuiltinConstant
    static final int PATHINFO_EXTENSION = 4;

    @BuiltinConstant
    static final int PATHINFO_FILENAME = 8;

    @BuiltinConstant
    static final int PATHINFO_ALL = 15;

    private PathNames() {}

    @Builtin("basename(string $path, string $suffix = \"\"): string")
    public static PhpString basename(Heap heap, PhpString path, PhpString suffix) {
        String name = lastComponent(path.toString());
        if (name.length() > suffix.length() && name.endsWith(suffix.toString())) {
            return heap.newString(name.substring(0, name.length() - suffix.length()));
        }
        return name.isEmpty() ? PhpString.EMPTY : heap.newString(name);
    }

    @Builtin("dirname(string $path, int $levels = 1): string")
    public static PhpString dirname(Call call, PhpString path, long levels) {
        if (levels < 1) {
            throw call.valueError(2, "must be greater than or equal to 1");
        }
        try (TextBuffer directory = TextBuffer.inBlock(call, PhpString.bytesFor(path.length()))) {
            return directory.append(ancestor(path.toString(), levels)).toBlock();
        }
    }

    @Builtin("pathinfo(string $path, int $flags = PATHINFO_ALL): array|string")
    static Value pathinfo(Call call, PhpString path, long flags) {
        Heap heap = call.heap();
        String name = lastComponent(path.toString());
        int dot = name.lastIndexOf('.');
        PhpArray parts = heap.newArray(0);
        if ((flags & PATHINFO_DIRNAME) != 0) {
            Scratch copy = heap.scratch(path.length() + 1L);
            String directory = PhpString.beforeNul(ancestor(path.toString(), 1));
            if (!directory.isEmpty()) {
                add(heap, parts, "dirname", heap.newString(directory));
            }
            copy.close();
        }
        boolean needsName = (flags & (PATHINFO_BASENAME | PATHINFO_EXTENSION | PATHINFO_FILENAME)) != 0;
        PhpString basename = needsName && !name.isEmpty() ? call.hold(heap.newString(name)) : PhpString.EMPTY;
        if ((flags & PATHINFO_BASENAME) != 0) {
            add(heap, parts, "basename", basename.retain());
        }
        if ((flags & PATHINFO_EXTENSION) != 0 && dot >= 0) {
            add(heap, parts, "extension", heap.newString(name.substring(dot + 1)));
        }
        if ((flags & PATHINFO_FILENAME) != 0) {
            add(heap, parts, "filename", heap.newString(dot < 0 ? name : name.substring(0, dot)));
        }
        if (flags == PATHINFO_ALL) {
            return parts;
        }
        Value first = parts.isEmpty() ? PhpString.EMPTY : parts.valueAt(0).retain();
        heap.releaseTemporary(parts);
        return first;
    }

    private static void add(Heap heap, PhpArray parts, String name, PhpString owned) {
        PhpString key = heap.newString(name);
        parts.put(key, owned);
        heap.releaseTemporary(key);
    }

    private static String lastComponent(String path) {
        int end = beforeSlashes(path, path.length());
        return path.substring(path.lastIndexOf('/', end - 1) + 1, end);
    }

    private static String ancestor(String path, long levels) {
        int length = path.length();
        for (long level = 0; level < levels && length > 0; level++) {
            int end = beforeSlashes(path, length);
            if (end == 0) {
                return "/";
            }
            int slash = path.lastIndexOf('/', end - 1);
            if (slash < 0) {
                return ".";
            }
            length = Math.max(beforeSlashes(path, slash + 1), 1);
        }
        return path.substring(0, length);
    }

    private static int beforeSlashes(String path, int from) {
        int end = from;
        while (end > 0 && path.charAt(end - 1) == '/') {
            end--;
        }
        return end;
    }
}
