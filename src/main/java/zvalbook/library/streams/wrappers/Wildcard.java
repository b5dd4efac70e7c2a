package zvalbook.library.streams.wrappers;

import java.nio.charset.StandardCharsets;
import zvalbook.heap.PhpString;
import zvalbook.library.strings.Utf8;
import zvalbook.library.strings.charsets.Locales;
import zvalbook.operators.Host;
import zvalbook.vm.runtime.bind.Builtin;
import zvalbook.vm.runtime.bind.BuiltinConstant;
import zvalbook.vm.runtime.bind.Call;

/** A shell pattern with {@code *}, {@code ?} and {@code [sets]}, and the FNM_* flags that say how to match it. */
final class Wildcard {
    @BuiltinConstant
    static final int FNM_PATHNAME = 1;

    @BuiltinConstant
    static final int FNM_NOESCAPE = 2;

    @BuiltinConstant
    static final int FNM_PERIOD = 4;

    @BuiltinConstant
    static final int FNM_CASEFOLD = 16;

    private static final int NO_MATCH = -1;

    private final String pattern;
    private final long flags;
    private final WildcardSet.Dialect dialect;

    Wildcard(String pattern, long flags, WildcardSet.Dialect dialect) {
        this.pattern = pattern;
        this.flags = flags;
        this.dialect = dialect;
    }

    /** In a UTF-8 locale, glibc tries the characters and then the bytes. */
    @Builtin("fnmatch(string $pattern, string $filename, int $flags = 0): bool")
    static boolean fnmatch(Call call, PhpString pattern, PhpString filename, long flags) {
        String text = FileNames.checked(call, 1, pattern);
        String name = FileNames.checked(call, 2, filename);
        if (!FileNames.fits(call, "Filename", name) || !FileNames.fits(call, "Pattern", text)) {
            return false;
        }
        boolean isUtf8 = Locales.readsUtf8(call) && isUtf8(pattern) && isUtf8(filename);
        return (isUtf8
                        && new Wildcard(decoded(pattern), flags, WildcardSet.Dialect.FNMATCH_CHARACTERS)
                                .matches(decoded(filename), call))
                || new Wildcard(text, flags, WildcardSet.Dialect.FNMATCH_BYTES).matches(name, call);
    }

    private static boolean isUtf8(PhpString text) {
        return Utf8.isValid(text.bytes(), 0, text.length());
    }

    private static String decoded(PhpString text) {
        return new String(text.bytes(), 0, text.length(), StandardCharsets.UTF_8);
    }

    /** On a mismatch only the latest star needs to take more, so this never backtracks further. */
    boolean matches(String name, Host host) {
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
            at = at < pattern.length() ? matchOne(at, name, index) : NO_MATCH;
            index = name.offsetByCodePoints(index, 1);
            if (at == NO_MATCH) {
                if (afterStar == NO_MATCH || needsLiteral(name, starEnd)) {
                    return false;
                }
                host.pollInterrupt();
                at = afterStar;
                starEnd = name.offsetByCodePoints(starEnd, 1);
                index = starEnd;
            }
        }
        while (pattern.startsWith("*", at)) {
            at++;
        }
        return at == pattern.length();
    }

    /** Returns where the pattern goes on if its item at {@code at} matches one character of the name. */
    private int matchOne(int at, String name, int index) {
        int wanted = name.codePointAt(index);
        if (pattern.charAt(at) == '?') {
            return needsLiteral(name, index) ? NO_MATCH : at + 1;
        }
        if (pattern.charAt(at) == '[') {
            WildcardSet set = new WildcardSet(pattern, at, !has(FNM_NOESCAPE), dialect, this::fold);
            boolean isMember = set.contains(wanted);
            if (set.isClosed()) {
                return isMember && !needsLiteral(name, index) ? set.end() : NO_MATCH;
            }
        }
        boolean isEscape = pattern.charAt(at) == '\\'
                && !has(FNM_NOESCAPE)
                && (at + 1 < pattern.length() || dialect != WildcardSet.Dialect.GLOB);
        int literal = isEscape ? at + 1 : at;
        return literal < pattern.length() && fold(pattern.codePointAt(literal)) == fold(wanted)
                ? pattern.offsetByCodePoints(literal, 1)
                : NO_MATCH;
    }

    private boolean needsLiteral(String name, int index) {
        return (has(FNM_PATHNAME) && name.charAt(index) == '/') || isHiddenDot(name, index);
    }

    private boolean isHiddenDot(String name, int index) {
        return has(FNM_PERIOD)
                && name.charAt(index) == '.'
                && (index == 0 || (has(FNM_PATHNAME) && name.charAt(index - 1) == '/'));
    }

    private int fold(int letter) {
        return has(FNM_CASEFOLD) && dialect.knows(letter) ? Character.toLowerCase(letter) : letter;
    }

    private boolean has(int flag) {
        return (flags & flag) != 0;
    }
}
