<?php
// The layout of what the common functions return, and what they share with their arguments.
// %%
$list = [3, str_repeat('s', 2), 1]; $map = ['x' => $list[1], 'y' => 2];
// %%
$a = array_values($list); $b = array_values($map); $c = array_keys($map);
// %%
$a = array_merge($list, []); $b = array_merge($list, $list); $c = array_merge($map, $list);
// %%
$a = array_slice($list, 0); $b = array_slice($list, 1, 1, true); $c = array_slice($list, 5);
// %%
$a = array_map(fn($v) => $v, $map); $b = array_filter($list, 'is_int'); $c = array_reverse($list);
// %%
$a = array_flip($list); $b = array_combine([1, 2], $map); $c = array_fill(5, 2, $list);
// %%
$a = explode(',', 'one,,x'); $b = explode(',', $list[1]); $c = str_split('abc', 2);
// %% functions that take the array by reference separate it
$a = $b = $c = $list; array_push($a, 4); array_unshift($b, 0); array_shift($c);
// %%
$a = $b = $map; ksort($a); usort($b, fn($l, $r) => 0); $c = $list; array_splice($c, 1, 1, ['p', 'q']);
// %% an accumulator with one holder grows in place
$a = array_reduce($list, function ($all, $v) { $all[] = $v; return $all; }, []); $b = max($list); $c = end($map);
