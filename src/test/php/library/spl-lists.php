<?php
// SplDoublyLinkedList, SplQueue and SplStack: their nodes, their walks and their formats.
// %% helpers
function attempt(callable $action) { try { var_dump($action()); } catch (Throwable $e) { echo get_class($e), ": ", $e->getMessage(), "\n"; } }
function cost(callable $make) { $make(); $before = memory_get_usage(); $kept = $make(); echo memory_get_usage() - $before, " "; }
class Loud { function __construct(public $name) {} function __destruct() { echo "~$this->name "; } }
function listOf(string $class, ...$values) { $list = new $class; foreach ($values as $value) { $list->push($value); } return $list; }
// %% bytes by length, and of what it hands out
foreach ([0, 1, 20] as $n) {
    $l = listOf('SplQueue', ...array_fill(0, $n, 1));
    cost(fn() => clone $l); cost(fn() => $l->__serialize()); cost(fn() => $l->__debugInfo()); cost(fn() => $l->serialize());
}
// %% values are counted
$text = strrev('olleh'); $q = new SplQueue; $q->enqueue($text); $q->unshift($text); $twin = clone $q; $first = $q->dequeue();
// %% brackets are method calls, which leave a possible root
gc_collect_cycles(); $s = new SplStack; $s[] = 1; $s[] = 2; $s[] = 3; $s[0] = 'top'; $s->add(1, 'added'); $s->add(4, 'last'); unset($s[2]); print_r($s);
// %% counting leaves none
gc_collect_cycles(); echo count($s); foreach ($s as $k => $v) { echo " $k=$v"; }
// %% errors
$l = new SplDoublyLinkedList;
foreach (['pop', 'shift', 'top', 'bottom'] as $method) { attempt(fn() => $l->$method()); }
foreach ([null, 'a', '0', 0.5, 5, -1, []] as $key) { $l = listOf('SplQueue', 1); attempt(fn() => $l[$key]); attempt(fn() => isset($l[$key])); attempt(fn() => $l[$key] = 2); attempt(fn() => $l->offsetUnset($key)); }
attempt(fn() => $l->add(9, 1)); attempt(fn() => $l->setIteratorMode(2)); attempt(fn() => $s->setIteratorMode(0)); attempt(fn() => $l->setIteratorMode(253));
attempt(function () use ($l) { foreach ($l as &$v) {} });
// %% the four modes, by foreach and by hand
foreach ([0, 1, 2, 3] as $mode) {
    $l = listOf('SplDoublyLinkedList', 'a', 'b', 'c'); $l->setIteratorMode($mode); $byHand = clone $l;
    foreach ($l as $k => $v) { echo "$k$v", count($l), ' '; }
    echo $byHand->key(), $byHand->current(), ' ';
    for ($byHand->rewind(); $byHand->valid(); $byHand->next()) { echo $byHand->key(), $byHand->current(), count($byHand), ' '; }
    $l = listOf('SplDoublyLinkedList', 'a', 'b', 'c', 'd'); $l->setIteratorMode($mode); $l->rewind(); $l->next(); $l->prev();
    echo $l->key(), $l->current(), count($l), "\n";
}
// %% changes during a foreach
foreach ([fn($l) => $l->shift(), fn($l) => $l->pop(), fn($l) => $l->offsetUnset(0), fn($l) => $l->setIteratorMode(2), fn($l) => $l->setIteratorMode(1)] as $change) {
    $l = listOf('SplDoublyLinkedList', 'a', 'b', 'c', 'd');
    foreach ($l as $k => $v) { echo "$k$v "; $change($l); }
    echo count($l), "\n";
}
// %% the cursor keeps a node that has left, but not its value
$l = listOf('SplQueue', new Loud(1), 2); $l->rewind(); $m = memory_get_usage(); $l->shift(); echo memory_get_usage() - $m; var_dump($l->valid(), $l->current()); unset($m);
// %%
$m = memory_get_usage(); $l->next(); echo memory_get_usage() - $m; var_dump($l->valid()); unset($m);
// %% the order of destructors
$l = listOf('SplQueue', new Loud(1), new Loud(2), new Loud(3)); unset($l);
// %% a subclass's own walk and count
class Shouting extends SplQueue { public $volume = 1; function current(): mixed { return strtoupper(parent::current()); } function count(): int { return 0; } }
$l = listOf('Shouting', 'a', 'b'); foreach ($l as $v) { echo $v; } var_dump($l->isEmpty(), count($l), $l);
// %% serializing
$o = new stdClass; $l = listOf('Shouting', $o, $o, [1]); echo $saved = serialize($l), "\n", $old = $l->serialize(), "\n"; var_dump(unserialize($saved));
$back = new SplDoublyLinkedList; $back[] = 'gone'; $back->unserialize($old); var_dump($back, unserialize('C:8:"SplStack":9:{i:6;:i:1;}'));
foreach (['x', 'N;', 'i:0;x', 'i:0;:x'] as $bad) { attempt(fn() => $back->unserialize($bad)); }
attempt(fn() => $back->__unserialize([1, 2, 3])); var_dump($back == new SplDoublyLinkedList, json_encode($l), (array) $l);
// %% references that come in serialized data stay references, but a later back reference does not reach a node
$shared = 1; $l = new SplQueue; $l->__unserialize([4, [&$shared], []]); $shared = 2; var_dump($l[0], $l->top(), $l->pop());
var_dump(unserialize('a:2:{i:0;C:8:"SplQueue":9:{i:4;:i:5;}i:1;R:4;}'));
// %% a value that removes itself while it is serialized
class Leaving { function __serialize() { $GLOBALS['l']->shift(); return []; } }
$l = listOf('SplQueue', new Leaving, 2, 3); echo $l->serialize();
// %% a cycle
gc_collect_cycles(); $l = new SplQueue; $l->push($l); $l->push(new Loud('in cycle')); print_r($l); unset($l);
// %%
echo gc_collect_cycles();
