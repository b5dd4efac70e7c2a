<?php
// ArrayObject and ArrayIterator put an array behind a handle.
// %%
function attempt(Closure $work) {
    try { echo json_encode($work()), "\n"; } catch (Throwable $e) { echo $e::class, ': ', $e->getMessage(), "\n"; }
}
function growth(Closure $work) { $before = memory_get_usage(); $kept = $work(); return memory_get_usage() - $before; }
$s = str_repeat('s', 2); $a = [$s, 'k' => [1]];
// %% a shared array is copied at once
$o = new ArrayObject($a);
// %% assignment shares the object, and a clone has its own elements
$p = $o; $p[] = $s; $c = clone $o; unset($c[0]); var_dump($o, count($c));
// %% every kind of access
$o['k'][] = 2; $o['n'] = null; $o['m'] ??= 1; $o['m']++; $o['m'] .= 'x'; unset($o['k'][0], $p, $c);
var_dump(isset($o['n']), $o->offsetExists('n'), empty($o['m']), $o['nothing'], $o['1']); $a = $o->getArrayCopy();
// %%
$r = &$o['m']; $r = 5; $a = (array) $o; echo json_encode($o); var_export($o);
// %% an iterator sees its ArrayObject's elements
unset($r); $i = $o->getIterator(); $o['late'] = 1; foreach ($i as $k => $v) echo $k, ' '; unset($k, $v);
// %% by reference, and while elements go
$i = new ArrayIterator(range(1, 5)); foreach ($i as $k => &$v) { $v *= 2; if ($k === 1) unset($i[2]); } unset($v);
$a = iterator_to_array($i); $i->seek(2); echo $i->key(), $i->current();
// %% sorting
$o = new ArrayObject(['b' => 1, 'c' => 0, 'a' => 2]); $o->asort(); $a = $o->getArrayCopy();
$o->uksort(fn($x, $y) => $y <=> $x); $b = $o->exchangeArray([2, 1]);
// %% overridden methods are used
class Loud extends ArrayIterator {
    function offsetGet($key): mixed { echo "get($key) "; return parent::offsetGet($key); }
    function current(): mixed { return -parent::current(); }
}
$i = new Loud([1, 2]); echo $i[1], $i[5] ?? 'none'; $o->setIteratorClass('Loud'); $a = iterator_to_array($o);
// %%
echo serialize($o); var_dump(unserialize(serialize($o)) == $o, $o == new ArrayObject([1]));
// %% a cycle through the storage
unset($i); $o = new ArrayObject; $o[] = $o; $o = null; echo gc_collect_cycles();
// %% sizes
$a = [growth(fn() => new ArrayObject), growth(fn() => new ArrayIterator(range(1, 100)))];
// %% mistakes
$i = new Loud([1, 2]);
attempt(fn() => $i[[]] = 1); attempt(fn() => $i->seek(2)); attempt(fn() => new ArrayObject(1));
attempt(fn() => new ArrayObject([], 0, 'stdClass')); attempt(fn() => $i->uasort(fn() => $i[] = 1));
