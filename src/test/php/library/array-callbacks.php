<?php
// %%
function attempt(callable $action) {
    try { echo json_encode($action()), "\n"; } catch (Throwable $e) { echo $e::class, ': ', $e->getMessage(), "\n"; }
}
$list = range(1, 9);
$map = ['a' => [1], 'b' => [], 5 => [2]];
// %%
$r = [array_map(fn($x) => $x * 2, $list), array_map('count', $map), array_map(null, $list), array_map('abs', [20 => -1]), array_map('abs', [])];
// %%
$r = [array_map(null, [1, 2], $map), array_map(fn($a, $b) => "$a$b", [1], ['x', 'y']), array_map('max', [], [])];
// %%
$r = [array_filter([]), array_filter($map), array_filter($list, fn() => false), array_filter($list, fn($x) => $x > 8),
    array_filter($map, 'is_int', ARRAY_FILTER_USE_KEY), array_filter($map, fn($v, $k) => $v && $k == 'a', ARRAY_FILTER_USE_BOTH)];
// %%
$r = [array_reduce($list, fn($sum, $x) => $sum + $x), array_reduce([], 'max', $map)];
// %%
$r = array_reduce($list, function ($carry, $x) { $carry[] = $x; return $carry; }, []);
// %%
$r = array_reduce([1, 2], function ($carry, $x) { debug_zval_dump($carry); return $carry . $x; }, strrev('ab'));
// %%
$r = [array_find($map, fn($v) => !$v), array_find_key($map, fn($v, $k) => $k === 5), array_any([], 'max'), array_all($list, fn($x) => $x < 9)];
// %%
$r = [in_array('1', $list), in_array('1', $list, true), in_array(9, $list), in_array(0, ['a']), in_array(null, $map), array_search([2], $map),
    array_search(2, [1, 2.0]), array_is_list($map), array_key_first($map), array_key_last($map), array_first($map), array_last([])];
// %%
$r = [array_sum($list), array_sum([PHP_INT_MAX, 1]), array_sum([[1], 'a', '1a', 1.5, true]), array_product([]), array_product(['2', 1.5]),
    count($map, COUNT_RECURSIVE), sizeof(new class implements Countable { function count(): int { return 3; } })];
// %%
$r = null;
function refuse($x) { return $x < 3 ? [$x] : throw new Exception('refused'); }
attempt(fn() => array_map('refuse', $list)); attempt(fn() => array_filter($list, 'refuse'));
attempt(fn() => array_reduce($list, fn($carry, $x) => refuse($x))); attempt(fn() => array_map(null, [], 1)); attempt(fn() => count([], 3));
attempt(fn() => key_exists(null, ['' => 1])); attempt(fn() => key_exists([], [])); attempt(fn() => key_exists(1.5, [1, 2]));
