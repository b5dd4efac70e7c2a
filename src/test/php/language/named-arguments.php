<?php
// Passing arguments by the name of their parameter.
// %%
class Loud {
    public $held;
    function __construct(public string $name = 'x') {}
    function __destruct() { echo "~$this->name "; }
}
function attempt(Closure $work) {
    try { var_dump($work()); } catch (Throwable $e) { echo $e::class, ': ', $e->getMessage(), "\n"; }
}
function f($a, $b = 'B', $c = [1], $d = 'D') { return func_get_args(); }
// %% in any order, skipping defaults
$a = f(b: 2, a: 1); $b = f(1, d: 4);
// %% they are evaluated as written, and released by position
f(c: new Loud('c'), a: new Loud('a')); f(b: print 'b', a: print 'a');
// %% mistakes
attempt(fn() => f(new Loud, z: 1)); attempt(fn() => f(new Loud, a: 2)); attempt(fn() => f(b: new Loud));
attempt(fn() => f(...['a' => 1], ...['a' => 2])); attempt(fn() => f(A: 1));
// %% a skipped default may be an expression, and may fail
function g($o = new Loud('default'), $k = MISSING, $last = 0) { echo $o->name; }
g(k: 1); attempt(fn() => g(last: new Loud('last')));
// %% by reference
function out($skip = 0, &$result = null) { $result = str_repeat('r', 2); }
$b = []; out(result: $a); out(result: $b['k']);
// %%
$a = 'out'; attempt(fn() => $a(result: 1));
// %% unknown names go to a variadic parameter
function rest($a, ...$rest) { echo func_num_args(); return $rest; }
$a = rest(1, 2, x: 3, rest: 4); $b = rest(x: str_repeat('x', 2), a: 1);
// %%
attempt(fn() => rest(1, ...['x' => 1], x: 2));
// %% builtins
$a = array_fill(value: 0, count: 2, start_index: 5); $b = array_slice([1, 2, 3], 1, preserve_keys: true);
echo str_pad(string: 'a', length: 3, pad_type: STR_PAD_LEFT), str_replace('a', 'b', 'aa', count: $c), $c;
// %%
attempt(fn() => strlen(str: 'a')); attempt(fn() => str_repeat(times: 2)); attempt(fn() => array_merge([1], k: [2]));
attempt(fn() => array_keys([1], strict: true));
// %% constructors, methods and closures
class P {
    function __construct(public $x = 1, public $y = 2) {}
    function __call($name, $arguments) { return $arguments; }
    function __invoke($u = 0, $v = 0) { return "$u$v"; }
}
$a = new P(y: 5); $b = $a->anything(1, k: 2); echo $a(v: 7), (fn($p = 1, $q = 2) => "$p$q")(q: 9);
// %% forwarded by name
$a = call_user_func('f', 1, c: 3); $b = call_user_func_array('f', ['b' => 2, 'a' => 1]);
// %% without a constructor
attempt(fn() => new stdClass(x: 1));
// %% names show in a trace
function fail(...$all) { throw new Exception; }
try { fail(1, key: 'v'); } catch (Exception $e) { echo $e->getTraceAsString(); unset($e); }
// %%
f(a: 1, 2);
