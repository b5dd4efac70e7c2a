<?php
// Delegation to arrays, iterators and other generators.
// %%
class Loud {
    public $held;
    function __construct(public string $name = 'x') {}
    function __destruct() { echo "~$this->name "; }
}
function attempt(Closure $work) {
    try { var_dump($work()); } catch (Throwable $e) { echo $e::class, ': ', $e->getMessage(), "\n"; }
}
function inner() { $got = yield 1; echo "inner got $got "; yield 2; return str_repeat('r', 2); }
function outer($source) { yield 0; $result = yield from $source; yield 3; return $result; }
// %% keys pass through, and do not move the outer count
foreach (outer(inner()) as $k => $v) echo "$k=$v ";
foreach (outer(['a' => 1, 7 => 2]) as $k => $v) echo "$k=$v ";
foreach (outer([]) as $k => $v) echo "$k=$v ";
// %%
$k = iterator_to_array(outer(inner())); $v = iterator_to_array(outer([1, 2]), false);
// %% send reaches the innermost, and its result comes back
$g = outer(inner()); $g->next(); echo $g->send('sent'); $g->next(); $g->next(); $v = $g->getReturn();
// %% the array is held while it is walked
$g = outer($k); $g->next();
// %% the inner generator may have started, or finished
$k = inner(); $k->next(); $g = outer($k); $g->next(); echo $g->current();
// %%
$k->next(); echo $g->current();
$g = outer($k); attempt(fn() => iterator_to_array($g));
// %% two generators delegate to one
function count3() { yield 1; yield 2; yield 3; return 'done'; }
function relay($name, $source) { $result = yield from $source; yield "$name $result"; }
$k = count3(); $g = relay('g', $k); $h = relay('h', $k);
echo $g->current(), $h->current(); $g->next(); echo $h->current(); $h->next(); echo $g->current();
$g->next(); echo $g->current(), $h->current();
// %% exceptions travel outwards, and throw() starts innermost
function failing() { try { yield 1; } finally { echo 'inner finally '; } }
function guard() { try { yield from failing(); } catch (Exception $e) { yield $e->getMessage(); } }
unset($h, $k); $g = guard(); echo $g->throw(new Exception('caught outside'));
// %% the trace shows each level
function thrower() { yield 1; throw new Exception; }
try { foreach (relay('a', relay('b', thrower())) as $v); }
catch (Exception $e) { echo $e->getTraceAsString(); unset($e); }
// %% destroying the outer one
function level($n) {
    $o = new Loud("local$n"); try { $n ? yield from level($n - 1) : yield; } finally { echo "finally$n "; }
}
$g = level(2); $g->current(); $g = null;
// %% an IteratorAggregate
class Bag implements IteratorAggregate { function getIterator(): Generator { yield 'k' => 'v'; } }
foreach (outer(new Bag) as $k => $v) echo "$k=$v ";
// %% what cannot be delegated to
attempt(fn() => iterator_to_array(outer(1))); attempt(fn() => iterator_to_array(outer(new stdClass)));
function itself() { yield from yield; }
$g = itself(); attempt(fn() => $g->send($g)); attempt(fn() => iterator_to_array(outer($g)));
// %% deep delegation
function deep($n) { if ($n) yield from deep($n - 1); yield $n; }
$v = 0; foreach (deep(5000) as $k) $v += $k;
