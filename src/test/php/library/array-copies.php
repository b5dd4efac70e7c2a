<?php
// %%
function attempt(callable $action) {
    try { echo json_encode($action()), "\n"; } catch (Throwable $e) { echo $e::class, ': ', $e->getMessage(), "\n"; }
}
$list = range(1, 9);
$map = [strrev('aa') => 1, 'bb' => 2, 5 => 3];
$gappy = range(1, 9); unset($gappy[3]);
$emptied = [1]; unset($emptied[0]);
$refs = [1, 2, 3]; $shared = &$refs[0]; $lone = &$refs[1]; unset($lone);
// %%
$r = [array_values($emptied), array_values($list), array_values($map), array_values($gappy), array_values($refs)];
// %%
$r = [array_keys($emptied), array_keys($map), array_keys($list, 99), array_keys($refs, '2'), array_keys($refs, '2', true)];
// %%
$r = [array_merge(), array_merge($emptied), array_merge($map), array_merge($gappy), array_merge($refs, $refs)];
// %%
$r = [array_merge($list, []), array_merge([], $list), array_merge([], [], []), array_merge([], $gappy), array_merge($refs, $map)];
// %%
// A temporary first argument is reused, so it keeps its capacity.
$r = [array_merge(array_column($list, 0), $refs), array_replace(array_column($list, 0), $refs), array_replace([]), array_replace($refs, $map)];
// %%
$r = [array_merge_recursive(['a' => 1, 'b' => [1], 'c' => null, 'd' => (object) ['x' => 1]], ['a' => 2, 'b' => $refs, 'c' => [3], 'd' => ['x' => 2], 7]),
    array_replace_recursive(['a' => [1, 2], 'b' => 1], ['a' => [1 => 3], 'b' => [2]])];
// %%
$r = [array_slice($list, 1), array_slice($list, 1, 2, true), array_slice($list, 8, 2, true), array_slice($list, 20), array_slice($map, -2),
    array_slice($gappy, 2, -3), array_slice($refs, 0, 2)];
// %%
$r = [array_reverse([]), array_reverse($emptied), array_reverse($list, true), array_reverse($map), array_reverse($refs)];
// %%
$r = [array_pad($refs, 3, 0), array_pad($refs, 9, 'x'), array_pad($map, -5, 0), array_chunk([], 2), array_chunk($gappy, 5), array_chunk($map, 2, true)];
// %%
$r = [array_flip([]), array_flip($map), array_flip(['1', 'x', 1.5]), array_count_values([1, '1', 'a', null]), array_change_key_case($map),
    array_change_key_case($map, CASE_UPPER)];
// %%
$r = [array_fill(0, 0, 1), array_fill(3, 4, $map), array_fill(4, 4, 1.5), array_fill(-3, 2, 1), array_fill_keys([1.5, true, null, 'k'], $list),
    array_combine([], []), array_combine($refs, $refs)];
// %%
class Row { public $id = 7; private $secret = 1; function __isset($n) { return $n == 'magic'; } function __get($n) { return "got $n"; } }
$r = [array_column([], 'a'), array_column([$map, $map, 3], 'aa'), array_column([$map], null, 'bb'), array_column([new Row], 'magic', 'id'),
    array_column([new Row], 'secret')];
// %%
$r = [range(0, 0), range(8, 0), range('a', 'e', 2), range(0.1, 0.5, 0.1), range('1', '3'), range('1', '3', 1.5), range('a', 2), range('', 'bc')];
// %%
$r = null;
attempt(fn() => range(1, 3, 0)); attempt(fn() => range(1, 3, -1)); attempt(fn() => range(1, 3, 5)); attempt(fn() => range(1, INF));
attempt(fn() => range(0, 1 << 40)); attempt(fn() => range(0.0, 1e15)); attempt(fn() => range(PHP_INT_MAX - 1, PHP_INT_MAX));
attempt(fn() => array_fill(0, -1, 1)); attempt(fn() => array_fill(PHP_INT_MAX, 2, 1)); attempt(fn() => array_pad([], 1 << 40, 1));
attempt(fn() => array_chunk([], 0)); attempt(fn() => array_combine([1], [])); attempt(fn() => array_column([[1, []]], 0, 1));
attempt(fn() => array_fill_keys(['a', new stdClass], [1]));
// %%
$nothing = null;
$r = [array_merge_recursive(['k' => null], ['k' => 1]), array_merge_recursive(['k' => &$nothing], ['k' => 1]),
    array_merge_recursive(['k' => 1], ['k' => &$nothing])];
