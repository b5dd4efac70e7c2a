<?php
// Classes without a name.
// %%
class Loud {
    public $held;
    function __construct(public string $name = 'x') {}
    function __destruct() { echo "~$this->name "; }
}
function attempt(Closure $work) {
    try { var_dump($work()); } catch (Throwable $e) { echo $e::class, ': ', $e->getMessage(), "\n"; }
}
interface Greets { function greet(); }
// %%
$a = new class(str_repeat('n', 2)) extends Loud implements Greets {
    const HELLO = 'hello ';
    function greet() { return self::HELLO . $this->name; }
};
echo $a->greet(); var_dump($a instanceof Greets);
// %% the printed name comes from the parent or the first interface
foreach ([$a, new class {}, new class implements Greets { function greet() {} }] as $b) {
    echo get_debug_type($b), ' ', strstr($b::class, "\0", true), "\n";
}
var_dump(new class { public $p = 1; });
// %% one declaration is one class, however often it runs
function make() { return new class { static $made = 0; function __construct() { self::$made++; } }; }
$a = make(); $b = make();
var_dump($a::class === $b::class, $a == $b, $a::$made, $a instanceof $b, new class {} == new class {});
// %% more instances can be made from one
$b = new $a; $a = clone $b; echo $a::$made;
// %% it has no access to the class around it
class Host {
    private $secret = 1; function guest() { return new class { function spy($host) { return $host->secret; } }; }
}
attempt(fn() => (new Host)->guest()->spy(new Host));
// %% in messages
attempt(fn() => $a->nope()); attempt(fn() => $a->nope); attempt(fn() => "$a");
attempt(fn() => new class extends Missing {});
// %% as an exception
try { throw new class('anonymous') extends LogicException {}; }
catch (LogicException $e) { echo $e->getMessage(); unset($e); }
