<?php
// Properties with types.
// %%
class Loud {
    public $held;
    function __construct(public string $name = 'x') {}
    function __destruct() { echo "~$this->name "; }
}
function attempt(Closure $work) {
    try { var_dump($work()); } catch (Throwable $e) { echo $e::class, ': ', $e->getMessage(), "\n"; }
}
class Item {
    public int $count = 0;
    public float $price = 1;
    public ?string $label = null;
    public array $tags;
    public ?array $maybe;
    public self|false $next = false;
    public private(set) int $version = 1;
}
// %% one without a default is UNDEF, not null
$a = new Item; var_dump($a, isset($a->tags), $a->tags ?? 'default'); attempt(fn() => $a->maybe);
// %% assignment coerces, and yields the coerced value
var_dump($a->count = '5', $a->price = 2); $b = $a->label = 12;
// %% a refused value is released, and the old one stays
attempt(fn() => $a->count = 'x'); attempt(fn() => $a->count = null); attempt(fn() => $a->next = new Loud);
attempt(fn() => $a->count = 1.5);
// %% compound assignments are checked
$a->count .= '0'; $a->label += 1; attempt(fn() => $a->count .= 'x'); attempt(fn() => $a->tags += [1]);
// %% so is overflow
$a->count = PHP_INT_MAX; attempt(fn() => $a->count++); attempt(fn() => ++$a->count); attempt(fn() => $a->count += 1);
$a->count = PHP_INT_MIN; attempt(fn() => $a->count--);
// %% an array is created only where the type allows one
$a->tags[] = 1; $a->maybe['k'] = 2; $a->label = null; attempt(fn() => $a->label[] = 1);
// %% unset makes it uninitialised again
unset($a->count, $a->tags); attempt(fn() => $a->count); attempt(fn() => $a->count++); $b = (array) $a;
foreach ($a as $k => $b) echo "$k "; unset($k);
// %% a reference to an uninitialised property needs a nullable type
$a = new Item; attempt(function () use ($a) { $r = &$a->tags; }); $b = &$a->maybe;
// %% strict types
declare(strict_types=1);
unset($b); $a->price = 3; attempt(fn() => $a->count = '5'); attempt(fn() => $a->label = 1);
// %% an object with __toString becomes its string
$a->label = new class extends Loud { function __toString() { return str_repeat('s', 2); } };
// %% visibility for writing
echo $a->version; attempt(fn() => $a->version = 2); attempt(fn() => $a->version++);
attempt(function () use ($a) { $r = &$a->version; });
// %% a default from a constant is checked at the first instance
const WORD = 'word';
class Late { public int $n = WORD; }
new Late;
// %%
class Narrower extends Item { public string $count; }
