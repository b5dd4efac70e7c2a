<?php
// Packed and hashed storage, its growth, and the rules for keys.
// %%
function attempt(Closure $work) {
    try { var_dump($work()); } catch (Throwable $e) { echo $e::class, ': ', $e->getMessage(), "\n"; }
}
// The first call fills PHP's run-time caches, and the second is measured.
function cost(Closure $make) {
    $make();
    $before = memory_get_usage();
    $kept = $make();
    echo memory_get_usage() - $before, ' ';
}
// %% an empty literal is shared; the first element brings eight slots
$a = []; $b = []; $b[] = 1; $c = []; $c['k'] = 1;
// %% literals are sized for their elements
$n = 1; $a = [$n, 2]; $b = [1, 2, 3, 4, 5, 6, 7, 8, 9]; $c = ['k' => $n];
// %% capacity doubles
function filled($count, $step) { $a = []; for ($i = 0; $i < $count; $i++) $a[$i * $step] = $i; return $a; }
foreach ([8, 9, 17, 129, 1000, 140000] as $n) { cost(fn() => filled($n, 1)); cost(fn() => filled($n, -1)); }
// %% small gaps stay packed, large ones do not
$a = filled(6, 2); $b = filled(3, 8); $c = [5 => 'a'];
// %% a string key, a negative key or filling a hole makes it hashed
$a = $b = $c = range(0, 2); $a['k'] = 1; $b[-1] = 1; unset($c[1]); $c[1] = 1;
// %% it never turns back or shrinks by itself
unset($a['k']); $b = filled(20, 1); for ($n = 0; $n < 19; $n++) unset($b[$n]); $c = array_values($a);
// %% removing the last element frees its slot, but not its index
$a = range(0, 3); unset($a[3], $a[2]); $a[] = 'next'; $b = range(0, 3); array_pop($b); $b[] = 'next'; $c = null;
// %% a queue of string keys reuses its buckets
$a = []; for ($n = 0; $n < 30; $n++) { $a["k$n"] = $n; unset($a['k' . $n - 3]); } $b = null;
// %% keys are integers or strings
$a = []; foreach (['1', '01', '-0', '-5', true, 2.0, '9223372036854775808', ''] as $n) $a[$n] = 0;
// %%
$a = []; $a[1.5] = 1; $a[null] = 2; attempt(fn() => $a[[]] = 1); attempt(fn() => $a[new stdClass]);
attempt(fn() => isset($a[[]]));
attempt(function () use ($a) { unset($a[[]]); }); echo $a['none'], $a[7];
// %% the next index
$a = []; $a[-5] = 1; $a[] = 2; $b = [3 => 'a', 1 => 'b', 'c']; $c = [PHP_INT_MAX => 1]; $c[] = 2;
// %% a later duplicate keeps the first one's place
$n = 'a'; $a = ['a' => 1, 'b' => 2, $n => 3]; $b = [1 => 'x', '1' => 'y']; $c = null;
// %% nested writes create each level
$a = null; $a['x'][3][] = 1; $b = null;
// %% the internal pointer steps over holes
$a = range(0, 3); next($a); unset($a[1]); var_dump(current($a), key($a), end($a), next($a), key($a), reset($a));
// %% the smallest integer is a key like any other
$extremes = ['-9223372036854775808' => 1, '-9223372036854775809' => 2, '9223372036854775808' => 3];
