<?php
// Rounding, bases, extremes and seeded random numbers.
// %% helpers
function attempt(callable $action): void {
    try { var_dump($action()); } catch (Throwable $e) { echo $e::class, ": ", $e->getMessage(), "\n"; }
}
// %% every mode, on ties and near them
foreach ([[2.5, 0], [-3.5, 0], [0.285, 2], [1.45, 1], [1.2, 0], [1250, -2], [1.5e-30, 30]] as [$value, $places]) {
    foreach (RoundingMode::cases() as $mode) { echo round($value, $places, $mode), ' '; }
    echo "\n";
}
unset($mode);
var_dump(floor(-0.5), ceil(-0.5), floor(3), abs(PHP_INT_MIN), fmod(-7, 2), fdiv(-1, 0), intdiv(-7, 2));
attempt(fn() => intdiv(PHP_INT_MIN, -1));
attempt(fn() => round(1.5, 0, 9));
// %% elementary functions
echo implode(' ', [sqrt(2), log(1024, 2), log(1000, 10), exp(1), sin(M_PI_2), atan2(1, -1), asinh(1), acosh(3), atanh(0.25), hypot(3, 4)]);
// %% bases
var_dump(decbin(-1), hexdec('0xFF'), hexdec('ffffffffffffffff'), octdec('789'), base_convert('zz', 36, 2));
// %% extremes keep the type of the winner
var_dump(max(1, 2.5, '3'), min([4, '2', 3.0]), max('apple', 0), max([1, 2], [1, 3]), max(1, 1.0), min(1, 1.0, 1));
attempt(fn() => max([]));
attempt(fn() => min(1));
// %% a seed gives PHP's own sequence
mt_srand(42);
echo implode(' ', [mt_rand(), mt_rand(1, 6), rand(), rand(1, 100), mt_rand(0, PHP_INT_MAX), mt_rand(-5, 1 << 40), str_shuffle('abcdef')]), "\n";
for ($i = 0; $i < 1000; $i++) { $last = mt_rand(); }
attempt(fn() => mt_rand(2, 1));
var_dump(random_int(5, 5), strlen(random_bytes(3)));
// %% bcmath cuts at the scale
$sum = bcadd('9223372036854775807', '1');
var_dump(bcsub('0.1', '0.3', 3), bcmul('-0.1', '0.1', 1), bcdiv('2', '3', 30), bcmod('-7.5', '2', 1), bcpow('2', '200'), bcpow('2', '-3', 2),
    bcsqrt('2', 60), bccomp('1.001', '1', 2), bcpowmod('4', '13', '497'), bcscale(2), bcadd('1', '1'));
attempt(fn() => bcadd('1e3', '1'));
attempt(fn() => bcdiv('1', '0'));
