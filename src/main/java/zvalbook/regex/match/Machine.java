package zvalbook.regex.match;

import java.util.Arrays;
import java.util.BitSet;
import org.jspecify.annotations.Nullable;

/**
 * The state of a backtracking match. Each alternative that is left untried is a <em>choice point</em> on one stack, and
 * each change of a register is noted on another, the <em>trail</em>. To backtrack is to take the newest choice point, and
 * to undo the trail as far as it reached then. Java's own stack is not used, so no subject can overflow it.
 */
final class Machine {
    /** In a table of what may come next, the entry for the end of the subject. */
    static final int END_OF_TEXT = 256;

    static final int CHOICE_SIZE = 5;
    private static final int OWNER = 0;
    private static final int POSITION = 1;
    private static final int NOTE = 2;
    private static final int TRAIL = 3;
    private static final int DEPTH = 4;

    private static final int FIRST_CAPACITY = 320;
    private static final int KEPT_CAPACITY = 1 << 16;
    private static final int LARGEST_CAPACITY = 1 << 25;
    private static final int WORK_BETWEEN_POLLS = 1 << 16;

    MatchProgram program;
    byte[] text;
    int length;
    int end;
    int searchStart;
    int start;
    int position;
    boolean matched;
    boolean refusesEmpty;
    boolean refusesEmptyAtStart;

    /** Where the next attempt is to start, if a verb has said so. */
    int restart;

    long stepsLeft;
    int depth;
    long depthLimit;

    int[] registers = new int[0];
    int[] calls = new int[FIRST_CAPACITY];
    final FailedRuns failedRuns = new FailedRuns();

    /** The used part of the stack of choice points. Lowering it forgets those above. */
    int height;

    private final Runnable poll;
    private int[] choices = new int[FIRST_CAPACITY];
    private int[] trail = new int[FIRST_CAPACITY];
    private int trailHeight;
    private int workUntilPoll = WORK_BETWEEN_POLLS;

    Machine(Runnable poll) {
        this.poll = poll;
    }

    void load(MatchProgram newProgram, byte[] subject, int subjectLength) {
        undoTo(0);
        program = newProgram;
        text = subject;
        length = subjectLength;
        end = subjectLength;
        if (registers.length < program.registers()) {
            registers = new int[program.registers()];
            Arrays.fill(registers, Registers.UNSET);
        }
        failedRuns.startSearch(program.rememberedRuns());
    }

    /** Lets go of the subject, and of stacks that have grown large. The registers keep the result. */
    void unload() {
        text = null;
        if (choices.length > KEPT_CAPACITY || trail.length > KEPT_CAPACITY || calls.length > KEPT_CAPACITY) {
            height = 0;
            compactTrail();
            trail = Arrays.copyOf(trail, trailHeight + FIRST_CAPACITY);
            choices = new int[FIRST_CAPACITY];
            calls = new int[FIRST_CAPACITY];
        }
    }

    /** Tries the program at one place. After a match, the position is its end. */
    boolean attempt(int at, long steps) {
        undoTo(0);
        start = at;
        position = at;
        restart = at;
        height = 0;
        depth = 0;
        stepsLeft = steps;
        matched = false;
        failedRuns.startAttempt();
        spend(1);
        Step next = program.entry();
        while (true) {
            while (next != null) {
                next = next.run(this);
            }
            if (height == 0) {
                return matched;
            }
            next = backtrack();
        }
    }

    private @Nullable Step backtrack() {
        height -= CHOICE_SIZE;
        undoTo(choices[height + TRAIL]);
        position = choices[height + POSITION];
        depth = choices[height + DEPTH];
        return ownerAt(height).retry(this, choices[height + NOTE]);
    }

    /** The byte at a position, or {@link #END_OF_TEXT}. */
    int symbolAt(int at) {
        return at < end ? text[at] & 0xff : END_OF_TEXT;
    }

    /** Leaves a choice point, from which a later failure calls the owner's {@code retry} with the note. */
    void push(Step owner, int at, int note) {
        int top = height;
        if (top + CHOICE_SIZE > choices.length) {
            choices = grown(choices, top + CHOICE_SIZE);
        }
        int[] stack = choices;
        stack[top + OWNER] = owner.index;
        stack[top + POSITION] = at;
        stack[top + NOTE] = note;
        stack[top + TRAIL] = trailHeight;
        stack[top + DEPTH] = depth;
        height = top + CHOICE_SIZE;
        spend(1);
    }

    Step ownerAt(int choice) {
        return program.instructions()[choices[choice + OWNER]];
    }

    int positionAt(int choice) {
        return choices[choice + POSITION];
    }

    /** Forgets the newest barrier and the choice points above it, and returns the position at which it was set. */
    int cut() {
        do {
            height -= CHOICE_SIZE;
        } while (!(ownerAt(height) instanceof Branches.Barrier));
        depth = choices[height + DEPTH];
        return positionAt(height);
    }

    void set(int register, int value) {
        if (trailHeight + 2 > trail.length) {
            makeRoomOnTrail();
        }
        trail[trailHeight] = register;
        trail[trailHeight + 1] = registers[register];
        trailHeight += 2;
        registers[register] = value;
    }

    private void undoTo(int mark) {
        if (trailHeight > mark) {
            for (int at = trailHeight - 2; at >= mark; at -= 2) {
                registers[trail[at]] = trail[at + 1];
            }
            trailHeight = mark;
            end = registers[Registers.END] == Registers.UNSET ? length : registers[Registers.END];
        }
    }

    void moveEnd(int newEnd) {
        set(Registers.END, newEnd);
        end = newEnd;
    }

    private void makeRoomOnTrail() {
        if (trail.length > KEPT_CAPACITY) {
            compactTrail();
        }
        if (trailHeight > trail.length / 2) {
            trail = grown(trail, trailHeight + 2);
        }
    }

    /** Between two choice points only a register's first old value matters, so a possessive loop needs little room. */
    private void compactTrail() {
        BitSet noted = new BitSet();
        int kept = 0;
        int at = 0;
        for (int choice = 0; choice <= height; choice += CHOICE_SIZE) {
            noted.clear();
            for (int stop = choice < height ? choices[choice + TRAIL] : trailHeight; at < stop; at += 2) {
                if (!noted.get(trail[at])) {
                    noted.set(trail[at]);
                    trail[kept++] = trail[at];
                    trail[kept++] = trail[at + 1];
                }
            }
            if (choice < height) {
                choices[choice + TRAIL] = kept;
            }
        }
        trailHeight = kept;
    }

    static int[] grown(int[] stack, int needed) {
        if (needed > LARGEST_CAPACITY) {
            throw new GiveUp(MatchOutcome.HEAP_LIMIT);
        }
        return Arrays.copyOf(stack, Math.max(needed, 2 * stack.length));
    }

    /** Counts steps as PCRE2 would, against the limit. */
    void count(int steps) {
        stepsLeft -= steps;
        if (stepsLeft < 0) {
            throw new GiveUp(MatchOutcome.STEP_LIMIT);
        }
    }

    /** Counts the stack that PCRE2 would need. Backtracking and cuts give it back. */
    void deepen(int amount) {
        depth += amount;
        if (depth > depthLimit) {
            throw new GiveUp(program.countsAsJit() ? MatchOutcome.JIT_STACK_LIMIT : MatchOutcome.DEPTH_LIMIT);
        }
    }

    /** Counts the work really done, so as to ask now and then whether to stop. */
    void spend(int work) {
        workUntilPoll -= work;
        if (workUntilPoll < 0) {
            workUntilPoll = WORK_BETWEEN_POLLS;
            poll.run();
        }
    }
}
