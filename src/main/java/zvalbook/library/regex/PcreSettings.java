package zvalbook.library.regex;

import zvalbook.regex.match.Limits;
import zvalbook.regex.parse.Version;
import zvalbook.vm.Vm;
import zvalbook.vm.bind.BuiltinConstant;

/** The directives {@code pcre.backtrack_limit}, {@code pcre.recursion_limit} and {@code pcre.jit} of one VM. */
public final class PcreSettings {
    public static final int DEFAULT_BACKTRACK_LIMIT = 1_000_000;
    public static final int DEFAULT_RECURSION_LIMIT = 100_000;

    @BuiltinConstant
    static final String PCRE_VERSION = Version.MAJOR + "." + Version.MINOR + " " + Version.DATE;

    @BuiltinConstant
    static final int PCRE_VERSION_MAJOR = Version.MAJOR;

    @BuiltinConstant
    static final int PCRE_VERSION_MINOR = Version.MINOR;

    @BuiltinConstant
    static final boolean PCRE_JIT_SUPPORT = true;

    private Limits limits = new Limits(DEFAULT_BACKTRACK_LIMIT, DEFAULT_RECURSION_LIMIT);
    private boolean jit = true;

    private PcreSettings() {}

    public static PcreSettings of(Vm vm) {
        return vm.state(PcreSettings.class, PcreSettings::new);
    }

    /** PCRE2 takes a limit as 32 bits without a sign, so -1 is the highest. */
    public void setBacktrackLimit(long steps) {
        limits = new Limits(Integer.toUnsignedLong((int) steps), limits.depth());
    }

    public void setRecursionLimit(long depth) {
        limits = new Limits(limits.steps(), Integer.toUnsignedLong((int) depth));
    }

    /** A pattern that is in the cache stays as it was compiled. */
    public void setJit(boolean on) {
        jit = on;
    }

    Limits limits() {
        return limits;
    }

    boolean jit() {
        return jit;
    }
}
