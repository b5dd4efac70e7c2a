<?php
// Which uses initialize a lazy object, and what they then give. Each is tried on a ghost, a new proxy and one that forwards.
// %% classes
#[AllowDynamicProperties] class Plain { public $a = 1; public int $b; public ?array $c = []; protected $p = 'p'; private $q = 'q'; public readonly int $r; public private(set) int $s = 5; function init() { $this->b = 2; $this->r = 3; $this->d = 'dynamic'; } }
#[AllowDynamicProperties] class Magic extends Plain {
    function __get($n) { echo "get($n) "; return $this->$n; } function __set($n, $v) { echo "set($n) "; $this->$n = $v; }
    function __isset($n) { echo "isset($n) "; return isset($this->$n); } function __unset($n) { echo "unset($n) "; unset($this->$n); }
    function __clone() { echo 'cloned '; $this->a++; } function __sleep() { return ['a', 'b']; }
}
#[AllowDynamicProperties] class Hooked extends Plain { public $a = 1 { get { echo 'get '; return $this->a; } set { echo 'set '; $this->a = $value; } } public $v { get => 'virtual'; } }
function subjects($name, $options) {
    $class = new ReflectionClass($name);
    $factory = function () use ($name) { echo 'INIT '; $o = new $name; $o->init(); return $o; };
    yield $class->newLazyGhost(function ($o) { echo 'INIT '; $o->init(); }, $options);
    yield $class->newLazyProxy($factory, $options);
    $proxy = $class->newLazyProxy($factory, $options); $class->initializeLazyObject($proxy);
    yield $proxy;
    $ghost = $class->newLazyGhost(function ($o) { echo 'INIT '; $o->init(); }, $options);
    $class->getProperty('b')->skipLazyInitialization($ghost); $class->getProperty('a')->skipLazyInitialization($ghost);
    yield $ghost;
    yield $class->newLazyGhost(function ($o) { $o->a = 9; throw new Exception('refused'); }, $options);
}
function check($uses, $options = 0) {
    foreach ($uses as $number => $use) { foreach (['Plain', 'Magic', 'Hooked'] as $name) {
        echo "$number $name: ";
        foreach (subjects($name, $options) as $o) { try { echo json_encode($use($o)); } catch (Throwable $e) { echo $e->getMessage(); } echo (new ReflectionClass($o))->isUninitializedLazyObject($o) ? ' lazy' : '', ' | '; }
        echo "\n";
    } }
}
function byName($use) { check(array_map(fn ($n) => fn ($o) => $use($o, $n), ['a' => 'a', 'b' => 'b', 'c' => 'c', 'd' => 'd', 'p' => 'p', 'r' => 'r', 's' => 's', 'v' => 'v', 'x' => 'x'])); }
set_error_handler(function ($level, $message) { echo "<$message> "; });
// %% read
byName(fn ($o, $n) => $o->$n);
// %% read quietly
byName(fn ($o, $n) => $o->$n ?? 'none');
// %% isset and empty
byName(fn ($o, $n) => [isset($o->$n), empty($o->$n)]);
// %% property_exists
byName(fn ($o, $n) => property_exists($o, $n));
// %% write
byName(fn ($o, $n) => [$o->$n = 4, (array) $o]);
// %% update
byName(fn ($o, $n) => [$o->$n += 4, $o->$n++]);
// %% write an element
byName(fn ($o, $n) => $o->$n[] = 4);
// %% refer
byName(function ($o, $n) { $ref = &$o->$n; return $ref; });
// %% bind
byName(function ($o, $n) { $v = 6; if ($o instanceof Hooked && $n === 'a') { return; } $o->$n = &$v; $v++; return (array) $o; });
// %% unset
byName(function ($o, $n) { unset($o->$n); return (array) $o; });
// %% unset an element
byName(function ($o, $n) { unset($o->$n['k']); });
// %% all properties
check([fn ($o) => $o, fn ($o) => get_object_vars($o), fn ($o) => get_mangled_object_vars($o), fn ($o) => var_export($o, true), fn ($o) => print_r($o, true), fn ($o) => serialize($o), fn ($o) => http_build_query($o), fn ($o) => array_column([$o], 'a')]);
// %% serialized as it is
check([fn ($o) => serialize($o)], ReflectionClass::SKIP_INITIALIZATION_ON_SERIALIZE);
// %% loops
check([function ($o) { foreach ($o as $k => $v) { echo "$k "; } }, function ($o) { foreach ($o as $k => &$v) { echo "$k "; } }, function ($o) { return array_walk($o, fn () => 1); }, fn ($o) => reset($o), fn ($o) => (new ArrayObject($o))->getArrayCopy()]);
// %% clone and compare
check([fn ($o) => print_r(clone $o, true), fn ($o) => clone($o, ['a' => 8]), fn ($o) => $o == $o, fn ($o) => $o == new ($o::class), fn ($o) => $o == new stdClass, fn ($o) => (bool) $o]);
// %% reflection
check([fn ($o) => count((new ReflectionObject($o))->getProperties()), fn ($o) => (new ReflectionObject($o))->hasProperty('d'), fn ($o) => (new ReflectionObject($o))->getProperty('d')->name, fn ($o) => (new ReflectionProperty($o, 'd'))->name, fn ($o) => str_contains(new ReflectionObject($o), '<dynamic>'),
    fn ($o) => (new ReflectionProperty($o, 'b'))->isInitialized($o), fn ($o) => (new ReflectionProperty($o, 'a'))->getRawValue($o), fn ($o) => (new ReflectionProperty($o, 'a'))->setRawValue($o, 3), fn ($o) => (new ReflectionProperty($o, 'c'))->isLazy($o),
    fn ($o) => [(new ReflectionProperty($o, 'a'))->setRawValueWithoutLazyInitialization($o, 3), $o->a], fn ($o) => (new ReflectionProperty($o, 'c'))->setRawValueWithoutLazyInitialization($o, 3)]);
// %% hot code
function touched($o) { $o->b = 1; return ($o->a ?? 0) + isset($o->c) + $o->b++; }
function quiet($o) { return $o->a ?? 0; }
$class = new ReflectionClass('Plain'); $sum = 0;
for ($i = 0; $i < 3000; $i++) { foreach (['touched', 'quiet'] as $use) { $sum += $use($i % 50 ? new Plain : ($i % 100 ? $class->newLazyGhost(function ($o) { $o->a = 100; }) : $class->newLazyProxy(fn () => new Plain))); } }
// %% refusals
abstract class Partial { public $a; } class Failure extends Exception { public $a; } enum Suit {} class Other { static $s; public $a; }
foreach ([fn () => (new ReflectionClass('Partial'))->newLazyGhost('strlen'), fn () => (new ReflectionClass('Failure'))->newLazyGhost('strlen'), fn () => (new ReflectionClass('ArrayObject'))->newLazyProxy('strlen'), fn () => (new ReflectionClass('Suit'))->newLazyGhost('strlen'), fn () => (new ReflectionClass('Countable'))->newLazyGhost('strlen'),
    fn () => $class->newLazyGhost('strlen', 1), fn () => $class->newLazyGhost('strlen', 16), fn () => $class->resetAsLazyGhost(new Other, 'strlen'), fn () => $class->resetAsLazyProxy($class->newLazyGhost('strlen'), 'strlen'), fn () => $class->isUninitializedLazyObject(new Other),
    fn () => $class->newLazyGhost(fn () => 1)->a, fn () => $class->newLazyProxy(fn () => true)->a, fn () => $class->newLazyProxy(fn () => new Other)->a, fn () => $class->newLazyProxy(fn ($o) => $o)->a, fn () => $class->newLazyGhost(fn ($o) => $class->resetAsLazyGhost($o, 'strlen'))->a,
    fn () => (new ReflectionProperty('Other', 's'))->skipLazyInitialization(new Other), fn () => (new ReflectionProperty('Hooked', 'v'))->skipLazyInitialization(new Hooked), fn () => (new ReflectionProperty('Other', 'a'))->isLazy(new Plain),
    fn () => (new ReflectionProperty('Failure', 'a'))->skipLazyInitialization(new Failure), fn () => (new ReflectionProperty('ReflectionClass', 'name'))->skipLazyInitialization($class),
    function () use ($class) { $o = $class->newLazyGhost(function () use (&$o) { $o = null; }); $o->a = 1; },
] as $try) { try { $try(); echo "allowed\n"; } catch (Throwable $e) { echo get_class($e), ': ', $e->getMessage(), "\n"; } } unset($e, $try);
