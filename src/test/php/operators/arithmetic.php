<?php
// Arithmetic on every kind of operand, with its warnings and errors.
// %% helpers
function attempt(callable $action): void {
    try { var_dump($action()); } catch (Throwable $e) { echo $e::class, ": ", $e->getMessage(), "\n"; }
}
function table(array $values, callable $operator): void {
    foreach ($values as $a) { foreach ($values as $b) { attempt(fn() => $operator($a, $b)); } }
}
// %% integers overflow into floats
$edges = [PHP_INT_MAX, PHP_INT_MIN, -1, 3];
table($edges, fn($a, $b) => $a + $b);
table($edges, fn($a, $b) => $a - $b);
table($edges, fn($a, $b) => $a * $b);
table($edges, fn($a, $b) => $a / $b);
table($edges, fn($a, $b) => $a % $b);
// %% powers
table([0, 2, -3, 41, 64, 0.5], fn($a, $b) => $a ** $b);
// %% operands that are not numbers
table([null, true, '2', ' 1.5', '3 apples', 'apples', []], fn($a, $b) => $a * $b);
// %% integer operators complain about fractions and huge floats
table([7, 1.5, '2.5', 1e30, NAN], fn($a, $b) => $a | $b);
table([1, -8, 64], fn($a, $b) => [$a << $b, $a >> $b][1]);
attempt(fn() => 1 % count([]));
attempt(fn() => 1 / count([]));
// %% strings are combined byte by byte
$x = 'ab'; $y = ' '; $z = 'a';
$xor = $x ^ $y; $or = $x | $y; $one = $z & $z; $not = ~~$x;
// %% a union copies the left side, and keeps only references that are still shared
$shared = 1; $left = [$or]; $right = [5, &$shared, 'key' => $not];
$union = $left + $right; $same = $left + [];
