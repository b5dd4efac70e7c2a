<?php
// Variables that keep their value between calls.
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
function counter() { static $n = 0, $unset; return ++$n . ($unset ??= 'u'); }
echo counter(), counter();
// %% the table is one holder, and the running frame another
function cache() { static $list = []; $list[] = 1; debug_zval_dump($list); return $list; }
$a = cache(); $b = cache();
// %% a constant initialiser is shared with the compiled function
function fixed() { static $list = [1, 2]; return $list; }
$a = fixed(); $b = null;
// %% any other initialiser runs once
function once($v) { static $first = new Loud($v); return $first; }
$a = once('one'); $b = once('two');
// %% unless it throws
function retry($n) { static $v = intdiv(6, $n); return $v; }
attempt(fn() => retry(0)); echo retry(2), retry(3);
// %% recursion in the initialiser: the innermost call wins
function nested($n) { static $v = $n < 2 ? nested($n + 1) . '+' : 'deepest'; return $v; }
echo nested(0);
// %% all frames of a recursion share it
function down($n) { static $calls = 0; $calls++; if ($n) down($n - 1); return $calls; }
echo down(3);
// %% unset and =& break only the local binding
function loose() { static $v = 1; echo $v++; unset($v); $v = 50; }
function rebound() { static $v; var_dump($v); $other = 1; $v = &$other; }
loose(); loose(); rebound(); rebound();
// %% it can be handed out by reference
function &shared() { static $v = 'start'; return $v; }
$a = &shared(); $a .= '!'; $b = shared();
// %% the binding replaces the variable's earlier value
function replace() { $v = new Loud('earlier'); static $v = 1; echo 'bound'; }
replace();
// %% a method's are shared by instances and subclasses
class A { function next() { static $n = 0; return ++$n; } }
class B extends A {}
echo (new A)->next(), (new A)->next(), (new B)->next();
// %% each closure has its own, released with it
function make() { return function () { static $n = 0, $o = new Loud('static'); return ++$n; }; }
unset($a); $a = make(); $b = make(); echo $a(), $a(), $b();
// %%
$a = null; echo 'then '; $b = null;
// %% a callable made of a function shares the function's
$a = counter(...); echo $a(), counter();
// %% generators share their function's
function ticks() { static $n = 0; yield ++$n; }
echo ticks()->current(), ticks()->current();
// %% at the top level
static $top = 5; $top++;
// %%
function twice() { static $v; static $v; }
