<?php
// Increment and decrement of every type.
// %% helpers
function attempt(callable $action): void {
    try { var_dump($action()); } catch (Throwable $e) { echo $e::class, ": ", $e->getMessage(), "\n"; }
}
// %% numbers and other types
foreach ([PHP_INT_MAX, PHP_INT_MIN, 1.5, '7', ' 1.5', null, true, [], new stdClass] as $value) {
    attempt(fn() => ++$value);
    attempt(fn() => --$value);
}
// %% other strings count on like an odometer, and do not count back
foreach (['', 'a', 'Az', 'zz', 'Z9', 'a-z', 'z-'] as $value) {
    attempt(fn() => ++$value);
    attempt(fn() => --$value);
}
// %% the result is a new string, even of one byte
$letter = 'a'; $copy = $letter; $letter++;
