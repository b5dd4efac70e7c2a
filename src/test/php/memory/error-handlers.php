<?php
// A handler runs in the middle of an operation, and may change its operands.
// %%
class Loud {
    public $held;
    function __construct(public string $name = 'x') {}
    function __destruct() { echo "~$this->name "; }
}
function once(Closure $action) {
    set_error_handler(function ($level, $message) use ($action) { restore_error_handler(); echo "[$message] "; $action(); });
}
// %% the array is dropped while a missing key is reported
once(function () { $GLOBALS['a'] = null; }); $a = range(1, 2); $b = $a[5] ?? $a[6];
// %%
once(function () { $GLOBALS['a'] = null; }); $a = range(1, 2); $a['k'] .= 'x';
// %% or shared
once(function () { $GLOBALS['b'] = $GLOBALS['a']; }); $a = range(1, 2); $a['k']++;
// %% while a key is converted
once(function () { $GLOBALS['a'] = 1; }); $a = range(1, 2); $b = null; $a[1.5] = new Loud('value');
// %% while false becomes an array
once(function () { $GLOBALS['a'] = 'replaced'; }); $a = false; $a[] = new Loud('value');
// %% the string is dropped while its offset is written
once(function () { $GLOBALS['a'] = null; }); $a = str_repeat('a', 3); $a[1] = 'xy';
// %% the object is dropped while a property is created
once(function () { $GLOBALS['a'] = null; }); $a = new Loud('owner'); $a->dynamic = new Loud('value');
// %% the variable is defined while it is reported as undefined
once(function () { $GLOBALS['c'] = str_repeat('c', 2); }); $b = $c;
// %% an exception from the handler leaves no temporary behind
unset($c); once(fn() => throw new Exception('stop')); $b = [new Loud('built'), max($a, $none)];
// %%
once(fn() => throw new Exception('stop')); $b = str_repeat('l', 2) . [new Loud('element')];
// %% a handler is not called for its own warnings
set_error_handler(function () { echo 'handler ', $inner; }); echo $outer; restore_error_handler();
// %% the engine holds the handler
$a = new Loud('handler'); set_error_handler(function () use ($a) {}); $a = null; echo 'held '; restore_error_handler();
// %% a handler's exception takes the place of the error that would follow the warning
once(function () { throw new Exception('from the handler'); });
try { $none->method(); } catch (Throwable $e) { echo $e::class, ' ', $e->getMessage(); var_dump($e->getPrevious()); }
unset($e);
// %% and a string is not stepped
$a = str_repeat('z', 2); once(function () { throw new Exception; });
try { $a++; } catch (Exception) { echo $a; }
// %% the handler frees the array around the element that is being made an array
$a = [false]; once(function () { $GLOBALS['a'] = 'gone'; }); $a[0][] = 1;
