<?php
// An object whose class was missing when it was unserialized keeps its data, and refuses every use.
// %%
function attempt(Closure $work) {
    try { echo json_encode($work()), "\n"; } catch (Throwable $e) { echo $e::class, ': ', $e->getMessage(), "\n"; }
}
function read($o) { return [$o->a, $o->a ?? 'none', isset($o->a), property_exists($o, 'a')]; }
$o = unserialize('O:4:"Gone":1:{s:1:"a";s:3:"abc";}'); $copy = clone $o; echo serialize($copy); var_dump(get_object_vars($o));
// %%
read($o); read(new __PHP_Incomplete_Class);
// %%
attempt(fn() => $o->a = 1); attempt(fn() => $o->a[] = 1); attempt(fn() => $o->a++); attempt(fn() => $o->m());
attempt(function () use ($o) { unset($o->a); }); attempt(fn() => is_callable([$o, 'm']));
