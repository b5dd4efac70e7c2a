<?php
// %%
function attempt(callable $action) {
    try { echo json_encode($action()), "\n"; } catch (Throwable $e) { echo $e::class, ': ', $e->getMessage(), "\n"; }
}
$list = range(1, 9);
$map = [strrev('ab') => 1, 7 => 2, 'c' => 3, 3 => 4];
// %%
$a = $list; $popped = array_pop($a); $a[] = 'next';
// %%
$a = $map; $popped = array_pop($a); $shifted = array_shift($a); $a[] = 'next';
// %%
$a = $list; unset($a[4]); $shifted = array_shift($a);
// %%
$a = []; var_dump(array_pop($a), array_shift($a), array_push($a));
// %%
$a = $list; var_dump(array_push($a, $map, 'x'), array_unshift($a, 0));
// %%
$a = $map; var_dump(array_unshift($a, $list, 2));
// %%
$a = $list; $removed = array_splice($a, 2, 5, ['x', $map]);
// %%
$a = $map; $removed = array_splice($a, -3, -1, 'one');
// %%
$a = [1, 2, 3]; $ref = &$a[2]; $popped = array_pop($a); $removed = array_splice($a, 0, 0);
// %%
$a = [1, 2, 3, 4, 5];
foreach ($a as $key => &$value) { echo "$key=$value "; if ($value == 2) { array_shift($a); } if ($value == 3) { array_splice($a, 0, 1, [7, 8]); } }
unset($value);
// %%
$a = $list; $b = $a; var_dump(current($a), next($a), key($a), end($a), next($a), key($a), prev($a), reset($a), prev($a), current($b));
// %%
class Point { public int $x = 1; public $y = 2; private $z = 3; }
$point = new Point; var_dump(end($point), key($point));
// %%
$a = $list; array_walk($a, function (&$value, $key, $step) { $value += $key * $step; }, 10);
// %%
$a = [1, [2, [3]], 'k' => $map]; array_walk_recursive($a, function (&$value) { $value *= 2; });
// %%
attempt(function () use ($point) { array_walk($point, function (&$value) { $value = 'text'; }); });
// %%
attempt(function () { $a = [1, 2]; array_walk($a, function () use (&$a) { $a = 0; }); });
attempt(function () { $a = [1]; $a[] = &$a; array_walk_recursive($a, fn() => 0); });
attempt(function () { $a = [PHP_INT_MAX => 1]; array_push($a, 2); });
attempt(function () { $a = 1; reset($a); });
