<?php
// Coercion and checks of scalar parameter and return types.
// %%
function attempt(Closure $work) {
    try { var_dump($work()); } catch (Throwable $e) { echo $e::class, ': ', $e->getMessage(), "\n"; }
}
function toInt(int $v) { return $v; }
function toFloat(float $v) { return $v; }
function toText(string $v) { return $v; }
function toBool(bool $v) { return $v; }
class Text { function __toString() { return 'text'; } }
// %%
foreach (['12', ' 12 ', '1e2', 3.0, true, '1.5', 1.5, '12a', 'a', '', 1e30, NAN, null, []] as $v) {
    attempt(fn() => toInt($v));
}
// %%
foreach ([1, '1', '.5e1', false, PHP_INT_MAX, '1x', null] as $v) attempt(fn() => toFloat($v));
// %%
foreach ([1, 1.0, -0.0, 1e25, true, false, new Text, new stdClass, [], null] as $v) attempt(fn() => toText($v));
// %%
foreach ([0, 2, '0', 'a', 0.0, [], null] as $v) attempt(fn() => toBool($v));
// %% a coerced string is a new block, or an interned one
$a = toText(12); $b = toText(7); $c = toText(1.5); $v = toText(true);
// %% coercion by reference changes the caller's variable
function inPlace(int &$v) {}
$a = '5'; inPlace($a); unset($b, $c);
// %% unions prefer the exact type, then int, float, string and bool
function number(int|float $v) { return $v; }
function mixedUp(int|string|null $v) { return $v; }
function last(float|bool $v) { return $v; }
foreach (['1', '1.0', '1e30', true, 'x'] as $v) attempt(fn() => number($v));
foreach ([1.0, 1.5, 1e30, false, new Text, []] as $v) attempt(fn() => mixedUp($v));
foreach ([1, '2', 'x', ''] as $v) attempt(fn() => last($v));
// %% false, true and null accept nothing else
function flag(false|array $v) { return $v; }
function yes(?true $v) { return $v; }
attempt(fn() => flag(0)); attempt(fn() => flag(true)); attempt(fn() => yes(1)); attempt(fn() => yes(false));
// %% an integer default of a float parameter
function rate(float $v = 1) { return $v; }
var_dump(rate());
// %% results are coerced too, leaving the variable alone
function length($v): int { return $v; }
function label(&$v): string { return $v; }
$a = 12; $b = label($a); attempt(fn() => length('3')); attempt(fn() => length('x')); attempt(fn() => length(null));
// %% falling off the end
function none(): ?int {}
function anything(): mixed {}
function endless(): never {}
attempt(none(...)); attempt(anything(...)); attempt(endless(...)); attempt(function (): void {});
// %% builtins coerce in the same way, and still take null
attempt(fn() => str_repeat(1, '2')); attempt(fn() => strlen(null)); attempt(fn() => str_repeat('a', 1.5));
attempt(fn() => str_repeat('a', 'x')); attempt(fn() => strlen([])); attempt(fn() => abs('-1.5'));
attempt(fn() => count(1));
// %% a deprecation can be turned into an exception
set_error_handler(fn($level, $message) => throw new Exception($message));
attempt(fn() => toInt(1.5));
restore_error_handler();
// %%
function wrong(int $v = 'a') {}
