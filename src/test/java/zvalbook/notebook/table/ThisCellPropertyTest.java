package zvalbook.notebook.table;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import zvalbook.inspect.changes.Report;
import zvalbook.notebook.TestNotebook;

/** "This cell" names exactly the symbols whose {@link HeapImage}s differ between the two ends of a random cell. */
class ThisCellPropertyTest {
    private static final int CELLS = 150;
    private static final Pattern HOLE = Pattern.compile("\\b(VAR|SMALL|KEY)\\b");

    private static final String DECLARATIONS = """
            set_error_handler(fn () => true);
            class A { public $p = 1; public int $typed; static $kept; function __get($name) { return 0; } }
            class B { public $p = 1; public int $typed; }
            class Steps extends ArrayIterator {}
            class Hooked { public $one = 1; public $two { get => 1; } }
            function counter() { $n = 0; while (true) { yield 1 => 1; $n++; } }
            function repeater($all) { foreach ($all as $each) { yield 1 => 1; } }
            function byReference($all) { foreach ($all as &$each) { yield 1 => 1; } }
            function twice() { yield 1 => 1; yield 1 => 1; }
            function relay($all) { yield from $all; }
            function remember($x) { static $last; $last = $x; }
            function filled($c) { for ($i = 0; $i < 3; $i++) { $c instanceof SplHeap ? $c->insert(1) : $c[] = 1; } return $c; }
            function keyed($c) { global $keys; foreach ($keys as $key) { $c[$key] = 1; } return $c; }
            function stream() { $s = fopen('php://memory', 'r+'); fwrite($s, "one\\none\\n"); rewind($s); return $s; }
            $keys = [new B, new B];
            """;

    /** Values that differ from each other as little as can be. */
    private static final List<String> SMALL_VALUES = List.of(
            "0",
            "1",
            "0.0",
            "-0.0",
            "NAN",
            "null",
            "false",
            "PHP_INT_MIN",
            "''",
            "\"\\0\"",
            "'Ez'",
            "'FY'",
            "'" + "x".repeat(70) + "a'",
            "'" + "x".repeat(70) + "b'",
            "strrev('ab')",
            "str_repeat('x', 5000)",
            "[]",
            "new A",
            "new B",
            "$keys[0]");

    /** Each kind of value, and what can be done to one. */
    private record Kind(String value, List<String> changes) {
        Kind(String value, String... changes) {
            this(value, List.of(changes));
        }
    }

    private static final List<String> ARRAY_CHANGES = List.of(
            "@[KEY] = SMALL;",
            "@[KEY] = null; @[KEY] = SMALL;",
            "unset(@[KEY]);",
            "unset(@['Ez']); @['FY'] = 1;",
            "@[] = 1; unset(@[array_key_last(@)]);",
            "next(@);",
            "reset(@);",
            "ksort(@);",
            "@[KEY] = &VAR;",
            "count(@);");

    private static final List<String> STEPS =
            List.of("@->next();", "@->next();", "@->rewind();", "@->current();", "@->valid();");

    private static final List<Kind> KINDS = List.of(
            new Kind("[SMALL, SMALL, SMALL]", ARRAY_CHANGES),
            new Kind("['b' => SMALL, 'Ez' => rand(1, 1)]", ARRAY_CHANGES),
            new Kind("str_repeat('x', 9000)", "@[8999] = 'y';", "@[8999] = 'x';", "@[3] = 'y';", "strlen(@);"),
            new Kind("new A", "@->p = SMALL;", "unset(@->typed);", "@->typed = 1;", "foreach (@ as $unused) {}"),
            new Kind("new stdClass", "@->{KEY} = SMALL;", "unset(@->{KEY});", "@->p = VAR;", "$cast = (array) @;"),
            new Kind("function () { static $n = 0; $n = SMALL; }", "(@)();"),
            new Kind("(function () { $n = 0; return function () use (&$n) { $n = SMALL; }; })()", "(@)();"),
            new Kind("counter()", STEPS),
            new Kind("twice()", STEPS),
            new Kind("repeater([1, 1, 1, 1])", STEPS),
            new Kind("byReference([1, 1, 1, 1])", STEPS),
            new Kind("repeater(new SplFixedArray(5))", STEPS),
            new Kind("repeater(filled(new SplQueue))", STEPS),
            new Kind("repeater(keyed(new WeakMap))", STEPS),
            new Kind("repeater(new Hooked)", STEPS),
            new Kind("relay(counter())", STEPS),
            new Kind("relay([1, 1, 1])", STEPS),
            new Kind("new ArrayIterator([1, 1, 1])", STEPS),
            new Kind("(new SplFixedArray(5))->getIterator()", STEPS),
            new Kind("new LimitIterator(new InfiniteIterator(new ArrayIterator([1])), 0, 9)", STEPS),
            new Kind("new RecursiveIteratorIterator(new RecursiveArrayIterator([[1, 1], [1]]), 1)", STEPS),
            new Kind("new RecursiveIteratorIterator(new RecursiveArrayIterator([]))", "@->setMaxDepth(KEY);"),
            new Kind("new ArrayObject([1])", "@[KEY] = SMALL;", "@->setFlags(2);", "@->setIteratorClass('Steps');"),
            new Kind("new SplFixedArray(2)", "@[0] = SMALL;", "@->setSize(3);", "@->setSize(2);"),
            new Kind("filled(new SplDoublyLinkedList)", STEPS),
            new Kind("filled(new SplDoublyLinkedList)", "@[1] = SMALL;", "@->setIteratorMode(1);", "@->pop();"),
            new Kind("filled(new SplMinHeap)", "@->insert(SMALL);", "@->extract();", "@->top();"),
            new Kind("new SplPriorityQueue", "@->setExtractFlags(2);", "@->insert(SMALL, 1);", "@->extract();"),
            new Kind("keyed(new SplObjectStorage)", "@[$keys[0]] = SMALL;", "@->next();", "@->rewind();"),
            new Kind(
                    "keyed(new WeakMap)",
                    "@[$keys[1]] = SMALL;",
                    "$keys[1] = null; $keys[1] = new B; @[$keys[1]] = 1;"),
            new Kind("WeakReference::create($keys[1])", "$keys[1] = new B;", "@->get()->p = SMALL;"),
            new Kind("stream()", "fgets(@);", "rewind(@);", "fwrite(@, 'two');", "ftell(@);", "fclose(@);"));

    /** The ways in which a variable may hold a value, and the path to that value. */
    private static final List<List<String>> HOLDINGS =
            List.of(List.of("%s", ""), List.of("[%s]", "[0]"), List.of("(object) ['in' => ['k' => %s]]", "->in['k']"));

    private static final List<String> OTHER_CHANGES = List.of(
            "$alias = VAR;",
            "$bound = &VAR;",
            "unset($alias, $bound);",
            "A::$kept = VAR;",
            "remember(SMALL);",
            "remember(VAR);",
            "gc_collect_cycles();",
            "$nothing = 0;");

    private static final List<String> VARIABLES = List.of("$a", "$b", "$c", "$d");

    private final TestNotebook notebook = new TestNotebook();

    /** A value that a variable was given, with the path to it. */
    private record Slot(Kind kind, String path) {}

    /** {@code -Dseeds=N} asks for another number of them. */
    static LongStream seeds() {
        return LongStream.range(0, Integer.getInteger("seeds", 6));
    }

    @ParameterizedTest
    @MethodSource("seeds")
    void theRowsThatChangedAreThoseWhoseImagesDiffer(long seed) {
        Random random = new Random(seed * 0x9E3779B97F4A7C15L);
        Slot[] slots = new Slot[VARIABLES.size()];
        check(Stream.generate(() -> statement(slots, random) + (random.nextInt(4) == 0 ? statement(slots, random) : ""))
                .limit(CELLS)
                .toList());
    }

    @Test
    void soTheyAreForEveryChangeToEveryKindOfValue() {
        Random random = new Random(0);
        List<String> cells = new ArrayList<>();
        for (Kind kind : KINDS) {
            List<String> holding = pick(HOLDINGS, random);
            cells.add(guarded("$a = " + holding.get(0).replace("%s", kind.value()) + ";", random));
            for (int round = 0; round < 2; round++) {
                kind.changes()
                        .forEach(change -> cells.add(guarded(change.replace("@", "$a" + holding.get(1)), random)));
            }
        }
        check(cells);
    }

    private void check(List<String> cells) {
        notebook.run(DECLARATIONS + "$a = $b = $c = $d = 0;\n%memory off");
        Map<String, List<Object>> before = HeapImage.ofSymbols(notebook.session.vm());
        for (int cell = 0; cell < cells.size(); cell++) {
            List<String> soFar = cells.subList(0, cell + 1);
            notebook.run(cells.get(cell));
            Map<String, List<Object>> after = HeapImage.ofSymbols(notebook.session.vm());
            assertThat(reportedChanges())
                    .as(() -> String.join("// %%\n", soFar))
                    .isEqualTo(differences(before, after));
            before = after;
        }
    }

    private Set<String> reportedChanges() {
        return notebook.session.report().rows().stream()
                .filter(Report.Row::mayHaveChanged)
                .map(row -> row.symbol().label())
                .collect(Collectors.toCollection(TreeSet::new));
    }

    private static Set<String> differences(Map<String, List<Object>> before, Map<String, List<Object>> after) {
        return Stream.concat(before.keySet().stream(), after.keySet().stream())
                .filter(name -> !before.containsKey(name) || !before.get(name).equals(after.get(name)))
                .collect(Collectors.toCollection(TreeSet::new));
    }

    /** Gives a variable a new value, or more often changes the one that it has, by its own name or by another way. */
    private static String statement(Slot[] slots, Random random) {
        int chosen = random.nextInt(slots.length);
        String code;
        if (slots[chosen] == null || random.nextInt(6) == 0) {
            Kind kind = pick(KINDS, random);
            List<String> holding = pick(HOLDINGS, random);
            slots[chosen] = new Slot(kind, holding.get(1));
            code = VARIABLES.get(chosen) + " = " + holding.get(0).replace("%s", kind.value()) + ";";
        } else if (random.nextInt(6) == 0) {
            code = pick(OTHER_CHANGES, random);
        } else {
            String holder = random.nextInt(6) == 0
                    ? pick(List.of("$alias", "$bound", "A::$kept"), random)
                    : VARIABLES.get(chosen);
            code = pick(slots[chosen].kind().changes(), random).replace("@", holder + slots[chosen].path());
        }
        return guarded(code, random);
    }

    /** Many a statement meets a value of the wrong type. */
    private static String guarded(String code, Random random) {
        return "try { " + fill(code, random) + " } catch (Throwable) {}\n";
    }

    private static String fill(String form, Random random) {
        Map<String, List<String>> choices =
                Map.of("VAR", VARIABLES, "SMALL", SMALL_VALUES, "KEY", List.of("0", "1", "'Ez'", "'FY'"));
        return HOLE.matcher(form).replaceAll(hole -> Matcher.quoteReplacement(pick(choices.get(hole.group()), random)));
    }

    private static <T> T pick(List<T> choices, Random random) {
        return choices.get(random.nextInt(choices.size()));
    }
}
