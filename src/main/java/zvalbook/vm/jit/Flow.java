package zvalbook.vm.jit;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Label;
import zvalbook.compiler.code.Instruction;
import zvalbook.compiler.code.JumpTable;
import zvalbook.compiler.code.Opcode;
import zvalbook.vm.opcodes.data.Exit;

/** The jumps of one region: its labels, its exits, and the ways back to the interpreter when a guard fails. */
final class Flow {
    /** Without {@code last}, the interpreter takes over for good at {@code first}. */
    private record Miss(
            Label label, Instruction first, @Nullable Instruction last, SortedMap<Integer, Label> successors) {}

    /** A longer table of jumps would fill the region, and some thousand cases would not fit into a method. */
    private static final int MAX_CASES = 200;

    private final Assembler code;
    private final Region region;
    private final Instruction[] instructions;
    private final SortedMap<Integer, Label> labels = new TreeMap<>();
    private final BitSet loopHeads = new BitSet();
    private final List<Miss> misses = new ArrayList<>();
    private final Label moved = new Label();
    private final boolean isPure;
    private boolean reachable = true;

    /** In pure code, every way back to the interpreter is a failure. */
    Flow(Assembler code, Region region, Instruction[] instructions, boolean isPure) {
        this.isPure = isPure;
        this.code = code;
        this.region = region;
        this.instructions = instructions;
        for (int index = region.first(); index <= region.last(); index++) {
            for (Instruction target : successorsOf(instructions[index])) {
                if (target.index <= index) {
                    labelOf(target);
                    loopHeads.set(target.index);
                }
            }
        }
    }

    /** Where a handler can go on, which is past a conditional jump if it has made that jump itself. */
    static List<Instruction> successorsOf(Instruction op) {
        List<Instruction> successors = new ArrayList<>();
        successors.add(op.next);
        successors.add(op.target);
        if (isTestedNext(op)) {
            successors.add(op.next.next);
            successors.add(op.next.target);
        } else if (op.opcode == Opcode.NEW && op.next.opcode == Opcode.DO_FCALL) {
            successors.add(op.next.next);
        } else if (op.detail instanceof JumpTable table) {
            successors.addAll(table.targets().values());
        }
        successors.removeAll(Collections.singleton(null));
        return successors;
    }

    static boolean isTestedNext(Instruction op) {
        return op.next != null
                && op.next.op1 == op.result
                && (op.next.opcode == Opcode.JMPZ || op.next.opcode == Opcode.JMPNZ);
    }

    Label labelOf(Instruction op) {
        Label label = labels.get(op.index);
        if (label == null) {
            label = new Label();
            labels.put(op.index, label);
        }
        return label;
    }

    /** Only a jump in the region may be followed: the heads of other loops have no labels. */
    boolean covers(Instruction op) {
        return region.contains(op);
    }

    boolean hasLabel(Instruction op) {
        return labels.containsKey(op.index);
    }

    /** Places an instruction's label, and returns whether a jump leads back to it. */
    boolean enter(Instruction op) {
        code.mark(labelOf(op));
        reachable = true;
        return loopHeads.get(op.index);
    }

    boolean isReachable() {
        return reachable;
    }

    void jump(Instruction target) {
        code.jump(labelOf(target));
        reachable = false;
    }

    void leaveWith(Term outcome) {
        code.leaveWith(outcome);
        reachable = false;
    }

    /** Jumps to the instruction whose index a handler has given, and has also put into the frame. */
    void select(Term index, Instruction op) {
        code.select(index, casesAfter(op), moved);
        reachable = false;
    }

    private SortedMap<Integer, Label> casesAfter(Instruction op) {
        SortedMap<Integer, Label> cases = new TreeMap<>();
        List<Instruction> successors = successorsOf(op);
        if (new HashSet<>(successors).size() <= MAX_CASES) {
            for (Instruction successor : successors) {
                cases.put(successor.index, labelOf(successor));
            }
        }
        return cases;
    }

    void replayOnMiss(Label label, Instruction first, Instruction last) {
        misses.add(
                isPure
                        ? new Miss(label, first, null, new TreeMap<>())
                        : new Miss(label, first, last, casesAfter(last)));
    }

    void giveUpOnMiss(Label label, Instruction first) {
        misses.add(new Miss(label, first, null, new TreeMap<>()));
    }

    void giveUp(Instruction op) {
        leaveWith(
                isPure
                        ? Term.of(PureCode.FAILED)
                        : CompiledCodeTerms.giveUp(Assembler.THIS, Assembler.FRAME, Term.of(op.index)));
    }

    /** Leaves at an instruction if a condition holds. */
    void leaveIf(Term condition, Instruction op) {
        Label stays = new Label();
        code.jumpUnless(condition, stays);
        if (!isPure) {
            code.assign(FrameTerms.pc(Assembler.FRAME), Term.of(op.index));
        }
        code.jump(moved);
        code.mark(stays);
    }

    /** Writes the code for failed guards and exits, after the region's own. */
    void finish() {
        for (Miss miss : misses) {
            code.mark(miss.label());
            if (miss.last() == null) {
                giveUp(miss.first());
            } else {
                Term next = CompiledCodeTerms.replay(
                        Assembler.THIS, Assembler.FRAME, Term.of(miss.first().index), Term.of(miss.last().index));
                code.select(next, miss.successors(), moved);
            }
        }
        for (Map.Entry<Integer, Label> exit : labels.entrySet()) {
            if (!region.contains(instructions[exit.getKey()])) {
                code.mark(exit.getValue());
                code.assign(FrameTerms.pc(Assembler.FRAME), Term.of((int) exit.getKey()));
                code.jump(moved);
            }
        }
        code.mark(moved);
        code.leaveWith(isPure ? Term.of(PureCode.FAILED) : Term.of(Exit.MOVED));
    }
}
