<?php
// %% setup
function attempt(callable $code) {
    try { echo json_encode($code()), "\n"; }
    catch (Throwable $e) { for (; $e; $e = $e->getPrevious()) echo get_class($e), ': ', $e->getMessage(), "\n"; }
}
set_error_handler(function ($level, $message) { echo "[$message]\n"; });
// %% an array or an object as a key: only the last step of isset() is worded as isset()
foreach ([[], new stdClass] as $key) {
    attempt(fn() => [1][$key] ?? 0);
    attempt(fn() => isset([1][$key]));
    attempt(fn() => isset([1][$key][0]));
    attempt(function () use ($key) { $a = [1]; return $a[$key] ??= 2; });
}
// %% a float that is no integer, tested on a string
foreach ([INF, -INF, NAN, 1e30, 1.5, 1.0] as $offset) attempt(fn() => [isset('hello'[$offset]), empty('hello'[$offset])]);
// %% unsetting below a string offset
foreach ([0, '1', '1x', '1.0', 'x', 1.5, [], STDIN] as $offset) attempt(function () use ($offset) { $s = 'hello'; unset($s[$offset][0]); });
// %% an undefined offset warns before the container is refused
attempt(function () { $o = new stdClass; $o[$none] = 1; });
attempt(function () { $o = new stdClass; $o[$none][0] = 1; });
attempt(function () { $n = 1; $n[$none] .= 'a'; });
attempt(function () { $n = null; unset($n[$none][0]); });
// %% false behind a reference is deprecated as an array only by an assignment
attempt(function () { $f = false; [&$first] = $f; return $f; });
attempt(function () { $f = false; $r = &$f; $f[0][0] = 1; return $f; });
attempt(function () { $f = false; $r = &$f; unset($f[0][0]); return $f; });
attempt(function () { $f = false; $r = &$f; $f[0] = 1; return $f; });
// %% a compound assignment whose read fails
attempt(function () { $a = new SplFixedArray(1); $a[5] .= 'x'; });
attempt(function () { $a = new ArrayObject; $a[[]] .= 'x'; });
attempt(function () { $a = new stdClass; $a[0] += 1; });
// %% $http_response_header is deprecated only where the function has given it no value
foreach ([
    'function (array $H) { return $H[0]; }', 'fn(&...$H) => $H', 'function () { $H = 1; return $H; }',
    'function () { return $H; }', 'function () { return @$H; }', 'function () { global $H; }',
    'function () { foreach ([] as $H); }', 'function ($H) { return fn() => $H; }',
] as $code) {
    echo $code, "\n";
    eval(str_replace('$H', '$http_response_header', $code) . ';');
}
// %% a handler that changes the variable being converted
set_error_handler(function ($level, $message) { echo "[$message]\n"; $GLOBALS['changed'] = null; });
$changed = NAN; settype($changed, 'array'); var_dump($changed);
$changed = NAN; settype($changed, 'object'); echo json_encode($changed), "\n";
$changed = ['a']; $changed[0][$none] = 'b'; var_dump($changed);
$changed = [false]; $changed[0][$none] = 'b'; var_dump($changed);
restore_error_handler();
// %% a property that cannot be stepped is written back all the same
class Frozen { function __construct(public readonly object $value) {} }
attempt(function () { $frozen = new Frozen(new stdClass); $frozen->value++; });
// %% an undefined key in a literal is not also deprecated as null
attempt(fn() => [$none => 1]);
// %% a read gives null once a handler has freed its array or string
set_error_handler(function ($level, $message) { echo "[$message]\n"; $GLOBALS['changed'] = 7; });
$changed = range(1, 3); var_dump($changed[1.5]);
$changed = range(1, 3); var_dump($changed[$none]);
$changed = strrev('abc'); var_dump($changed[1.5]);
// %% an undefined variable is null to its operator, whatever the handler assigns
unset($changed); $changed .= 'a'; var_dump($changed);
unset($changed); $changed++; var_dump($changed);
// %% a handler that frees the object whose property is being assigned
class Typed { public int $n = 1; }
$changed = new Typed;
try { $changed->n = 1.5; } catch (Error $e) { echo $e->getMessage(), "\n"; }
unset($e);
restore_error_handler();
// %% nor is an undefined key of array_key_exists()
attempt(fn() => array_key_exists($none, ['' => 1]));
