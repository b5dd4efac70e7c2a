<?php
// Class, intersection and pseudo-types of parameters and results.
// %%
class Loud {
    public $held;
    function __construct(public string $name = 'x') {}
    function __destruct() { echo "~$this->name "; }
}
function attempt(Closure $work) {
    try { var_dump($work()); } catch (Throwable $e) { echo $e::class, ': ', $e->getMessage(), "\n"; }
}
interface Shape {}
class Base implements Shape {
    function same(self $other): static { return $other; }
    static function make(): static { return new self; }
}
class Child extends Base implements Countable {
    function up(parent $other) { return 'ok'; }
    function count(): int { return 0; }
}
// %%
function shape(Shape $s) { return $s::class; }
foreach ([new Child, new stdClass, new class {}, 'Base', null, 1.5, true] as $v) attempt(fn() => shape($v));
// %% the rejected argument lives as long as the exception
try { shape(new Loud('argument')); } catch (TypeError $e) { echo 'caught '; }
echo $e->getLine(), ' '; unset($e);
// %% a class that does not exist matches nothing
function unknown(?Missing $m) { return 'ok'; }
attempt(fn() => unknown(null)); attempt(fn() => unknown(new Base));
// %% self, parent and static
attempt(fn() => (new Base)->same(new Child)); attempt(fn() => (new Child)->same(new Base));
attempt(fn() => (new Child)->same(1)); attempt(fn() => (new Child)->up(1)); attempt(fn() => Child::make());
// %% intersections
function both(Shape&Countable $v) { return 'ok'; }
function either((Shape&Countable)|int|null $v) { return 'ok'; }
foreach ([new Child, new Base, '1'] as $v) { attempt(fn() => both($v)); attempt(fn() => either($v)); }
// %% iterable, callable, object and array
function walk(iterable $v) { return 'ok'; }
function invoke(callable $v) { return 'ok'; }
function thing(object|array $v) { return 'ok'; }
foreach ([[], (fn() => yield)(), new Base] as $v) attempt(fn() => walk($v));
foreach (['strlen', 'Base::make', [new Base, 'same'], ['Base', 'same'], 'nope', fn() => 1] as $v) {
    attempt(fn() => invoke($v));
}
attempt(fn() => thing(fopen('php://memory', 'r'))); unset($v);
// %% a rejected result is released
function result(): Shape { $local = new Loud('local'); return new Loud('result'); }
attempt(fn() => result());
// %% how closures and anonymous classes are named
attempt(fn() => (function (Shape $s) {})(1)); attempt(fn(): Shape => 1);
attempt(fn() => shape(new class extends stdClass {}));
// %% instanceof
$v = new Child; $name = 'shape';
var_dump($v instanceof Base, $v instanceof $name, $v instanceof Missing, $name instanceof Base, new Base instanceof $v);
$name = 1; $v instanceof $name;
