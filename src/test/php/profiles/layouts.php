<?php
// Sizes, sharing and dumps, where the versions disagree.
// %% a packed array has whole buckets
echo 'The first output allocates the response headers.';
$list = range(1, 3); $long = range(1, 100); $map = ['k' => $list]; $negative = []; $negative[-5] = 1; $negative[] = 2;
// %% and so grows faster
$grown = []; $i = $last = $now = 0; $last = memory_get_usage();
for ($i = 0; $i < 3000; $i++) { $grown[] = $i; $now = memory_get_usage(); if ($now !== $last) { echo $now - $last, ' '; $last = $now; } }
unset($grown, $last, $now);
// %% closures, generators and resources
function counter($n) { for ($i = 0; $i < $n; $i++) { yield $i; } }
$closure = function ($a) use ($list) {}; $generator = counter(3); $stream = fopen('php://memory', 'r');
var_dump($closure);
// %% strings from the builder
$n = 12; $float = (string) ($n / 5); $inRope = "x{$float}y"; $json = json_encode($list); $export = var_export($n, true);
$serial = serialize($list); $format = sprintf('%d x', $n); $printed = print_r($list, true); $large = json_encode($long);
// %% strings from other functions
$word = strrev('olleh'); $upper = strtoupper('A' . $n); $lower = strtolower($word); $one = substr($word, 0, 1); $all = substr($word, 0);
$trimmed = trim($word); $joined = implode(',', $list); $replaced = str_replace('z', 'y', $word); $digit = (string) ($n - 7);
$repeat = str_repeat('q', 70); $none = str_repeat('q', 0); $first = ucfirst($word); $parts = explode('l', $word); $bytes = str_split($word);
$blank = ''; $left = $blank . $word; $right = $word . $blank; $nothing = null; $nothing .= $word; $same = $word; $same .= ''; $padded = str_pad($word, 9);
$ends = explode('o', $word);
// %% substr outside its string
for ($from = -5; $from <= 5; $from++) {
    foreach ([-5, -4, -3, -2, -1, 0, 1, 5, null] as $length) { echo var_export(substr('abc', $from, $length), true), ' '; }
    echo var_export(substr('abc', $from), true), "\n";
}
// %% what builds a property table
class Pair { public $a = 1; public $b = 2; }
$cast = new Pair; (array) $cast; $encoded = new Pair; json_encode($encoded); $stored = new Pair; serialize($stored);
$dumped = new Pair; var_dump($dumped); $listed = new Pair; get_object_vars($listed); $left = new Pair; $left == new Pair;
// %% debug_zval_dump
$alias = &$list[0]; debug_zval_dump($list, 'interned', $word, [], [1, 'a'], 1, 1.5, null, $dumped, $stream);
// %% recursion
$self = [1]; $self[] = &$self; var_dump($self); debug_zval_dump($self); print_r($self);
$loop = new stdClass; $loop->me = $loop; var_dump($loop); debug_zval_dump($loop);
// %% objects that describe themselves
class Masked { function __debugInfo() { return []; } }
$masked = new Masked; var_dump($masked, $generator);
