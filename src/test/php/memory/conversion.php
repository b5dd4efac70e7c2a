<?php
// Implicit and explicit conversion, strict_types, overflow and bcmath.
// %%
function attempt(Closure $work) {
    try { var_dump($work()); } catch (Throwable $e) { echo $e::class, ': ', $e->getMessage(), "\n"; }
}
// %% strings in arithmetic
foreach (['5', '5.0', ' 5', '5 ', '1e3', '0x1A', '5 apples', 'apples', ''] as $v) attempt(fn() => $v + 1);
// %% null and booleans
$v = null; var_dump($v + 1, $v . 'a', true + true, -$v, '3' * '4', '3' . 4);
// %% casts to int
foreach ([1.9, -1.9, '12abc', '1e2', ' 1', 'a', null, [], [0], 1e19, NAN, '9999999999999999999'] as $v) {
    var_dump((int) $v);
}
// %% floats as strings
foreach ([1.0, 0.1 + 0.2, 1e14, 1e15, 1.5e-7, -0.0, 1 / 3, INF] as $v) { echo $v, ' '; var_dump($v); }
// %% casts to array and string
$v = str_repeat('s', 2); $a = (array) $v; $b = (array) null; $c = (array) $a; $d = (string) $a;
// %% a conversion leaves its operand alone; settype does not
$a = '12'; $b = $a + 1; $c = $a; settype($c, 'integer'); unset($d);
// %% floats where integers are wanted
$v = 7.5; var_dump($v % 2, $v | 0, '7.5' % 2, 8.0 >> 1);
// %% integers overflow to float
$v = PHP_INT_MAX; $a = $v + 1; $b = -$v - 2; $c = $v * 2; $v++;
// %%
$v = PHP_INT_MIN; var_dump(-$v, $v / -1, 2 ** 62, 2 ** 63, 9223372036854775808, 0xFFFFFFFFFFFFFFFF); intdiv($v, -1);
// %% and lose digits
$v = 1; for ($a = 1; $a <= 25; $a++) $v *= $a; printf('%.0f', $v);
// %% bcmath keeps them
$v = '1'; for ($a = 1; $a <= 25; $a++) $v = bcmul($v, (string) $a); $b = bcadd('0.1', '0.2', 20); $c = bcpow('2', '64');
// %% strict_types belongs to the calling code
function twice(int $n) { return 2 * $n; }
function half(float $n) { return $n / 2; }
function loosely() { return twice('4'); }
// %%
declare(strict_types=1);
attempt(fn() => twice('4')); attempt(fn() => twice(4.0)); attempt(fn() => half(3)); attempt(fn() => strlen(4));
attempt(fn() => strtoupper(null)); attempt(fn() => loosely()); attempt(fn() => array_map('twice', ['4']));
attempt(fn() => '4' + 4);
function strictResult(): int { return '4'; }
// %% for results it belongs to the function, and it ends with its cell
echo twice('4'); strictResult();
