<?php
// Walking trees: the orders of RecursiveIteratorIterator, its hooks, and the levels that it holds.
// %%
function attempt(Closure $work) {
    try { echo json_encode($work()), "\n"; } catch (Throwable $e) { echo $e::class, ': ', $e->getMessage(), "\n"; }
}
function show(RecursiveIteratorIterator $all) {
    foreach ($all as $k => $v) echo '[', $all->getDepth(), ":$k=", json_encode($v), '] ';
    echo "\n";
}
class Node extends RecursiveArrayIterator {
    function rewind(): void { echo 'r'; parent::rewind(); }
    function valid(): bool { echo 'v'; return parent::valid(); }
    function next(): void { echo 'n'; parent::next(); }
    function hasChildren(): bool { echo 'h'; return parent::key() === 'unsure' ? throw new Exception('has') : parent::hasChildren(); }
    function getChildren(): ?RecursiveArrayIterator { echo 'g'; return parent::key() === 'bad' ? throw new Exception('get') : parent::getChildren(); }
}
class Hooked extends RecursiveIteratorIterator {
    function beginIteration(): void { echo '<'; }
    function endIteration(): void { echo '>'; }
    function beginChildren(): void { echo '(', $this->getDepth(); }
    function endChildren(): void { echo $this->getDepth(), ')'; }
    function nextElement(): void { echo '.'; }
    function callHasChildren(): bool { echo 'H'; return parent::callHasChildren(); }
    function callGetChildren(): ?RecursiveIterator { echo 'G'; return parent::callGetChildren(); }
}
$s = str_repeat('s', 3); $leaves = [$s, [3]]; $tree = [1, 'in' => $leaves, [], 4];
// %% each order, at each depth
foreach ([0, 1, 2, 7] as $mode) foreach ([-1, 0, 1] as $depth) {
    $walk = new Hooked(new Node($tree), $mode); $walk->setMaxDepth($depth); show($walk); var_dump($walk->getMaxDepth());
}
// %% a level holds its iterator twice, and that a copy of its array
$root = new RecursiveArrayIterator($tree); $walk = new RecursiveIteratorIterator($root); $walk->rewind(); $walk->next();
$child = $walk->getSubIterator(); var_dump($walk->getSubIterator(0) === $root, $walk->getSubIterator(2), $walk->count());
// %% leaving a foreach drops the levels
foreach ($walk as $v) if ($v === 3) break;
echo $walk->getDepth(); unset($child); $next = [new stdClass, new stdClass, new stdClass, new stdClass];
// %% rewinding from inside
$walk = new Hooked(new Node($tree)); $walk->rewind(); $walk->next(); $walk->next(); echo '|'; $walk->rewind();
// %% bytes at each depth
function bytes() {
    $before = memory_get_usage();
    $walk = new RecursiveIteratorIterator(new RecursiveArrayIterator([1, [2, [3, [4, [5]]]], 6]));
    foreach ($walk as $v) echo memory_get_usage() - $before, ' ';
    echo memory_get_usage() - $before, "\n";
}
echo "\n"; bytes();
// %% exceptions stop the walk, or are swallowed
$rough = [1, 'bad' => [2], 'unsure' => [3], 4];
attempt(fn() => show(new Hooked(new Node($rough)))); attempt(fn() => show(new Hooked(new Node(['unsure' => 1]))));
show(new Hooked(new Node($rough), 1, RecursiveIteratorIterator::CATCH_GET_CHILD));
// %% recursive filters
class NoStrings extends RecursiveFilterIterator { function accept(): bool { return !is_string($this->current()); } }
class Tests { function small($v) { return is_array($v) || $v < 4; } static function any() { return true; } }
$tests = new Tests; $walk = new RecursiveIteratorIterator(new NoStrings($root), 1); show($walk);
foreach ([fn($v, $k, $at) => $at->hasChildren() || $v === 3, [$tests, 'small'], 'Tests::any'] as $test) {
    show(new RecursiveIteratorIterator(new RecursiveCallbackFilterIterator($root, $test)));
}
// %% objects as children
$mixed = [new RecursiveArrayIterator([1]), (object) ['p' => 2]];
show(new RecursiveIteratorIterator(new RecursiveArrayIterator($mixed)));
show(new RecursiveIteratorIterator(new RecursiveArrayIterator($mixed, RecursiveArrayIterator::CHILD_ARRAYS_ONLY)));
show(new RecursiveIteratorIterator(new ArrayObject($tree, 0, 'RecursiveArrayIterator')));
// %% a cycle through a level
$a = new RecursiveArrayIterator; $a[] = new RecursiveIteratorIterator($a); unset($a); echo gc_collect_cycles();
// %% errors
class Bare extends RecursiveIteratorIterator { function __construct() {} function ask() { return parent::key(); } }
class Barren extends RecursiveArrayIterator { function getChildren(): ?RecursiveArrayIterator { return null; } }
attempt(fn() => (new Bare)->getDepth()); attempt(fn() => iterator_count(new Bare)); attempt(fn() => clone $walk);
attempt(fn() => new RecursiveIteratorIterator(new ArrayObject)); attempt(fn() => new RecursiveIteratorIterator(new stdClass));
attempt(fn() => new RecursiveIteratorIterator([])); attempt(fn() => $walk->setMaxDepth(-2));
attempt(fn() => show(new RecursiveIteratorIterator(new Barren([[1]])))); attempt(fn() => (new RecursiveArrayIterator([1]))->getChildren());
attempt(function () use ($walk) { foreach ($walk as &$v); });
