"""Closures, generators, typed and static properties, and exceptions."""

PRELUDE = """class Typed {
    public int $count = 0; public string $name = 'name'; public array $list = []; public ?Typed $next = null;
    public int|string $id; public mixed $any = null; public ?float $ratio = null;
    public static array $all = []; public static ?string $label = null; public static $loose = [1, 2];
    function __construct(public readonly mixed $fixed = null) {}
    function reader() { return fn ($x = null) => [$this->name, $x]; }
    function writer($held) { return function ($x = null) use ($held) { $this->any = $x; return $held; }; }
    function tally($x = null) { static $seen = []; $seen[] = $x; return $seen; }
    function items() { foreach ($this->list as $key => $item) { yield $key => $item; } }
    function raise($x) { throw new Problem($x); }
    static function register($x = null) { static::$all[] = $x; return static::$all; }
}
class Child extends Typed { public static array $all = ['own']; function __destruct() { echo '^'; } }
class Problem extends Exception {
    function __construct(public $payload = null, ?Throwable $cause = null) { parent::__construct('problem', 1, $cause); }
}
class Text { function __construct(public string $text) {} function __toString(): string { return $this->text; } }
function each_of(array $xs) { foreach ($xs as $key => $x) { yield $key => $x; } return $xs; }
function echoing($x) { while (true) { $x = yield $x; } }
function gathering(...$got) { for ($i = 0; $i < 4; $i++) { $got[] = yield $i => $got; } return $got; }
function &slots(array &$xs) { foreach ($xs as $key => &$x) { yield $key => $x; } }
function chained(iterable $first, iterable $second) { $result = yield from $first; yield [$result]; return yield from $second; }
function guarded($x) { try { yield $x; yield [$x]; } finally { echo 'F'; keep($x); } }
function catching($x) { try { yield $x; } catch (Exception $e) { yield $e; } finally { $x = null; } yield $x; }
function midway($x) { return same([$x, "a{$GLOBALS['s0']}b" . count([yield $x]), yield]); }
function failing($x) { yield 1; fail($x); }
function deep($x, &$y, ...$rest) { $x = [$x]; fail($rest); }
function wrapped($x) { try { fail($x); } catch (Exception $e) { throw new Problem($x, $e); } }
function replaced($x) { try { fail($x); } finally { throw new LogicException('second'); } }
function overruled($x, $y) { try { return [$x]; } finally { if ($y) { return $y; } } }
function swallowed($x) { foreach ([$x, $x] as $item) { try { fail($item); } finally { return $item; } } }
function integer(int $x): string { return $x; }
$t0 = new Typed; $t1 = new Child('fixed'); $f0 = $f1 = fn ($x = null) => $x;
$g0 = echoing(0); $g1 = gathering(); $e0 = $e1 = new Problem;"""

# <t>, <f>, <g> and <e> name variables that hold a Typed, a closure, a generator and an exception.
RULES = {
    "t": ["$t0", "$t1"],
    "f": ["$f0", "$f1"],
    "g": ["$g0", "$g1"],
    "e": ["$e0", "$e1"],
    "class": ["Typed", "Child"],
    "any": ["<t>", "<f>", "<g>", "<e>"],
    "closure": [
        "<f>", "function ($x = null) use (<a>, <s>) { return [$x]; }", "function ($x = null) use (&<v>) { return $x; }",
        "function ($x = null) use ($a1) { $a1[] = $x; return $a1; }", "function ($x = null) use (&$a2) { $a2[] = $x; }",
        "function ($x = null) use (&$s0, $o0) { $o0->left = $x; return $s0 .= 'c'; }", "function () use (&<f>) {}",
        "function ($x = null) { static $all = []; $all[] = $x; return $all; }",
        "function ($x = null) use ($v1) { static $n = 0, $last; $last = [$x, $v1]; return ++$n; }",
        "function &($x = null) { static $slot = ['in']; return $slot; }", "function (...$all) { return $all; }",
        "function () { return func_get_args(); }", "function ($x = null) { return isset($this) ? $this : $x; }",
        "function ($x = null) use ($v2) { yield $x => $v2; }", "fn ($x = null) => [$x, <v>, <s>]", "fn () => <any>",
        "fn ($x = null) => fn () => [$x, <a>]", "static fn ($x = [1, 'two']) => $x", "fn ($x = null) => fail($x)",
        "<t>->reader()", "<t>->writer(<any>)", "<t>->tally(...)", "<class>::register(...)", "keep(...)",
        "Closure::fromCallable('same')", "clone <f>", "<f>->bindTo(<t>) ?? <f>",
        "Closure::bind(<f>, <t>, Typed::class) ?? <f>", "<f>->bindTo(null) ?? <f>",
    ],
    "closure statement": [
        "<f> = <closure>;", "<f> = <closure>;", "<f> = <closure>; <v> = $f0(<any>);", "<v> = <f>(<any>);", "<f>(<any>);",
        "<v> = (<closure>)(<any>);", "<v> = <f>->call(<t>, <any>);", "<v> = <f>->__invoke(<any>);",
        "<v> = call_user_func(<f>, <any>);", "<v> = call_user_func_array(<f>, [<any>]);", "<v> = <f>(...[<any>]);",
        "<o>-><prop> = <closure>;", "<v> = &<f>();",
    ],
    "generator": [
        "each_of(<list>)", "echoing(<any>)", "gathering(<any>, <any>)", "slots(<a>)", "guarded(<any>)", "catching(<any>)",
        "midway(<any>)", "failing(<any>)", "<t>->items()", "chained(<list>, <generator>)", "chained(<g>, <list>)",
        "chained(guarded(<any>), <list>)", "(function ($x) use (<a>, &<v>) { yield $x; yield from [$x, 2]; })(<any>)",
        "(fn () => yield <s> => <any>)()",
    ],
    "generator statement": [
        "<g> = <generator>;", "$g0 = <generator>; <v> = $g0->current();", "$g1 = <generator>; $g1->next();",
        "<v> = <g>->current();", "<v> = <g>->key();", "<g>->next();", "<v> = <g>->send(<any>);", "<v> = <g>->send(<any>);",
        "if (!$g0->valid()) { <v> = $g0->getReturn(); }", "try { <v> = <g>->throw(<exception>); } <catch>",
        "$turns = 0; foreach (<generator> as $key => $item) { if (++$turns > <small>) { break; } }",
        "foreach (slots(<a>) as &$alias) { $alias = <any>; break; } unset($alias);",
        "<a> = iterator_to_array(each_of(<list>), <bool>);", "<a> = [...guarded(<any>), ...each_of(<list>)];",
        "guarded(<any>)->current();", "<g> = <g>;",
    ],
    "property statement": [
        "<t> = new <class>(<any>);", "<t> = clone <t>;", "<t> = <t>;", "<t>->count = <scalar>;", "<t>->count++;",
        "<t>->name = <scalar>;", "<t>->name = <text>;", "<t>->name .= <text>;", "<t>->name = new Text(<text>);",
        "<t>->list = <list>;", "<t>->list[] = <any>;", "<t>->list[<key>] = &<v>;", "<t>->next = <t>;", "<t>->next = null;",
        "<t>->id = <scalar>;", "<t>->id ??= <text>;", "unset(<t>->id);", "<t>->ratio = <scalar>;", "<t>->any = <any>;",
        "<t>->fixed = <any>;", "<v> = <t>->fixed;", "<v> = <t>->next?->list;", "<t>->name = &<s>;", "<s> = &<t>->name;",
        "<a> = &<t>->list;", "<t>->list = &<a>;", "<t>->any = &<v>;", "$bound = &<t>->count;", "$bound = <scalar>;",
        "unset($bound);", "push(<t>->list, <any>);", "foreach (<t>->list as &$alias) {} unset($alias);",
        "foreach (<t> as $key => $item) {}", "<a> = get_object_vars(<t>);", "<a> = (array) <t>;", "<v> = <t>->tally(<any>);",
        "<class>::$all[] = <any>;", "<class>::$all = <list>;", "<a> = <class>::$all;", "<a> = &<class>::$all;",
        "<class>::$all = &<a>;", "<v> = <class>::register(<any>);", "<class>::$label = <scalar>;",
        "<class>::$label .= <text>;", "<v> = <class>::$label;", "<class>::$loose = <any>;", "<class>::$loose = &<v>;",
        "<v> = <class>::$loose;", "<v> = array_pop(<class>::$all);",
    ],
    "exception": ["new Problem(<any>)", "new Problem(<any>, <e>)", "new RuntimeException(<text>, <n>)", "<e>"],
    "failure": [
        "fail(<any>)", "deep(<any>, <v>, <any>, <any>)", "deep(<any>, <a>, name: <any>)", "wrapped(<any>)", "replaced(<any>)",
        "<t>->raise(<any>)", "throw <exception>", "integer(<any>)", "array_map(fail(...), [<any>])",
        "array_map(fn ($x) => fail([$x, <v>]), <list>)", "same([<any>, <text> . fail(<any>)])", "new Typed(fail(<any>))",
        "iterator_to_array(failing(<any>))", "intdiv(<n>, 0)", "<o>->missing(<any>)", "str_repeat(<text>, -1)",
    ],
    "catch": [
        "catch (Throwable <e>) {}", "catch (Throwable <e>) {}", "catch (Throwable) {}",
        "catch (Problem | Error <e>) {} finally { <v> = <any>; }",
    ],
    "exception statement": [
        "try { <failure>; } <catch>", "try { <v> = <failure>; } <catch>", "try { <a>[] = [<any>, <failure>]; } <catch>",
        "try { try { <failure>; } finally { <failure>; } } <catch>", "<failure>;",
        "try { foreach (<list> as $item) { <failure>; } } <catch>", "<e> = <exception>;", "<a> = <e>->getTrace();",
        "<v> = <e>->getPrevious();", "<s> = <e>->getMessage();", "<v> = <e>->getTrace()[0]['args'] ?? null;",
        "<v> = <e>->getTraceAsString();", "<v> = overruled(<any>, <any>);", "<v> = swallowed(<any>);",
    ],
}
