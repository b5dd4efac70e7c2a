<?php
// Interpolation, and reaching the symbol table by name.
// %%
class Loud {
    public $held;
    function __construct(public string $name = 'x') {}
    function __destruct() { echo "~$this->name "; }
}
function attempt(Closure $work) {
    try { var_dump($work()); } catch (Throwable $e) { echo $e::class, ': ', $e->getMessage(), "\n"; }
}
class Greeter { public $name = 'Ada'; public $inner; function greet() { return "hi $this->name"; } }
$o = new Greeter; $list = ['k' => 'v', 3 => 'three', -1 => 'minus', '03' => 'padded']; $k = 'k';
// %% simple interpolation
echo "$list[k] $list[3] $list[-1] $list[03] $list[$k] $o->name $o?->name $o->name->no $k[0] $ {$k}s \$k";
// %% with braces
$o->inner = $o; $a = "{$o->greet()} {$o->inner->name} {$list['k'][0]} {${'k'}}"; $o->inner = null;
// %% the deprecated forms
echo "${k} ${list['k']} ${$k}";
// %% each part is converted as it is reached
$n = 1; $next = function () use (&$n) { return ++$n; }; $a = "$n {$next()} $n"; unset($next, $o, $list);
// %% variable variables reach the same zval as the plain name
$k = 'a'; $$k = str_repeat('v', 2); ${$k . '2'} = $a; $$k .= '!';
// %% any string is a name
${'a b'} = 1; ${''} = 2; ${7} = 3; ${'a b'}++;
// %%
unset(${'a b'}, ${''}, ${7}, ${$k . 2}); var_dump(isset($$k), isset(${'none'}), empty($$k), ${'no' . 'ne'});
// %% references and elements by name
$k = 'list'; $$k['x'][] = 1; $r = &$$k;
// %% in a function they build a symbol table, which goes with the frame
function dynamic($name) {
    $first = new Loud('compiled'); $$name = new Loud('dynamic'); $last = 1; return array_keys(get_defined_vars());
}
unset($r, $list); $a = dynamic('made');
// %% compact and extract
function packed() { $x = str_repeat('x', 2); $y = 2; return compact('x', ['y'], 'none'); }
function unpacked($from) { $x = 'old'; echo extract($from); return "$x$y"; }
$a = packed(); $n = unpacked($a);
// %% eval shares the scope
function scoped() { $v = 1; eval('$v++; $w = new Loud("eval");'); echo $v, $w->name; return eval('return [$v];'); }
$a = scoped(); eval('$n = $a;');
// %% $this cannot be reached for writing
class Sneaky { function run() { $name = 'this'; $$name = 1; } }
(new Sneaky)->run();
