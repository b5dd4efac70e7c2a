<?php
// Shallow copies of objects.
// %%
class Loud {
    public $held;
    function __construct(public string $name = 'x') {}
    function __destruct() { echo "~$this->name "; }
}
function attempt(Closure $work) {
    try { var_dump($work()); } catch (Throwable $e) { echo $e::class, ': ', $e->getMessage(), "\n"; }
}
class Sheet { public $title; public $rows = []; public $owner; public int $unset; }
// %% the copy shares every property's block
$a = new Sheet; $a->title = str_repeat('t', 2); $a->rows[] = 1; $a->owner = new stdClass; $b = clone $a;
// %% until one is written
$b->rows[] = 2; $b->owner->seen = true; var_dump($a == $b, $a->owner === $b->owner);
// %% a reference with another holder stays shared; a lone one does not
$r = &$a->title; $s = &$a->rows; unset($s); $b = clone $a;
// %% a table of dynamic properties alone is shared until a write
unset($r); $a = new stdClass; $a->p = str_repeat('p', 2); $b = clone $a;
// %%
$b->q = 1;
// %% beside declared properties it is copied
#[AllowDynamicProperties] class Mixed_ { public $declared = 1; }
$a = new Mixed_; $a->dynamic = [1]; $b = clone $a; $b->declared = 2; print_r($b);
// %% __clone runs on the copy
class Deep extends Loud { function __clone() { $this->name .= "'"; $this->held = clone $this->held; } }
$a = new Deep('a'); $a->held = new Loud('held'); $b = clone $a;
// %%
$a = $b = null;
// %% a copy whose __clone throws is still destructed
class Refuses extends Loud { function __clone() { $this->name = 'copy'; throw new Exception('no'); } }
attempt(fn() => clone new Refuses('original'));
// %% what cannot be cloned
class Single { private function __clone() {} static function copy($o) { return clone $o; } }
attempt(fn() => clone new Single); attempt(fn() => Single::copy(new Single)); attempt(fn() => clone $a);
attempt(fn() => clone new Exception);
// %% with changes
$a = new Sheet; $b = clone($a, ['title' => 'changed', 'unset' => '5']); attempt(fn() => clone($a, ['unset' => 'x']));
// %% as a callback
$b = array_map(clone(...), [$a]);
