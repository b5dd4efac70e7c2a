package zvalbook.library.streams.wrappers;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import zvalbook.heap.PhpArray;
import zvalbook.heap.PhpString;
import zvalbook.heap.Tag;
import zvalbook.heap.Value;
import zvalbook.vm.Vm;
import zvalbook.vm.runtime.bind.Builtin;
import zvalbook.vm.runtime.bind.BuiltinConstant;
import zvalbook.vm.runtime.bind.Call;

/** glob(), which matches a {@link Wildcard} against the names in each directory along a path. */
final class Glob {
    @BuiltinConstant
    static final int GLOB_ERR = 4;

    @BuiltinConstant
    static final int GLOB_MARK = 8;

    @BuiltinConstant
    static final int GLOB_NOCHECK = 16;

    @BuiltinConstant
    static final int GLOB_NOSORT = 32;

    @BuiltinConstant
    static final int GLOB_BRACE = 128;

    @BuiltinConstant
    static final int GLOB_NOESCAPE = 4096;

    @BuiltinConstant
    static final int GLOB_ONLYDIR = 1 << 30;

    @BuiltinConstant
    static final int GLOB_AVAILABLE_FLAGS =
            GLOB_ERR | GLOB_MARK | GLOB_NOCHECK | GLOB_NOSORT | GLOB_BRACE | GLOB_NOESCAPE | GLOB_ONLYDIR;

    private final Vm vm;
    private final long flags;
    private final List<String> found = new ArrayList<>();

    private Glob(Vm vm, long flags) {
        this.vm = vm;
        this.flags = flags;
    }

    @Builtin("glob(string $pattern, int $flags = 0): array|false")
    static Value glob(Call call, PhpString pattern, long flags) {
        String text = FileNames.checked(call, 1, pattern);
        if (!FileNames.fits(call, "Pattern", text)) {
            return Tag.FALSE;
        }
        if ((flags & ~GLOB_AVAILABLE_FLAGS) != 0) {
            call.warn("At least one of the passed flags is invalid or not supported on this platform");
            return Tag.FALSE;
        }
        List<String> found = matches(call.vm(), text, flags);
        return found.isEmpty() ? PhpArray.EMPTY : FileNames.listOf(call.heap(), found);
    }

    static List<String> matches(Vm vm, String pattern, long flags) {
        Glob search = new Glob(vm, flags);
        search.expandBraces(pattern);
        return search.found;
    }

    private void expandBraces(String pattern) {
        int open = (flags & GLOB_BRACE) == 0 || pattern.equals("{}") ? -1 : firstBrace(pattern);
        List<Integer> marks = new ArrayList<>(List.of(open));
        int depth = open < 0 ? -1 : 1;
        for (int at = open + 1; depth > 0 && at < pattern.length(); at = afterItem(pattern, at)) {
            char next = pattern.charAt(at);
            depth += next == '{' ? 1 : next == '}' ? -1 : 0;
            if (depth == 0 || (depth == 1 && next == ',')) {
                marks.add(at);
            }
        }
        if (depth != 0) {
            searchAlternative(pattern);
            return;
        }
        String rest = pattern.substring(marks.get(marks.size() - 1) + 1);
        for (int i = 1; i < marks.size(); i++) {
            expandBraces(pattern.substring(0, open) + pattern.substring(marks.get(i - 1) + 1, marks.get(i)) + rest);
        }
    }

    private int firstBrace(String pattern) {
        int at = 0;
        while (at < pattern.length() && pattern.charAt(at) != '{') {
            at += isEscape(pattern, at) ? 2 : 1;
        }
        return at < pattern.length() ? at : -1;
    }

    /** Between braces, a comma or a brace means nothing if it is escaped or in a set. */
    private int afterItem(String pattern, int at) {
        int setEnd = pattern.charAt(at) == '[' ? pattern.indexOf(']', at) : -1;
        return setEnd >= 0 ? setEnd + 1 : at + (isEscape(pattern, at) ? 2 : 1);
    }

    private boolean isEscape(String pattern, int at) {
        return pattern.charAt(at) == '\\' && (flags & GLOB_NOESCAPE) == 0;
    }

    private void searchAlternative(String pattern) {
        int before = found.size();
        search("", pattern);
        Collections.sort(found.subList(before, found.size()));
        if (found.size() == before && (flags & (GLOB_NOCHECK | GLOB_ONLYDIR)) == GLOB_NOCHECK) {
            found.add(pattern);
        }
    }

    private void search(String matched, String rest) {
        vm.pollInterrupt();
        if (rest.isEmpty()) {
            accept(matched);
            return;
        }
        int slash = rest.indexOf('/');
        String part = slash < 0 ? rest : rest.substring(0, slash);
        for (String name : candidates(matched, part)) {
            search(matched + name + (slash < 0 ? "" : "/"), slash < 0 ? "" : rest.substring(slash + 1));
        }
    }

    private List<String> candidates(String directory, String part) {
        if (part.chars().noneMatch(letter -> "*?[\\".indexOf(letter) >= 0)) {
            return List.of(part);
        }
        Wildcard wildcard = new Wildcard(
                part,
                Wildcard.FNM_PERIOD | ((flags & GLOB_NOESCAPE) == 0 ? 0 : Wildcard.FNM_NOESCAPE),
                WildcardSet.Dialect.GLOB);
        try {
            List<String> names = vm.files().list(directory + ".");
            names.removeIf(name -> !wildcard.matches(name, vm));
            return names;
        } catch (IOException unreadable) {
            return List.of();
        }
    }

    private void accept(String name) {
        if (vm.files().isDirectory(name)) {
            found.add((flags & GLOB_MARK) != 0 && !name.endsWith("/") ? name + "/" : name);
        } else if ((flags & GLOB_ONLYDIR) == 0 && !name.endsWith("/") && exists(name)) {
            found.add(name);
        }
    }

    /** Even as a link that leads nowhere. */
    private boolean exists(String name) {
        try {
            vm.files().lstat(name);
            return true;
        } catch (IOException e) {
            return false;
        }
    }
}
