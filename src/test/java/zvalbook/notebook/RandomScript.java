package zvalbook.notebook;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * A notebook of random cells that share, separate, bind and drop values in every way that the views explain. The same
 * seed gives the same cells. None fails, warns or declares a destructor.
 */
public record RandomScript(long seed, List<String> cells) {
    static final List<String> VARIABLES = List.of("$a", "$b", "$c", "$d", "$e");

    private static final int CELLS = 6;
    private static final int STATEMENTS = 7;
    private static final Pattern HOLE = Pattern.compile("\\b(VAR|VALUE|PLACE|KEY|FIELD|NUMBER)\\b");

    private static final String DECLARATIONS = """
            set_error_handler(fn () => true);
            class Node {
                const PRIMES = [2, 3, [5]];
                public static $kept;
                public $next;
                public $data = ['default'];
                public mixed $typed = null;
                function __construct(private $secret = null) {}
                function bound() { return fn () => $this; }
                function walk($x) { $local = [$x]; yield $local; }
            }
            class Leaf extends Node {}
            function literal($x = [1, 'two']) { return [$x, ['k' => 'v']]; }
            function remember($x) { static $last; $last = $x; }
            function pause($x) { yield [$x] => $x; }
            function relay($x) { yield from pause($x); }
            function started($generator) { $generator->current(); return $generator; }
            function wait($x) { $self = $x ? Fiber::getCurrent() : null; Fiber::suspend($x); }
            function waiting($body, $x) { $fiber = new Fiber($body); $fiber->start($x); return $fiber; }
            function ghost($x) { return new ReflectionClass('Leaf')->newLazyGhost(function ($o) use ($x) { $o->next = $x; }); }
            function proxy($x) { return new ReflectionClass('Leaf')->newLazyProxy(fn () => new Leaf($x)); }
            function fail($x) { return new Exception; }
            function loop($x) { $one = new Node($x); $one->next = new stdClass; $one->next->back = $one; return $one; }
            $map = new WeakMap;
            """;

    private static final List<String> VALUES = List.of(
            "VAR",
            "VAR",
            "VAR",
            "VAR",
            "PLACE",
            "NUMBER",
            "'interned'",
            "str_repeat('s', NUMBER)",
            "[]",
            "[1, 'literal', [2]]",
            "[VAR, VALUE]",
            "[KEY => VALUE]",
            "[&VAR]",
            "range(0, NUMBER)",
            "literal()",
            "Node::PRIMES",
            "Node::$kept",
            "new Node(VALUE)",
            "new Leaf",
            "new stdClass",
            "loop(VALUE)",
            "loop(VAR)",
            "(object) VAR",
            "(object) ['next' => VALUE]",
            "(array) VAR",
            "new ArrayObject([VAR])",
            "function () use ($a, &$b) { static $own = [1]; return [[7], fn () => [8]]; }",
            "fn () => VAR",
            "(new Node(VAR))->bound()",
            "pause(VAR)",
            "started(pause(VALUE))",
            "started(relay(VAR))",
            "started(VAR->walk(VAR))",
            "started((function () use (&$c) { yield $c; })())",
            "waiting('wait', VAR)",
            "waiting(fn ($x) => started((fn () => yield wait($x))()), VALUE)",
            "ghost(VAR)",
            "proxy(VALUE)",
            "fail(VAR)",
            "WeakReference::create(VAR)",
            "new WeakMap",
            "fopen('php://memory', 'r+')");

    private static final List<String> STATEMENT_FORMS = List.of(
            "VAR = VALUE;",
            "VAR = VALUE;",
            "VAR = VALUE;",
            "VAR = VALUE;",
            "VAR = loop(VALUE);",
            "VAR = [VALUE];",
            "PLACE = VALUE;",
            "PLACE = VAR;",
            "VAR->FIELD = VAR;",
            "VAR[] = VALUE;",
            "VAR = &VAR;",
            "VAR = &PLACE;",
            "PLACE = &VAR;",
            "unset(VAR);",
            "unset(PLACE);",
            "Node::$kept = VALUE;",
            "remember(VAR);",
            "VAR->resume(VALUE);",
            "define('C' . NUMBER, [VAR]);",
            "$map[VAR] = VALUE;",
            "VAR[VAR] = VALUE;",
            "set_exception_handler(fn () => VAR);",
            "echo get_debug_type(VAR), ' ';");

    private static final Map<String, List<String>> CHOICES = Map.of(
            "VAR", VARIABLES,
            "VALUE", VALUES,
            "PLACE", List.of("VAR[KEY]", "VAR->FIELD", "VAR[KEY][KEY]", "VAR->FIELD->FIELD", "VAR->FIELD[KEY]"),
            "KEY", List.of("0", "1", "'k'", "str_repeat('k', 2)"),
            "FIELD", List.of("next", "next", "data", "typed", "extra"),
            "NUMBER", List.of("2", "9", "40", "300"));

    static RandomScript of(long seed) {
        Random random = new Random(seed * 0x9E3779B97F4A7C15L);
        List<String> cells = new ArrayList<>(List.of(DECLARATIONS));
        for (int cell = 0; cell < CELLS; cell++) {
            StringBuilder code = new StringBuilder();
            for (int statement = 0; statement < STATEMENTS; statement++) {
                // Many a statement meets a value of the wrong type.
                code.append("try { ")
                        .append(fill(pick(STATEMENT_FORMS, random), random))
                        .append(" } catch (Error) {}\n");
            }
            cells.add(code.toString());
        }
        return new RandomScript(seed, List.copyOf(cells));
    }

    /** The scripts of the first seeds. {@code -Dseeds=N} asks for another number of them. */
    public static Stream<RandomScript> first(int count) {
        return IntStream.range(0, Integer.getInteger("seeds", count)).mapToObj(RandomScript::of);
    }

    /** The same script, but each Node has a destructor that does nothing. */
    RandomScript withIdleDestructors() {
        return new RandomScript(
                seed,
                cells.stream()
                        .map(cell -> cell.replace("class Node {", "class Node { function __destruct() {}"))
                        .toList());
    }

    String source() {
        return String.join("// %%\n", cells);
    }

    @Override
    public String toString() {
        return "seed " + seed;
    }

    private static String fill(String form, Random random) {
        return HOLE.matcher(form)
                .replaceAll(hole -> Matcher.quoteReplacement(fill(pick(CHOICES.get(hole.group()), random), random)));
    }

    private static String pick(List<String> choices, Random random) {
        return choices.get(random.nextInt(choices.size()));
    }
}
