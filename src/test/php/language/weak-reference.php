<?php
// WeakReference points at an object without counting it.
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
$o = new Loud('target'); $w = WeakReference::create($o);
// %% there is one for each object
$v = WeakReference::create($o); var_dump($v === $w, $w);
// %% get gives a counted handle
$v = $w->get();
// %%
$o = $v = null; var_dump($w->get(), $w);
// %% a new object with the same handle is another object
$o = new stdClass; var_dump($w->get(), WeakReference::create($o) === $w);
// %% the reference may go first
$w = WeakReference::create($o); $w = null; $o = null;
// %% during the destructor it still answers
class Checks { function __destruct() { var_dump($GLOBALS['w']->get() === $this); } }
$o = new Checks; $w = WeakReference::create($o); $o = null;
// %% while the properties are released it does not
class Asks { function __destruct() { var_dump($GLOBALS['w']->get()); } }
$o = new Loud('owner'); $o->held = new Asks; $w = WeakReference::create($o); $o = null;
// %% garbage answers until it is collected
$o = new stdClass; $o->self = $o; $w = WeakReference::create($o); $o = null;
var_dump($w->get() !== null, gc_collect_cycles(), $w->get());
// %% a weak link to the parent makes no cycle
$o = new Loud('parent'); $o->held = new Loud('child'); $o->held->held = WeakReference::create($o); $o = null;
// %%
attempt(fn() => new WeakReference); attempt(fn() => clone $w); attempt(fn() => $w->p = 1);
attempt(fn() => WeakReference::create(1));
