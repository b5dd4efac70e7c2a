<?php
// Anonymous functions: captures, $this, scope and what keeps what alive.
// %%
class Loud {
    public $held;
    function __construct(public string $name = 'x') {}
    function __destruct() { echo "~$this->name "; }
}
function attempt(Closure $work) {
    try { var_dump($work()); } catch (Throwable $e) { echo $e::class, ': ', $e->getMessage(), "\n"; }
}
// %% a capture by value is taken at creation, and is one more holder
$a = str_repeat('a', 3);
$f = function () use ($a) { $a .= '!'; return $a; };
echo $f(), $f();
// %% a capture by reference creates the variable
$f = function () use (&$n) { return ++$n; }; $f(); $f();
// %% an undefined capture by value warns once
$f = function () use ($none) { var_dump($none); }; $f();
// %% capturing a reference by value takes what is behind it
$f = function () use ($n) { return $n; }; $n = 10; echo $f();
// %% captures are released with the closure, in order
function pair() { $x = new Loud('x'); $y = new Loud('y'); return function () use ($y, $x) {}; }
$f = pair(); echo 'held '; $f = null;
// %% a running closure survives the loss of its last variable
$a = new Loud('captured');
$f = function () use ($a, &$f) { $f = null; echo 'running '; };
$a = null; $f(); echo 'done'; unset($f);
// %% one that captures itself is a cycle
$f = function ($n) use (&$f) { return $n ? $n * $f($n - 1) : 1; };
echo $f(5), ' '; unset($f); echo gc_collect_cycles();
// %% a closure made in a method holds $this, unless it is static
class Owner extends Loud {
    private $secret = 'secret';
    private static $shared = 'shared';
    function bound() { return function () { return $this->secret; }; }
    function unbound() { return static function () { return isset($this) ? 'this' : static::class; }; }
    private function hidden($v) { return "hidden $v"; }
    function exposed() { return $this->hidden(...); }
    static function named() { return static::class; }
}
$f = (new Owner('bound'))->bound(); $g = (new Owner('static'))->unbound(); echo $f(), $g();
// %%
$f = $g = null; $a = new Owner('a');
// %% binding makes a new closure
$f = function () { return $this->secret; };
$g = Closure::bind($f, $a, Owner::class); echo $g(), $f->bindTo($a, $a)(), $f->call($a);
// %%
attempt($f); attempt($f->bindTo($a)); attempt(Closure::bind(static fn() => Owner::$shared, null, Owner::class));
// %% bindings that are refused
var_dump((static function () {})->bindTo($a), $g->bindTo(null), $f->bindTo($a, 'Missing'), $f->bindTo($a, 'stdClass'));
// %% a copy shares captures by reference, and copies static variables
$f = function () use (&$n) { static $calls = 0; return ++$calls . ':' . ++$n . ' '; };
echo $f(); $g = clone $f; echo $g(), $f();
// %% first-class callables
$f = strlen(...); $g = $a->exposed();
echo $f('abc'), $g(1), Owner::named(...)(), Closure::fromCallable([$a, 'named'])();
// %%
var_dump($f(...) === $f, $f == strlen(...), $f->__invoke('ab'), is_callable($f), $f instanceof Closure);
attempt(fn() => $a->hidden(...)); attempt(fn() => Closure::fromCallable('nope'));
// %% the pipe operator
echo 'abc' |> strtoupper(...) |> (fn($s) => "$s!") |> $f;
// %% what a closure refuses
attempt(fn() => new Closure); attempt(fn() => $f->p = 1); attempt(fn() => $f->p); attempt(fn() => isset($f->p));
attempt(fn() => $f->nope()); attempt(fn() => "$f");
// %% names and dumps
$g = function (int $p, &$q = 1, ...$r) use ($n) { return __FUNCTION__; };
echo $g(1), "\n"; var_dump($g); print_r($f);
// %% each turn of a loop captures anew
$f = []; foreach ([1, 2] as $n) $f[] = function () use ($n) { return $n; };
echo $f[0](), $f[1](); $g = $a = null;
// %% returning by reference
$f = function &() use (&$n) { return $n; }; $g = &$f(); $g++;
// %%
$f = function () use ($this) {};
