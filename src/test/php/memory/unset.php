<?php
// unset removes a name, and frees the block only if that was its last holder.
// %%
class Loud {
    public $held;
    function __construct(public string $name = 'x') {}
    function __destruct() { echo "~$this->name "; }
}
echo "The first output allocates the response headers.";
$a = str_repeat('a', 100); $b = $a; $null = null;
// %%
$before = memory_get_usage(); unset($a); echo $before - memory_get_usage(), ' '; unset($b);
echo $before - memory_get_usage();
unset($before);
// %% UNDEF is not NULL
var_dump($null, $a, isset($null), array_key_exists('null', get_defined_vars()),
    array_key_exists('a', get_defined_vars()));
// %% the other name stays a reference, with a count of one
$a = 1; $b = &$a; unset($a);
// %% a copy of it is a plain value
$a = $b;
// %% null goes through a reference, and unset does not
$a = &$b; $c = &$b; unset($c); $a = null;
// %% several at once go from left to right
unset($a, $b); $a = new Loud('a'); $b = new Loud('b'); unset($b, $a);
// %% what does not exist
unset($none, $null['k'], $null->p); unset($none['k']['l'], $none->p);
// %% a nested unset creates nothing
$a = ['k' => ['l' => 1]]; $b = $a; unset($a['x']['y'], $a['k']['l']);
// %% a declared property becomes UNDEF in its slot
$a = new Loud('owner'); $a->held = new Loud('held'); unset($a->held, $b);
// %% in a function it ends only the local name
function drop($v) { unset($v); echo 'dropped '; }
drop($a); drop(new Loud('argument'));
