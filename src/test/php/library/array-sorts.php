<?php
// %%
function attempt(callable $action) {
    try { echo json_encode($action()), "\n"; } catch (Throwable $e) { echo $e::class, ': ', $e->getMessage(), "\n"; }
}
$list = [3, 1, 2, 1];
$mixed = ['b' => '10', 'a' => 9, 5 => 'x2', 1 => 'X10', 'c' => 1.5];
// %%
$a = $list; sort($a); $b = $list; rsort($b); $c = []; sort($c);
// %%
$a = $list; asort($a); $b = $list; arsort($b); $c = $list; ksort($c);
// %%
$a = $mixed; sort($a); $b = $mixed; krsort($b); $c = $mixed; natcasesort($c);
// %%
foreach ([SORT_REGULAR, SORT_NUMERIC, SORT_STRING, SORT_STRING | SORT_FLAG_CASE, SORT_NATURAL] as $flags) {
    $a = $mixed; asort($a, $flags); $b = $mixed; ksort($b, $flags); echo json_encode([$a, $b]), "\n";
}
// %%
$a = $list; usort($a, fn($x, $y) => $y <=> $x); $b = $list; uasort($b, fn($x, $y) => $x <=> $y); $c = $mixed; uksort($c, 'strcmp');
// %%
// Every comparison, in order, for each size at which the algorithm changes.
function comparisons(int $size, callable $answer) {
    for ($items = [], $seed = $size; count($items) < $size;) { $items[] = ($seed = ($seed * 75 + 74) % 65537) % 50; }
    $digest = 0;
    usort($items, function ($x, $y) use (&$digest, $answer) { $digest = ($digest * 31 + $x * 50 + $y) % 1000003; return $answer($x, $y); });
    foreach ($items as $item) { $digest = ($digest * 31 + $item) % 1000003; }
    return $digest;
}
foreach ([...range(2, 20), 100, 1023, 1024] as $size) {
    echo comparisons($size, fn($x, $y) => $x <=> $y), ' ', comparisons($size, fn($x, $y) => ($x + 2 * $y) % 3 - 1), "\n";
}
// %%
echo comparisons(40, fn($x, $y) => $x > $y), ' ', comparisons(40, fn($x, $y) => ($x - $y) / 100);
// %%
$a = [5, 4, 3, 2, 1];
try { usort($a, fn($x, $y) => $y == 2 ? throw new Exception : $x <=> $y); } catch (Exception) { echo 'caught'; }
// %%
$a = $list; $b = ['w', 'k' => 'x', 'y', 'z']; array_multisort($a, SORT_DESC, $b, SORT_STRING, SORT_DESC);
// %%
attempt(fn() => array_multisort($a, SORT_ASC, SORT_ASC)); attempt(fn() => array_multisort($a, 77));
attempt(fn() => array_multisort($a, 'x')); attempt(fn() => array_multisort($a, [1]));
// %%
mt_srand(7); $a = $mixed; shuffle($a); $b = array_rand($mixed, 2); $c = [array_rand($mixed), array_rand($mixed, 4)];
attempt(fn() => array_rand([])); attempt(fn() => array_rand([1], 2));
