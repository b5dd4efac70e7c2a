package zvalbook.vm.jit;

import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import zvalbook.vm.TierPolicy;
import zvalbook.vm.errors.Observers;
import zvalbook.vm.errors.VmFault;
import zvalbook.vm.opcodes.data.Exit;
import zvalbook.vm.runtime.frames.Frame;

/** Decides when code is compiled: once the interpreter has arrived often enough at a function's start or a loop's. */
public final class Tier {
    /** The interpreter, as compiled code needs it. */
    public interface Fallback {
        /** Runs the top frame until it returns to compiled code. Returns an {@link Exit}: that, or a recursion too deep. */
        int finish(Frame call, int depth);
    }

    final TierPolicy policy;
    final Fallback fallback;
    private final boolean audited;
    private int compilations;

    /** In an {@code audited} VM, as the tests have, a bug in the compiler is a {@link VmFault}. */
    public Tier(TierPolicy policy, boolean audited, Fallback fallback) {
        this.policy = policy;
        this.fallback = fallback;
        this.audited = audited;
    }

    /** Whether the interpreter should gather feedback and look for compiled code. */
    public boolean isOn(Observers observers) {
        return policy != TierPolicy.OFF && observers.allowCompiledCode();
    }

    /** How many stretches of code have been compiled. */
    public int compilations() {
        return compilations;
    }

    /** How often the interpreter must arrive in a function that has no code yet. */
    int threshold() {
        return policy.arrivalsAfter(compilations);
    }

    /** Runs the top frame from an instruction for as long as there is compiled code for it. Returns an {@link Exit}. */
    public int run(Frame f, int index, int depth) {
        for (CompiledCode code = codeAt(f, index); code != null; code = codeAt(f, f.pc)) {
            int outcome = code.run(f, depth);
            if (outcome != Exit.MOVED || f.stack.top != f) {
                return outcome;
            }
            // A loop that spans several regions has no back edge inside any of them, so it is interrupted here.
            f.vm.pending().check();
        }
        return Exit.STOPPED;
    }

    /** Counts an arrival at an instruction, and returns the code that starts there, if there is any by now. */
    private @Nullable CompiledCode codeAt(Frame f, int index) {
        RoutineCode routine = RoutineCode.of(f.routine);
        CompiledCode code = routine.at(index);
        if (code == null && routine.arriveAt(index)) {
            code = compile(f, index);
        }
        return code;
    }

    private @Nullable CompiledCode compile(Frame f, int index) {
        RoutineCode routine = RoutineCode.of(f.routine);
        CompiledCode code = attempt(() -> RegionCompiler.compile(f, index, policy == TierPolicy.EAGER));
        if (code == null) {
            routine.leaveToInterpreter(index);
            return null;
        }
        routine.install(index, code, policy);
        compilations++;
        if (index == 0 && f.has(Frame.ENTRY)) {
            PureFunction.of(f.vm, f.function, null);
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
