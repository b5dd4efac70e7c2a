<?php
// The match expression.
// %%
class Loud {
    public $held;
    function __construct(public string $name = 'x') {}
    function __destruct() { echo "~$this->name "; }
}
function attempt(Closure $work) {
    try { var_dump($work()); } catch (Throwable $e) { echo $e::class, ': ', $e->getMessage(), "\n"; }
}
// %% it compares strictly
function kind($v) {
    return match ($v) { 0, 1 => 'bit', '1' => 'digit', 1.0 => 'float', null => 'null', [] => 'empty',
        default => 'other' };
}
foreach ([1, '1', 1.0, null, [], true, ''] as $v) echo kind($v), ' ';
// %% with a jump table too
function table($v) {
    return match ($v) { 1, 2, 3 => 'low', 4, 5 => 'high', 'a', '6' => 'text', 1 => 'again', default => 'other' };
}
foreach ([1, 5, 'a', '6', 6, '1', 1.0, true] as $v) echo table($v), ' ';
// %% conditions are evaluated until one matches, and default comes last
echo match (2) { default => 'default', print 'a' => 'no', 1 + print 'b' => 'yes', print 'c' => 'no' };
// %%
$v = 15; echo match (true) { $v < 10 => 'small', $v < 20 => 'medium' };
// %% the result shares the arm's value
$v = str_repeat('v', 2); $a = match (1) { 1 => $v }; $r = &$v; $b = match ($r) { $v => $r };
// %% the subject lives until the arm is done
echo match (new Loud('subject')) { default => print 'arm ' }; match (1) { 1 => new Loud('unused') };
// %% how an unhandled value is described
unset($a, $b, $r);
foreach ([7, 1.5, true, null, "it's\n", str_repeat('long ', 9), [1], new stdClass] as $v) {
    attempt(fn() => match ($v) { 0 => 0 });
}
attempt(fn() => match ([new Loud]) {});
// %% an undefined subject
echo match ($none) { 1, 2 => 'no', null => 'null' }; echo match ($none) { 1, 2, 3, 4, 5 => 'no', default => 'default' };
// %% an arm that throws
match ([new Loud('subject')]) { default => throw new Exception('from the arm') };
// %%
match (1) { default => 1, default => 2 };
