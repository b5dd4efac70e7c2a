<?php
// Objects and resources are shared by handle.
// %%
// The first call fills PHP's run-time caches, and the second is measured.
function cost(Closure $make) {
    $make();
    $before = memory_get_usage();
    $kept = $make();
    echo memory_get_usage() - $before, ' ';
}
class None {} class One { public $a; } class Four { public $a, $b, $c, $d; }
// %% 40 bytes, and 16 for each declared property
$a = new None; $b = new One; $c = new Four;
// %% a write through one name shows under all
$a = $b; $a->a = 1; function change($o) { $o->a++; $o = null; } change($b);
// %% the handle freed last is used first
$a = $b = $c = null; $a = new None; $b = new None; echo spl_object_id($a), spl_object_id($b);
// %% dynamic properties need a table
cost(fn() => new stdClass); cost(function () { $o = new stdClass; $o->a = 1; return $o; }); cost(fn() => (object) []);
// %% which some ways of looking at declared ones build
$a = new Four; foreach ($a as $c); $b = new Four; get_object_vars($b); $c = new Four; (array) $c;
// %%
$a = new One; var_dump($a); $b = new One; print_r($b); $c = new One; $c == new One;
// %% the store of handles doubles, and stays
$before = memory_get_usage(); $a = []; for ($b = 0; $b < 3000; $b++) $a[] = new None; $a = null;
echo memory_get_usage() - $before; unset($before);
// %% a resource is counted like an object
$a = fopen('php://memory', 'w+'); $b = $a; $c = [$a];
// %% and its position is shared
fwrite($a, 'shared'); rewind($b); echo fread($c[0], 3), ftell($a);
// %% closing it leaves the handle
fclose($b); echo gettype($a), get_resource_type($a); fread($a, 1);
// %%
$b = $c = null;
