<?php
// SplFixedArray: its one block, its offsets, and what a subclass can change.
// %% helpers
function attempt(callable $action) { try { var_dump($action()); } catch (Throwable $e) { echo get_class($e), ": ", $e->getMessage(), "\n"; } }
function cost(callable $make) { $make(); $before = memory_get_usage(); $kept = $make(); echo memory_get_usage() - $before, " "; }
class Loud { function __construct(public $name) {} function __destruct() { echo "~$this->name "; } }
// %% bytes by size, and of what it hands out
foreach ([0, 1, 7, 200, 5000] as $n) { cost(fn() => new SplFixedArray($n)); }
foreach ([0, 3, 20] as $n) {
    $f = new SplFixedArray($n);
    cost(fn() => $f->toArray()); cost(fn() => $f->jsonSerialize()); cost(fn() => (array) $f); cost(fn() => $f->__serialize());
    cost(fn() => clone $f); cost(fn() => $f->getIterator());
}
// %% elements are counted, and never references
$text = strrev('olleh'); $list = [$text]; $alias = &$list[0];
$f = SplFixedArray::fromArray($list); $g = clone $f; $copy = $f->toArray();
// %% resizing
$m = memory_get_usage(); $f->setSize(1000); echo memory_get_usage() - $m, ' '; $f->setSize(2); echo memory_get_usage() - $m, ' ';
$f->setSize(0); echo memory_get_usage() - $m; unset($m);
// %% the order of destructors
$f = SplFixedArray::fromArray([new Loud(1), new Loud(2), new Loud(3), new Loud(4), new Loud(5)]);
$f->setSize(3); $f[0] = new Loud(6); unset($f);
// %% a destructor that resizes
class Resizer { function __construct(public $to) {} function __destruct() { global $f; echo $f->getSize(); $f->setSize($this->to); echo $f->getSize(), ' '; } }
foreach ([[1, 0], [1, 5], [0, 2]] as [$first, $second]) { $f = new SplFixedArray(3); $f[1] = new Resizer($second); $f->setSize($first); echo count($f), "\n"; }
// %% offsets
$f = SplFixedArray::fromArray([10, 0, null]);
foreach ([null, true, false, 1.5, '1', '1.0', 'a', [], new stdClass, -1, 2, 3] as $key) { attempt(fn() => $f[$key]); attempt(fn() => [isset($f[$key]), empty($f[$key]), $f[$key] ?? 'none']); }
// %% writes that cannot reach an element
attempt(fn() => $f[] = 1); attempt(fn() => $f[0]++); attempt(fn() => $f[0] += 2); $f[1] = [1]; $f[1][] = 2; $f[2] = new stdClass; $f[2]->p = 1;
attempt(function () use ($f) { foreach ($f as &$v) {} }); var_dump($f);
// %% sizes and keys that are refused
attempt(fn() => new SplFixedArray(-1)); attempt(fn() => $f->setSize(-1));
foreach ([[3 => 1], ['a' => 1], [-1 => 1], [PHP_INT_MAX => 1], []] as $array) { attempt(fn() => SplFixedArray::fromArray($array)); attempt(fn() => SplFixedArray::fromArray($array, false)); }
// %% views
class Row extends SplFixedArray { public $a = 1; protected $b = 2; private $c = 3; }
$row = new Row(2); $row[0] = 'x'; print_r($row); var_export($row); echo json_encode($row), $saved = serialize($row); var_dump(unserialize($saved), get_mangled_object_vars($row), $row == new Row(5));
// %% walks are independent, and see a new size
$f = SplFixedArray::fromArray([1, 2, 3]);
foreach ($f as $i => $a) { foreach ($f as $b) { echo $a, $b, ' '; } $f->setSize(2); }
$walk = $f->getIterator(); $walk->next(); $walk->next(); attempt(fn() => $walk->current());
// %% a subclass's methods stand behind brackets
class Logged extends SplFixedArray {
    function offsetGet($i): mixed { echo "get "; return parent::offsetGet($i); }
    function offsetSet($i, $v): void { echo "set "; parent::offsetSet($i ?? 0, $v); }
    function offsetExists($i): bool { echo "exists "; return parent::offsetExists($i); }
    function offsetUnset($i): void { echo "unset "; parent::offsetUnset($i); }
    function count(): int { return 7; }
    function getIterator(): Iterator { yield 'own'; }
}
$l = new Logged(2); $l[] = 0; $l[1] = 2; $l[1] += 1; var_dump(empty($l[0]), $l[1] ?? 0, count($l), [...$l]); unset($l[1]);
// %% a cycle
gc_collect_cycles(); $f = new SplFixedArray(2); $f[0] = $f; $f[1] = new Loud('in cycle'); var_dump($f); unset($f);
// %%
echo gc_collect_cycles();
// %% the format of old versions
$f = new SplFixedArray; @$f->{0} = 'a'; @$f->{1} = 'b'; $f->__wakeup(); var_dump($f);
