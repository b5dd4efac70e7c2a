<?php
// What a fiber takes and holds at each stage of its life.
// %% classes
class Noisy { function __construct(public $name = '') {} function __destruct() { echo "end of {$this->name}\n"; } function work($a) { return Fiber::suspend($a); } static function make($a) { Fiber::suspend($a); } function __call($n, $a) { Fiber::suspend($n); } }
function worker($list, ...$rest) { $copy = $list; $got = Fiber::suspend($copy); $more = Fiber::suspend(); return [$got, $more]; }
function deep($n) { if ($n > 0) { deep($n - 1); } else { Fiber::suspend(); } }
$list = range(1, 10); $text = str_repeat('t', 30);
// %% made
$fiber = new Fiber('worker');
// %% started
$first = $fiber->start($list, $text, named: $text);
// %% resumed with a string
$second = $fiber->resume($text);
// %% finished
$fiber->resume($list);
// %% its result
$result = $fiber->getReturn();
// %% dropped
unset($fiber, $first, $result);
// %% a closure is held twice while it runs
$body = function () use ($list) { Fiber::suspend(); }; $fiber = new Fiber($body);
// %% started
$fiber->start();
// %% and not at all afterwards
$fiber->resume();
// %% a method
$object = new Noisy('method'); $callable = [$object, 'work']; $fiber = new Fiber($callable); $fiber->start($text);
// %% dropped while suspended
unset($fiber);
// %% a static method
$fiber = new Fiber('Noisy::make'); $fiber->start($list);
// %% a deep stack takes more pages
$fiber = new Fiber('deep'); $fiber->start(500);
// %% and gives them back
$fiber->resume();
// %% a builtin as its function
$fiber = new Fiber('Fiber::suspend'); $got = $fiber->start($text);
// %% resumed
$fiber->resume($list); $result = $fiber->getReturn();
// %% thrown into
$fiber = new Fiber(function () { try { Fiber::suspend(); } catch (Exception $e) { Fiber::suspend($e); } }); $fiber->start(); $error = new Exception('in'); $back = $fiber->throw($error);
// %% thrown out of
$fiber = new Fiber(function ($e) { throw $e; }); try { $fiber->start($error); } catch (Exception $caught) {} var_dump(gc_status()['roots']);
// %% among the arguments of a call
$fiber = new Fiber(function ($list, $text) { foreach ($list as $n) { echo strlen($text . $n . Fiber::suspend()), max($list, $text, Fiber::suspend()) ? "\n" : ''; } }); $fiber->start($list, $text); $fiber->resume('x');
// %% with a table of variables
$fiber = new Fiber(function ($list) { extract(['other' => $list]); Fiber::suspend(); }); $fiber->start($list);
// %% one inside another
$fiber = new Fiber(function ($list) { $inner = new Fiber('worker'); $inner->start($list); Fiber::suspend($inner); }); $inner = $fiber->start($list);
// %% reflected
$mirror = new ReflectionFiber($inner); $trace = $mirror->getTrace(); echo $mirror->getExecutingLine(), count($trace), "\n";
// %% all gone
unset($fiber, $inner, $mirror, $trace);
// %% many
$all = []; for ($i = 0; $i < 300; $i++) { $all[$i] = new Fiber('worker'); $all[$i]->start($list); }
// %% half of them end
foreach ($all as $i => $each) { if ($i % 2) { $each->resume(); $each->resume(); } }
// %% and the rest are dropped
unset($all, $each);
// %% refusals
$fiber = new Fiber('worker');
foreach ([fn () => clone $fiber, fn () => serialize($fiber), fn () => $fiber->x = 1, fn () => new FiberError, fn () => $fiber->getReturn(), fn () => $fiber->resume(), fn () => Fiber::suspend(), fn () => $fiber->start(), fn () => $fiber->getReturn(), fn () => $fiber->start(), fn () => $fiber->__construct('worker'), fn () => new Fiber('none'), fn () => (new ReflectionFiber($fiber))->getTrace(), fn () => serialize(new ReflectionFiber($fiber))] as $try) { try { $try(); } catch (Throwable $e) { echo get_class($e), ': ', preg_replace('/, \d passed.*/', '', $e->getMessage()), "\n"; } } unset($e, $try, $fiber);
// %% the size of its stack
ini_set('fiber.stack_size', '1'); try { (new Fiber('worker'))->start(); } catch (Exception $e) { echo $e->getMessage(), "\n"; } unset($e); ini_restore('fiber.stack_size'); var_dump(ini_get('fiber.stack_size'));
// %% each has its own error_reporting
$fiber = new Fiber(function () { echo error_reporting(), ' '; @Fiber::suspend(); echo error_reporting(), ' '; }); @$fiber->start(); echo error_reporting(), ' '; @$fiber->resume();
// %% in the middle of hot code
function sums($n) { $sum = 0.5; for ($i = 0; $i < $n; $i++) { $sum += $i * 2 + max($i, Fiber::suspend($i + 1), 3) + halved($i); } return $sum; }
function halved($i) { return $i / 2 + strlen("a$i" . Fiber::suspend($i)); }
$fiber = new Fiber('sums'); for ($got = $fiber->start(3000); !$fiber->isTerminated(); $got = $fiber->resume($got * 3)) {} $result = $fiber->getReturn();
