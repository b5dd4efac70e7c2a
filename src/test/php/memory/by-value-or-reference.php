<?php
// What passing and returning copy.
// %%
// The first call fills PHP's run-time caches, and the second is measured.
function cost(Closure $make) {
    $make();
    $before = memory_get_usage();
    $kept = $make();
    echo memory_get_usage() - $before, ' ';
}
function joined($s) { return $s . 'bar'; }
function appended($s) { $s .= 'bar'; return $s; }
function inPlace(&$s) { $s .= 'bar'; }
function same($v) { return $v; }
function peak(Closure $work) {
    $work(); memory_reset_peak_usage(); $before = memory_get_usage(); $work();
    echo memory_get_peak_usage() - $before, ' ';
}
// %% passing and returning only count
$a = str_repeat('f', 5); $b = same($a);
// %% concatenation makes a new string
$b = joined($a); $c = appended($a);
// %% through a reference, a shared string is copied first
$b = $a; inPlace($a); $c = null;
// %% and an unshared one grows where it is
inPlace($a);
// %% the peak shows the copy
$a = str_repeat('x', 100000); $b = null;
peak(function () use (&$a) { $a = joined($a); }); peak(function () use (&$a) { $a = appended($a); });
peak(function () use (&$a) { inPlace($a); }); peak(function () use (&$a) { $held = $a; inPlace($a); });
// %% a temporary argument has one holder, so the callee writes in place
peak(fn() => appended(str_repeat('x', 100000))); peak(fn() => joined(str_repeat('x', 100000)));
// %% arrays
function pushed($list) { $list[0] = 0; return $list; }
function push(&$list) { $list[0] = 0; }
$a = range(1, 1000);
peak(function () use (&$a) { $a = pushed($a); }); peak(function () use (&$a) { push($a); });
peak(function () use (&$a) { same($a); count($a); });
$a = null;
// %% passing a reference by value shares the value behind it
$a = range(1, 2); $b = &$a; $c = same($b);
