<?php
// SplHeap and SplPriorityQueue: their block, the order of their comparisons, and corruption.
// %% helpers
function attempt(callable $action) { try { var_dump($action()); } catch (Throwable $e) { echo get_class($e), ": ", $e->getMessage(), "\n"; } }
function cost(callable $make) { $make(); $before = memory_get_usage(); $kept = $make(); echo memory_get_usage() - $before, " "; }
class Loud { function __construct(public $name) {} function __destruct() { echo "~$this->name "; } }
function heapOf(string $class, ...$values) { $heap = new $class; foreach ($values as $i => $value) { $heap instanceof SplHeap ? $heap->insert($value) : $heap->insert("v$i", $value); } return $heap; }
// %% bytes by count, and of what it hands out
foreach (['SplMinHeap', 'SplPriorityQueue'] as $class) {
    foreach ([0, 1, 64, 65, 300] as $n) { $h = heapOf($class, ...array_fill(0, $n, 1)); cost(fn() => clone $h); cost(fn() => $h->__serialize()); cost(fn() => $h->__debugInfo()); }
}
$h->setExtractFlags(SplPriorityQueue::EXTR_BOTH); cost(fn() => $h->top());
// %% values and priorities are counted
gc_collect_cycles(); $text = strrev('olleh'); $rank = [rand(1, 1)]; $o = new stdClass;
$q = new SplPriorityQueue; $q->insert($text, $rank); $q->insert($o, $rank); $twin = clone $q; $h = new SplMaxHeap; $h->insert($rank);
// %%
$q->extract(); $out = $q->extract(); $h->extract();
// %% a foreach holds the current value of a priority queue
foreach ($twin as $k => $v) { debug_zval_dump($v); }
// %% every comparison, in order
class Told extends SplMinHeap { function compare($a, $b): int { echo "$a:$b "; return parent::compare($a, $b); } }
foreach (heapOf('Told', 5, 3, 8, 1, 9, 2, 7, 4) as $k => $v) { echo "[$k=$v] "; }
// %% equal priorities, and each kind of extraction
foreach ([1, 2, 3] as $flags) { $q = heapOf('SplPriorityQueue', 1, 1, 2, 1, 1.5, 1, '2'); $q->setExtractFlags($flags); echo json_encode(iterator_to_array($q)), "\n"; }
// %% errors
foreach ([new SplMaxHeap, $q] as $h) { attempt(fn() => $h->top()); attempt(fn() => $h->extract()); var_dump($h->current(), $h->next(), $h->key()); attempt(function () use ($h) { foreach ($h as &$v) {} }); }
attempt(fn() => $q->setExtractFlags(4)); attempt(fn() => new SplHeap);
// %% what a comparison may do
class Busy extends SplHeap { public $during; function compare($a, $b): int { return $this->during ? ($this->during)($this) : $a <=> $b; } }
foreach ([fn($h) => $h->insert(1), fn($h) => $h->extract(), fn($h) => $h->top(), fn($h) => $h->__serialize(), fn($h) => print count($h)] as $during) {
    $h = heapOf('Busy', 1, 2, 3); $h->during = $during; attempt(fn() => $h->insert(4)); echo count($h), (int) $h->isCorrupted(), "\n";
}
// %% corruption
$h = heapOf('Busy', 1, 2, 3, 4); $h->during = fn() => throw new Exception('no order'); attempt(fn() => $h->extract()); $h->during = null;
foreach (['top', 'extract', 'current', 'next', '__serialize', 'count'] as $method) { attempt(fn() => $h->$method()); }
attempt(fn() => [...$h]); print_r(clone $h); $h->recoverFromCorruption(); echo json_encode([...$h]);
// %% the order of destructors
$q = new SplPriorityQueue; $q->insert(new Loud('a'), new Loud(1)); $q->insert(new Loud('b'), new Loud(2)); $q->insert(new Loud('c'), new Loud(3)); $q->next(); unset($q);
// %% serializing
class Jobs extends SplPriorityQueue { private $owner = 'me'; function current(): mixed { return 'own ' . parent::current(); } }
foreach ([heapOf('SplMinHeap', 2, 1, 3), heapOf('Jobs', 1, 2)] as $h) { echo $saved = serialize($h), "\n"; var_dump($back = unserialize($saved), [...$back]); }
foreach ([[], [[], []], [[], ['flags' => 1, 'heap_elements' => []]], [[], ['flags' => 1, 'heap_elements' => [1]]]] as $data) { attempt(fn() => (new SplMinHeap)->__unserialize($data)); attempt(fn() => (new Jobs)->__unserialize($data)); }
// %% a cycle
gc_collect_cycles(); $q = new SplPriorityQueue; $q->insert(new Loud('in cycle'), $q); unset($q);
// %%
echo gc_collect_cycles();
