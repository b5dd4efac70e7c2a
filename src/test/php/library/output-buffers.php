<?php
// Output buffers hold text back, on the heap.
// %%
function growth(Closure $work) { $before = memory_get_usage(); $work(); return memory_get_usage() - $before; }
function shout($text, $phase) { return "[$phase:" . strtoupper($text) . ']'; }
class Filter { function pass($text) { return $text; } function __destruct() { echo 'gone'; } }
ob_start(); echo 'held'; $a = ob_get_contents(); $b = [ob_get_length(), ob_get_level()]; ob_end_clean();
// %% a buffer outlives its cell
ob_start(); echo 'first ';
// %%
echo 'second'; $a = ob_get_clean();
// %%
ob_start(); $a = ob_get_clean(); ob_start(); echo 'x'; $b = ob_get_flush();
// %% nested buffers with callbacks
ob_start('shout'); echo 'a'; ob_flush(); ob_start(fn($text) => "($text)"); echo 'b'; ob_end_flush();
ob_flush(); echo 'c'; ob_clean(); echo 'd'; ob_end_flush();
// %% chunks
ob_start('shout', 3); echo 'a', 'bc', 'defg', 'h'; ob_end_flush();
// %% a callback that gives up is passed by
ob_start(fn() => false); echo 'a'; ob_flush(); echo 'b'; $a = ob_get_clean();
ob_start(fn() => true); echo 'c'; ob_end_flush(); ob_start(fn() => 12); ob_end_flush();
// %% so is one that throws
ob_start(fn() => throw new Exception('no')); echo 'a';
try { ob_end_flush(); } catch (Exception) { echo ob_get_level(); }
// %% output from a callback is dropped
ob_start(function ($text) { echo 'inside'; return $text; }); echo 'a'; ob_end_flush();
// %% the buffer keeps its callback's object
ob_start([new Filter, 'pass']); echo 'a';
// %%
ob_end_flush();
// %% what a buffer takes, and how it grows
$a = [];
foreach ([0, 1, 4096, 5000] as $b) {
    $a[] = [growth(fn() => ob_start(null, $b)), growth(fn() => ob_end_clean())];
}
ob_start();
foreach ([16383, 1, 16384, 40000, 957, 3] as $b) {
    $a[] = growth(fn() => print str_repeat('x', $b));
}
ob_end_clean();
// %% mistakes
var_dump(ob_flush(), ob_clean(), ob_end_flush(), ob_end_clean(), ob_get_flush(), ob_get_clean());
var_dump(ob_get_contents(), ob_get_length(), ob_start('nothing'), ob_start(1));
// %% a buffer that allows nothing
ob_start(null, 0, 0); ob_flush(); ob_clean(); ob_end_flush(); ob_end_clean(); ob_get_clean(); ob_get_flush();
$a = ob_get_contents(); echo '.'; $b = md5($a);
