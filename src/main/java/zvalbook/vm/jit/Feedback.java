package zvalbook.vm.jit;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;
import zvalbook.compiler.code.Instruction;
import zvalbook.heap.Indirect;
import zvalbook.heap.PhpArray;
import zvalbook.heap.Ref;
import zvalbook.heap.Type;
import zvalbook.heap.Value;
import zvalbook.vm.opcodes.Lookahead;
import zvalbook.vm.runtime.calls.PhpFunction;
import zvalbook.vm.runtime.frames.Frame;

/** The types that each instruction of a function has met in the interpreter. Compiled code expects these and no others. */
public final class Feedback {
    /** In a set of types: the value was there itself, not behind a reference or a pointer. */
    static final int DIRECT = 1 << 12;

    private static final int HAS_RUN = 1 << 13;
    private static final int CACHE_CHANGED = 1 << 14;
    private static final int OTHER_CLASS = 1 << 15;
    private static final int SPECIAL_ARGUMENT = 1 << 16;
    private static final int DEFEATED = 1 << 17;
    private static final int SETS = 4;
    private static final int OWN = 3;

    /** For each instruction: the types of its three operands, and then its flags with the types of its subject. */
    private final int[] seen;

    private final Object[] caches;
    private int version;

    /** Looking slows the interpreter to half its speed, so code that is not hot yet is watched only now and then. */
    boolean watching;

    Feedback(int length) {
        seen = new int[SETS * length];
        caches = new Object[length];
    }

    public boolean isWatching() {
        return watching;
    }

    /** Looks at an instruction that is about to run. */
    public void note(Frame f, Instruction op) {
        int at = SETS * op.index;
        int own = HAS_RUN;
        Object cache = Lookahead.targetOf(f, op);
        if (cache != null && cache != caches[op.index]) {
            own |= caches[op.index] == null ? 0 : CACHE_CHANGED;
            caches[op.index] = cache;
            version += isUnstable(op) ? 0 : 1;
        }
        if (op.op1 >= 0) {
            add(at, typesOf(f.values[op.op1]));
        }
        if (op.op2 >= 0) {
            add(at + 1, typesOf(f.values[op.op2]));
        }
        if (op.data >= 0) {
            add(at + 2, typesOf(f.values[op.data]));
        }
        Value subject = Lookahead.subjectOf(f, op);
        own |= Lookahead.meetsOtherClass(f, op) ? OTHER_CLASS : 0;
        own |= Lookahead.passesSpecially(f, op) ? SPECIAL_ARGUMENT : 0;
        add(at + OWN, own | (subject == null ? 0 : typesOf(subject)));
    }

    /** Notes that the guards of an instruction keep failing, for some reason that its types do not show. */
    void defeat(int index) {
        add(SETS * index + OWN, DEFEATED);
    }

    private void add(int at, int types) {
        if ((types & ~seen[at]) != 0) {
            seen[at] |= types;
            version++;
        }
    }

    private static int typesOf(@Nullable Value raw) {
        if (raw instanceof Indirect link) {
            Value target = link.owner() instanceof PhpArray array && link.index() >= array.used()
                    ? null
                    : link.owner().rawAt(link.index());
            return Type.INDIRECT.bit() | typesOf(target);
        }
        if (raw instanceof Ref ref) {
            return Type.REFERENCE.bit() | ref.raw().type().bit();
        }
        return DIRECT | (raw == null ? Type.UNDEF : raw.type()).bit();
    }

    void forgetCaches() {
        Arrays.fill(caches, null);
        for (int at = OWN; at < seen.length; at += SETS) {
            seen[at] &= ~(CACHE_CHANGED | OTHER_CLASS | SPECIAL_ARGUMENT | DEFEATED);
        }
        version++;
    }

    /** Rises whenever something new has been seen. */
    int version() {
        return version;
    }

    boolean hasRun(Instruction op) {
        return has(op, HAS_RUN);
    }

    /** Whether it has met more than one function, class or property. */
    boolean isUnstable(Instruction op) {
        return has(op, CACHE_CHANGED);
    }

    /** {@code position} is 0 or 1 for the operands, and 2 for the data. */
    int operandTypes(Instruction op, int position) {
        return seen[SETS * op.index + position];
    }

    /** The one builtin that a call has always led to, or the one method that its start has found. */
    @Nullable
    PhpFunction functionOf(Instruction op) {
        return !isUnstable(op) && caches[op.index] instanceof PhpFunction function ? function : null;
    }

    /** See {@link Lookahead#meetsOtherClass}. */
    boolean metOtherClass(Instruction op) {
        return has(op, OTHER_CLASS);
    }

    /** See {@link Lookahead#passesSpecially}. */
    boolean passedSpecially(Instruction op) {
        return has(op, SPECIAL_ARGUMENT);
    }

    boolean isDefeated(Instruction op) {
        return has(op, DEFEATED);
    }

    private boolean has(Instruction op, int flag) {
        return (seen[SETS * op.index + OWN] & flag) != 0;
    }

    /** See {@link Lookahead#subjectOf}. */
    int subjectTypes(Instruction op) {
        return seen[SETS * op.index + OWN] & (HAS_RUN - 1);
    }
}
