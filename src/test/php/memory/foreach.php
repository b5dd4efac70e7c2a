<?php
// What a loop holds, copies and leaves behind.
// %%
class Loud {
    public $held;
    function __construct(public string $name = 'x') {}
    function __destruct() { echo "~$this->name "; }
}
// The first call fills PHP's run-time caches, and the second is measured.
function cost(Closure $make) {
    $make();
    $before = memory_get_usage();
    $kept = $make();
    echo memory_get_usage() - $before, ' ';
}
// %% by value the loop holds the array, so a write in the body separates
$a = range(1, 3); foreach ($a as $k => $v) { $a[] = $v; } echo current($a);
// %% the variables keep the last key and value
$a = [str_repeat('k', 2) => str_repeat('v', 2)]; foreach ($a as $k => $v);
// %% by reference every element becomes a reference, and the last stays shared
$a = range(1, 3); $b = $a; foreach ($a as &$v) $v *= 2;
// %% so a second loop overwrites it
foreach ($a as $v); echo implode(',', $a);
// %%
unset($v, $b); cost(fn() => range(1, 100)); cost(function () { $a = range(1, 100); foreach ($a as &$v); return $a; });
// %% by reference the loop sees appended and removed elements
$a = [1, 2, 3]; foreach ($a as $k => &$v) { echo $v; if ($k == 0) { unset($a[1]); $a[] = 4; } } unset($v);
// %% through a change of layout
$a = range(0, 7); foreach ($a as $k => &$v) { echo $k; if ($k === 2) { unset($a[0], $a[1]); $a['k'] = 8; } } unset($v);
// %% through a copy
$a = [1, 2, 3]; foreach ($a as &$v) { echo $v; $b = $a; $a[2] = 9; } unset($v, $b);
// %% through array_shift, and a replaced array
$a = [1, 2, 3, 4]; foreach ($a as &$v) { echo $v; array_shift($a); } unset($v);
$a = [1, 2]; foreach ($a as &$v) { echo $v; if ($v == 1) $a = [7, 8]; } unset($v);
// %% nested over the same array
$a = [1, 2, 3]; foreach ($a as &$v) foreach ($a as &$k) { echo "$v$k "; unset($a[1]); } unset($v, $k);
// %% over a temporary, an element and a property
foreach ([1, 2] as &$v) $v++; $a = ['in' => [1]]; foreach ($a['in'] as &$v) $v++; $b = new Loud; $b->held = [1];
foreach ($b->held as &$v);
// %% any target will do
unset($v); $a = []; foreach (['x' => 1, 'y' => 2] as $b->name => $a[]);
// %% over an object: the visible properties, as they are when reached
class Shape {
    public $a = 1; protected $b = 2; private $c = 3; public $d = 4;
    function all() { foreach ($this as $k => $v) echo $k; }
}
$b = new Shape; foreach ($b as $k => $v) { echo "$k$v"; $b->d = 5; } $b->all();
// %%
$b = (object) ['p' => 1, 7 => 2]; foreach ($b as $k => &$v) { var_dump($k); $b->added = 3; } unset($v);
// %% over what cannot be walked
$b = 1; foreach ($b as $v); foreach ($none as $v); foreach ($b as &$v);
// %% array_walk leaves references too
$a = [1, 2]; array_walk($a, function (&$v, $k) { $v += $k; }); $b = [1, 2]; array_walk($b, fn($v) => $v);
// %% sort takes its array by reference, and separates it
unset($a, $b); $a = [3, 1, 2]; $b = $a; sort($a);
// %% array_map does neither
$b = array_map(fn($v) => $v, $b);
