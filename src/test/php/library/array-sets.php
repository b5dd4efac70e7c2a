<?php
// %%
function attempt(callable $action) {
    try { echo json_encode($action()), "\n"; } catch (Throwable $e) { echo $e::class, ': ', $e->getMessage(), "\n"; }
}
$list = range(1, 9);
$map = ['a' => 'x', 'B' => 'y', 3 => 'x', 4 => '4'];
// %%
$r = [array_diff($list), array_diff([], $list), array_diff($list, $list), array_diff($map, ['x'], [4]), array_diff([1], [1]), array_diff([1], [2])];
// %%
$r = [array_diff_key($map, $list), array_diff_assoc($map, ['a' => 'x', 3 => 'y']), array_udiff($map, ['X'], 'strcasecmp'),
    array_diff_ukey($map, ['b' => 0], 'strcasecmp'), array_udiff_assoc($map, ['a' => 'X'], 'strcasecmp'),
    array_diff_uassoc($map, ['A' => 'x', 'b' => 'n'], 'strcasecmp'), array_udiff_uassoc($map, ['A' => 'X'], 'strcasecmp', 'strcasecmp')];
// %%
$r = [array_intersect($list, []), array_intersect($map, ['x', 4], [4, 'x', 'y']), array_intersect_key($map, $list),
    array_intersect_assoc($map, [4 => 4]), array_uintersect($map, ['X'], 'strcasecmp'), array_intersect_ukey($map, ['b' => 0], 'strcasecmp'),
    array_uintersect_assoc($map, ['a' => 'X'], 'strcasecmp'), array_intersect_uassoc($map, ['A' => 'x', 'b' => 'n'], 'strcasecmp'),
    array_uintersect_uassoc($map, ['A' => 'X'], 'strcasecmp', 'strcasecmp')];
// %%
enum Suit { case Hearts; case Spades; }
$r = [array_unique([1]), array_unique($map), array_unique([4, '4', 3, 4.0, 'a', 3], SORT_REGULAR),
    array_unique([Suit::Hearts, Suit::Spades, 1, Suit::Hearts], SORT_REGULAR)];
// %%
$r = null;
function loud($x, $y) { echo "$x$y "; return $x <=> $y; }
foreach (['array_udiff', 'array_uintersect', 'array_diff_ukey', 'array_intersect_ukey', 'array_diff_uassoc', 'array_intersect_uassoc'] as $name) {
    echo json_encode($name([3, 1, 2, 1, 5], [1, 5, 2], [5, 1, 9, 1], 'loud')), "\n";
}
// %%
attempt(fn() => array_udiff([])); attempt(fn() => array_udiff([], 1)); attempt(fn() => array_udiff([], 1, 'loud'));
attempt(fn() => array_diff([1, new stdClass], [2])); attempt(fn() => array_uintersect([1], [2], fn() => throw new Exception('no')));
