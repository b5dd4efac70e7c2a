package zvalbook.vm.jit;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import org.objectweb.asm.Label;
import zvalbook.compiler.code.Instruction;
import zvalbook.compiler.code.JumpTable;
import zvalbook.compiler.code.Opcode;
import zvalbook.vm.opcodes.data.Exit;

/** The jumps of one region: its labels, its exits, and the way back to the interpreter when a guard fails. */
final class Flow {
    /** A longer table of jumps would fill the region, and some thousand cases would not fit into a method. */
    private static final int MAX_CASES = 200;

    private final Assembler code;
    private final Region region;
    private final Instruction[] instructions;
    private final SortedMap<Integer, Label> labels = new TreeMap<>();
    private final BitSet loopHeads = new BitSet();
    private final Label moved = new Label();
    private final Label missed = new Label();

    /** The index of the instruction whose guards are being tested, so that all guards can share one way out. */
    private final Term.Local guarded;

    /** For each instruction of the region, the first of its group. */
    private final int[] groupStarts;

    private boolean canMiss;
    private final boolean isPure;
    private boolean reachable = true;
    private int skippedUntil;

    /** In pure code, every way back to the interpreter is a failure. */
    Flow(Assembler code, Region region, Instruction[] instructions, boolean isPure) {
        this.isPure = isPure;
        this.code = code;
        this.region = region;
        this.instructions = instructions;
        guarded = code.newLocal(int.class);
        groupStarts = new int[region.last() - region.first() + 1];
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

    /** Goes on at a later instruction with no jump, and so in the same group. Nothing else leads to those between. */
    void skipTo(Instruction target) {
        skippedUntil = target.index;
    }

    boolean isSkipped(Instruction op) {
        return op.index < skippedUntil;
    }

    /** Ends a finally block: jumps to what follows the FAST_CALL whose index is given, which is also in the frame. */
    void selectReturn(Term index, Instruction fastReturn) {
        SortedMap<Integer, Label> cases = new TreeMap<>();
        for (Instruction op : instructions) {
            if (op.opcode == Opcode.FAST_CALL && op.result == fastReturn.op1 && hasLabel(op.next)) {
                cases.put(op.next.index, labelOf(op.next));
            }
        }
        code.select(index, cases, moved);
        reachable = false;
    }

    /** Leaves with the frames as they are, unless a condition holds. */
    void leaveUnless(Term condition) {
        code.jumpUnless(condition, moved);
    }

    void jump(Instruction target) {
        jump(labelOf(target));
    }

    void jump(Label target) {
        code.jump(target);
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

    /** Begins an instruction of a group. If one of its guards fails, the interpreter takes over at the group's start. */
    void begin(Instruction op, Instruction groupStart) {
        groupStarts[op.index - region.first()] = groupStart.index;
        if (!isPure) {
            code.assign(guarded, Term.of(op.index));
        }
    }

    void guard(Term condition) {
        canMiss = true;
        code.jumpUnless(condition, missed);
    }

    void giveUp(Instruction op) {
        begin(op, op);
        canMiss = true;
        jump(missed);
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
        if (canMiss) {
            code.mark(missed);
            code.leaveWith(
                    isPure ? Assembler.NULL : CompiledCodeTerms.giveUp(Assembler.THIS, Assembler.FRAME, guarded));
        }
        for (Map.Entry<Integer, Label> exit : labels.entrySet()) {
            if (!region.contains(instructions[exit.getKey()])) {
                code.mark(exit.getValue());
                code.assign(FrameTerms.pc(Assembler.FRAME), Term.of((int) exit.getKey()));
                code.jump(moved);
            }
        }
        code.mark(moved);
        code.leaveWith(isPure ? Assembler.NULL : Term.of(Exit.MOVED));
    }

    int[] groupStarts() {
        return groupStarts;
    }
}
