<?php
// Parameters and results by reference.
// %%
class Loud {
    public $held;
    function __construct(public string $name = 'x') {}
    function __destruct() { echo "~$this->name "; }
}
function attempt(Closure $work) {
    try { var_dump($work()); } catch (Throwable $e) { echo $e::class, ': ', $e->getMessage(), "\n"; }
}
function set(&$target, $value = 1) { $target = $value; }
function keep(&$target) { static $kept; $kept = [&$target]; }
// %% an undefined variable comes to exist, and stays a reference
set($a);
// %% so do elements and properties, at any depth
set($b['x'][]); $o = new stdClass; set($o->p); set($o->list[3]);
// %% passing an element separates the array first
$c = $b; set($c['x'][0], 2);
// %% a function can keep the reference
unset($b, $c, $o); keep($a);
// %% unset and rebinding touch only the parameter
function drop(&$v) { unset($v); $v = 5; }
function rebind(&$v) { $other = 6; $v = &$other; }
drop($a); rebind($a); echo $a;
// %% one variable for two parameters
function both(&$x, &$y) { $x++; $y++; return $x + $y; }
echo both($a, $a);
// %% the result of a call is passed with a notice
function value() { return [1]; }
set(value()); echo end(explode(',', 'a,b'));
// %% when the callee is unknown at compile time, the mode is decided at run time
function read($v) { return $v; }
foreach (['read', 'set'] as $f) { $f($b['k']['l']); $f($c); }
// %%
$o = new stdClass;
foreach (['read', 'set'] as $f) $f($o->p);
attempt(fn() => $f(1)); attempt(fn() => $f($a + 1)); attempt(fn() => $f([1][0])); attempt(fn() => $f($o?->p));
$f = 'read'; attempt(fn() => $f($b[]));
// %%
unset($b, $c, $o, $f); $s = 'text'; attempt(fn() => set($s[0])); attempt(fn() => set($s->p));
// %% call_user_func passes values
call_user_func('set', $a, 7); echo $a; call_user_func_array('set', [&$a, 8]); echo $a;
// %% a result by reference is bound only by =&
function &slot(array &$list) { return $list[0]; }
$b = [1]; $c = slot($b); $r = &slot($b); $r++;
// %% and can be passed on
set(slot($b), 9); unset($r);
// %% returning or binding what is no reference
function &literal() { return 1; }
function &relay() { return value(); }
$r = &literal(); $c = &relay(); $s = &value();
// %% a reference to a local outlives the frame
function &local() { $v = new Loud('local'); return $v; }
$r = &local(); local(); echo 'end ';
// %% methods, and static properties
class Box { public $v = [1]; static $s = 1; function &get() { return $this->v; } }
$b = new Box; $r = &$b->get(); $r[] = 2; $b->get()[] = 3; set(Box::$s, 4); echo Box::$s;
// %%
function &nothing(): void {}
$r = &nothing();
