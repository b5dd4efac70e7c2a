<?php
// Notices, warnings and errors: their levels and their words.
// %% what is not there
echo $none; $a = [1]; $a[5]; $a['k']; $o = new stdClass; $o->p; $n = null; $n[0]; $n->p; $yes = true; $yes[0];
$s = 'abc'; $s[9]; compact('none'); $name = 'gone'; $$name; $count++; $text .= 'x'; $a['n']++;
// %% conversions
echo [] . ''; (int) $o; (float) $o; foreach (5 as $v) {} [$x] = 5; $s[0] = 'xy'; $s[$yes];
define('TWICE', 1); define('TWICE', 2);
// %% a handler sees the level
set_error_handler(function ($level, $message) { echo $level, ' ', $message, "\n"; });
echo $none; $o->dynamic = 1; trigger_error('Undefined variable $mine', E_USER_WARNING); restore_error_handler();
// %% and what else it is given
set_error_handler(function () { echo func_num_args(); }); echo $none; restore_error_handler();
// %% later deprecations
class Plain { function __toString() { return 'plain'; } }
$p = new Plain; $p->dynamic = 1; $no = false; $no[] = 1; strlen(null); trim(null); $a[null] = 1; echo "${name}", (integer) '1';
function implicitlyNullable(int $n = null) {}
// %% an undefined constant
echo NOWHERE;
// %% a property of nothing
$made->p = 1; $deep = null; $deep->q->r = 2; $blank = ''; $blank->list[] = 3;
// %% wrong arguments to builtins
var_dump(strlen([]), str_repeat([], 2), array_keys('a'), strrev(), str_repeat('a'));
// %% under strict types
declare(strict_types=1); strrev(5);
// %% counting
var_dump(count(null), count('a'));
// %% errors
function types(?int $n, Plain $p, ?Plain $q = null): string { return $n; }
class Typed { public int $n = 0; private function hidden() {} }
function byReference(&$r) {}
foreach ([
    fn () => types('a', $p), fn () => types(1, $o), fn () => types(1, 1), fn () => types(1, $p, true), fn () => types(null, $p),
    fn () => new Nowhere, fn () => (new Typed)->n = 'a', fn () => (new Typed)->hidden(), fn () => Typed::NONE,
    fn () => Typed::$none, fn () => $yes->m(), fn () => $yes(), fn () => clone $yes, fn () => ~$a, fn () => types(),
] as $attempt) {
    try { $attempt(); } catch (Error $e) { echo get_class($e), ': ', $e->getMessage(), "\n"; }
}
unset($e, $attempt);
