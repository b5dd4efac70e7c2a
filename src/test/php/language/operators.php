<?php
// Arithmetic, strings, increments, assignment forms and the order of evaluation.
// %%
class Loud {
    public $held;
    function __construct(public string $name = 'x') {}
    function __destruct() { echo "~$this->name "; }
}
function attempt(Closure $work) {
    try { var_dump($work()); } catch (Throwable $e) { echo $e::class, ': ', $e->getMessage(), "\n"; }
}
// %%
$a = 7; $b = -2; var_dump($a / $b, 6 / $b, $a % $b, $b % $a, $a ** $b, $b ** 3, -$a, +$b, $a <=> $b, intdiv($a, $b));
var_dump($a & $b, $a | $b, $a ^ $b, ~$a, $a << 62, $b >> 1, $a << 64, $b >> 64);
// %%
$a = 0; attempt(fn() => 1 / $a); attempt(fn() => 1 % $a); attempt(fn() => 1 << $b);
attempt(fn() => PHP_INT_MIN % ($a - 1));
// %% bitwise operators on strings work byte by byte
$a = 'abc'; $b = $a ^ '  '; $c = $a | 'd'; $d = ~$a;
// %% unsupported operands
unset($c, $d); $a = [1];
attempt(fn() => $a + 1); attempt(fn() => -$a); attempt(fn() => ~$a); attempt(fn() => $a++);
attempt(fn() => new Loud * 2);
// %% increments of every type
foreach ([null, true, 1.5, '9', '1e1', 'Az', 'zz', '', 'a-'] as $a) { $b = $a; $a++; $b--; var_dump($a, $b); }
// %% undefined targets
$u++; $v .= 'x'; $w += 1; $x['k'] .= 'y'; $y ??= 1; $z['a']['b'] ??= 2;
// %% ??= evaluates its target once
unset($u, $v, $w, $x, $y, $z);
function key_of($k) { echo "key($k) "; return "key$k"; }
$a = []; $a[key_of(1)][key_of(2)] ??= print 'value '; $a[key_of(1)] ??= print 'not reached';
// %% offsets are evaluated before the value, and fetched after it
$a = []; $a[key_of(1)] = key_of(2); $b = 0; $a[$b] = ++$b; $a[$b++] = $b++;
// %% a variable operand is read when the operator runs
$a = 1; echo $a + $a++, ' '; $a = 1; echo $a + $a + $a++, ' '; $a = 'x'; echo $a . ($a = 'y');
// %% assigning an array into itself takes the old value
$a = [1]; $a[] = $a; $a[1][] = $a;
// %% array union
$a = [1, 'k' => 2]; $b = $a + [5, 6]; $c = $a + []; $a += $a;
// %% operands are released left first
new Loud('left') == new Loud('right'); unset($c);
// %% the @ operator
$a = @$none['k']; $b = @(1 + '1x'); echo @error_reporting(), ' ', error_reporting();
// %% isset and empty never warn
$a = ['k' => null, 's' => 'ab'];
var_dump(isset($a['k']), isset($a['s'][1], $a['s'][-2]), isset($a['s'][2]), isset($a['s']['x']),
    isset($a['s']['1']), empty($none->p['k']));
// %% reading offsets of what has none
foreach ([null, 1, true] as $a) var_dump($a[0]);
// %% and writing them
$a = null; $a[] = 1; $b = false; $b[] = 1; $c = 1; attempt(fn() => $c[] = 1);
attempt(function () use ($c) { unset($c[0]); });
// %% string offsets
$a = 'abc'; echo $a[0], $a[-1], $a['1'], $a[5], $a[1.7]; attempt(fn() => $a['x']); attempt(fn() => $a['1x']);
attempt(fn() => $a[[]]);
// %%
$b = $a[1] = 'XY'; $a[5] = 7; $a[-9] = 'z';
attempt(fn() => $a[0] = ''); attempt(fn() => $a[] = 'x'); attempt(fn() => $a[0] .= 'x');
attempt(fn() => $a[0][0] = 'x');
attempt(fn() => $a[0]++); attempt(function () use ($a) { unset($a[0]); });
