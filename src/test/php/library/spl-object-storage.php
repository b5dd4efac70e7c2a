<?php
// SplObjectStorage: what it keeps alive, its one cursor, getHash() and its formats.
// %% helpers
function attempt(callable $action) { try { var_dump($action()); } catch (Throwable $e) { echo get_class($e), ": ", $e->getMessage(), "\n"; } }
function cost(callable $make) { $make(); $before = memory_get_usage(); $kept = $make(); echo memory_get_usage() - $before, " "; }
class Loud { function __construct(public $name) {} function __destruct() { echo "~$this->name "; } }
function storageOf(string $class, ...$objects) { $storage = new $class; foreach ($objects as $i => $object) { $storage[$object] = $i; } return $storage; }
// %% low handles make a packed table
$a = new stdClass; $b = new stdClass; $c = new stdClass;
foreach ([[$a], [$a, $c], [$a, $c, $b]] as $objects) { cost(fn() => storageOf('SplObjectStorage', ...$objects)); } unset($objects);
// %% bytes by count, and of what it hands out
foreach ([0, 1, 20] as $n) {
    $s = storageOf('SplObjectStorage', ...array_map(fn() => new stdClass, array_fill(0, $n, 1)));
    cost(fn() => clone $s); cost(fn() => $s->__serialize()); cost(fn() => $s->__debugInfo()); cost(fn() => $s->serialize());
}
// %% objects and infos are counted
$text = strrev('olleh'); $s = new SplObjectStorage; gc_collect_cycles(); $s[$a] = $text; $s->offsetSet($b, $text); $twin = clone $s;
// %%
unset($s[$a]); $twin[$b] = null;
// %% count() makes a possible root of a storage, as of any Countable of a script's
class Pair implements Countable { function count(): int { return 2; } }
$pair = new Pair; gc_collect_cycles(); echo count($s), count($pair);
// %% lookups
var_dump(isset($twin[$b]), empty($twin[$b]), $twin[$b] ?? 'null', $twin[$c] ?? 'none', $twin->getHash($a) === spl_object_hash($a), $twin->count(COUNT_RECURSIVE));
attempt(fn() => $s[$c]); attempt(fn() => $s[1]); attempt(fn() => $s[] = 1); attempt(fn() => isset($s['a'])); attempt(fn() => $s->offsetUnset(1));
$s[$a] = [1]; $s[$a][] = 2; $s->attach($c); var_dump($s->contains($c)); $s->detach($c);
// %% removing during a foreach, by brackets and by method
$s = storageOf('SplObjectStorage', $a, $b, $c); foreach ($s as $k => $o) { echo $k, $s->getInfo(), ' '; unset($s[$o]); } echo count($s), "\n";
$s = storageOf('SplObjectStorage', $a, $b, $c); foreach ($s as $k => $o) { echo $k, $s->getInfo(), ' '; $s->offsetUnset($o); } echo count($s), "\n";
// %% the cursor
$s = storageOf('SplObjectStorage', $a, $b, $c); $s->seek(2); $s->setInfo('last'); $s->seek(1); var_dump($s->key(), $s->getInfo());
$s->next(); $s->next(); $s->next(); var_dump($s->key(), $s->valid(), $s->getInfo()); attempt(fn() => $s->current()); attempt(fn() => $s->seek(3)); $s[new stdClass] = 'new'; var_dump($s->getInfo());
// %% set operations and comparison
$s = storageOf('SplObjectStorage', $a, $b); $t = storageOf('SplObjectStorage', $b, $c);
var_dump($s == clone $s, $s == $t, $s < $t, $s > $t, (clone $s)->addAll($t), (clone $s)->removeAll($t), (clone $s)->removeAllExcept($t), $s->addAll($s), $s->removeAll($s));
// %% getHash
class ByClass extends SplObjectStorage { public $prefix = 'k'; function getHash($o): string { echo $this->prefix; return $this->prefix . get_class($o); } }
$s = storageOf('ByClass', $a, $b, new Loud(1)); echo count($s), $s[$c]; $s->prefix = 'j'; $twin = clone $s; var_dump($twin, isset($s[$a])); unset($s, $twin);
class Wrong extends SplObjectStorage { #[ReturnTypeWillChange] function getHash($o) { return 1; } }
attempt(fn() => storageOf('Wrong', $a));
// %% the order of destructors
$s = new SplObjectStorage; $s[new Loud('a')] = new Loud(1); $s[new Loud('b')] = new Loud(2); unset($s);
// %% serializing
class Tagged extends SplObjectStorage { protected $tag = 'old'; function tag($tag) { $this->tag = $tag; } }
$s = storageOf('Tagged', $a, $b); $s[$b] = $a; $s->tag('new'); echo $saved = serialize($s), "\n", $old = $s->serialize(), "\n";
$back = new Tagged; $back->unserialize($old); var_dump(unserialize($saved), $back);
foreach (['y', 'x:N;', 'x:i:-1;', 'x:i:1;i:1;', 'x:i:1;O:8:"stdClass":0:{}m', 'x:i:0;m:N;'] as $bad) { attempt(fn() => $back->unserialize($bad)); }
foreach ([[], [[1], []], [[1, 2], []], [[], ['extra' => 1]]] as $data) { attempt(fn() => $back->__unserialize($data)); }
// %% an info that a later back reference shares
var_dump(unserialize('a:2:{i:0;C:16:"SplObjectStorage":39:{x:i:1;O:8:"stdClass":0:{},i:1;;m:a:0:{}}i:1;R:5;}'));
// %% brackets on any subclass call its methods, and offsetUnset() rewinds
foreach (['SplObjectStorage', 'Tagged'] as $class) { $s = storageOf($class, $a, $b); $s->seek(1); unset($s[$a]); echo $s->key(); }
// %% observers
class Door implements SplSubject {
    function __construct(private $observers = new SplObjectStorage) {}
    function attach(SplObserver $observer): void { $this->observers[$observer] = null; }
    function detach(SplObserver $observer): void { unset($this->observers[$observer]); }
    function notify(): void { foreach ($this->observers as $observer) { $observer->update($this); } }
}
class Bell implements SplObserver { public $door; function update(SplSubject $subject): void { $this->door = $subject; echo 'ring'; } }
gc_collect_cycles(); $door = new Door; $door->attach(new Bell); $door->notify(); unset($door);
// %%
echo gc_collect_cycles();
