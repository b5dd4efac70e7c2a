<?php
// A destructor runs at the moment that the count reaches zero.
// %%
class Loud {
    public $held;
    function __construct(public string $name = 'x') {}
    function __destruct() { echo "~$this->name "; }
}
function attempt(Closure $work) {
    try { var_dump($work()); } catch (Throwable $e) { echo $e::class, ': ', $e->getMessage(), "\n"; }
}
// %%
$a = new Loud('a'); $b = $a; $a = null; echo 'one left '; unset($b); echo 'none';
// %% the new value is made before the old one goes
$a = new Loud('old'); $a = new Loud(print 'making '); $a = null;
// %% an unused result goes at once
new Loud('statement'); echo (new Loud('read'))->name, ' '; echo 'end';
// %% owner first, then what it holds, depth first
$a = new Loud('root'); $a->held = [new Loud('first'), new Loud('second')]; $a->held[0]->held = new Loud('nested');
$a = null;
// %% dynamic properties go before declared ones
#[AllowDynamicProperties] class Both { public $declared; }
$a = new Both; $a->declared = new Loud('declared'); $a->dynamic = new Loud('dynamic'); $a = null;
// %% elements go when they are replaced or removed
$a = [new Loud('replaced'), new Loud('unset'), new Loud('popped')]; $a[0] = 1; unset($a[1]); array_pop($a); echo 'end';
// %% rebinding a reference
$a = new Loud('rebound'); $b = 1; $a = &$b; unset($a, $b);
// %% $this is released after the method's variables
class Worker extends Loud { function run($p) { $local = new Loud('local'); return new Loud('result'); } }
(new Worker('this'))->run(new Loud('parameter'));
// %% a destructor can revive its object, and does not run again
class Phoenix { function __destruct() { echo 'once '; $GLOBALS['b'] = $this; } }
$a = new Phoenix; $a = null;
// %%
$b = null;
// %% it may change the container that it is leaving
class Meddler { function __destruct() { $GLOBALS['a'] = ['replaced']; } }
$a = [new Meddler]; $b = $a[0] = str_repeat('v', 2);
// %%
$a = [new Meddler, 1]; unset($a[0]);
// %% an exception from it comes after the assignment
class Throws extends Loud { function __destruct() { throw new Exception($this->name); } }
$a = new Throws('thrown'); $a = 'assigned'; echo 'not reached';
// %% the rest is still released, and the exceptions are chained
try { $a = [new Throws('first'), new Loud('between'), new Throws('second')]; $a = null; }
catch (Exception $e) { echo $e->getMessage(), $e->getPrevious()->getMessage(); unset($e); }
// %% also to one that is in flight
function unwinding() { $local = new Throws('from the destructor'); throw new Error('original'); }
try { unwinding(); } catch (Exception $e) { echo $e->getPrevious()->getMessage(); unset($e); }
// %% on return it costs the result
function returning() { $local = new Throws('on return'); return new Loud('result'); }
attempt(returning(...));
// %% a destructor may catch its own exceptions during unwinding
class Careful { function __destruct() { try { throw new Exception; } catch (Exception) { echo 'handled '; } } }
attempt(function () { $local = new Careful; throw new Error('original'); });
// %% a private one
class Hidden { private function __destruct() {} }
new Hidden;
// %% a long chain
class Link { public $next; static $gone = 0; function __destruct() { self::$gone++; } }
$a = null; for ($n = 0; $n < 10000; $n++) { $b = new Link; $b->next = $a; $a = $b; } $a = $b = null; echo Link::$gone;
