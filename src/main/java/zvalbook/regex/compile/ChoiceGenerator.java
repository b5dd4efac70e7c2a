package zvalbook.regex.compile;

import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;
import zvalbook.regex.match.Assertions;
import zvalbook.regex.match.Branches;
import zvalbook.regex.match.Captures;
import zvalbook.regex.match.Instruction;
import zvalbook.regex.match.Verbs;
import zvalbook.regex.parse.LookbehindLengths.Length;
import zvalbook.regex.parse.Node;
import zvalbook.regex.parse.Node.Action;
import zvalbook.regex.parse.Node.Lookaround;
import zvalbook.regex.unicode.CodePointSet;

/** The code of alternatives, and of the groups that limit backtracking: atomic ones and assertions. */
final class ChoiceGenerator {
    private static final int NONE = Verbs.WHOLE_ATTEMPT;

    private final Generator generator;
    private final Emitter code;

    ChoiceGenerator(Generator generator) {
        this.generator = generator;
        code = generator.code;
    }

    /** The alternatives of a plain group. PCRE2's interpreter needs no frame for the last. */
    Instruction alternation(List<Node> branches, Instruction next, CodePointSet follow, Scope scope) {
        return alternatives(branches, next, follow, scope, branches.size() - 1);
    }

    /** The body of any other group, for which it opens a frame at each alternative. */
    Instruction framed(Node body, Instruction next, CodePointSet follow, Scope scope) {
        return body instanceof Node.Alternation
                ? alternatives(
                        body.children(), next, follow, scope, body.children().size())
                : code.interpreterFrame(generator.round(body, next, follow, scope));
    }

    private Instruction alternatives(
            List<Node> branches, Instruction next, CodePointSet follow, Scope scope, int frames) {
        code.useStack(JitStack.ALTERNATION, scope);
        int height = thenRegister();
        Scope inner = height == NONE ? scope : scope.confiningThen(height);
        Instruction[] entries = new Instruction[branches.size()];
        CodePointSet[] firsts = new CodePointSet[entries.length];
        for (int i = 0; i < entries.length; i++) {
            Instruction entry = savingHeight(height, branch(branches.get(i), next, follow, inner));
            entries[i] = i < frames ? code.interpreterFrame(entry) : entry;
            firsts[i] = firstOf(branches.get(i), follow);
        }
        return choice(entries, firsts);
    }

    /** PCRE2's interpreter counts the ways that fail at once too, so then none is ruled out. */
    CodePointSet firstOf(Node node, CodePointSet follow) {
        return code.countsAsJit ? generator.firsts.of(node, follow) : FirstSets.ANYTHING;
    }

    /** More alternatives than one instruction takes go into a chain, in which the last of each leads to the rest. */
    private Instruction choice(Instruction[] entries, CodePointSet[] firsts) {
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
    Instruction branch(Node node, Instruction next, CodePointSet follow, Scope scope) {
        int outer = code.startBranch();
        Instruction entry = generator.node(node, next, follow, scope);
        return code.chargeStack(code.endBranch(outer), entry);
    }

    Instruction atomic(Node body, Instruction next, Scope scope) {
        return barrier(body, null, atomicBody(body, next, scope));
    }

    /** What follows the barrier of an atomic group. */
    Instruction atomicBody(Node body, Instruction next, Scope scope) {
        Scope inner = scope.enclosed();
        if (generator.features.has(Action.ACCEPT)) {
            inner = inner.acceptingWith(code.emit(new Branches.Cut(false, scope.accept())));
        }
        int outer = code.startBranch();
        Instruction entry = framed(body, code.emit(new Branches.Cut(false, next)), FirstSets.ANYTHING, inner);
        return code.chargeStack(code.endBranch(outer), entry);
    }

    Instruction barrier(Node body, @Nullable Instruction exit, Instruction entry) {
        boolean[] guard = generator.tables.guard(firstOf(body, FirstSets.ANYTHING));
        return code.emit(new Branches.Barrier(exit).enter(entry, guard, 0));
    }

    Instruction lookaround(Lookaround look, Instruction next, Scope scope) {
        if (look.body() instanceof Node.OneCharacter one && code.countsAsJit) {
            return code.emit(
                    new Assertions.Peek(generator.tables.test(one.set()), look.behind(), look.negative(), next));
        }
        if (!look.atomic()) {
            int start = code.newRegister();
            Instruction rewind = code.emit(new Assertions.Rewind(start, next));
            return code.emit(new Captures.Save(start, nonAtomic(look, rewind, scope)));
        }
        return look.negative() ? test(look, null, next, scope, true) : test(look, next, null, scope, false);
    }

    Instruction condition(Lookaround look, Instruction yes, Instruction no, Scope scope) {
        return look.negative() ? test(look, no, yes, scope, true) : test(look, yes, no, scope, true);
    }

    Instruction scanSubstring(Node.ScanSubstring scan, Instruction next, Scope scope) {
        int start = code.newRegister();
        int end = code.newRegister();
        Instruction leave = code.emit(new Assertions.RestoreEnd(end, code.emit(new Assertions.Rewind(start, next))));
        Instruction body = nonAtomic(new Lookaround(false, false, false, scan.body(), 0), leave, scope);
        Instruction enter = code.emit(new Assertions.EnterSubstring(generator.numbersOf(scan.groups()), end, body));
        return code.emit(new Captures.Save(start, enter));
    }

    /** Backtracking can go into such an assertion again, unless {@code (*ACCEPT)} has ended it. */
    private Instruction nonAtomic(Lookaround look, Instruction end, Scope scope) {
        int height = generator.features.has(Action.ACCEPT) ? code.newRegister() : NONE;
        Instruction accept = height == NONE ? end : code.emit(new Verbs.RestoreHeight(height, end));
        return savingHeight(height, assertionBody(look, end, scope.acceptingWith(accept)));
    }

    /** An atomic assertion, which goes one way if its body matches and another if not. Null is to backtrack. */
    private Instruction test(
            Lookaround look,
            @Nullable Instruction matched,
            @Nullable Instruction failed,
            Scope scope,
            boolean confines) {
        Instruction end = code.emit(new Branches.Cut(true, matched));
        int height = confines && generator.features.controlsBacktracking() ? code.newRegister() : NONE;
        Scope inner = (height == NONE ? scope : scope.confiningVerbs(height)).acceptingWith(end);
        Instruction entry = savingHeight(height, assertionBody(look, end, inner));
        return barrier(look.behind() ? Node.Sequence.EMPTY : look.body(), failed, entry);
    }

    /** In PCRE2's JIT, a lookbehind whose length varies cannot see beyond the place where it stands. */
    private Instruction assertionBody(Lookaround look, Instruction end, Scope scope) {
        if (!look.behind()
                || !code.countsAsJit
                || !generator.pattern.lookbehinds().varies(look)) {
            return assertionBranches(look, end, scope);
        }
        int realEnd = code.newRegister();
        Scope inner = scope.acceptingWith(code.emit(new Assertions.RestoreEnd(realEnd, scope.accept())));
        Instruction body = assertionBranches(look, code.emit(new Assertions.RestoreEnd(realEnd, end)), inner);
        return code.emit(new Assertions.EndHere(realEnd, body));
    }

    private Instruction assertionBranches(Lookaround look, Instruction end, Scope scope) {
        int height = thenRegister();
        Scope inner = (height == NONE ? scope : scope.confiningThen(height)).enclosed();
        List<Node> branches = Node.branchesOf(look.body());
        Instruction[] entries = new Instruction[branches.size()];
        CodePointSet[] firsts = new CodePointSet[entries.length];
        for (int i = 0; i < entries.length; i++) {
            Node branch = branches.get(i);
            Instruction entry =
                    look.behind() ? behind(branch, end, inner) : branch(branch, end, FirstSets.ANYTHING, inner);
            entries[i] = code.interpreterFrame(savingHeight(height, entry));
            firsts[i] = look.behind() ? FirstSets.ANYTHING : firstOf(branch, FirstSets.ANYTHING);
        }
        return choice(entries, firsts);
    }

    /** A branch whose length varies must be seen to end where the lookbehind stands. */
    private Instruction behind(Node branch, Instruction end, Scope scope) {
        Length length = generator.pattern.lookbehinds().of(branch);
        int origin = length.min() == length.max() ? NONE : code.newRegister();
        Instruction last = origin == NONE ? end : code.emit(new Branches.IfAt(origin, end, null));
        Instruction body = branch(branch, last, FirstSets.ANYTHING, scope);
        Instruction back = code.emit(new Assertions.StepBack(generator.encoding, length.min(), length.max(), body));
        return origin == NONE ? back : code.emit(new Captures.Save(origin, back));
    }

    private int thenRegister() {
        return generator.features.has(Action.THEN) ? code.newRegister() : NONE;
    }

    Instruction savingHeight(int register, Instruction next) {
        return register == NONE ? next : code.emit(new Verbs.SaveHeight(register, next));
    }
}
