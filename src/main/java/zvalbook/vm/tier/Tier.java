package zvalbook.vm.tier;

import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import zvalbook.vm.Pending;
import zvalbook.vm.VmFault;
import zvalbook.vm.frames.Frame;

/** Decides when code is compiled: once the interpreter has arrived often enough at a function's start or a loop's. */
public final class Tier {
    /** When to compile. */
    public enum Policy {
        /** Never. */
        OFF(Integer.MAX_VALUE, 0),
        /** What is hot. */
        HOT(600, 100),
        /** Everything at its first use, and again at each new type: slow, and meant for tests. */
        EAGER(1, 0);

        private final int arrivals;
        private final int misses;

        Policy(int arrivals, int misses) {
            this.arrivals = arrivals;
            this.misses = misses;
        }

        /** The one with a name in any letter case, or null. */
        public static @Nullable Policy named(String name) {
            for (Policy policy : values()) {
                if (policy.name().equalsIgnoreCase(name)) {
                    return policy;
                }
            }
            return null;
        }

        /** How many failed guards it takes before outdated code is compiled again. */
        int misses() {
            return misses;
        }
    }

    private final Pending pending;
    private final Policy policy;
    private final boolean audited;
    private int compilations;

    /** In an {@code audited} VM, as the tests have, a bug in the compiler is a {@link VmFault}. */
    public Tier(Pending pending, Policy policy, boolean audited) {
        this.policy = policy;
        this.pending = pending;
        this.audited = audited;
    }

    /** Whether the interpreter should gather feedback and look for compiled code. An observer must see each opcode. */
    public boolean isOn() {
        return policy != Policy.OFF && !pending.isObserved();
    }

    /** How many stretches of code have been compiled. */
    public int compilations() {
        return compilations;
    }

    /** Counts an arrival at an instruction, and returns the code that starts there, if there is any by now. */
    public @Nullable CompiledCode codeAt(Frame f, int index) {
        RoutineCode routine = f.routine.compiled;
        CompiledCode code = routine.at(index);
        if (code == null && routine.arriveAt(index) >= policy.arrivals) {
            code = compile(f, index);
        }
        return code;
    }

    private @Nullable CompiledCode compile(Frame f, int index) {
        RoutineCode routine = f.routine.compiled;
        CompiledCode code = attempt(() -> Translator.compile(f, index, policy == Policy.EAGER));
        if (code == null) {
            routine.leaveToInterpreter(index);
            return null;
        }
        routine.install(index, code, policy);
        compilations++;
        if (index == 0 && f.has(Frame.ENTRY)) {
            attempt(() -> PureFunction.forCallbacks(f));
        }
        return code;
    }

    /** Runs the compiler, and returns null if it fails. It changes nothing that PHP sees, so the interpreter can go on. */
    <T> @Nullable T attempt(Supplier<@Nullable T> compiler) {
        try {
            return compiler.get();
        } catch (RuntimeException | LinkageError | StackOverflowError | AssertionError bug) {
            if (audited) {
                throw new VmFault("the second tier could not compile: " + bug, bug);
            }
            return null;
        }
    }
}
