<?php
// Overloading of properties, calls and conversion.
// %%
class Loud {
    public $held;
    function __construct(public string $name = 'x') {}
    function __destruct() { echo "~$this->name "; }
}
function attempt(Closure $work) {
    try { var_dump($work()); } catch (Throwable $e) { echo $e::class, ': ', $e->getMessage(), "\n"; }
}
class Bag {
    private $data = [];
    private $hidden = 'hidden';
    public $declared = 1;
    function __get($name) { echo "get($name) "; return $this->data[$name] ?? null; }
    function __set($name, $value) { echo "set($name) "; $this->data[$name] = $value; }
    function __isset($name) { echo "isset($name) "; return isset($this->data[$name]); }
    function __unset($name) { echo "unset($name) "; unset($this->data[$name]); }
}
// %% an object with accessors has a slot for its guard
$a = new Bag;
// %%
echo $a->p = 'v', $a->p, $a->declared, $a->hidden;
// %% compound writes get, then set
$a->p .= 'w'; $a->n++; $a->n += 2; $a->q ??= 3; $a->q ??= 4;
// %%
var_dump(isset($a->p), isset($a->none), empty($a->n), isset($a->p[0]), $a->none ?? 'default'); unset($a->p);
// %% a nested write goes to a copy, unless it meets an object
$a->list = [1]; $a->list[] = 2; $a->o = new stdClass; $a->o->p = 1; $b = &$a->n;
// %%
unset($b); attempt(function () use ($a) { $v = 1; $a->r = &$v; });
// %% an unset property becomes overloaded
unset($a->declared); $a->declared; $a->declared = 2;
// %% __get by reference
class Open { public $data = []; function &__get($name) { return $this->data[$name]; } }
$a = new Open; $a->list[] = 1; $b = &$a->n; $b = 5;
// %% inside an accessor the same name is plain, and other names are not
#[AllowDynamicProperties] class Guarded {
    function __get($name) { echo "get($name) "; return $name == 'a' ? $this->b : $this->a; }
    function __set($name, $value) { echo "set($name) "; $this->$name = $value; }
}
unset($b); $a = new Guarded; $a->a; $a->p = 1; $a->p = 2;
// %% the guard is lifted after an exception
class Throws { function __get($name) { throw new Exception($name); } }
$a = new Throws; attempt(fn() => $a->p); attempt(fn() => $a->p);
// %% the object outlives its last variable while an accessor runs
class Vanishes extends Loud { function __get($name) { $GLOBALS['a'] = null; echo 'still here '; return 1; } }
$a = new Vanishes; echo $a->p;
// %% lazy initialisation of a typed property
class Lazy {
    public int $n; public int $never; function __construct() { unset($this->n); } function __get($name) { return '7'; }
}
$a = new Lazy; attempt(fn() => $a->n); attempt(fn() => $a->never);
// %% __call and __callStatic
class Proxy {
    function __call($name, $arguments) { return [$name, $arguments]; }
    static function __callStatic($name, $arguments) { return "static $name "; }
    private function hidden() {}
    function inside() { return static::viaStatic()[0]; }
}
$a = new Proxy; $b = $a->Anything(1, str_repeat('s', 2)); $c = $a->hidden(); echo Proxy::other(), $a->inside();
// %% through callables
$b = array_map([$a, 'mapped'], [1]); $c = $a->later(...); echo $c()[0], call_user_func('Proxy::named');
var_dump(is_callable([$a, 'x']));
// %% __invoke
class Adder { function __invoke(&$total, $by = 1) { return $total += $by; } }
$a = new Adder; $b = 1; $a($b); $c = null; var_dump(is_callable($a));
// %% __toString wherever a string is wanted
class Label { function __construct(public $text) {} function __toString() { echo '*'; return $this->text; } }
$a = new Label(str_repeat('l', 2)); $b = (string) $a; $c = "$a-" . $a;
echo $a, strlen($a), $a == 'll', implode(',', [$a]);
// %% it may fail in the middle of a string
attempt(fn() => "$b {$c}" . new Label([])); attempt(fn() => (string) new Label(12));
$a->text = null; $c = "$b and $a and $b";
// %% __debugInfo
class Shy { private $real = 1; function __debugInfo() { return ['shown' => 2]; } }
var_dump(new Shy); print_r(new Shy); var_export(new Shy);
// %%
class Wrong { function __get() {} }
