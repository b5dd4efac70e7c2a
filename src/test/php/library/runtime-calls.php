<?php
// %% constants
function failure(callable $check) {
    try { var_dump($check()); } catch (Throwable $e) { echo $e::class, ': ', $e->getMessage(), "\n"; }
}
$text = str_repeat('t', 3);
$list = [&$text, [$text]];
define('LIST_COPY', $list);
define('TEXT', $text);
$copy = constant('LIST_COPY');
var_dump(define('TEXT', 1), defined('\TEXT'), defined('text'));
$loop = [];
$loop[] = &$loop;
failure(fn() => define('LOOP', $loop));
$loop = null;
// %% class constants
class Base {
    const A = 1;
    private const HIDDEN = 2;
    static function read($name) { return constant($name); }
    static function who() { return static::class; }
}
class Child extends Base {
    const A = 3;
    static function forward() { return [forward_static_call('Base::who'), forward_static_call_array(['Base', 'who'], [])]; }
}
foreach (['self::A', 'static::A', 'parent::A', 'Base::HIDDEN', 'base::B', 'None::A', 'NONE', '\Child::A'] as $name) {
    failure(fn() => Child::read($name));
}
failure(fn() => constant('Base::HIDDEN'));
var_dump(defined('Base::HIDDEN'), defined('None::A'), Child::forward());
failure(fn() => forward_static_call('Base::who'));
// %% calling
function increment(&$number, $by = 1) { return $number += $by; }
$call = 'call_user_func';
$callWithArray = 'call_user_func_array';
$number = 1;
var_dump($call('increment', $number, by: 5), $callWithArray('increment', [&$number, 'by' => 2]));
var_dump(function_exists('\Increment'), function_exists('none'));
foreach (['strlen', 'none', 'Base::who', [new Base, 'read'], ['None', 'x'], [1, 2], 12, null, new Base] as $candidate) {
    echo json_encode([is_callable($candidate, false, $name), is_callable($candidate, true), $name]), "\n";
}
is_callable($text, true, $sharedName);
is_callable([1], true, $arrayName);
is_callable(['a', 'b'], true, $pairName);
// %% arguments
function second($first) { return func_get_arg(1); }
$second = second(1, $text);
failure(fn() => second(1));
failure(fn() => func_get_arg(-1));
$dynamic = 'func_get_args';
failure(fn() => $dynamic());
// %% clone
final class Point { function __construct(public readonly int $x) {} function with($x) { return clone($this, ['x' => $x]); } }
$moved = (new Point(1))->with(2);
$clones = array_map('clone', [$moved]);
failure(fn() => clone($moved, ['x' => 3]));
