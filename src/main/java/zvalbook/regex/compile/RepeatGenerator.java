package zvalbook.regex.compile;

import java.util.List;
import zvalbook.regex.match.Branches;
import zvalbook.regex.match.CaptureSteps;
import zvalbook.regex.match.Repeats;
import zvalbook.regex.match.Step;
import zvalbook.regex.parse.Flag;
import zvalbook.regex.parse.PatternNode;
import zvalbook.regex.parse.PatternNode.Greed;
import zvalbook.regex.parse.PatternNode.Repeat;
import zvalbook.regex.unicode.CodePointSet;

/** The code of quantifiers. A counted group is written out, as in PCRE2, so that the machine needs no counters. */
final class RepeatGenerator {
    private static final int NO_REGISTER = -1;

    private final ProgramGenerator generator;
    private final StepEmitter code;

    RepeatGenerator(ProgramGenerator generator) {
        this.generator = generator;
        code = generator.code;
    }

    Step repeat(Repeat repeat, Step next, CodePointSet follow, GroupScope scope) {
        if (repeat.max() == 0) {
            return next;
        } else if (repeat.body() instanceof PatternNode.OneCharacter one) {
            return ofCharacter(repeat, one.set(), next, follow, scope, 1);
        }
        return repeat.greed() == Greed.POSSESSIVE
                ? possessive(repeat, next, scope)
                : ofGroup(repeat, next, follow, scope);
    }

    /** Where a literal comes next, PCRE2's JIT also looks for it, and counts only the places that have it. */
    Step beforeLiteral(Repeat repeat, Step next, CodePointSet follow, GroupScope scope) {
        return repeat.body() instanceof PatternNode.OneCharacter one && code.countsAsJit
                ? ofCharacter(repeat, one.set(), next, follow, scope, 0)
                : repeat(repeat, next, follow, scope);
    }

    private Step ofCharacter(
            Repeat repeat, CodePointSet set, Step next, CodePointSet follow, GroupScope scope, int stepsToPass) {
        boolean isUnlimited = repeat.max() == Repeat.UNLIMITED;
        int slot = isUnlimited && scope.isPlain() ? code.rememberedRuns++ : Repeats.NOT_REMEMBERED;
        int optional = isUnlimited ? Repeat.UNLIMITED : repeat.max() - repeat.min();
        Repeats.Run run = new Repeats.Run(generator.tables.test(set), repeat.min(), optional, slot);
        if (optional == 0 || repeat.greed() == Greed.POSSESSIVE || canOnlyEndWithItsRun(set, follow)) {
            return code.emit(new Repeats.Possessive(run, code.countsAsJit ? 1 : 0, next));
        }
        boolean[] guard = generator.tables.guard(follow);
        if (repeat.greed() == Greed.LAZY) {
            code.useStack(JitStack.LAZY_REPEAT, scope);
            return code.emit(new Repeats.Lazy(run, guard, code.interpreterDepth(next)));
        }
        code.useStack(repeat.max() == 1 ? JitStack.OPTIONAL : JitStack.GREEDY_REPEAT, scope);
        return code.emit(new Repeats.Greedy(run, guard, stepsToPass, code.interpreterDepth(next)));
    }

    /** Auto-possessification: in {@code \d+,} the comma cannot match a digit, so giving one back is never of use. */
    private boolean canOnlyEndWithItsRun(CodePointSet set, CodePointSet follow) {
        return !generator.pattern.options().has(Flag.NO_AUTO_POSSESS)
                && set.intersection(follow).isEmpty();
    }

    private Step ofGroup(Repeat repeat, Step next, CodePointSet follow, GroupScope scope) {
        PatternNode body = repeat.body();
        Step exit = code.jitStep(next);
        Step entry = exit;
        CodePointSet afterRound = generator.firsts.of(body, follow).union(follow);
        int copies = repeat.min();
        if (repeat.max() == Repeat.UNLIMITED) {
            entry = loop(repeat, exit, scope.repeating());
            copies--;
        } else {
            for (int i = repeat.min(); i < repeat.max(); i++) {
                CodePointSet after = i == repeat.min() ? follow : afterRound;
                int outer = code.startBranch();
                // A fork is paid for by the round that leads to it, and the first by the code around.
                code.useStack(i > repeat.min() ? JitStack.OPTIONAL : 0, scope);
                Step round = framedIfGreedy(repeat, generator.round(body, entry, after, scope));
                entry = fork(repeat, exit).enter(round, guard(body, after), code.endBranch(outer));
            }
            code.useStack(repeat.max() > repeat.min() ? JitStack.OPTIONAL : 0, scope);
        }
        for (int i = 0; i < copies; i++) {
            entry = generator.round(body, entry, entry == exit ? follow : afterRound, scope);
        }
        return entry;
    }

    /**
     * Any number of rounds, or with a minimum at least one. A round that takes nothing is the last. PCRE2 does not look
     * past the end of a round for what may follow, and to do so here would spare steps and stack that it counts.
     */
    private Step loop(Repeat repeat, Step exit, GroupScope scope) {
        PatternNode body = repeat.body();
        Branches.Fork fork = fork(repeat, exit);
        int start = startOfRound(body);
        int outer = code.startBranch();
        code.useStack(roundsUseStack(repeat) ? JitStack.ROUND : 0, scope);
        Step round = saving(start, generator.round(body, unlessEmpty(start, fork, exit), FirstSets.ANYTHING, scope));
        fork.enter(framedIfGreedy(repeat, round), guard(body, FirstSets.ANYTHING), code.endBranch(outer));
        return repeat.min() == 0 ? fork : round;
    }

    /** Each round of a possessive loop is an atomic group of its own, so that a long one leaves nothing on the stack. */
    private Step possessive(Repeat repeat, Step next, GroupScope scope) {
        PatternNode body = repeat.body();
        if (repeat.max() != Repeat.UNLIMITED) {
            return generator.choices.atomic(new Repeat(body, repeat.min(), repeat.max(), Greed.GREEDY), next, scope);
        }
        if (repeat.min() > 1) {
            PatternNode all = new PatternNode.Sequence(List.of(
                    new Repeat(body, repeat.min() - 1, repeat.min() - 1, Greed.GREEDY),
                    new Repeat(body, 1, Repeat.UNLIMITED, Greed.POSSESSIVE)));
            return generator.choices.atomic(all, next, scope);
        }
        Step exit = code.jitStep(next);
        Branches.Fork fork = code.emit(new Branches.Barrier(exit));
        int start = startOfRound(body);
        PatternNode bare = body instanceof PatternNode.Group group ? group.body() : body;
        Step round = saving(start, generator.choices.atomicBody(bare, unlessEmpty(start, fork, exit), scope));
        fork.enter(round, guard(body, FirstSets.ANYTHING), 0);
        return repeat.min() == 0 ? fork : generator.choices.barrier(body, null, round);
    }

    private Branches.Fork fork(Repeat repeat, Step exit) {
        return code.emit(
                repeat.greed() == Greed.LAZY
                        ? new Branches.LazyFork(code.interpreterFrame(exit))
                        : new Branches.GreedyFork(exit));
    }

    /** PCRE2's interpreter opens a frame for the way that it tries first. */
    private Step framedIfGreedy(Repeat repeat, Step round) {
        return repeat.greed() == Greed.LAZY || !repeat.isOfGroup() ? round : code.interpreterFrame(round);
    }

    private static boolean roundsUseStack(Repeat repeat) {
        return repeat.isOfGroup()
                || (repeat.body() instanceof PatternNode.Backreference && repeat.greed() == Greed.GREEDY);
    }

    private boolean[] guard(PatternNode body, CodePointSet follow) {
        return generator.tables.guard(generator.choices.firstOf(body, follow));
    }

    private int startOfRound(PatternNode body) {
        return generator.firsts.canBeEmpty(body) ? code.newRegister() : NO_REGISTER;
    }

    private Step saving(int start, Step round) {
        return start == NO_REGISTER ? round : code.emit(new CaptureSteps.Save(start, round));
    }

    private Step unlessEmpty(int start, Step again, Step exit) {
        return start == NO_REGISTER ? again : code.emit(new Branches.IfAt(start, exit, again));
    }
}
