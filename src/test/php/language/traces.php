<?php
// %% setup
function calls(array $trace): string {
    $text = '';
    foreach ($trace as $call) {
        if ($call['function'] == 'attempt' || ($call['function'] == 'eval' && $call === end($trace))) break;
        $name = str_starts_with($call['function'], '{closure') ? '{closure}' : $call['function'];
        $arguments = $name == 'handler' || str_starts_with($name, 'include') ? '' : json_encode($call['args'] ?? [], JSON_PRESERVE_ZERO_FRACTION);
        $text .= '  ' . ($call['line'] ?? 'internal') . ' ' . ($call['class'] ?? '') . ($call['type'] ?? '') . "$name$arguments\n";
    }
    return $text;
}
function attempt(callable $code) {
    try { $code(); } catch (Throwable $e) { echo get_class($e), ' on line ', $e->getLine(), "\n", calls($e->getTrace()); }
}
function handler($level, $message, $file, $line) { echo "level $level on line $line\n", calls(debug_backtrace()); }
// %% a builtin's number is shown as it was passed, and its string as it was converted
attempt(fn() => str_repeat(12, -1e3));
attempt(fn() => array_fill('1', '-1', 0));
attempt(fn() => round('1.5', '2', 99));
attempt(fn() => array_filter([1], fn() => throw new Error, '0'));
attempt(fn() => str_replace(1, [], 2.5));
// %% the frame goes on holding a string that was read as a number
$mode = strrev('00');
array_filter([1], function () { global $mode; debug_zval_dump($mode); }, $mode);
// %% Closure::__invoke() has a frame of its own, which counts the arguments again
$f = function ($a, &$b = null, ...$rest) { debug_zval_dump($a); $b = 5; throw new Error; };
$s = str_repeat('a', 3);
attempt(function () use ($f, $s) { try { $f->__invoke($s, $x, 3, z: 4); } finally { var_dump($x); } });
attempt(fn() => [$f, '__INVOKE']($s));
attempt(fn() => array_map([$f, '__invoke'], [$s]));
attempt(fn() => $f->__invoke());
var_dump($f->__invoke(...) === $f, Closure::fromCallable([$f, '__invoke']) === $f);
// %% it leaves defaults, coercion and references to the closure
(static function (int $i = 1, $j = 2) { var_dump($i, $j); })->__invoke(j: 3);
eval('declare(strict_types=1); (function (int $i) { var_dump($i); })->__invoke("7");');
$same = function &(&$v) { return $v; };
$v = 1; $w = &$same->__invoke($v); $w++;
// %% an include is in the trace while it opens or compiles its file
set_error_handler('handler');
attempt(fn() => include 'no such file');
attempt(fn() => eval('function optionalFirst($a = 1, $b) {}'));
// %% a class's constant expression takes the blame for what it calls
class Failing { function __construct() {
    echo $undefined;
    throw new Error; } }
class User { function take($x = new Failing) {} }
function take($x = new Failing) {}
attempt(fn() => (new User)->take());
attempt(fn() => take());
// %% but not for an autoloader
class Needy { const C = Absent::C; }
spl_autoload_register($loader = function () {
    throw new Error; });
attempt(fn() => Needy::C);
spl_autoload_unregister($loader);
restore_error_handler();
// %% the variables of a delegate are destroyed below the generators that wait for it
class Local { function __destruct() { echo calls(debug_backtrace()); } }
function inner() { $local = new Local; yield; }
function middle() { yield from inner(); }
function outer() { yield from middle(); }
attempt(function () { foreach (outer() as $ignored); });
// %% a generator that was started by its delegator does not advance when it is first resumed itself
function counting() { yield 1; yield 2; yield 3; }
function relay($source) { yield from $source; }
$second = relay(counting()); $third = relay($second);
echo $third->current(); $second->next(); echo $second->current(); $second->next(); echo $second->current();
// %% an exception's own methods go through the hooks and __get of a subclass
class Hooked extends ErrorException {
    protected $message { get => 'hooked'; set { echo "set $value\n"; } }
    protected $code { set { if ($value == 2) throw new Error; $this->code = $value; } }
    protected int $line { get => 99; }
}
$hooked = new Hooked('first', 1, E_NOTICE);
attempt(fn() => $hooked->__construct('second', 2, E_WARNING));
var_dump($hooked->getMessage(), $hooked->getCode(), $hooked->getSeverity(), $hooked->getLine());
class Lazy extends Exception {
    function __construct() { unset($this->message, $this->line); }
    function __get($name) { return $name == 'line' ? 3 : "lazy $name"; }
}
echo (new Lazy)->getMessage(), (new Lazy)->getLine(), "\n";
unset($hooked);
// %% a generator names its function after it has finished too
$finished = counting();
foreach ($finished as $ignored);
var_dump($finished);
// %% an operation in a constant expression is on the line where it starts
class Spread { const C = [1][
    Spread::K]; const K = PHP_INT_SIZE; }
Spread::C;
// %% a static method as a callable in a constant expression
class Maker { const MAKE = self::make(...); static function make() { echo calls(debug_backtrace()); } }
attempt(Maker::MAKE);
