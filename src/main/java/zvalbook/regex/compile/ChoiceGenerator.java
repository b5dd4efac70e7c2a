package zvalbook.regex.compile;

import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;
import zvalbook.regex.match.Assertions;
import zvalbook.regex.match.Branches;
import zvalbook.regex.match.CaptureSteps;
import zvalbook.regex.match.Step;
import zvalbook.regex.match.Verbs;
import zvalbook.regex.parse.LookbehindLengths.Length;
import zvalbook.regex.parse.PatternNode;
import zvalbook.regex.parse.PatternNode.Action;
import zvalbook.regex.parse.PatternNode.Lookaround;
import zvalbook.regex.unicode.CodePointSet;

/** The code of alternatives, and of the groups that limit backtracking: atomic ones and assertions. */
final class ChoiceGenerator {
    private static final int NONE = Verbs.WHOLE_ATTEMPT;

    private final ProgramGenerator generator;
    private final StepEmitter code;

    ChoiceGenerator(ProgramGenerator generator) {
        this.generator = generator;
        code = generator.code;
    }

    /** The alternatives of a plain group. PCRE2's interpreter needs no frame for the last. */
    Step alternation(List<PatternNode> branches, Step next, CodePointSet follow, GroupScope scope) {
        return alternatives(branches, next, follow, scope, branches.size() - 1);
    }

    /** The body of any other group, for which it opens a frame at each alternative. */
    Step framed(PatternNode body, Step next, CodePointSet follow, GroupScope scope) {
        return body instanceof PatternNode.Alternation
                ? alternatives(
                        body.children(), next, follow, scope, body.children().size())
                : code.interpreterFrame(generator.round(body, next, follow, scope));
    }

    private Step alternatives(
            List<PatternNode> branches, Step next, CodePointSet follow, GroupScope scope, int frames) {
        code.useStack(JitStack.ALTERNATION, scope);
        int height = thenRegister();
        GroupScope inner = height == NONE ? scope : scope.confiningThen(height);
        Step[] entries = new Step[branches.size()];
        CodePointSet[] firsts = new CodePointSet[entries.length];
        for (int i = 0; i < entries.length; i++) {
            Step entry = savingHeight(height, branch(branches.get(i), next, follow, inner));
            entries[i] = i < frames ? code.interpreterFrame(entry) : entry;
            firsts[i] = firstOf(branches.get(i), follow);
        }
        return choice(entries, firsts);
    }

    /** PCRE2's interpreter counts the ways that fail at once too, so then none is ruled out. */
    CodePointSet firstOf(PatternNode node, CodePointSet follow) {
        return code.countsAsJit ? generator.firsts.of(node, follow) : FirstSets.ANYTHING;
    }

    /** More alternatives than one instruction takes go into a chain, in which the last of each leads to the rest. */
    private Step choice(Step[] entries, CodePointSet[] firsts) {
        int end = entries.length;
        while (end > 1) {
            int start = Math.max(end - Branches.Alternatives.MOST, 0);
            long[] viable = generator.tables.masks(Arrays.copyOfRange(firsts, start, end));
            entries[start] = code.emit(new Branches.Alternatives(Arrays.copyOfRange(entries, start, end), viable));
            firsts[start] = FirstSets.ANYTHING;
            end = start + 1;
        }
        return entries[0];
    }

    /** One of several ways, which is charged for its own stack only when it is taken. */
    Step branch(PatternNode node, Step next, CodePointSet follow, GroupScope scope) {
        int outer = code.startBranch();
        Step entry = generator.node(node, next, follow, scope);
        return code.chargeStack(code.endBranch(outer), entry);
    }

    Step atomic(PatternNode body, Step next, GroupScope scope) {
        return barrier(body, null, atomicBody(body, next, scope));
    }

    /** What follows the barrier of an atomic group. */
    Step atomicBody(PatternNode body, Step next, GroupScope scope) {
        GroupScope inner = scope.enclosed();
        if (generator.features.has(Action.ACCEPT)) {
            inner = inner.acceptingWith(code.emit(new Branches.Cut(false, scope.accept())));
        }
        int outer = code.startBranch();
        Step entry = framed(body, code.emit(new Branches.Cut(false, next)), FirstSets.ANYTHING, inner);
        return code.chargeStack(code.endBranch(outer), entry);
    }

    Step barrier(PatternNode body, @Nullable Step exit, Step entry) {
        boolean[] guard = generator.tables.guard(firstOf(body, FirstSets.ANYTHING));
        return code.emit(new Branches.Barrier(exit).enter(entry, guard, 0));
    }

    Step lookaround(Lookaround look, Step next, GroupScope scope) {
        if (look.body() instanceof PatternNode.OneCharacter one && code.countsAsJit) {
            return code.emit(
                    new Assertions.Peek(generator.tables.test(one.set()), look.behind(), look.negative(), next));
        }
        if (!look.atomic()) {
            int start = code.newRegister();
            Step rewind = code.emit(new Assertions.Rewind(start, next));
            return code.emit(new CaptureSteps.Save(start, nonAtomic(look, rewind, scope)));
        }
        return look.negative() ? test(look, null, next, scope, true) : test(look, next, null, scope, false);
    }

    Step condition(Lookaround look, Step yes, Step no, GroupScope scope) {
        return look.negative() ? test(look, no, yes, scope, true) : test(look, yes, no, scope, true);
    }

    Step scanSubstring(PatternNode.ScanSubstring scan, Step next, GroupScope scope) {
        int start = code.newRegister();
        int end = code.newRegister();
        Step leave = code.emit(new Assertions.RestoreEnd(end, code.emit(new Assertions.Rewind(start, next))));
        Step body = nonAtomic(new Lookaround(false, false, false, scan.body(), 0), leave, scope);
        Step enter = code.emit(new Assertions.EnterSubstring(generator.numbersOf(scan.groups()), end, body));
        return code.emit(new CaptureSteps.Save(start, enter));
    }

    /** Backtracking can go into such an assertion again, unless {@code (*ACCEPT)} has ended it. */
    private Step nonAtomic(Lookaround look, Step end, GroupScope scope) {
        int height = generator.features.has(Action.ACCEPT) ? code.newRegister() : NONE;
        Step accept = height == NONE ? end : code.emit(new Verbs.RestoreHeight(height, end));
        return savingHeight(height, assertionBody(look, end, scope.acceptingWith(accept)));
    }

    /** An atomic assertion, which goes one way if its body matches and another if not. Null is to backtrack. */
    private Step test(
            Lookaround look, @Nullable Step matched, @Nullable Step failed, GroupScope scope, boolean confines) {
        Step end = code.emit(new Branches.Cut(true, matched));
        int height = confines && generator.features.controlsBacktracking() ? code.newRegister() : NONE;
        GroupScope inner = (height == NONE ? scope : scope.confiningVerbs(height)).acceptingWith(end);
        Step entry = savingHeight(height, assertionBody(look, end, inner));
        return barrier(look.behind() ? PatternNode.Sequence.EMPTY : look.body(), failed, entry);
    }

    /** In PCRE2's JIT, a lookbehind whose length varies cannot see beyond the place where it stands. */
    private Step assertionBody(Lookaround look, Step end, GroupScope scope) {
        if (!look.behind()
                || !code.countsAsJit
                || !generator.pattern.lookbehinds().varies(look)) {
            return assertionBranches(look, end, scope);
        }
        int realEnd = code.newRegister();
        GroupScope inner = scope.acceptingWith(code.emit(new Assertions.RestoreEnd(realEnd, scope.accept())));
        Step body = assertionBranches(look, code.emit(new Assertions.RestoreEnd(realEnd, end)), inner);
        return code.emit(new Assertions.EndHere(realEnd, body));
    }

    private Step assertionBranches(Lookaround look, Step end, GroupScope scope) {
        int height = thenRegister();
        GroupScope inner = (height == NONE ? scope : scope.confiningThen(height)).enclosed();
        List<PatternNode> branches = PatternNode.branchesOf(look.body());
        Step[] entries = new Step[branches.size()];
        CodePointSet[] firsts = new CodePointSet[entries.length];
        for (int i = 0; i < entries.length; i++) {
            PatternNode branch = branches.get(i);
            Step entry = look.behind() ? behind(branch, end, inner) : branch(branch, end, FirstSets.ANYTHING, inner);
            entries[i] = code.interpreterFrame(savingHeight(height, entry));
            firsts[i] = look.behind() ? FirstSets.ANYTHING : firstOf(branch, FirstSets.ANYTHING);
        }
        return choice(entries, firsts);
    }

    /** A branch whose length varies must be seen to end where the lookbehind stands. */
    private Step behind(PatternNode branch, Step end, GroupScope scope) {
        Length length = generator.pattern.lookbehinds().of(branch);
        int origin = length.min() == length.max() ? NONE : code.newRegister();
        Step last = origin == NONE ? end : code.emit(new Branches.IfAt(origin, end, null));
        Step body = branch(branch, last, FirstSets.ANYTHING, scope);
        Step back = code.emit(new Assertions.StepBack(generator.encoding, length.min(), length.max(), body));
        return origin == NONE ? back : code.emit(new CaptureSteps.Save(origin, back));
    }

    private int thenRegister() {
        return generator.features.has(Action.THEN) ? code.newRegister() : NONE;
    }

    Step savingHeight(int register, Step next) {
        return register == NONE ? next : code.emit(new Verbs.SaveHeight(register, next));
    }
}
