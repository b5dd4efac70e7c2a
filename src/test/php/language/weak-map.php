<?php
// WeakMap counts its values, but not its keys.
// %%
class Loud {
    public $held;
    function __construct(public string $name = 'x') {}
    function __destruct() { echo "~$this->name "; }
}
function attempt(Closure $work) {
    try { var_dump($work()); } catch (Throwable $e) { echo $e::class, ': ', $e->getMessage(), "\n"; }
}
$map = new WeakMap; $k = new Loud('key');
// %%
$v = str_repeat('v', 2); $map[$k] = $v; var_dump(count($map), $map[$k], $map);
// %% the key's end removes the entry
$map[$k] = new Loud('value'); $k = null; echo count($map);
// %% a temporary key
$map[new Loud('temporary')] = new Loud('its value'); echo count($map);
// %% every kind of access
$k = new stdClass; $map[$k] = null; var_dump(isset($map[$k]), empty($map[$k]), $map->offsetExists($k));
$map[$k] ??= 1; $map[$k]++; $map[$k] += 2; echo $map[$k]; $map[$k] = []; $map[$k][] = 1; $v = $map[$k];
// %%
$v = &$map[$k]; $v = 'through a reference'; echo $map[$k]; unset($map[$k]);
// %% mistakes
unset($v); attempt(fn() => $map[$k]); attempt(fn() => $map[1] = 1); attempt(fn() => $map[] = 1);
attempt(fn() => isset($map['a']));
attempt(fn() => $map[$k][] = 1); attempt(fn() => $map->p = 1);
// %% iteration, while entries go
$k = [new Loud('a'), new Loud('b'), new Loud('c')]; foreach ($k as $v => $o) $map[$o] = $v;
foreach ($map as $o => $v) { echo $o->name, $v, ' '; unset($k[1]); } unset($o);
// %% by reference
foreach ($map as &$v) $v += 10; unset($v); echo $map[$k[2]];
// %% a clone has the same keys
$v = clone $map; unset($k[0]); echo count($map), count($v); $k = $v = null;
// %% the map's end releases the values
$k = new stdClass; $map[$k] = new Loud('value'); $map = new WeakMap;
// %% a value that holds its own key is a cycle
$map[$k] = [$k]; echo gc_collect_cycles(); $k = null; echo count($map), gc_collect_cycles(), count($map);
// %% and so is one that holds the map
$k = new stdClass; $map[$k] = $map; $map = null; echo gc_collect_cycles();
// %% one entry's value keeps the next one's key
$map = new WeakMap; $v = new Loud('second'); $map[$k] = $v; $map[$v] = new Loud('third'); $v = null; echo count($map);
$k = null;
// %% a living map whose key is reached only through its own value, and from outside
$k = new stdClass; $map[$k] = [$k, $map]; gc_collect_cycles();
$v = $map; $v = null; echo gc_collect_cycles();
// %%
$k = $map = null; echo gc_collect_cycles();
