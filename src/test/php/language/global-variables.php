<?php
// The global statement, $GLOBALS and constants.
// %%
class Loud {
    public $held;
    function __construct(public string $name = 'x') {}
    function __destruct() { echo "~$this->name "; }
}
function attempt(Closure $work) {
    try { var_dump($work()); } catch (Throwable $e) { echo $e::class, ': ', $e->getMessage(), "\n"; }
}
// %% global makes a reference, which stays one
function bump() { global $n; $n++; }
$n = 1; bump();
// %% it creates what is missing
function create() { global $made; }
create();
// %% unset and =& affect only the local name
function detach() { global $n, $made; unset($n); $other = 1; $made = &$other; }
detach();
// %% the binding releases the local's value
function replace() { $n = new Loud('local'); global $n; echo $n; }
replace();
// %% by a computed name
function named($name) { global $$name; $$name = "value of $name"; }
named('made');
// %% $GLOBALS reads and writes without a reference
function write() { $GLOBALS['w'] = [1]; $GLOBALS['w'][] = 2; $GLOBALS['n'] += 5; $GLOBALS['w']['k'] ??= 3; }
write();
// %%
function probe() {
    var_dump(isset($GLOBALS['w']['k']), empty($GLOBALS['none']), $GLOBALS['none'] ?? 0, $GLOBALS['none']);
}
probe();
// %% unset through $GLOBALS reaches a variable that the cell is using
function remove() { unset($GLOBALS['w']); }
$w = new Loud('global'); remove(); var_dump(isset($w));
// %% $GLOBALS as a whole is a copy
function copied() { $all = $GLOBALS; $all['n'] = 'changed'; $all['new'] = 1; return array_key_exists('made', $all); }
var_dump(copied());
// %% a reference through $GLOBALS
function alias() { $GLOBALS['alias'] = &$GLOBALS['n']; }
alias();
// %% functions do not see globals unasked
function blind() { return $n; }
var_dump(blind());
// %% a destructor sees the variable's new value
class Watcher { function __destruct() { var_dump($GLOBALS['w'] ?? 'unset'); } }
$w = new Watcher; $w = 1; $w = new Watcher; unset($w);
// %% superglobals are visible everywhere
function request() { $_GET['k'] = 'v'; return $_GET; }
$w = request();
// %% constants hold their values
const LIST_OF = [1, 2]; define('BUILT', str_repeat('b', 3)); $w = LIST_OF; $made = BUILT;
// %%
var_dump(defined('BUILT'), defined('built'), constant('BUILT'), define('BUILT', 1));
const BUILT = 2;
// %%
const OBJECT = new Loud('constant'); $w = OBJECT; $w->held = 1; echo OBJECT->held;
// %%
echo UNDEFINED;
// %%
$GLOBALS = [];
