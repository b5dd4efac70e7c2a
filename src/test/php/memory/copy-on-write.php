<?php
// Assignment shares a block, and a write separates it when it has other holders.
// %%
// The first call fills PHP's run-time caches, and the second is measured.
function cost(Closure $make) {
    $make();
    $before = memory_get_usage();
    $kept = $make();
    echo memory_get_usage() - $before, ' ';
}
$a = range(1, 3); $b = $a; $c = $a;
// %% the writer gets the copy
$b[] = 4;
// %% even when the value is the same
$c[0] = 1;
// %% reading never separates
$b = $c = $a; $b[0]; isset($b[9]); count($b); foreach ($b as $v); unset($v);
// %% unset of a missing key does, and so does taking a reference
unset($b[9]); $r = &$c[0]; unset($r);
// %% separation is shallow: only the path to the write is copied
$a = ['left' => range(1, 2), 'right' => [range(3, 4), str_repeat('s', 2)]]; $b = $a; $c = null; $b['right'][0][] = 5;
// %% strings
$a = str_repeat('a', 4); $b = $c = $a; $b .= 'b'; $c[0] = 'c';
// %% the price is paid at the first write
$a = range(1, 1000); $b = $c = null;
cost(fn() => $a); cost(function () use ($a) { $a[0] = 0; return $a; });
cost(function () use ($a) { $a[0] = 0; $a[1] = 0; return $a; });
$a = null;
// %% moving the internal pointer is a write
$a = range(1, 3); $b = $c = $a; next($b); current($c);
// %% a copy keeps the pointer, the holes and the next index
unset($b[2]); $c = $b; $c[] = 'next'; echo current($c);
// %% a copy of a hashed array closes its holes
$a = ['a' => 1, 'b' => 2, 'c' => 3]; unset($a['a']); $b = $a; $b['b'] = 0; $c = null;
// %% a reference inside is shared by both copies
$a = [1, 2]; $r = &$a[0]; $b = $a; $b[0] = 'both'; $b[1] = 'one';
// %% unless nothing else holds it
$b = null; unset($r); $b = $a; $b[0] = 'one';
// %% properties and static properties share as variables do
class Box { public $v; static $s; }
$a = range(1, 2); $b = new Box; $b->v = Box::$s = $a; $b->v[] = 3;
// %% a cast to an object shares the table until either side writes
$a = ['k' => 1]; $a['l'] = 2; $b = (object) $a; $c = (array) $b;
// %%
$b->k = 5;
