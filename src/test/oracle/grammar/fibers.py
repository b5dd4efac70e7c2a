"""Fibers that are suspended in plain calls, generators and callbacks, and then resumed, thrown into, dropped or collected."""

PRELUDE = """function relay($x = null) { while (true) { $x = Fiber::suspend($x); } }
function collect(...$got) { while (count($got) < 4) { $got[] = Fiber::suspend($got); } return $got; }
function descend($x = null, $depth = 2) { return $depth > 0 ? [$x, descend([$x], $depth - 1)] : Fiber::suspend(); }
function tidy($x = null) { try { Fiber::suspend($x); } catch (Exception $e) { Fiber::suspend($e); } finally { echo 'T'; keep($x); } }
function circular($x = null) { $self = Fiber::getCurrent(); Fiber::suspend(); return [$self, $x]; }
function pausing($x) { try { yield Fiber::suspend($x); yield $x; } finally { echo 'P'; } }
function iterating($x = null) { foreach (pausing($x) as $item) { Fiber::suspend($item); } }
function mapping($x = null) { return array_map(fn ($item) => [$item, Fiber::suspend()], [$x, 1]); }
function nesting($x = null) { $inner = new Fiber('collect'); Fiber::suspend($inner->start($x)); return $inner; }
function sweeping($x = null) { Fiber::suspend(); echo gc_collect_cycles(), ';'; fail($x); }
function advance(Fiber $fiber, $x) { return $fiber->isStarted() ? $fiber->resume($x) : $fiber->start($x); }
$w0 = new Fiber('relay'); $w1 = new Fiber('collect');"""

# <w> names a variable that holds a fiber.
RULES = {
    "w": ["$w0", "$w1"],
    "fiber body": [
        "'relay'",
        "'collect'",
        "'descend'",
        "'tidy'",
        "'circular'",
        "'iterating'",
        "'mapping'",
        "'nesting'",
        "'sweeping'",
        "function ($x) use (<a>, &<v>) { Fiber::suspend($x); return $x; }",
        "fn ($x) => same([<a>, Fiber::suspend(<s>), $x])",
    ],
    "fiber step": [
        "<v> = advance(<w>, <any>);",
        "<v> = advance(<w>, <any>);",
        "advance(<w>, <any>);",
        "<v> = <w>->throw(<e>);",
        "<v> = <w>->getReturn();",
        "<v> = (new ReflectionFiber(<w>))->getCallable();",
    ],
    "fiber statement": [
        "<w> = new Fiber(<fiber body>);",
        "<w> = new Fiber(<fiber body>); <v> = <w>->isStarted();",
        "$w0 = new Fiber(<fiber body>); <v> = $w0->start(<any>);",
        "$w1 = new Fiber(<fiber body>); $w1->start(<any>);",
        "try { <fiber step> } catch (Throwable $e) { echo get_class($e), ';'; unset($e); }",
        "try { <fiber step> <fiber step> } catch (Throwable $e) { echo get_class($e), ';'; unset($e); }",
        "<w> = <w>;",
        "<o>-><prop> = <w>;",
    ],
}
