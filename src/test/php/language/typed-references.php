<?php
// A reference that a typed property holds obeys the type under every name.
// %%
function attempt(Closure $work) {
    try { var_dump($work()); } catch (Throwable $e) { echo $e::class, ': ', $e->getMessage(), "\n"; }
}
class Holder {
    public int $int = 1; public ?int $maybe = null; public string $text = ''; public int|string $either = 1;
    static int $shared = 0;
}
$o = new Holder; $r = &$o->int;
// %%
$r = '5'; var_dump($r = 6.0);
// %%
$r = 'x';
// %%
$r .= 'x';
// %%
$r = PHP_INT_MAX; $r++;
// %% through an element, a parameter, foreach, destructuring and catch
$r = 1; $list = [&$r];
attempt(fn() => $list[0] = []); attempt(fn() => (function (&$v) { $v = null; })($list[0]));
attempt(function () use (&$r) { foreach (['2', 'x'] as $r); });
attempt(function () use (&$r) { [$r] = [1.5, 2]; [$r] = ['y']; });
attempt(function () use (&$r) { try { throw new Exception; } catch (Exception $r) {} });
// %% through a builtin's output parameter
unset($list); $t = &$o->text; str_replace('a', 'b', 'aa', $t);
attempt(function () use (&$r) { return settype($r, 'array'); });
// %% null does not turn into an array
$t = &$o->maybe; $t[] = 1;
// %% binding checks and coerces the variable
unset($t); $t = '7'; $o->maybe = &$t;
// %%
unset($t); $t = 'x'; $o->maybe = &$t;
// %% but cannot coerce what another property holds
$o->text = &$r;
// %% every holder must agree on a coercion
$o->either = &$r; $o->maybe = &$r; $r = 3; attempt(function () use (&$r) { $r = null; });
attempt(function () use (&$r) { $r = '4'; });
// %% the type goes with the last typed holder
unset($o->int, $o->either); $t = 1; $o->maybe = &$t; $r = 'free';
// %% or with the object
$o = null; $t = 'free';
// %% a clone is one more holder
$o = new Holder; $r = &$o->int; $t = clone $o; $o = null; attempt(function () use (&$r) { $r = 'x'; }); $t = null;
$r = 'free';
// %% foreach by reference over an object
$o = new Holder; foreach ($o as &$r) attempt(function () use (&$r) { return $r = '8'; });
// %% static properties
$r = &Holder::$shared; $r = [];
// %% a parameter's type cannot coerce it either
function text(string &$v) {}
text($r);
