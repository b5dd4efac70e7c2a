<?php
// A fiber that is suspended in code which the engine or a builtin has called, and is then resumed or dropped.
// %% classes
class Noisy { function __construct(public $name = '') {} function __destruct() { echo "end of {$this->name}\n"; } }
class Pausing { function __get($n) { return Fiber::suspend($n); } function __toString(): string { Fiber::suspend(); return 'text'; } public $hooked { get => Fiber::suspend(); } }
class Slow { function __destruct() { try { Fiber::suspend(); echo "destructor goes on\n"; } catch (FiberError $e) { echo $e->getMessage(), "\n"; } } }
function steps($kept) { try { yield 1; Fiber::suspend(); yield 2; } finally { echo "finally of steps\n"; } }
function outer($kept) { try { yield from steps($kept); } finally { echo "finally of outer\n"; } }
function start($body) { $fiber = new Fiber($body); $fiber->start(); return $fiber; }
$list = range(1, 4); $pausing = new Pausing;
// %% in array_map
$fiber = start(fn () => array_map(fn ($n) => [$n, Fiber::suspend()], $list)); $fiber->resume('a');
// %% dropped
unset($fiber);
// %% in usort
$fiber = start(function () use ($list) { usort($list, fn ($a, $b) => Fiber::suspend()); return $list; });
// %% finished
while (!$fiber->isTerminated()) { $fiber->resume(1); } echo implode($fiber->getReturn()), "\n";
// %% in __get
$fiber = start(fn () => $pausing->missing);
// %% whose guard holds for all
var_dump(@$pausing->missing); $fiber->resume($list);
// %% in __toString
$fiber = start(fn () => "a $pausing b");
// %% in a hook
$fiber = start(fn () => $pausing->hooked);
// %% in a generator
$steps = steps(new Noisy('argument')); $fiber = start(function () use ($steps) { foreach ($steps as $step) { echo $step, "\n"; } });
// %% which cannot be resumed meanwhile
try { $steps->next(); } catch (Error $e) { echo $e->getMessage(), "\n"; } unset($e);
// %% dropped
unset($fiber); var_dump($steps->valid()); unset($steps);
// %% in yield from, under iterator_to_array
$fiber = start(fn () => iterator_to_array(outer(new Noisy('inner'))));
// %% dropped
unset($fiber);
// %% in a destructor
$fiber = start(function () { $held = [new Slow, new Noisy('neighbour')]; $held = null; echo "after\n"; });
// %% resumed
$fiber->resume();
// %% in a destructor, with an exception on its way
$fiber = start(function () { try { (function () { $slow = new Slow; throw new Exception('waited'); })(); } catch (Exception $e) { echo $e->getMessage(), "\n"; } });
// %% resumed
$fiber->resume();
// %% a destructor cannot suspend a fiber that is being dropped
$fiber = start(function () { $slow = new Slow; Fiber::suspend(); }); unset($fiber);
// %% in an error handler
$handler = function ($level, $message) { Fiber::suspend($message); }; set_error_handler($handler); $fiber = new Fiber(fn () => $undefined); $message = $fiber->start();
// %% resumed
$fiber->resume(); restore_error_handler();
// %% in an autoloader
$loader = function ($name) { Fiber::suspend(); }; spl_autoload_register($loader); $fiber = start(fn () => class_exists('Missing'));
// %% resumed
$fiber->resume(); var_dump($fiber->getReturn()); spl_autoload_unregister($loader);
// %% in a regular expression's callback
$fiber = start(fn () => str_repeat('x', 3) . implode(array_filter($list, fn ($n) => Fiber::suspend()))); $fiber->resume(true);
// %% an exception from a finally block, as it is dropped
$fiber = start(function () { try { try { throw new Exception('lost'); } finally { Fiber::suspend(); } } catch (Throwable $e) { echo "not caught\n"; } finally { throw new Exception('last'); } });
try { unset($fiber); } catch (Exception $e) { echo $e->getMessage(), count($e->getTrace()); var_dump($e->getPrevious()); } unset($e);
