<?php
// The cycle collector, on fibers and inside them.
// %% classes
class Noisy { public $link; function __construct(public $name = '') {} function __destruct() { echo "end of {$this->name}\n"; } }
class Slow { public $link; function __destruct() { echo "slow starts\n"; $GLOBALS['parked'] = Fiber::getCurrent(); Fiber::suspend(); echo "slow ends\n"; } }
class Failing { public $link; function __destruct() { throw new Exception('from a destructor'); } }
function start($body, ...$arguments) { $fiber = new Fiber($body); $fiber->start(...$arguments); return $fiber; }
function cycle($object) { $object->link = $object; }
function report() { echo gc_status()['roots'], ' roots, ', gc_collect_cycles(), ' collected, ', gc_status()['roots'], " left\n"; }
function rows() { $me = Fiber::getCurrent(); $noisy = new Noisy('row'); try { yield Fiber::suspend(); } finally { echo "finally of rows\n"; } }
function wrapped() { try { yield from rows(); } finally { echo "finally of wrapped\n"; } }
// %% one that holds itself
start(function () { $me = Fiber::getCurrent(); $noisy = new Noisy('local'); try { Fiber::suspend(); } finally { echo "finally\n"; } });
// %% collected
report();
// %% through its result
start(fn () => [Fiber::getCurrent()]); report();
// %% through its callable, before it starts
$owner = new Noisy('owner'); $owner->link = new Fiber(function () use ($owner) {}); unset($owner); report();
// %% through a temporary and a pending call
start(function () { return [Fiber::getCurrent(), max(Fiber::getCurrent(), Fiber::suspend())]; }); report();
// %% through a generator that it runs
start(function () { foreach (wrapped() as $row) {} }); report();
// %% which a variable holds too
$rows = rows(); start(function ($rows) { $rows->current(); }, $rows); report(); var_dump($rows->valid()); unset($rows);
// %% a builtin's argument is hidden from the collector
$watch = WeakReference::create(start(function () { Fiber::suspend(Fiber::getCurrent()); })); report(); var_dump($watch->get() !== null);
// %% until it moves on
$watch->get()?->resume(); var_dump($watch->get());
// %% inside a fiber, destructors run in another
$fiber = start(function () { cycle(new Noisy('garbage')); report(); });
// %% which is kept for the next time
$fiber = start(function () { cycle(new Noisy('more garbage')); report(); echo spl_object_id(new stdClass), "\n"; });
// %% one of them suspends
$fiber = start(function () { cycle(new Slow); cycle(new Noisy('after slow')); report(); });
// %% and is resumed later
$parked->resume(); unset($parked); report();
// %% one of them throws
$fiber = start(function () { cycle(new Failing); cycle(new Noisy('after failing')); try { report(); } catch (Exception $e) { echo $e->getMessage(), ' ', implode(',', array_column($e->getTrace(), 'function')) !== '' ? count($e->getTrace()) : 0, "\n"; } });
// %% nothing is left
unset($fiber); report();
