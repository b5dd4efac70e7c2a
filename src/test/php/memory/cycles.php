<?php
// The root buffer, and what the collector frees.
// %%
class Loud {
    public $held;
    function __construct(public string $name = 'x') {}
    function __destruct() { echo "~$this->name "; }
}
class Node { public $next; }
function status() {
    $s = gc_status(); echo "runs $s[runs] collected $s[collected] threshold $s[threshold] roots $s[roots]\n";
}
// %% a count that drops, but not to zero, makes a possible root
$a = new Node; $b = $a; $b = null; $c = range(1, 2); $d = $c; $d = null;
// %% a run finds them alive, and empties the buffer
echo gc_collect_cycles(); unset($c, $d);
// %% a freed root leaves the buffer
$b = $a; $b = null; $a = null;
// %% a cycle outlives its names
$a = new Node; $a->next = new Node; $a->next->next = $a; $a = null;
// %%
$b = memory_get_usage(); echo gc_collect_cycles(), ' ', $b - memory_get_usage(); $b = null;
// %% an array needs a reference to hold itself
$a = [1]; $a[] = &$a;
// %%
unset($a); echo gc_collect_cycles();
// %% what hangs from garbage is counted, and what is also held from outside is not
$b = range(1, 2); $a = new Node; $a->next = [$a, $b, range(3, 4), new stdClass, str_repeat('s', 2)]; $a = null;
echo gc_collect_cycles();
// %% through dynamic properties, a closure and an exception's trace
$a = new stdClass; $a->self = $a; $a = $b = null; echo gc_collect_cycles();
$a = new Node; $a->next = function () use ($a) {}; $a = null; echo gc_collect_cycles();
function capture($o) { $o->next = new Exception; } capture(new Node); echo gc_collect_cycles();
// %% destructors run before anything is freed
$a = new Loud('a'); $a->held = new Loud('b'); $a->held->held = new Loud('c'); $a->held->held->held = $a; $a = null;
echo gc_collect_cycles();
// %% separate cycles go in the buffer's order
function ring($name) { $o = new Loud($name); $o->held = $o; return $o; }
$a = ring('first'); $b = ring('second'); ring('temporary'); $b = null; $a = null; echo gc_collect_cycles();
// %% a destructor can save the cycle
class Saves { public $self, $data; function __destruct() { $GLOBALS['b'] = $this; } }
$a = new Saves; $a->self = $a; $a->data = range(1, 2); $a = null; echo gc_collect_cycles();
// %%
$b = null; echo gc_collect_cycles();
// %% or break it, or ask for a run of its own
class Breaks { public $self; function __destruct() { $this->self = null; echo gc_collect_cycles(); } }
$a = new Breaks; $a->self = $a; $a = null; echo gc_collect_cycles();
// %% or throw
class Throws { public $self; function __destruct() { throw new Exception('while collecting'); } }
$a = new Throws; $a->self = $a; $a = null; gc_collect_cycles();
// %% a running frame's variables and temporaries keep a cycle alive
function busy() { $o = ring('local'); return [ring('temporary'), gc_collect_cycles()][1]; }
echo busy(), gc_collect_cycles(); status();
// %% a full buffer starts a run
function litter($count) { while ($count--) { $o = new Node; $o->next = $o; } }
litter(10000); status(); litter(1); status();
// %% a run that finds little raises the threshold
gc_collect_cycles(); $a = []; for ($n = 0; $n < 10010; $n++) { $b = new Node; $a[] = $b; } $a = $b = null; status();
// %% and a fruitful one lowers it
litter(20005); status();
// %% disabled, the collector only buffers
gc_disable(); litter(12000); status(); var_dump(gc_enabled()); echo gc_collect_cycles(); gc_enable();
// %% a builtin's unused result leaves a possible root, unless the builtin never made it
$kept = new stdClass; $stack = [new stdClass, $kept]; gc_collect_cycles();
reset($stack); end($stack); echo gc_status()['roots']; array_pop($stack); echo gc_status()['roots'];
// %% naming a closure as a callable leaves none, and nor does binding a reference to itself
$closure = function () {}; $same = $closure(...); $alias = &$stack; gc_collect_cycles(); $alias = &$alias;
