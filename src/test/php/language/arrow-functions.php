<?php
// fn captures by value exactly the variables that its body names.
// %%
class Loud {
    public $held;
    function __construct(public string $name = 'x') {}
    function __destruct() { echo "~$this->name "; }
}
function attempt(Closure $work) {
    try { var_dump($work()); } catch (Throwable $e) { echo $e::class, ': ', $e->getMessage(), "\n"; }
}
// %%
$a = str_repeat('a', 2); $b = str_repeat('b', 2); $unused = [$a];
$f = fn($b) => $a . $b; echo $f('!');
// %% writes stay inside
$n = 1; $f = fn() => ++$n; echo $f(), $f(), $n;
// %% an undefined variable warns only when it is read
$f = fn() => $later; $later = 1; echo 'made'; $f();
// %% nested functions capture through the outer one
$f = fn() => fn() => function () use ($b) { return $b; }; $g = $f(); echo $g()();
// %% a variable variable captures only the name
$later = 'a'; $f = fn() => $$later; $g = null; $f();
// %% a reference is captured by its value
$r = &$n; $f = fn() => $r; $n = 5; echo $f();
// %% $this
class Counter extends Loud {
    public $step = 2;
    function adder() { return fn($v) => $v + $this->step; }
    function plain() { return static fn() => $this; }
}
$f = (new Counter('kept'))->adder(); echo $f(1), ' '; attempt((new Counter('dropped'))->plain());
// %% by reference, variadic, typed and as a generator
$f = fn&(array &$list) => $list[0]; $r = &$f($unused);
echo (fn(int ...$all): string => array_sum($all))(1, 2), (fn() => yield $n)()->current();
// %% never
attempt(fn(): never => throw new Exception('thrown'));
// %% as a callback
$g = array_map(fn($v) => $v * $n, [1, 2]);
// %% a copy of the function keeps an undefined capture in its place
$f = fn() => [$never ?? 'none', $later]; $g = clone $f; $f = null; echo implode($g());
