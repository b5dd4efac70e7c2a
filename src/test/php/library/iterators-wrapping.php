<?php
// Iterators around one other iterator: what they hold, and which of its methods they call in what order.
// %%
function attempt(Closure $work) {
    try { echo json_encode($work()), "\n"; } catch (Throwable $e) { echo $e::class, ': ', $e->getMessage(), "\n"; }
}
function growth(Closure $work) { $work(); $before = memory_get_usage(); $kept = $work(); return memory_get_usage() - $before; }
function show(Traversable $all, int $most = 9) {
    foreach ($all as $k => $v) { echo "[$k=$v] "; if (--$most === 0) break; }
    echo "\n";
}
class Told implements Iterator {
    protected int $at = 0;
    function __construct(private array $items) {}
    function rewind(): void { echo 'r'; $this->at = 0; }
    function valid(): bool { echo 'v'; return $this->at < count($this->items); }
    function current(): mixed { echo 'c'; return $this->items[$this->at] ?? null; }
    function key(): mixed { echo 'k'; return $this->at; }
    function next(): void { echo 'n'; $this->at++; }
    function extra($x) { return "extra $x"; }
}
class Seeking extends Told implements SeekableIterator {
    function seek(int $offset): void { echo "s$offset"; $this->at = $offset; }
}
$s = str_repeat('s', 3);
// %% the inner iterator is held twice, and the element by both the wrapper and its walk
$inner = new Told([$s, 2]); $outer = new IteratorIterator($inner); $outer->rewind();
// %%
$outer->next(); var_dump($outer->key(), $outer->current(), $outer->getInnerIterator() === $inner, $outer);
// %% unknown methods go to the inner iterator
echo $outer->extra(1), [$outer, 'extra'](2), call_user_func([$outer, 'extra'], 3), (new IteratorIterator($outer))->extra(4);
var_dump(method_exists($outer, 'extra'), is_callable([$outer, 'none'])); attempt(fn() => $outer->none());
// %%
unset($outer); $next = [new stdClass, new stdClass, new stdClass];
// %% aggregates and generators
$bag = new ArrayObject([1, 2]); $outer = new IteratorIterator($bag); show($outer);
$made = (function () use ($s) { yield $s => $s; yield 1; })(); $around = new IteratorIterator($made); $around->rewind();
// %% windows
unset($outer, $around); show(new LimitIterator(new Told([1, 2, 3, 4]), 1, 2)); show(new LimitIterator(new Seeking([1, 2, 3, 4]), 2));
$window = new LimitIterator(new Told([1, 2, 3, 4]), 1, 3); echo $window->seek(3), $window->seek(1), $window->getPosition();
show(new LimitIterator(new Told([1]), 5));
// %% without end, and without a way back
show(new InfiniteIterator(new Told([1, 2])), 5); show(new InfiniteIterator(new Told([])));
$once = new NoRewindIterator(new Told([$s, 2, 3])); show($once, 2); show($once); show(new EmptyIterator);
// %% filters
class Odd extends FilterIterator { function accept(): bool { echo 'a'; return $this->current() % 2 === 1; } }
show(new Odd(new Told([1, 2, 4, 5, 6])));
class Judge { function test() { return fn($v, $k, $all) => $k; } function __invoke($v) { return $v > 1; } static function all() { return true; } }
$judge = new Judge; $test = $judge->test(); $filter = new CallbackFilterIterator($inner, $test); show($filter);
// %%
$filter = new CallbackFilterIterator(new ArrayIterator([1, 2]), $judge); show($filter);
// %%
$filter = new CallbackFilterIterator(new ArrayIterator([1, 2]), [$judge, '__invoke']); var_dump($filter->accept());
show(new CallbackFilterIterator(new ArrayIterator([1]), function (&$v) { return $v++; }));
// %% a row of iterators
$row = new AppendIterator; var_dump($row->getIteratorIndex(), $row->getInnerIterator(), $row->valid());
$row->append(new Told([])); echo '|'; $row->append($inner); echo '|'; $row->append(new Told([7])); echo '|';
// %%
show($row); $row->append(new Told([8])); var_dump($row->current(), $row->getIteratorIndex(), count($row->getArrayIterator()));
// %% cycles through a wrapper are collected
unset($row, $filter); $a = new ArrayIterator; $a[] = new InfiniteIterator($a); $a[0]->rewind(); unset($a); echo gc_collect_cycles();
// %%
$a = new ArrayIterator; $row = new AppendIterator; $a[] = $row; $row->append($a); unset($a, $row); echo gc_collect_cycles();
// %% a walk among the garbage makes the collector run twice
$a = new ArrayIterator; $a[] = new InfiniteIterator($a); $a[0]->rewind(); $row = new AppendIterator; $a[] = $row;
$row->append($a); unset($a, $row); echo gc_collect_cycles(), ' ', gc_status()['runs'];
// %% sizes
$plain = new ArrayIterator([1]);
echo growth(fn() => new IteratorIterator($plain)), ' ', growth(fn() => new CallbackFilterIterator($inner, $test)), ' ',
    growth(fn() => new AppendIterator), ' ', growth(fn() => new EmptyIterator), ' ', growth(fn() => new LimitIterator($plain));
// %% errors
class Bare extends LimitIterator { function __construct() {} }
class NoIterator implements IteratorAggregate { #[ReturnTypeWillChange] function getIterator() { return 1; } }
attempt(fn() => (new Bare)->valid()); attempt(fn() => (new Bare)->seek(1)); attempt(fn() => iterator_count(new Bare));
attempt(fn() => (new LimitIterator($plain))->__construct($plain)); attempt(fn() => clone new IteratorIterator($plain));
attempt(fn() => new LimitIterator($plain, -1)); attempt(fn() => new LimitIterator($plain, 0, -2));
attempt(fn() => (new LimitIterator($plain, 1, 1))->seek(0)); attempt(fn() => (new LimitIterator($plain, 1, 1))->seek(2));
attempt(fn() => new IteratorIterator(new NoIterator)); attempt(fn() => new IteratorIterator($bag, 'stdClass'));
attempt(fn() => new IteratorIterator($made = (fn() => yield)(), 'Nothing')); attempt(fn() => new CallbackFilterIterator($plain, 'nothing'));
attempt(fn() => (new EmptyIterator)->key()); attempt(fn() => (new EmptyIterator)->current());
attempt(fn() => iterator_to_array(new CallbackFilterIterator($plain, fn() => throw new Exception($s))));
attempt(function () { $spent = (fn() => yield)(); iterator_count($spent); return new IteratorIterator($spent); });
