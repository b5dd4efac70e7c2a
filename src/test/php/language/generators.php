<?php
// Generators: the protocol, and the frame that they hold while paused.
// %%
class Loud {
    public $held;
    function __construct(public string $name = 'x') {}
    function __destruct() { echo "~$this->name "; }
}
function attempt(Closure $work) {
    try { var_dump($work()); } catch (Throwable $e) { echo $e::class, ': ', $e->getMessage(), "\n"; }
}
function letters() { echo 'start '; yield 'a'; yield 5 => 'b'; yield 'k' => 'c'; yield; return 'end'; }
// %% nothing runs until the first use
$g = letters(); echo 'made ';
// %% keys go on from the largest integer
foreach ($g as $k => $v) echo "$k=$v "; echo $g->getReturn();
// %% a finished generator
var_dump($g->valid(), $g->current(), $g->key(), $g->send(1));
attempt(function () use ($g) { foreach ($g as $v); });
// %% rewinding is allowed only at the first yield
$g = letters(); $g->rewind(); $g->rewind(); $g->next(); attempt(fn() => $g->rewind()); attempt(fn() => $g->getReturn());
// %% send runs to the first yield before it delivers
function echoes() { while (true) { $got = yield $got ?? 'first'; echo "got $got "; } }
$g = echoes(); echo $g->send('one'), ' '; $g->next();
// %% the frame holds arguments, and the generator the current key and value
function hold($v) { yield $v => $v; }
$k = null; $v = str_repeat('v', 3); $g = hold($v);
// %%
$g->current();
// %% the frame goes at the end, and the last key and value with the generator
$g->next();
// %%
$g = null;
// %% destroying a paused generator releases variables, temporaries and unfinished calls
function paused($p) {
    $l = new Loud('local');
    foreach ([1, new Loud('loop')] as $v) max(new Loud('argument'), [new Loud('temporary'), yield]);
}
$g = paused(new Loud('parameter')); $g->current(); $g = null; echo 'end';
// %% and runs finally blocks, but no catch
function guarded() {
    try { try { yield 1; } catch (Throwable) { echo 'no'; } finally { echo 'inner '; } } finally { echo 'outer '; }
}
$g = guarded(); $g->current(); $g = null;
$g = guarded(); $g = null; echo 'never started';
// %% which must not yield
function stubborn() { try { yield; } finally { yield; } }
$g = stubborn(); $g->current(); $g = null;
// %% throw
function catcher() { try { yield 1; } catch (LogicException $e) { yield $e->getMessage(); } }
$g = catcher(); attempt(fn() => $g->throw(new LogicException('inside')));
attempt(fn() => $g->throw(new Exception('through'))); attempt(fn() => $g->throw(new Exception('finished')));
attempt(fn() => $g->getReturn());
// %% a yield among arguments parks the unfinished call
function adder() { return sprintf('%s %s', yield, strtoupper(yield)); }
$g = adder(); $g->send($v); echo max(1, 2);
// %%
$g->send('b'); echo $g->getReturn();
// %% by reference
function &cells(array &$list) { foreach ($list as &$cell) yield $cell; }
$k = [1, 2]; foreach (cells($k) as &$v) $v *= 10; unset($v);
attempt(function () { foreach (letters() as &$v); });
// %%
function &literal() { yield 1; }
$k = literal()->current();
// %% it cannot be resumed from inside, cloned, made or given properties
function reentrant() { global $g; yield $g->next(); }
$g = reentrant(); attempt(fn() => $g->current()); attempt(fn() => clone $g); attempt(fn() => new Generator);
attempt(fn() => $g->p = 1);
// %% a method's generator holds $this, and a closure's the closure
class Source extends Loud { function items() { yield $this->name; } }
$g = (new Source('source'))->items(); echo $g->current(), ' '; $g->next(); echo 'finished ';
$k = new Loud('captured'); $g = (function () use ($k) { yield; })(); $k = null; echo 'held ';
// %% arguments are checked at the call, and extra ones are kept
function typed(int $n) { yield func_get_args(); }
$g = null; attempt(fn() => typed('x')); $k = typed('1', 2, 3)->current();
// %% a generator that holds itself is collected
function selfish() { $o = new Loud('in cycle'); $self = yield; try { yield; } finally { echo 'finally '; } }
$g = selfish(); $g->send($g); $g = null; echo gc_collect_cycles();
// %% the trace passes through the resumer
function failing($p) { yield 1; throw new Exception('late'); }
try { foreach (failing(1) as $k); } catch (Exception $e) { echo $e->getTraceAsString(), "\n"; }
try { failing(2)->send(3); } catch (Exception $e) { echo $e->getTraceAsString(); unset($e); }
// %% break leaves it paused, and any value may be a key
function odd() { yield [1] => 1; yield 1.5 => 2; yield null => 3; }
$g = odd(); foreach ($g as $k => $v) break; var_dump($g->valid(), $g);
// %%
function wrong(): int { yield; }
