<?php
// What calls add to the heap in use, and which of their arguments they leave as possible roots.
// %%
function fresh(string $text): string { return strrev(strrev($text)); }
class Masked { function __debugInfo() { return [1]; } }
class Modern { function __serialize() { return ['self' => [$this]]; } }
$empty = fresh(''); $word = fresh('word'); $text = str_repeat('a &amp; b, ', 30);
$list = range(1, 20); $other = range(1, 20); $r = $s = $cost = null;
// %% strings
$cost = memory_get_usage();
$r = [substr($empty, 0), substr($empty, 1), str_pad($empty, 39), htmlspecialchars($empty), htmlspecialchars_decode($text),
    sprintf('%8.2f', 1.5), explode(', ', $text, 3), preg_replace('/a/', 'xy', $text), bcpow('2', '200')];
$cost = memory_get_usage() - $cost;
// %% dumps and encodings
$r = null; $cost = memory_get_usage();
$r = [print_r($list, true), var_export($list, true), json_encode($list), serialize($list), json_decode('{"k": [-0, "x"]}')];
$cost = memory_get_usage() - $cost;
// %% unserialized keys are shared with literals
$r = null; $cost = memory_get_usage();
$r = array_keys(unserialize('a:2:{s:4:"word";i:1;s:6:"unseen";i:2;}'));
$cost = memory_get_usage() - $cost;
// %% rounding makes no enum case
$r = round(2.5);
// %% a strict comparison makes no roots
gc_collect_cycles(); $r = $list === $other;
// %% a loose one does
gc_collect_cycles(); $r = max($list, $other);
// %% so does being spliced out
$s = [$list, $other]; gc_collect_cycles(); $r = array_splice($s, 0, 1);
// %% but not a conversion to the same type
$s = $list; gc_collect_cycles(); settype($s, 'array');
// %% nor describing oneself
unset($s); $s = new Masked; gc_collect_cycles(); var_dump($s);
// %%
gc_collect_cycles(); echo serialize(new Modern);
// %% a trace keeps an argument's value, not the reference to it
$s = [1];
try { array_walk($s, fn(&$value) => throw new Exception); } catch (Exception $e) { var_dump($s); unset($e); }
