<?php
// Comparison, arithmetic and conversion, where the versions disagree.
// %% every pair of values, compared
$values = [0, 1, -1, 1.5, NAN, '', '0', '1', '1 ', ' 1', '1abc', 'abc', '1e1', '10', null, false, true, [], [0]];
foreach ($values as $a) { foreach ($values as $b) { echo (int) ($a == $b), (int) ($a < $b), ' '; } echo "\n"; }
unset($a, $b);
// %% what rests on comparison
var_dump('foo' == 0, in_array('foo', [0]), in_array(0, ['bar', 'baz']), array_search(0, ['a', 0]), max('abc', 0), 'abc' <=> 0);
switch ('foo') { case 0: echo 'zero'; break; default: echo 'default'; }
switch (0) { case 'a': echo 'a'; break; case 'b': echo 'b'; break; default: echo 'default'; }
var_dump(is_numeric('1 '), is_numeric(' 1'));
// %% arithmetic on every kind of operand
foreach (['abc', '', '12abc', '1 ', '1.5', 1.5, null, true, [1], new stdClass] as $a) {
    try { var_dump($a + 1); } catch (Error $e) { echo get_class($e), ': ', $e->getMessage(), "\n"; }
    try { var_dump($a % 5); } catch (Error $e) { echo get_class($e), ': ', $e->getMessage(), "\n"; }
}
unset($e);
// %% the same with literals
var_dump('5 apples' + 1); var_dump('apples' * 2);
// %% stepping
foreach (['a', 'Az', '', '1 ', '1.5', null, true, [1]] as $a) {
    $up = $down = $a;
    try { $up++; $down--; var_dump($up, $down); } catch (Error $e) { echo $e->getMessage(), "\n"; }
}
unset($e);
// %% division by zero
$zero = 0; var_dump(1 / $zero, -1 / $zero, 0 / $zero);
// %% but the remainder throws
1 % $zero;
// %% floats in dumps
var_dump(0.1 + 0.2, PHP_INT_MAX + 1, 1e100, -0.0, 1 / 3); debug_zval_dump(0.1 + 0.2); var_export(0.1 + 0.2); echo json_encode(0.1 + 0.2);
// %% floats as integers
$list = [1, 2]; $half = 1.5; var_dump($list[$half], $half | 0, (int) 1e30, (int) NAN);
// %% declared types
function takesInt(int $n) { return $n; }
foreach (['5', 5.5, '5 ', '5 apples', 'apples', null, true, new stdClass] as $a) {
    try { var_dump(takesInt($a)); } catch (TypeError $e) { echo $e->getMessage(), "\n"; }
}
unset($e);
// %% the version
echo PHP_VERSION, ' ', PHP_VERSION_ID, ' ', phpversion(), ' ', zend_version(), ' ', E_ALL;
var_dump(function_exists('str_contains'), function_exists('strpos'), class_exists('WeakMap'));
