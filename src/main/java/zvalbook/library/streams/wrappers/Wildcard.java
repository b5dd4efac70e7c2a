package zvalbook.library.streams.wrappers;

import zvalbook.heap.PhpString;
import zvalbook.library.support.Ascii;
import zvalbook.vm.runtime.bind.Builtin;
import zvalbook.vm.runtime.bind.BuiltinConstant;
import zvalbook.vm.runtime.bind.Call;

/** A shell pattern with {@code *}, {@code ?} and {@code [sets]}, and the FNM_* flags that say how to match it. */
record Wildcard(String pattern, long flags) {
    @BuiltinConstant
    static final int FNM_PATHNAME = 1;

    @BuiltinConstant
    static final int FNM_NOESCAPE = 2;

    @BuiltinConstant
    static final int FNM_PERIOD = 4;

    @BuiltinConstant
    static final int FNM_CASEFOLD = 16;

    private static final int NO_MATCH = -1;

    @Builtin("fnmatch(string $pattern, string $filename, int $flags = 0): bool")
    static boolean fnmatch(Call call, PhpString pattern, PhpString filename, long flags) {
        String text = FileNames.checked(call, 1, pattern);
        String name = FileNames.checked(call, 2, filename);
        return FileNames.fits(call, "Filename", name)
                && FileNames.fits(call, "Pattern", text)
                && new Wildcard(text, flags).matches(name);
    }

    /** On a mismatch only the latest star needs to take more, so this never backtracks further. */
    boolean matches(String name) {
        int at = 0;
        int index = 0;
        int afterStar = NO_MATCH;
        int starEnd = 0;
        while (index < name.length()) {
            if (pattern.startsWith("*", at) && !isHiddenDot(name, index)) {
                afterStar = ++at;
                starEnd = index;
                continue;
            }
            at = at < pattern.length() ? matchOne(at, name, index++) : NO_MATCH;
            if (at == NO_MATCH) {
                if (afterStar == NO_MATCH || needsLiteral(name, starEnd)) {
                    return false;
                }
                at = afterStar;
                index = ++starEnd;
            }
        }
        while (pattern.startsWith("*", at)) {
            at++;
        }
        return at == pattern.length();
    }

    /** Returns where the pattern goes on if its item at {@code at} matches one byte of the name. */
    private int matchOne(int at, String name, int index) {
        int wanted = fold(name.charAt(index));
        if (pattern.charAt(at) == '?') {
            return needsLiteral(name, index) ? NO_MATCH : at + 1;
        }
        if (pattern.charAt(at) == '[') {
            boolean isNegated = pattern.startsWith("!", at + 1) || pattern.startsWith("^", at + 1);
            int first = at + (isNegated ? 2 : 1);
            int close = pattern.indexOf(']', first + 1);
            if (close >= 0) {
                return !needsLiteral(name, index) && isInSet(first, close, wanted) != isNegated ? close + 1 : NO_MATCH;
            }
        }
        int literal = pattern.charAt(at) == '\\' && !has(FNM_NOESCAPE) ? at + 1 : at;
        return literal < pattern.length() && fold(pattern.charAt(literal)) == wanted ? literal + 1 : NO_MATCH;
    }

    private boolean isInSet(int first, int close, int wanted) {
        int at = first;
        while (at < close) {
            int last = at + 2 < close && pattern.charAt(at + 1) == '-' ? at + 2 : at;
            if (wanted >= fold(pattern.charAt(at)) && wanted <= fold(pattern.charAt(last))) {
                return true;
            }
            at = last + 1;
        }
        return false;
    }

    private boolean needsLiteral(String name, int index) {
        return (has(FNM_PATHNAME) && name.charAt(index) == '/') || isHiddenDot(name, index);
    }

    private boolean isHiddenDot(String name, int index) {
        return has(FNM_PERIOD)
                && name.charAt(index) == '.'
                && (index == 0 || (has(FNM_PATHNAME) && name.charAt(index - 1) == '/'));
    }

    private int fold(char letter) {
        return has(FNM_CASEFOLD) ? Ascii.toLower(letter) : letter;
    }

    private boolean has(int flag) {
        return (flags & flag) != 0;
    }
}
