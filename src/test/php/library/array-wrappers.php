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
// %% with ARRAY_AS_PROPS, a property that does not exist is an element
class Bag extends ArrayObject { public $real = 1; private $secret = 2; }
$o = new Bag(['n' => null, 'secret' => 3], ArrayObject::ARRAY_AS_PROPS); $o->s = $s; $o->list[] = 1; $o->real++; $o->secret++; $o->count ??= 1;
var_dump(isset($o->n), property_exists($o, 'n'), empty($o->list), $o->nothing, $o->nothing ?? 0); unset($o->n, $o->list[0]); $r = &$o->s;
var_dump($o); $a = $o->getArrayCopy();
// %% and goes through overridden methods
$o = new Loud(['n' => 1], ArrayIterator::ARRAY_AS_PROPS); $o->n += 2; echo $o->n, isset($o->n), array_column([$o], 'n')[0];
// %% the properties of an object can be sorted
$a = (object) ['b' => 1, 'a' => $s]; $o = @new ArrayObject($a); $o->ksort(); var_dump($a); attempt(fn() => $o->append(1));
// %% the collector gives a wrapper that it meets a property table
$o = new ArrayObject([1]); $p = $o; unset($p); gc_collect_cycles();
// %% the methods of Serializable
$o = new Bag([1, 'k' => $s], ArrayObject::STD_PROP_LIST); echo $b = $o->serialize(); $c = new Bag; $c->unserialize($b); var_dump($c, $c->getFlags());
foreach (['', 'y', 'x:i:0;i:1;', 'x:i:0;a:0:{}m', 'x:i:0;a:0:{};m:i:1;'] as $b) attempt(fn() => (new ArrayObject)->unserialize($b));
