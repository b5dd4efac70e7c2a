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
import zvalbook.regex.match.Calls;
import zvalbook.regex.match.Captures;
import zvalbook.regex.match.CharacterTest;
import zvalbook.regex.match.Instruction;
import zvalbook.regex.match.Limits;
import zvalbook.regex.match.Program;
import zvalbook.regex.match.Registers;
import zvalbook.regex.match.StartHints;
import zvalbook.regex.match.Text;
import zvalbook.regex.match.Verbs;
import zvalbook.regex.parse.Flag;
import zvalbook.regex.parse.GroupReference;
import zvalbook.regex.parse.Node;
import zvalbook.regex.parse.Node.Action;
import zvalbook.regex.parse.ParsedPattern;
import zvalbook.regex.parse.PatternOptions;
import zvalbook.regex.unicode.CodePointSet;
import zvalbook.regex.unicode.Encoding;

/**
 * Makes the program of a pattern, from its end to its start. The code of each node is made knowing the instruction that
 * comes {@code next}, and the characters with which that can start, the {@code follow} set.
 */
public final class Generator {
    private static final int NOT_CALLED = -1;

    final ParsedPattern pattern;
    final Encoding encoding;
    final Features features;
    final FirstSets firsts;
    final Tables tables;
    final Emitter code;

    private final RepeatGenerator repeats;
    final ChoiceGenerator choices;
    private final List<String> marks = new ArrayList<>();
    private final Map<String, Integer> markNumbers = new HashMap<>();
    private final Map<Integer, Calls.Subroutine> subroutines = new HashMap<>();
    private final Deque<Integer> undefinedSubroutines = new ArrayDeque<>();

    /** The group whose subroutine is being made. A called group gets a copy of its own, so this is known here. */
    private int calledGroup = NOT_CALLED;

    private Generator(ParsedPattern pattern) {
        this.pattern = pattern;
        encoding = pattern.options().encoding();
        features = new Features(pattern.root());
        firsts = new FirstSets(pattern, false);
        tables = new Tables(encoding);
        code = new Emitter(
                pattern.groups().count(),
                !pattern.options().has(Flag.NO_JIT) && !features.defeatsJit() && !pattern.hasCalloutInCondition());
        repeats = new RepeatGenerator(this);
        choices = new ChoiceGenerator(this);
    }

    public static Program compile(ParsedPattern pattern) {
        return new Generator(pattern).program();
    }

    private Program program() {
        PatternOptions options = pattern.options();
        StartHints hints = StartAnalysis.of(pattern, features, firsts, tables);
        Instruction succeed = code.emit(new Branches.Succeed());
        boolean isPlain = !hints.anchored()
                && !features.readsGroups
                && !features.controlsBacktracking()
                && !options.has(Flag.NOT_EMPTY);
        Scope scope = new Scope(succeed, Verbs.WHOLE_ATTEMPT, Verbs.WHOLE_ATTEMPT, false, isPlain);
        Instruction entry = code.interpreterFrame(choices.framed(pattern.root(), succeed, FirstSets.ANYTHING, scope));
        while (!undefinedSubroutines.isEmpty()) {
            defineSubroutine(undefinedSubroutines.remove());
        }
        return new Program(
                entry,
                code.instructions.toArray(new Instruction[0]),
                code.registers,
                code.rememberedRuns,
                marks,
                hints,
                encoding,
                options.newline().hasPair() && !pattern.namesCrOrLf(),
                options.has(Flag.NOT_EMPTY),
                options.has(Flag.NOT_EMPTY_AT_START),
                new Limits(options.stepLimit(), options.depthLimit()),
                code.countsAsJit);
    }

    Instruction node(Node node, Instruction next, CodePointSet follow, Scope scope) {
        if (node instanceof Node.OneCharacter) {
            return characters(List.of(node), next);
        } else if (node instanceof Node.Sequence) {
            return sequence(node.children(), next, follow, scope);
        } else if (node instanceof Node.Alternation) {
            return choices.alternation(node.children(), next, follow, scope);
        } else if (node instanceof Node.Repeat repeat) {
            return repeats.repeat(repeat, next, follow, scope);
        } else if (node instanceof Node.Group group) {
            return node(group.body(), afterChoice(group.body(), next), follow, scope);
        } else if (node instanceof Node.Shorthand shorthand) {
            return node(shorthand.body(), next, follow, scope.usingNoStack());
        } else if (node instanceof Node.Capture capture) {
            return capture(capture, afterChoice(capture.body(), next), follow, scope);
        } else if (node instanceof Node.Anchor anchor) {
            return code.emit(new Assertions.Anchor(anchor, pattern.options().newline(), encoding, next));
        } else if (node instanceof Node.WordBoundary boundary) {
            return code.emit(new Assertions.WordBoundary(tables.test(boundary.word()), boundary.negated(), next));
        } else if (node instanceof Node.Atomic atomic) {
            return choices.atomic(atomic.body(), next, scope);
        } else if (node instanceof Node.Lookaround look) {
            return choices.lookaround(look, next, scope);
        } else if (node instanceof Node.ScanSubstring scan) {
            return choices.scanSubstring(scan, next, scope);
        } else if (node instanceof Node.Conditional conditional) {
            return conditional(conditional, code.jitStep(next), follow, scope);
        } else if (node instanceof Node.Backreference reference) {
            return code.emit(new Captures.Backreference(
                    numbersOf(List.of(reference.group())), reference.folding(), encoding, next));
        } else if (node instanceof Node.Call call) {
            return call(call, next);
        } else if (node instanceof Node.Verb verb) {
            return verb(verb, next, scope);
        } else if (node instanceof Node.ScriptRun run) {
            int start = code.newRegister();
            Instruction check = code.emit(new Assertions.CheckScriptRun(encoding, start, next));
            return code.emit(new Captures.Save(start, node(run.body(), check, FirstSets.ANYTHING, scope.enclosed())));
        }
        return code.emit(
                switch ((Node.Special) node) {
                    case GRAPHEME -> new Text.Grapheme(encoding, next);
                    case RESET_START -> new Captures.Save(Registers.startOf(0), next);
                    case ANY_BYTE ->
                        new Text.Characters(
                                new CharacterTest[] {new CharacterTest(CodePointSet.ALL, Encoding.BYTES)}, next);
                });
    }

    /** The body of a repeated group, at whose end the JIT counts no step of its own. */
    Instruction round(Node group, Instruction next, CodePointSet follow, Scope scope) {
        if (group instanceof Node.Capture capture) {
            return capture(capture, next, follow, scope);
        }
        return node(group instanceof Node.Group plain ? plain.body() : group, next, follow, scope);
    }

    private Instruction afterChoice(Node body, Instruction next) {
        return body instanceof Node.Alternation ? code.jitStep(next) : next;
    }

    private Instruction sequence(List<Node> items, Instruction last, CodePointSet lastFollow, Scope scope) {
        Instruction next = last;
        CodePointSet follow = lastFollow;
        for (int end = items.size(); end > 0; ) {
            int start = end - 1;
            Node item = items.get(start);
            if (item instanceof Node.OneCharacter) {
                while (start > 0 && goTogether(items.get(start - 1), item)) {
                    start--;
                }
                next = characters(items.subList(start, end), next);
            } else if (item instanceof Node.Repeat repeat
                    && end < items.size()
                    && items.get(end) instanceof Node.Literal) {
                next = repeats.beforeLiteral(repeat, next, follow, scope);
            } else {
                next = node(item, next, follow, scope);
            }
            follow = features.splitsCharacters ? FirstSets.ANYTHING : firsts.of(items.get(start), follow);
            end = start;
        }
        return next;
    }

    private static boolean goTogether(Node earlier, Node later) {
        return earlier instanceof Node.OneCharacter && isExact(earlier) == isExact(later);
    }

    private static boolean isExact(Node node) {
        return node instanceof Node.Literal literal && literal.set().size() == 1;
    }

    private Instruction characters(List<Node> items, Instruction next) {
        if (isExact(items.get(0))) {
            StringBuilder text = new StringBuilder();
            for (Node item : items) {
                text.appendCodePoint(((Node.Literal) item).set().first(0));
            }
            byte[] bytes = text.toString()
                    .getBytes(encoding == Encoding.UTF8 ? StandardCharsets.UTF_8 : StandardCharsets.ISO_8859_1);
            return code.emit(new Text.Bytes(bytes, next));
        }
        CharacterTest[] tests = new CharacterTest[items.size()];
        for (int i = 0; i < tests.length; i++) {
            tests[i] = tables.test(((Node.OneCharacter) items.get(i)).set());
        }
        return code.emit(new Text.Characters(tests, next));
    }

    private Instruction capture(Node.Capture capture, Instruction next, CodePointSet follow, Scope scope) {
        int group = capture.number();
        code.changed.set(Registers.startOf(group), Registers.endOf(group) + 1);
        // The group's own alternatives share a word with it.
        code.useStack(JitStack.CAPTURE - (capture.body() instanceof Node.Alternation ? 1 : 0), scope);
        int start = features.readsGroups ? code.newRegister() : Registers.startOf(group);
        Scope inner = features.has(Action.ACCEPT) ? scope.acceptingWith(close(group, start, scope.accept())) : scope;
        return code.emit(
                new Captures.Save(start, choices.framed(capture.body(), close(group, start, next), follow, inner)));
    }

    private Instruction close(int group, int start, Instruction next) {
        return code.emit(
                features.readsGroups
                        ? new Captures.Close(group, start, next)
                        : new Captures.Save(Registers.endOf(group), next));
    }

    private Instruction conditional(Node.Conditional group, Instruction next, CodePointSet follow, Scope scope) {
        Node.Condition condition = group.condition();
        if (condition instanceof Node.InCallOrSet either) {
            boolean isName = pattern.groups().hasName(either.group().name());
            condition = isName ? new Node.IsSet(either.group()) : new Node.InCall(either.group());
        }
        if (condition instanceof Node.InCall test) {
            List<Integer> numbers = pattern.groups().numbersOf(test.group());
            condition = new Node.Constant(
                    calledGroup != NOT_CALLED && (numbers.contains(0) || numbers.contains(calledGroup)));
        }
        if (condition instanceof Node.Constant constant) {
            return node(constant.value() ? group.yes() : group.no(), next, follow, scope);
        }
        Instruction yes = choices.branch(group.yes(), next, follow, scope);
        Instruction no = choices.branch(group.no(), next, follow, scope);
        return condition instanceof Node.IsSet test
                ? code.emit(new Captures.IfSet(numbersOf(List.of(test.group())), yes, no))
                : choices.condition((Node.Lookaround) condition, yes, no, scope);
    }

    private Instruction call(Node.Call call, Instruction next) {
        int group = pattern.groups().numbersOf(call.group()).get(0);
        if (subroutines.putIfAbsent(group, new Calls.Subroutine()) == null) {
            undefinedSubroutines.add(group);
        }
        BitSet kept = new BitSet();
        for (int number : numbersOf(call.kept())) {
            kept.set(Registers.startOf(number), Registers.endOf(number) + 1);
        }
        code.changed.or(kept);
        return code.emit(new Calls.Call(subroutines.get(group), kept, next));
    }

    private void defineSubroutine(int group) {
        calledGroup = group;
        code.changed.clear();
        int outer = code.startBranch();
        Instruction exit = code.emit(new Calls.Return());
        Node definition = pattern.groups().definition(group);
        Node body = group == 0 ? definition : ((Node.Capture) definition).body();
        int height = features.controlsBacktracking() ? code.newRegister() : Verbs.WHOLE_ATTEMPT;
        Instruction entry = choices.framed(
                body, afterChoice(body, exit), FirstSets.ANYTHING, new Scope(exit, height, height, true, false));
        int words = code.endBranch(outer) + JitStack.CALL + (group == 0 ? 0 : JitStack.CAPTURE);
        subroutines
                .get(group)
                .define(
                        choices.savingHeight(height, entry),
                        code.changed.stream().toArray(),
                        code.countsAsJit ? words : 0);
    }

    private Instruction verb(Node.Verb verb, Instruction next, Scope scope) {
        Action action = verb.action();
        int name = verb.name() == null ? Verbs.NO_NAME : markNumber(verb.name());
        if (action == Action.SKIP) {
            return code.emit(new Verbs.Abandon(action, scope.verbRegister(), name, code.interpreterFrame(next)));
        }
        Instruction act =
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
