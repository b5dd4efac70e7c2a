package zvalbook.library.regex;

import zvalbook.heap.PhpInt;
import zvalbook.profile.Behaviour;
import zvalbook.regex.match.MatchLimits;
import zvalbook.regex.parse.Version;
import zvalbook.vm.Vm;
import zvalbook.vm.runtime.bind.BuiltinConstant;

/** The directives {@code pcre.backtrack_limit}, {@code pcre.recursion_limit} and {@code pcre.jit} of one VM. */
public final class PcreSettings {
    public static final int DEFAULT_BACKTRACK_LIMIT = 1_000_000;
    public static final int DEFAULT_RECURSION_LIMIT = 100_000;

    @BuiltinConstant
    static final int PCRE_VERSION_MAJOR = Version.MAJOR;

    @BuiltinConstant
    static final boolean PCRE_JIT_SUPPORT = true;

    private MatchLimits limits = new MatchLimits(DEFAULT_BACKTRACK_LIMIT, DEFAULT_RECURSION_LIMIT);
    private boolean jit = true;

    private PcreSettings() {}

    /** Defines the constants that depend on the VM's profile. */
    public static void install(Vm vm) {
        boolean isOld = vm.heap().profile().has(Behaviour.PATTERNS_ARE_FOR_PCRE_10_35);
        String version = isOld ? "10.35 2020-05-09" : Version.MAJOR + "." + Version.MINOR + " " + Version.DATE;
        vm.constants().defineBuiltin("PCRE_VERSION", vm.heap().intern(version));
        vm.constants().defineBuiltin("PCRE_VERSION_MINOR", PhpInt.of(isOld ? 35 : Version.MINOR));
    }

    public static PcreSettings of(Vm vm) {
        return vm.state(PcreSettings.class, PcreSettings::new);
    }

    /** PCRE2 takes a limit as 32 bits without a sign, so -1 is the highest. */
    public void setBacktrackLimit(long steps) {
        limits = new MatchLimits(Integer.toUnsignedLong((int) steps), limits.depth());
    }

    public void setRecursionLimit(long depth) {
        limits = new MatchLimits(limits.steps(), Integer.toUnsignedLong((int) depth));
    }

    /** A pattern that is in the cache stays as it was compiled. */
    public void setJit(boolean on) {
        jit = on;
    }

    MatchLimits limits() {
        return limits;
    }

    boolean jit() {
        return jit;
    }
}
