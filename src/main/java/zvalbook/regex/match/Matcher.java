package zvalbook.regex.match;

import org.jspecify.annotations.Nullable;

/**
 * Searches subjects for the matches of programs, and holds the latest match. It reuses its memory, so a search allocates
 * nothing. It is for one thread.
 */
public final class Matcher {
    public static final int UNSET = Registers.UNSET;

    /** PHP gives PCRE2's JIT a stack of 192 KiB, in words of 8 bytes. */
    private static final int JIT_STACK_WORDS = 192 * 1024 / 8;

    private static final int NOT_LOOKED_UP = -2;
    private static final int ABSENT = -1;

    private final Machine machine;

    /** A long search calls the poll every few milliseconds. It may throw, to end the search. */
    public Matcher(Runnable poll) {
        machine = new Machine(poll);
    }

    /** Finds the first match that starts at the offset or later. A subject for a UTF-8 pattern should be valid. */
    public MatchOutcome search(MatchProgram program, byte[] subject, int length, int offset, MatchLimits limits) {
        machine.load(program, subject, length);
        // pcre2_jit_match, which PHP calls, overlooks (*NOTEMPTY) and (*NOTEMPTY_ATSTART).
        machine.refusesEmpty = program.refusesEmpty() && !program.countsAsJit();
        machine.refusesEmptyAtStart = program.refusesEmptyAtStart() && !program.countsAsJit();
        return run(offset, program.hints().anchored(), limits);
    }

    /** Finds a match that starts at the offset, and is not an empty one there. It is what follows an empty match. */
    public MatchOutcome searchNonEmptyAt(
            MatchProgram program, byte[] subject, int length, int offset, MatchLimits limits) {
        machine.load(program, subject, length);
        machine.refusesEmpty = program.refusesEmpty();
        machine.refusesEmptyAtStart = true;
        return run(offset, true, limits);
    }

    /** Where a group of the latest match starts, or {@link #UNSET} if it took no part. */
    public int start(int group) {
        return group == 0 ? machine.start : machine.registers[Registers.startOf(group)];
    }

    public int end(int group) {
        return group == 0 ? machine.position : machine.registers[Registers.endOf(group)];
    }

    /** The last name that a verb gave on the way to the latest match. */
    public @Nullable String mark() {
        int mark = machine.registers[Registers.MARK];
        return mark == UNSET ? null : machine.program.marks().get(mark);
    }

    private MatchOutcome run(int offset, boolean anchored, MatchLimits limits) {
        MatchProgram program = machine.program;
        machine.searchStart = offset;
        machine.depthLimit = program.countsAsJit()
                ? JIT_STACK_WORDS
                : Math.min(limits.depth(), program.limits().depth());
        long steps = Math.min(limits.steps(), program.limits().steps());
        try {
            return (anchored ? matchAt(offset, steps) : scanFrom(offset, steps))
                    ? MatchOutcome.MATCH
                    : MatchOutcome.NO_MATCH;
        } catch (GiveUp e) {
            // PCRE2 looks for the required byte first. At one place after another, that would be quadratic.
            return findRequired(machine.start) == ABSENT ? MatchOutcome.NO_MATCH : e.outcome;
        } finally {
            machine.unload();
        }
    }

    private boolean matchAt(int offset, long steps) {
        StartHints hints = machine.program.hints();
        return hints.minLength() <= machine.length - offset
                && (hints.firstBytes() == null || hints.firstBytes()[machine.symbolAt(offset)])
                && machine.attempt(offset, steps);
    }

    private boolean scanFrom(int offset, long steps) {
        MatchProgram program = machine.program;
        int length = machine.length;
        int last = length - program.hints().minLength();
        int requiredAt = -1;
        int leadingRun = NOT_LOOKED_UP;
        int tooEarly = length - program.hints().reachFromEnd() - 1;
        int first = tooEarly < offset ? offset : after(tooEarly);
        for (int at = nextCandidate(first, last); at <= last; at = nextCandidate(at, last)) {
            if (machine.attempt(at, steps)) {
                return true;
            }
            if (machine.restart > length) {
                return false;
            }
            at = machine.restart > at ? machine.restart : after(at);
            if (leadingRun == NOT_LOOKED_UP) {
                leadingRun = program.leadingRun();
            }
            if (leadingRun != Repeats.NOT_REMEMBERED && machine.failedRuns.latestEnd(leadingRun) >= at) {
                at = after(machine.failedRuns.latestEnd(leadingRun));
            }
            if (requiredAt < at) {
                requiredAt = findRequired(at);
                if (requiredAt == ABSENT) {
                    return false;
                }
            }
        }
        return false;
    }

    /** Where the required byte is for a match that starts here or later, or the end if the pattern requires none. */
    private int findRequired(int start) {
        StartHints hints = machine.program.hints();
        if (hints.requiredBytes() == null) {
            return machine.length;
        }
        int from = start + Math.min(hints.requiredOffset(), machine.length - start);
        int at = find(hints.requiredBytes(), from, machine.length);
        return at < machine.length ? at : ABSENT;
    }

    private int after(int at) {
        byte[] text = machine.text;
        int next = machine.program.encoding().next(text, at, machine.length);
        boolean splitsNewline =
                machine.program.skipsInsideCrlf() && next < machine.length && text[at] == '\r' && text[next] == '\n';
        return splitsNewline ? next + 1 : next;
    }

    /** The first place, from this one on, at which the hints allow a match to start, or one beyond the last. */
    private int nextCandidate(int from, int last) {
        StartHints hints = machine.program.hints();
        byte[] text = machine.text;
        int at = from;
        if (hints.startsLine()) {
            while (at > 0 && at <= last && text[at - 1] != '\n') {
                at++;
            }
        } else if (hints.firstBytes() != null) {
            at = find(hints.firstBytes(), at, Math.min(last + 1, machine.length));
        }
        return at;
    }

    private int find(boolean[] wanted, int from, int to) {
        byte[] text = machine.text;
        int at = from;
        while (at < to && !wanted[text[at] & 0xff]) {
            at++;
        }
        return at;
    }
}
