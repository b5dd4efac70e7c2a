<?php
// Constructor parameters that declare properties.
// %%
class Loud {
    public $held;
    function __construct(public string $name = 'x') {}
    function __destruct() { echo "~$this->name "; }
}
function attempt(Closure $work) {
    try { var_dump($work()); } catch (Throwable $e) { echo $e::class, ': ', $e->getMessage(), "\n"; }
}
class Money {
    public $first = 'declared';
    function __construct(public int $amount, protected string $unit = 'EUR', private ?array $notes = null, $plain = 0) {
        echo $this->amount;
        $amount = -1;
    }
}
// %% the property is set before the body, from the coerced argument
$a = new Money('5'); var_dump($a);
// %% and shares the argument's block
$b = str_repeat('u', 3); $a = new Money(notes: [$b], amount: 1, unit: $b);
// %% the property is typed too
attempt(fn() => new Money('x')); attempt(fn() => $a->amount = []);
// %% the default belongs to the parameter
class Skips extends Money { function __construct() {} }
$a = new Skips; attempt(fn() => $a->amount);
// %% an untyped one starts as null
class Loose { function __construct(public $v = 5) {} }
class Looser extends Loose { function __construct() {} }
$a = new Looser;
// %% by reference
class Tied { function __construct(public int &$n) {} }
$b = 1; $a = new Tied($b); $b++; attempt(function () use (&$b) { $b = 'x'; });
// %% a default object
class Service { function __construct(public Loud $log = new Loud('log')) {} }
$a = new Service; $a->__construct(new Loud('second')); $a = null;
// %%
class Twice { public $v; function __construct(public $v) {} }
