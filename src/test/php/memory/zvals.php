<?php
// Numbers, null and booleans live in the zval and take no heap.
// %%
// The first call fills PHP's run-time caches, and the second is measured.
function cost(Closure $make) {
    $make();
    $before = memory_get_usage();
    $kept = $make();
    echo memory_get_usage() - $before, ' ';
}
// %%
$null = null; $no = false; $yes = true; $int = PHP_INT_MIN; $float = 0.1;
// %% copies are independent
$copy = $int; $copy++; $zero = -0.0; $large = INF; $none = NAN;
// %%
cost(fn() => 1); cost(fn() => $float * 3); cost(fn() => null); cost(fn() => $int < 0);
// %% the type belongs to the value
$copy = 1; $copy += 0.5; $int = $copy > 1; $float = (int) $copy; $yes = "$copy";
// %% overwriting a block with a number frees it
$copy = str_repeat('x', 100); $before = memory_get_usage(); $copy = 1; echo $before - memory_get_usage();
unset($before);
// %% in an array, each takes the 16 bytes of its zval
cost(fn() => range(1, 1024)); cost(fn() => array_fill(0, 1024, null)); cost(fn() => array_fill(0, 2048, 0.5));
// %%
debug_zval_dump($null, $no, $float, $zero, $none);
