<?php
// %% ties in a sort of more than sixteen elements
$rows = [];
for ($i = 0; $i < 40; $i++) $rows["k$i"] = $i % 3;
$byValue = $rows; asort($byValue);
$descending = $rows; arsort($descending);
$byCallback = $rows; uasort($byCallback, fn($a, $b) => $a <=> $b);
$byBoolean = $rows; uasort($byBoolean, fn($a, $b) => $a > $b);
foreach ([$byValue, $descending, $byCallback, $byBoolean] as $sorted) echo implode(' ', array_keys($sorted)), "\n";
// %% whether a sort leaves a possible root
$numbers = range(3, 1); sort($numbers);
$words = explode(' ', 'b a'); usort($words, 'strcmp');
// %% the whole of a string of one byte, by substr
$text = strrev('a'); $whole = substr($text, 0);
// %% the level inside an @
echo @error_reporting(), ' ', error_reporting(), "\n";
// %% the order of inherited properties
trait Tagged { public $tag; }
class Base { public $a = 1; protected $b = 2; private $c = 3; private $hidden = 4; }
class Child extends Base { use Tagged; public $d = 5; public $a = 6; private $hidden = 7; }
var_dump(new Child);
echo json_encode(new Child), "\n";
foreach (new Child as $name => $value) echo $name, ' ';
var_export(new Base);
// %% the names of anonymous classes and closures
echo strstr(get_class(new class extends Base {}), "\0", true), "\n";
$named = eval('namespace App; return function () { return [__FUNCTION__, debug_backtrace()[0]["function"]]; };');
foreach ($named() as $name) echo strtok($name, ':'), "\n";
unset($name, $named); strtok('', '');
// %% an attribute on a line of its own
#[Deprecated]
function old() {}
old();
// %% unpacking string keys
$map = ['a' => 1];
try { $copy = [...$map]; } catch (Error $e) { echo $e->getMessage(), "\n"; }
unset($e);
// %% the collector meets a property table that a clone shares
$shared = strrev('abc');
$first = new stdClass; $first->text = $shared; $first->self = $first;
$second = clone $first;
$holder = $second; unset($holder);
echo gc_collect_cycles(), "\n";
