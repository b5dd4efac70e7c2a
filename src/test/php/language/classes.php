<?php
// Properties, methods, visibility and constructors.
// %%
class Loud {
    public $held;
    function __construct(public string $name = 'x') {}
    function __destruct() { echo "~$this->name "; }
}
function attempt(Closure $work) {
    try { var_dump($work()); } catch (Throwable $e) { echo $e::class, ': ', $e->getMessage(), "\n"; }
}
class Point {
    public $x = 1;
    protected $tags = ['a'];
    private $secret;
    function move($by) { $this->x += $by; return $this; }
    function peek(Point $other) { return $other->secret ?? 'none'; }
    private function hidden() {}
    protected function guarded() {}
}
// %% instances share the defaults' blocks
$a = new Point; $b = new Point();
// %%
echo $a->move(2)->MOVE(3)->x, $a->peek($b), new Point()->x; $b = null;
// %% visibility
attempt(fn() => $a->secret); attempt(fn() => $a->tags[] = 1); attempt(function () use ($a) { unset($a->secret); });
attempt(fn() => $a->hidden()); attempt(fn() => $a->guarded()); attempt(fn() => $a->nope());
attempt(fn() => isset($a->tags));
// %% undefined properties
var_dump($a->nope, $a->X, isset($a->nope), empty($a->x), $a->nope ?? 'default', $a->nope->deeper ?? 'default');
// %% a dynamic property is deprecated, and builds the table
$a->extra = str_repeat('e', 2);
// %%
#[AllowDynamicProperties] class Open { public $declared; }
$a = new Open; $a->n++; $a->s .= 'x'; $a->list[] = 1; $a->k ??= 2; $a->{'a b'} = 3; $a->{7} = 4;
// %% a declared property keeps its slot through unset
unset($a->declared, $a->n, $a->never); var_dump($a->declared);
// %%
$a->declared = 1; $a->n = 2; foreach ($a as $k => $b) echo "$k "; unset($k);
// %% properties of what is no object
foreach ([null, 1, 'a', []] as $a) {
    attempt(fn() => $a->p); attempt(fn() => $a->p = new Loud); attempt(fn() => $a->m());
}
attempt(fn() => $none->p++); attempt(fn() => $none->p .= 'x'); attempt(fn() => $none->p[0] = 1);
attempt(fn() => $none->p->q = 1);
// %% names from expressions
$a = new Point; $b = 'x'; echo $a->$b, $a->{'mo' . 've'}(1)->{$b}; $b = 'Point'; $b = new $b; $b = new $b;
$b = new ('Po' . 'int');
// %%
$k = []; attempt(fn() => $a->$k); attempt(fn() => $a->$k()); attempt(fn() => new $k); unset($k);
attempt(fn() => $a->{"\0a"}); attempt(fn() => new Missing);
// %% nullsafe skips the rest of the chain, arguments included
$b = null; var_dump($b?->m(print 'no')->p['k'], $a?->x, isset($b?->p), $none?->p, "{$b?->p}");
// %% a constructor that throws leaves no destructor call
class Failing extends Loud { function __construct() { $this->held = new Loud('held'); throw new Exception('no'); } }
attempt(fn() => new Failing); attempt(fn() => new Loud(intdiv(1, 0)));
// %% without a constructor the arguments are still evaluated
$b = new Point(new Loud('ignored'));
// %% what cannot be instantiated
abstract class Partial {} interface Contract {} class Single { private function __construct() {} }
attempt(fn() => new Partial); attempt(fn() => new Contract); attempt(fn() => new Single);
// %% an object is no array, number or string
attempt(fn() => $a[0]); attempt(fn() => $a[] = 1); attempt(fn() => "$a"); attempt(fn() => $a + 1);
attempt(fn() => (int) $a);
// %% casts to and from arrays
$a = (array) $b; $b = (object) ['k' => 1, 5 => 2]; $c = (array) $b; $d = (object) 'scalar';
// %% dumps and listings
unset($c, $d); $a = new Point; var_dump($a); print_r($a); var_export($a); $b = get_object_vars($a);
// %%
var_dump($a::class, get_class($a), method_exists($a, 'hidden'), property_exists('Point', 'secret'),
    get_class_methods($a));
// %%
class Point {}
