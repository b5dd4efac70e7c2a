<?php
// Assigning the elements of an array to several targets.
// %%
class Loud {
    public $held;
    function __construct(public string $name = 'x') {}
    function __destruct() { echo "~$this->name "; }
}
function attempt(Closure $work) {
    try { var_dump($work()); } catch (Throwable $e) { echo $e::class, ': ', $e->getMessage(), "\n"; }
}
// %% elements are shared with the source
$list = [str_repeat('a', 2), [1], 3]; [$a, $b] = $list; list(, , $c) = $list;
// %% keys and nesting
['k' => $a, 5 => [$b, [$c]]] = [5 => [1, [2]], 'k' => 3]; $k = 1; [$k => [$a], $k + 1 => $b] = $list;
// %% swapping, and a source that is also a target
[$a, $b] = [$b, $a]; [$list, $c] = $list;
// %% targets are assigned from left to right
$list = []; $k = 0; [$list[], $list[$k++], $list[$k]] = ['a', 'b', 'c'];
// %% properties and static properties
class Box { public $p; static $s; }
$a = new Box; [$a->p, Box::$s, $b] = [[1], 2, 3]; echo Box::$s;
// %% the expression's value is the whole source
$c = [$a, $b] = range(1, 3);
// %% missing elements warn
[$a, [$b], $c] = [1]; ['x' => $a] = [];
// %% what is no array gives null
foreach ([null, 1, 1.5, true, 'text'] as $k) { [$a] = $k; var_dump($a); }
attempt(function () { [$a] = new stdClass; }); attempt(function () { [[] => $a] = [1]; });
// %% the source goes when the statement ends
[, $a] = [new Loud('skipped'), new Loud('taken')]; echo 'next '; $a = null;
// %% references reach into the source, separating it
$list = [1, [2, 3]]; $c = $list; [$a, [, &$b]] = $list; $b++;
// %% and create what is missing
unset($list, $b, $c); ['k' => &$b] = $list;
// %% a reference in the source is unwrapped for a plain target
['k' => $a] = $list;
// %% a call's result is no variable
function pair() { return [1, 2]; }
[&$a] = pair();
// %% in foreach
unset($a, $b); $list = [[1, ['x' => 2]], [3, ['x' => 4]]];
foreach ($list as $k => [$a, ['x' => $b]]) echo "$k$a$b ";
foreach ($list as [&$a]) $a *= 10;
// %% an exception halfway
class Typed { public int $n; }
unset($a, $list); $c = new Typed; [$a, $c->n, $b] = ['assigned', [new Loud('rest')], 'not assigned'];
// %%
[$a, 'k' => $b] = [];
