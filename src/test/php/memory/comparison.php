<?php
// Loose and strict comparison.
// %%
function attempt(Closure $work) {
    try { var_dump($work()); } catch (Throwable $e) { echo $e::class, ': ', $e->getMessage(), "\n"; }
}
// %% every pair, as ==, ===, < and <=>
function table(Closure $compare) {
    $values = [null, false, true, 0, 1, -1, 0.0, 1.5, '', '0', '1', '01', '1e0', 'foo', ' 1', '1 ', [], [0], INF];
    foreach ($values as $left) { foreach ($values as $right) echo (int) $compare($left, $right); echo "\n"; }
}
table(fn($a, $b) => $a == $b);
// %%
table(fn($a, $b) => $a === $b);
// %%
table(fn($a, $b) => $a < $b);
// %%
table(fn($a, $b) => ($a <=> $b) + 1);
// %% the compiler folds to the same answers
var_dump('foo' == 0, '1' == '01', 100 == '1e2', null == false, [] == false, 'abc' <=> 'abd', 1 === 1.0);
// %% NAN and large numbers
$a = NAN; var_dump($a == $a, $a != $a, $a < 1, $a >= 1, [$a] == [$a]);
$a = PHP_INT_MAX; var_dump($a == $a + 1, '9223372036854775807' == '9223372036854775808', '1e1000' == '1e1001');
// %% arrays: == ignores order and types, === does not
$a = ['x' => 1, 'y' => 2]; $b = ['y' => '2', 'x' => 1];
var_dump($a == $b, $a === $b, $a < [1, 2, 3], $a < ['x' => 1, 'z' => 0], $a > ['x' => 1, 'z' => 0]);
// %% references are looked through
$c = 1; $b = ['x' => &$c, 'y' => 2]; var_dump($a === $b); unset($c);
// %% objects: == compares properties, === handles
class P { function __construct(public $v) {} } class Q extends P {}
$a = new P(1); $b = new P('1');
var_dump($a == $b, $a === $b, $a < new P(2), $a == new Q(1), $a == 1, $a == 'P', $a == null);
// %% a cycle cannot be compared
$a->v = $a; $b->v = $b; attempt(fn() => $a == $a); attempt(fn() => $a == $b);
// %% in_array, array_search and switch are loose unless told otherwise
$a = ['1e1', 0, null]; $b = null;
var_dump(in_array('10', $a), in_array('10', $a, true), in_array('foo', $a), array_search('', $a),
    in_array(10, ['10', 'a']));
switch ('foo') { case 0: echo 'zero'; break; case true: echo 'true'; }
switch ('1e1') { case '10': echo 'ten'; break; case '1e1': echo 'same text'; }
// %% sorting and max use the same order
$a = ['10', 9, '9a', 1.5, true]; sort($a); $b = max('apple', 0, [0]);
