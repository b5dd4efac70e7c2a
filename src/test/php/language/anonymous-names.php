<?php
// %% a closure's name has the whole name of its anonymous class
function show($value) { echo preg_replace('/\\\\u0000.*?\$[0-9a-f]+::/', '<place>::', json_encode($value)), "\n"; }
function attempt(Closure $call) { try { $call(); } catch (Error $e) { show(preg_replace('/,? (called )?in .*/', '', $e->getMessage())); } }
$object = new class {
    function half(int $number): int { return 'half'; }
    function bump(&$number) {}
    function make() { return function (int $number, $other = 1): int { show([__FUNCTION__, (fn () => __METHOD__)()]); return 'made'; }; }
};
$closure = $object->make();
show((new ReflectionFunction($closure))->getName());
// %% messages end that name at its NUL
attempt(fn () => $closure(1));
attempt(fn () => $closure());
// %% and a complaint about an argument ends at the class
attempt(fn () => $closure('x'));
attempt(fn () => $closure(other: 2));
attempt(fn () => $object->half('x'));
attempt(fn () => $object->{'bump' . ''}(1));
// %% other messages name the method
attempt(fn () => $object->half(1));
set_error_handler(fn ($level, $message) => show($message));
call_user_func([$object, 'bump'], 1);
// %% a closure of a method keeps the whole name too
is_callable($object->half(...), callable_name: $name);
show($name);
unset($name);
