package zvalbook.regex.compile;

import java.nio.charset.StandardCharsets;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import zvalbook.regex.match.Assertions;
import zvalbook.regex.match.Branches;
import zvalbook.regex.match.CaptureSteps;
import zvalbook.regex.match.CharacterTest;
import zvalbook.regex.match.GroupCalls;
import zvalbook.regex.match.MatchLimits;
import zvalbook.regex.match.MatchProgram;
import zvalbook.regex.match.Registers;
import zvalbook.regex.match.StartHints;
import zvalbook.regex.match.Step;
import zvalbook.regex.match.TextSteps;
import zvalbook.regex.match.Verbs;
import zvalbook.regex.parse.Flag;
import zvalbook.regex.parse.GroupReference;
import zvalbook.regex.parse.ParsedPattern;
import zvalbook.regex.parse.PatternNode;
import zvalbook.regex.parse.PatternNode.Action;
import zvalbook.regex.parse.PatternOptions;
import zvalbook.regex.unicode.CodePointSet;
import zvalbook.regex.unicode.Encoding;

/**
 * Makes the program of a pattern, from its end to its start. The code of each node is made knowing the instruction that
 * comes {@code next}, and the characters with which that can start, the {@code follow} set.
 */
public final class ProgramGenerator {
    private static final int NOT_CALLED = -1;

    final ParsedPattern pattern;
    final Encoding encoding;
    final Features features;
    final FirstSets firsts;
    final Tables tables;
    final StepEmitter code;

    private final RepeatGenerator repeats;
    final ChoiceGenerator choices;
    private final List<String> marks = new ArrayList<>();
    private final Map<String, Integer> markNumbers = new HashMap<>();
    private final Map<Integer, GroupCalls.Subroutine> subroutines = new HashMap<>();
    private final Deque<Integer> undefinedSubroutines = new ArrayDeque<>();

    /** The group whose subroutine is being made. A called group gets a copy of its own, so this is known here. */
    private int calledGroup = NOT_CALLED;

    private ProgramGenerator(ParsedPattern pattern) {
        this.pattern = pattern;
        encoding = pattern.options().encoding();
        features = new Features(pattern.root());
        firsts = new FirstSets(pattern, false);
        tables = new Tables(encoding);
        code = new StepEmitter(
                pattern.groups().count(),
                !pattern.options().has(Flag.NO_JIT) && !features.defeatsJit() && !pattern.hasCalloutInCondition());
        repeats = new RepeatGenerator(this);
        choices = new ChoiceGenerator(this);
    }

    public static MatchProgram compile(ParsedPattern pattern) {
        return new ProgramGenerator(pattern).program();
    }

    private MatchProgram program() {
        PatternOptions options = pattern.options();
        StartHints hints = StartAnalysis.of(pattern, features, firsts, tables);
        Step succeed = code.emit(new Branches.Succeed());
        boolean isPlain = !hints.anchored()
                && !features.readsGroups
                && !features.controlsBacktracking()
                && !options.has(Flag.NOT_EMPTY);
        GroupScope scope = new GroupScope(succeed, Verbs.WHOLE_ATTEMPT, Verbs.WHOLE_ATTEMPT, false, isPlain);
        Step entry = code.interpreterFrame(choices.framed(pattern.root(), succeed, FirstSets.ANYTHING, scope));
        while (!undefinedSubroutines.isEmpty()) {
            defineSubroutine(undefinedSubroutines.remove());
        }
        return new MatchProgram(
                entry,
                code.instructions.toArray(new Step[0]),
                code.registers,
                code.rememberedRuns,
                marks,
                hints,
                encoding,
                options.newline().hasPair() && !pattern.namesCrOrLf(),
                options.has(Flag.NOT_EMPTY),
                options.has(Flag.NOT_EMPTY_AT_START),
                new MatchLimits(options.stepLimit(), options.depthLimit()),
                code.countsAsJit);
    }

    Step node(PatternNode node, Step next, CodePointSet follow, GroupScope scope) {
        if (node instanceof PatternNode.OneCharacter) {
            return characters(List.of(node), next);
        } else if (node instanceof PatternNode.Sequence) {
            return sequence(node.children(), next, follow, scope);
        } else if (node instanceof PatternNode.Alternation) {
            return choices.alternation(node.children(), next, follow, scope);
        } else if (node instanceof PatternNode.Repeat repeat) {
            return repeats.repeat(repeat, next, follow, scope);
        } else if (node instanceof PatternNode.Group group) {
            return node(group.body(), afterChoice(group.body(), next), follow, scope);
        } else if (node instanceof PatternNode.Shorthand shorthand) {
            return node(shorthand.body(), next, follow, scope.usingNoStack());
        } else if (node instanceof PatternNode.Capture capture) {
            return capture(capture, afterChoice(capture.body(), next), follow, scope);
        } else if (node instanceof PatternNode.Anchor anchor) {
            return code.emit(new Assertions.Anchor(anchor, pattern.options().newline(), encoding, next));
        } else if (node instanceof PatternNode.WordBoundary boundary) {
            return code.emit(new Assertions.WordBoundary(tables.test(boundary.word()), boundary.negated(), next));
        } else if (node instanceof PatternNode.Atomic atomic) {
            return choices.atomic(atomic.body(), next, scope);
        } else if (node instanceof PatternNode.Lookaround look) {
            return choices.lookaround(look, next, scope);
        } else if (node instanceof PatternNode.ScanSubstring scan) {
            return choices.scanSubstring(scan, next, scope);
        } else if (node instanceof PatternNode.Conditional conditional) {
            return conditional(conditional, code.jitStep(next), follow, scope);
        } else if (node instanceof PatternNode.Backreference reference) {
            return code.emit(new CaptureSteps.Backreference(
                    numbersOf(List.of(reference.group())), reference.folding(), encoding, next));
        } else if (node instanceof PatternNode.Call call) {
            return call(call, next);
        } else if (node instanceof PatternNode.Verb verb) {
            return verb(verb, next, scope);
        } else if (node instanceof PatternNode.ScriptRun run) {
            int start = code.newRegister();
            Step check = code.emit(new Assertions.CheckScriptRun(encoding, start, next));
            return code.emit(
                    new CaptureSteps.Save(start, node(run.body(), check, FirstSets.ANYTHING, scope.enclosed())));
        }
        return code.emit(
                switch ((PatternNode.Special) node) {
                    case GRAPHEME -> new TextSteps.Grapheme(encoding, next);
                    case RESET_START -> new CaptureSteps.Save(Registers.startOf(0), next);
                    case ANY_BYTE ->
                        new TextSteps.Characters(
                                new CharacterTest[] {new CharacterTest(CodePointSet.ALL, Encoding.BYTES)}, next);
                });
    }

    /** The body of a repeated group, at whose end the JIT counts no step of its own. */
    Step round(PatternNode group, Step next, CodePointSet follow, GroupScope scope) {
        if (group instanceof PatternNode.Capture capture) {
            return capture(capture, next, follow, scope);
        }
        return node(group instanceof PatternNode.Group plain ? plain.body() : group, next, follow, scope);
    }

    private Step afterChoice(PatternNode body, Step next) {
        return body instanceof PatternNode.Alternation ? code.jitStep(next) : next;
    }

    private Step sequence(List<PatternNode> items, Step last, CodePointSet lastFollow, GroupScope scope) {
        Step next = last;
        CodePointSet follow = lastFollow;
        for (int end = items.size(); end > 0; ) {
            int start = end - 1;
            PatternNode item = items.get(start);
            if (item instanceof PatternNode.OneCharacter) {
                while (start > 0 && goTogether(items.get(start - 1), item)) {
                    start--;
                }
                next = characters(items.subList(start, end), next);
            } else if (item instanceof PatternNode.Repeat repeat
                    && end < items.size()
                    && items.get(end) instanceof PatternNode.Literal) {
                next = repeats.beforeLiteral(repeat, next, follow, scope);
            } else {
                next = node(item, next, follow, scope);
            }
            follow = features.splitsCharacters ? FirstSets.ANYTHING : firsts.of(items.get(start), follow);
            end = start;
        }
        return next;
    }

    private static boolean goTogether(PatternNode earlier, PatternNode later) {
        return earlier instanceof PatternNode.OneCharacter && isExact(earlier) == isExact(later);
    }

    private static boolean isExact(PatternNode node) {
        return node instanceof PatternNode.Literal literal && literal.set().size() == 1;
    }

    private Step characters(List<PatternNode> items, Step next) {
        if (isExact(items.get(0))) {
            StringBuilder text = new StringBuilder();
            for (PatternNode item : items) {
                text.appendCodePoint(((PatternNode.Literal) item).set().first(0));
            }
            byte[] bytes = text.toString()
                    .getBytes(encoding == Encoding.UTF8 ? StandardCharsets.UTF_8 : StandardCharsets.ISO_8859_1);
            return code.emit(new TextSteps.Bytes(bytes, next));
        }
        CharacterTest[] tests = new CharacterTest[items.size()];
        for (int i = 0; i < tests.length; i++) {
            tests[i] = tables.test(((PatternNode.OneCharacter) items.get(i)).set());
        }
        return code.emit(new TextSteps.Characters(tests, next));
    }

    private Step capture(PatternNode.Capture capture, Step next, CodePointSet follow, GroupScope scope) {
        int group = capture.number();
        code.changed.set(Registers.startOf(group), Registers.endOf(group) + 1);
        // The group's own alternatives share a word with it.
        code.useStack(JitStack.CAPTURE - (capture.body() instanceof PatternNode.Alternation ? 1 : 0), scope);
        int start = features.readsGroups ? code.newRegister() : Registers.startOf(group);
        GroupScope inner =
                features.has(Action.ACCEPT) ? scope.acceptingWith(close(group, start, scope.accept())) : scope;
        return code.emit(
                new CaptureSteps.Save(start, choices.framed(capture.body(), close(group, start, next), follow, inner)));
    }

    private Step close(int group, int start, Step next) {
        return code.emit(
                features.readsGroups
                        ? new CaptureSteps.Close(group, start, next)
                        : new CaptureSteps.Save(Registers.endOf(group), next));
    }

    private Step conditional(PatternNode.Conditional group, Step next, CodePointSet follow, GroupScope scope) {
        PatternNode.Condition condition = group.condition();
        if (condition instanceof PatternNode.InCallOrSet either) {
            boolean isName = pattern.groups().hasName(either.group().name());
            condition = isName ? new PatternNode.IsSet(either.group()) : new PatternNode.InCall(either.group());
        }
        if (condition instanceof PatternNode.InCall test) {
            List<Integer> numbers = pattern.groups().numbersOf(test.group());
            condition = new PatternNode.Constant(
                    calledGroup != NOT_CALLED && (numbers.contains(0) || numbers.contains(calledGroup)));
        }
        if (condition instanceof PatternNode.Constant constant) {
            return node(constant.value() ? group.yes() : group.no(), next, follow, scope);
        }
        Step yes = choices.branch(group.yes(), next, follow, scope);
        Step no = choices.branch(group.no(), next, follow, scope);
        return condition instanceof PatternNode.IsSet test
                ? code.emit(new CaptureSteps.IfSet(numbersOf(List.of(test.group())), yes, no))
                : choices.condition((PatternNode.Lookaround) condition, yes, no, scope);
    }

    private Step call(PatternNode.Call call, Step next) {
        int group = pattern.groups().numbersOf(call.group()).get(0);
        if (subroutines.putIfAbsent(group, new GroupCalls.Subroutine()) == null) {
            undefinedSubroutines.add(group);
        }
        BitSet kept = new BitSet();
        for (int number : numbersOf(call.kept())) {
            kept.set(Registers.startOf(number), Registers.endOf(number) + 1);
        }
        code.changed.or(kept);
        return code.emit(new GroupCalls.Call(subroutines.get(group), kept, next));
    }

    private void defineSubroutine(int group) {
        calledGroup = group;
        code.changed.clear();
        int outer = code.startBranch();
        Step exit = code.emit(new GroupCalls.Return());
        PatternNode definition = pattern.groups().definition(group);
        PatternNode body = group == 0 ? definition : ((PatternNode.Capture) definition).body();
        int height = features.controlsBacktracking() ? code.newRegister() : Verbs.WHOLE_ATTEMPT;
        Step entry = choices.framed(
                body, afterChoice(body, exit), FirstSets.ANYTHING, new GroupScope(exit, height, height, true, false));
        int words = code.endBranch(outer) + JitStack.CALL + (group == 0 ? 0 : JitStack.CAPTURE);
        subroutines
                .get(group)
                .define(
                        choices.savingHeight(height, entry),
                        code.changed.stream().toArray(),
                        code.countsAsJit ? words : 0);
    }

    private Step verb(PatternNode.Verb verb, Step next, GroupScope scope) {
        Action action = verb.action();
        int name = verb.name() == null ? Verbs.NO_NAME : markNumber(verb.name());
        if (action == Action.SKIP) {
            return code.emit(new Verbs.Abandon(action, scope.verbRegister(), name, code.interpreterFrame(next)));
        }
        Step act =
                switch (action) {
                    case MARK -> code.interpreterFrame(next);
                    case ACCEPT -> scope.accept();
                    case FAIL -> code.emit(new Branches.Fail());
                    default -> {
                        int register = action == Action.THEN ? scope.thenRegister() : scope.verbRegister();
                        yield code.emit(
                                new Verbs.Abandon(action, register, Verbs.NO_NAME, code.interpreterFrame(next)));
                    }
                };
        boolean isSkipTarget = features.skipsToName && !action.actsOnBacktrack();
        return name == Verbs.NO_NAME ? act : code.emit(new Verbs.Mark(name, isSkipTarget, act));
    }

    private int markNumber(String name) {
        if (markNumbers.putIfAbsent(name, marks.size()) == null) {
            marks.add(name);
        }
        return markNumbers.get(name);
    }

    int[] numbersOf(List<GroupReference> references) {
        List<Integer> all = new ArrayList<>();
        for (GroupReference reference : references) {
            all.addAll(pattern.groups().numbersOf(reference));
        }
        int[] numbers = new int[all.size()];
        for (int i = 0; i < numbers.length; i++) {
            numbers[i] = all.get(i);
        }
        return numbers;
    }
}
