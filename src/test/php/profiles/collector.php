<?php
// The cycle collector, where the versions disagree.
// %% plain garbage
class Node { public $next; } class Loud { public $next; function __destruct() { echo '~'; } }
$a = new Node; $a->next = $a; unset($a); $b = []; $b[] = &$b; unset($b);
echo gc_collect_cycles();
// %% garbage with a destructor
$a = new Loud; $a->next = new Node; $a->next->next = $a; unset($a);
echo gc_collect_cycles();
// %% the next run
echo gc_collect_cycles();
// %% the status
$status = gc_status(); echo $status['runs'], ' ', $status['collected'], ' ', count($status); unset($status);
// %% taking an element out
$stack = [new Node, new Node]; $top = array_pop($stack); $bottom = array_shift($stack);
$negative = [-1 => 1]; array_pop($negative); $negative[] = 2;
// %% runs that start by themselves
for ($i = 0; $i < 25000; $i++) { $a = new Node; $a->next = $a; }
echo gc_status()['roots'], ' ', gc_status()['threshold'];
