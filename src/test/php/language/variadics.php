<?php
// Collecting arguments with ... and unpacking them.
// %%
class Loud {
    public $held;
    function __construct(public string $name = 'x') {}
    function __destruct() { echo "~$this->name "; }
}
function attempt(Closure $work) {
    try { var_dump($work()); } catch (Throwable $e) { echo $e::class, ': ', $e->getMessage(), "\n"; }
}
function all(...$rest) { return $rest; }
function tail($first, ...$rest) { return $rest; }
// %% nothing to collect gives the shared empty array
$a = all(); $b = tail(1);
// %% the array is made at its final size
$a = all(1, str_repeat('s', 2)); $b = all(...range(1, 9));
// %% unpacking shares the elements
$b = tail(0, ...$a, ...[3], ...$a);
// %% string keys become names
$a = all(1, ...['x' => 2], y: 3); $b = tail(...['k' => 1, 'first' => 2]);
// %% integer keys are ignored
$a = all(...[5 => 'a', 2 => 'b']); $b = null;
// %% generators can be unpacked
function some() { yield 1; yield 'name' => new Loud('yielded'); }
$a = all(...some());
// %% references are unwrapped for parameters by value
$b = 1; $a = [&$b]; $a = all(...$a);
// %% by reference, unpacking separates the array and leaves references in it
function bump(&...$numbers) { foreach ($numbers as &$n) $n++; }
unset($b); $a = [1, 2]; $b = $a; bump(...$a);
// %%
bump($a[0], $c, $b[1]); bump(...[1, 2]);
// %%
function one() { yield 1; }
bump(...one());
// %% each collected argument is checked and coerced
function ints(int ...$numbers) { return $numbers; }
$a = ints('1', 2.0, true, k: '4'); unset($b, $c);
attempt(fn() => ints(1, 2, 'three')); attempt(fn() => ints(1, k: []));
// %% what cannot be unpacked
attempt(fn() => all(new Loud, ...1)); attempt(fn() => all(...new stdClass)); attempt(fn() => all(...$none));
attempt(fn() => all(...['a' => 1, 2])); attempt(fn() => all(...(function () { yield 1.5 => 1; })()));
// %% an exception in the middle of unpacking
function broken() { yield new Loud('sent'); throw new Exception('stop'); }
all(new Loud('before'), ...broken());
// %% builtins take unpacked arguments too
echo max(...[1, 9], ...[4]), sprintf(...['%s-%s', 'a', 'b']), count(all(...range(1, 50000)));
// %% unpacking in an array renumbers integers and overwrites names
$a = [0, ...[7 => 'a', 'k' => 1], ...['k' => 2], 9];
$b = [...$a, ...one(), ...[]];
// %% it keeps references that have other holders
$c = 1; $a = [&$c, 2]; $r = &$a[1]; unset($r); $b = [...$a];
// %%
attempt(fn() => [new Loud, ...$c]); attempt(fn() => [...(function () { yield [] => 1; })()]);
