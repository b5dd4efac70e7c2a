<?php
// Several names for one zval, through a zend_reference of 32 bytes.
// %%
// The first call fills PHP's run-time caches, and the second is measured.
function cost(Closure $make) {
    $make();
    $before = memory_get_usage();
    $kept = $make();
    echo memory_get_usage() - $before, ' ';
}
$a = str_repeat('a', 2); $b = &$a;
// %% a third name counts on the reference, and a copy on the value
$c = &$b; $d = $a;
// %% a write goes to all names, and leaves the copy alone
$c .= '!';
// %% rebinding moves one name
$c = &$d;
// %% binding to itself, and to what does not exist
unset($a, $b, $c, $d); $a = 1; $a = &$a; $b = &$c;
// %% the reference's value is shared, and separated, as any other
$b = range(1, 2); $d = $b; $a = $c; $c[] = 3;
// %% elements
unset($a, $b, $c, $d); $a = [1, 2]; $b = &$a[0]; $a[1] = &$b; $a[] = &$c; $d = &$a['new']['deep'];
// %% an array literal can bind
unset($d); $a = [&$b, 'k' => &$b, $b];
// %% replacing the array leaves the other names
$a = null;
// %% properties
$a = new stdClass; $a->p = &$b; $c = &$a->q; $a->p = 'through the property';
// %% a reference to a handle is not a second handle
unset($b, $c); $a = new stdClass; $b = &$a; $c = $a; $b = 1;
// %% walking down a tree with one name
unset($a, $b, $c); $b = &$a; foreach (['x', 'y'] as $c) $b = &$b[$c]; $b = 'leaf';
// %% binding a variable to its own element
unset($b); $a = &$a['x'];
// %% the value of =& is the value
$c = ($b = &$a);
// %% dumps mark references that have other holders
unset($a, $b, $c); $a = [1, 2]; $b = &$a[0]; $c = &$a[1]; unset($c); var_dump($a); debug_zval_dump($a);
// %% each costs 32 bytes
cost(function () { $a = range(1, 8); return $a; });
cost(function () { $a = range(1, 8); $r = &$a[0]; $r = &$a[1]; return $a; });
