<?php
// Properties that are written once.
// %%
class Loud {
    public $held;
    function __construct(public string $name = 'x') {}
    function __destruct() { echo "~$this->name "; }
}
function attempt(Closure $work) {
    try { var_dump($work()); } catch (Throwable $e) { echo $e::class, ': ', $e->getMessage(), "\n"; }
}
class Frozen {
    public readonly int $late;
    function __construct(public readonly array $list, public readonly object $object = new stdClass) {}
    function init($v) { $this->late = $v; }
    function forget() { unset($this->late); }
    function with($list) { return clone($this, ['list' => $list]); }
}
$a = new Frozen([1]);
// %% no kind of write gets through
attempt(fn() => $a->list = [new Loud]); attempt(fn() => $a->list[] = 2); attempt(fn() => $a->list += [2]);
attempt(function () use ($a) { $r = &$a->list; }); attempt(function () use ($a) { $v = []; $a->list = &$v; });
attempt(function () use ($a) { unset($a->list); }); attempt(function () use ($a) { unset($a->list[0]); });
attempt(fn() => sort($a->list)); attempt(function () use ($a) { foreach ($a as &$v); });
// %% an object inside stays mutable, and a reference to it is a copy
$a->object->p = 1; $b = &$a->object; $b = null;
// %% only the class may initialise, and only once
unset($b); attempt(fn() => $a->late = 1); attempt(fn() => $a->late); $a->forget(); $a->init('2');
attempt(fn() => $a->init(2)); attempt(fn() => $a->late++); attempt(fn() => $a->forget());
attempt(fn() => $a->__construct([]));
// %% a subclass may too
class Thawed extends Frozen { function __construct() { $this->late = 9; } }
$b = new Thawed;
// %% a copy of the array is free
$b = $a->list; $b[] = 2;
// %% clone may write each once more
class Copied {
    function __construct(public readonly int $n) {} function __clone() { $this->n++; attempt(fn() => $this->n = 0); }
}
$b = clone new Copied(1); attempt(fn() => $b->n = 5);
// %%
$b = $a->with([7]); attempt(fn() => clone($a, ['list' => []]));
// %% a readonly class
readonly class Pair { function __construct(public int $x, public int $y = 0) {} }
$a = new Pair(1); $b = null; attempt(fn() => $a->y = 1); attempt(fn() => $a->z = 1);
// %%
class Untyped { public readonly $v; }
