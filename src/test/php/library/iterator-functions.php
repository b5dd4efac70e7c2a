<?php
// The functions that walk a Traversable.
// %%
function pairs() { yield 'a' => str_repeat('x', 2); yield 5 => [1]; yield 'a' => 3; }
function keyed($key) { yield $key => 1; }
$a = iterator_to_array(pairs()); $b = iterator_to_array(pairs(), false);
// %% arrays
$c = iterator_to_array($a); $b = iterator_to_array($a, false); $d = iterator_to_array([], false);
// %%
echo iterator_count(pairs()), iterator_count($a);
// %% keys are converted as offsets are
$a = iterator_to_array(keyed('1')); $b = iterator_to_array(keyed(1.5));
try { iterator_to_array(keyed([$a])); } catch (TypeError $e) { echo $e->getMessage(); } unset($e);
// %% the callback decides whether to go on
$g = pairs(); echo iterator_apply($g, fn($g) => $g->key() !== 5, [$g]); unset($g);
// %% a builtin class's own iterator
$o = new stdClass; $map = new WeakMap; $map[$o] = 'value'; $i = $map->getIterator();
// %%
var_dump($i->valid(), $i->key(), $i->current()); $i->next(); var_dump($i->valid(), iterator_count($i));
