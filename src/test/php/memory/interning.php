<?php
// Which strings and arrays have no refcount.
// %% a literal operand is interned
$a = 'literal'; $b = "literal"; $c = 'lit' . 'eral';
// %% the same text made at run time is not
$b = strrev('laretil'); $c = $b;
// %% an array literal, and the strings inside it, are counted
$a = ['inside', 'key' => 'value', 'x', '']; $b = []; $c = [[]];
// %% while the cell runs, its code holds the literal too
$a = [1, 2]; debug_zval_dump($a, 'literal', []);
// %% a function's code holds it for good
function literal() { return ['held']; }
$a = literal(); $b = literal(); $c = $a[0];
// %% in an array that is built at run time, literals are operands
$n = 1; $a = ['operand', $n]; $b = $c = null;
// %% offsets and one-digit numbers give the shared one-byte strings
$s = str_repeat('ab', 2); $a = $s[0]; $b = (string) $n; $c = chr(65);
// %% some functions use them
$a = substr($s, 1, 1); $b = substr($s, 9); $c = str_repeat($s, 0);
// %% others allocate
$a = str_repeat('a', $n); $b = strtoupper($s[0]); $c = $s[0] . $s[1];
// %% joining with nothing gives the other operand
$e = ''; $a = $s . $e; $b = "$s"; $c = $e . 'literal';
// %%
$a = "$e$e"; $b = "$e$s$e"; $c = ''; $c .= $s;
// %% functions that change nothing return their argument
$a = strtolower($s); $b = trim($s); $c = substr($s, 0);
// %% what the compiler folds is a literal
$a = 'a' . 1 . PHP_EOL; $b = strlen('abc') . 'x'; $c = PHP_VERSION === '' ? 'no' : 'yes';
// %% the engine's own names are interned
class Named {}
$a = gettype($n); $b = get_class(new Named); $c = Named::class;
// %% writing to an interned string makes a counted copy
$a = $b = 'literal'; $a[0] = 'L'; $b .= '!'; $c = (string) true;
