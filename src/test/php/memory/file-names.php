<?php
// %% the name of a cell is counted
function here() { return debug_backtrace()[0]['file']; } $printing = here(); echo "\n";
// %% and let go of with its code
$alone = here();
// %% each function, closure, class and constant holds it
function outer() { return fn () => 1; } class Holder { public $p = LATER; function method() {} } const ONE = 1; define('TWO', 2);
$closure = fn () => 1; $clone = clone $closure; $held = here();
// %% until the last closure goes
unset($closure, $clone);
// %% evaluated code has a name of its own
$evaluated = eval('return here();');
// %% a handler and the last error get the same string
set_error_handler(function ($level, $message, $file) { $GLOBALS['handled'] = $file; }); echo $missing; restore_error_handler();
@$missing; $last = error_get_last()['file'];
// %% and the last error lets go
error_clear_last();
