<?php
// Declaring and calling functions: arity, defaults, recursion and the life of arguments.
// %%
class Loud {
    public $held;
    function __construct(public string $name = 'x') {}
    function __destruct() { echo "~$this->name "; }
}
function attempt(Closure $work) {
    try { var_dump($work()); } catch (Throwable $e) { echo $e::class, ': ', $e->getMessage(), "\n"; }
}
// %% top-level functions are hoisted, conditional ones are not
echo hoisted(), HOISTED();
function hoisted() { return __FUNCTION__; }
var_dump(function_exists('later'));
if (true) { function later() {} }
var_dump(function_exists('later'), later());
// %%
function outer() { function inner() { return 'inner'; } }
attempt(fn() => inner()); outer(); echo inner();
// %% an unknown function fails before its arguments are evaluated
missing(print 'not printed');
// %% too few arguments
function two($a, $b) {}
function some($a, $b = 1) {}
attempt(fn() => two(new Loud)); attempt(fn() => some()); attempt(fn() => strlen()); attempt(fn() => substr('a'));
attempt(fn() => strlen('a', 'b'));
// %% extra arguments are kept, and released after the variables
function extra($a) { $local = new Loud('local'); echo func_num_args(), func_get_arg(2)->name, ' '; }
extra(new Loud('a'), new Loud('b'), new Loud('c'));
// %% func_get_args sees changes to parameters, but not defaults
function seen($a, $b, $c = 3) { $a = 'changed'; unset($b); return func_get_args(); }
$a = seen(1, 2); $b = seen(1, 2, 3, str_repeat('x', 2));
// %% an array default is one literal, shared by every call
function listed($list = [1, 2]) { return $list; }
$a = listed(); $b = listed();
// %% defaults with constants are evaluated at the call
function late($v = LATE . '!', $w = [LATE]) { return [$v, $w]; }
attempt(fn() => late());
const LATE = 'late';
$a = late(); $b = late();
// %% new in a default makes an object for each call
function fresh($o = new Loud('default')) { return $o; }
$a = fresh(); $b = fresh();
// %%
$a = $b = null;
function odd($a = 1, $b) {}
function implicit(int $a = null) { var_dump($a); }
implicit(null);
// %% an argument is one more holder
function show($v) { debug_zval_dump($v); }
$a = str_repeat('a', 3); show($a); show(str_repeat('b', 3)); show('literal'); show([1]); show($none);
// %% arguments are copied as they are evaluated
function pair($a, $b) { echo "$a $b "; }
$a = 1; pair($a, $a++); pair($a, $a = 7); pair($a + $a++, $a);
// %% an exception among the arguments releases those already sent, innermost call first
pair(new Loud('first'), pair(new Loud('second'), intdiv(1, 0)));
// %% variables are released in order of first mention, and an unused result last
function order($p) { $z = new Loud('z'); $a = new Loud('a'); return new Loud('result'); }
order(new Loud('p')); echo 'end';
// %% recursion is not bounded by the host's stack
function depth($n) { return $n ? 1 + depth($n - 1) : 0; }
function even($n) { return $n == 0 || !even($n - 1); }
echo depth(100000); var_dump(even(50001));
// %% calls by name
$a = 'hoisted'; echo $a(), '\hoisted'(), call_user_func($a), call_user_func_array('max', [1, 5]), 'strlen'('abc');
// %% what cannot be called
foreach ([1, null, 'nope', 'A::b', [], [1, 2], ['Loud', 'nope'], ['Loud', 2], new stdClass] as $a) {
    attempt(fn() => $a());
}
// %% callbacks that cannot be
attempt(fn() => call_user_func('nope')); attempt(fn() => array_map(['Loud', 'nope'], []));
attempt(fn() => call_user_func([1])); attempt(fn() => call_user_func(1));
// %% functions that read their caller's frame cannot be called by name
$a = 'func_get_args'; attempt(fn() => $a());
func_get_args();
// %%
function hoisted() {}
