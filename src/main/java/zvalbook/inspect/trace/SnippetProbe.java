package zvalbook.inspect.trace;

import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import zvalbook.compiler.code.Instruction;
import zvalbook.compiler.code.Opcode;
import zvalbook.compiler.code.OperandKind;
import zvalbook.heap.PhpString;
import zvalbook.inspect.snapshot.Amount;
import zvalbook.inspect.snapshot.BlockSet;
import zvalbook.inspect.whatif.GarbageSearch;
import zvalbook.vm.Vm;
import zvalbook.vm.errors.Observer;
import zvalbook.vm.runtime.frames.Frame;

/**
 * Counts the work of a script from a line to its end, as two calls of {@code memory_get_usage()} in it would: after its
 * variables have their places in the symbol table, and before it lets go of its literals.
 */
public final class SnippetProbe implements Observer, AutoCloseable {
    private final Vm vm;
    private final int firstLine;
    private final Runnable onInstruction;
    private final Set<String> missed = new LinkedHashSet<>();
    private final Set<String> unset = new HashSet<>();
    private @Nullable CostProbe counter;
    private @Nullable Cost cost;
    private long storeGrowth;

    private SnippetProbe(Vm vm, int firstLine, Runnable onInstruction) {
        this.vm = vm;
        this.onInstruction = onInstruction;
        this.firstLine = firstLine;
    }

    /** For the script that runs next. */
    public static SnippetProbe open(Vm vm, int firstLine, Runnable onInstruction) {
        SnippetProbe probe = new SnippetProbe(vm, firstLine, onInstruction);
        vm.pending().observers().add(probe);
        return probe;
    }

    @Override
    public void before(Frame frame, Instruction op) {
        onInstruction.run();
        boolean isTopLevel = frame.routine.isScript && frame.caller == null;
        noteMissedGlobal(frame, op, isTopLevel);
        if (!isTopLevel || cost != null) {
            return;
        }
        boolean starts = counter == null && op.line >= firstLine;
        if (starts) {
            storeGrowth = -vm.heap().objects().bytes();
            counter = CostProbe.open(vm);
        }
        boolean ends = counter != null && op.opcode == Opcode.RETURN;
        if (starts || ends) {
            // The counter is told of an instruction after this probe, and not of the one at which it was opened.
            counter.before(frame, op);
        }
        if (ends) {
            storeGrowth += vm.heap().objects().bytes();
            cost = counter.result();
            counter.close();
        }
    }

    private void noteMissedGlobal(Frame frame, Instruction op, boolean isTopLevel) {
        switch (op.opcode) {
            case ASSIGN_DIM,
                    FETCH_DIM_W,
                    FETCH_DIM_IS,
                    FETCH_OBJ_IS,
                    COALESCE,
                    ISSET_ISEMPTY_CV,
                    ISSET_ISEMPTY_DIM_OBJ,
                    ISSET_ISEMPTY_PROP_OBJ -> {
                if (isTopLevel && op.kind1 == OperandKind.CV && frame.peek(op.op1) == null) {
                    missed.add(frame.routine.variableName(op.op1).toString());
                }
            }
            case UNSET_CV -> {
                if (isTopLevel) {
                    unset.add(frame.routine.variableName(op.op1).toString());
                }
            }
            case BIND_GLOBAL -> noteIfMissing(frame, op.op2);
            case FETCH_IS, ISSET_ISEMPTY_VAR -> {
                if (isTopLevel || op.has(Instruction.GLOBAL)) {
                    noteIfMissing(frame, op.op1);
                }
            }
            default -> {}
        }
    }

    private void noteIfMissing(Frame frame, int slotOfName) {
        if (frame.peek(slotOfName) instanceof PhpString name && vm.globals().get(name) == null) {
            missed.add(name.toString());
        }
    }

    /** Whether the script got as far as the first line that counts. */
    public boolean hasStarted() {
        return counter != null;
    }

    /** The global variables that were not set when the script used them in a way of which PHP does not warn, in Latin-1. */
    public List<String> missedVariables() {
        return List.copyOf(missed);
    }

    /** Whether the script has unset a global variable, and so cannot have expected an earlier value of it. */
    public boolean hasUnset(String variable) {
        return unset.contains(variable);
    }

    /** Once the script has ended. There is nothing unless it ran to its end. */
    public Optional<SnippetCost> result() {
        return Optional.ofNullable(cost).map(work -> new SnippetCost(work, garbage(), storeGrowth));
    }

    private Amount garbage() {
        return vm.heap().collector().rootCount() == 0
                ? Amount.NONE
                : GarbageSearch.forTable(vm, new BlockSet()).result().amount();
    }

    @Override
    public void close() {
        vm.pending().observers().remove(this);
        if (counter != null) {
            counter.close();
        }
    }
}
