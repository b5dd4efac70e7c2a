<?php
// Which string functions share their argument, which return an interned string, and how much room the others take.
// %% helpers
function fresh(string $text): string { return strrev(strrev($text)); }
$word = fresh('word'); $line = fresh(' one, two, x ');
// %% nothing to change
$r = [substr($word, 0), trim($word), strtolower($word), lcfirst($word), str_pad($word, 2), strtr($word, 'x', 'y'),
    str_replace('x', 'y', $word), nl2br($word), addslashes($word), implode(',', [$word]), explode(',', $word),
    strtr($word, ['x' => 1, 'y' => 2]), preg_replace('/x/', '', $word), preg_quote($word), max($word, 'a')];
// %% copied all the same
$r = [ucwords($word), strstr($word, 'w'), stripslashes($word), wordwrap($word), basename($word), str_split($word, 9),
    substr_replace($word, '', 0, 0), str_repeat($word, 1), mb_substr($word, 0), urlencode($word)];
// %% results of one byte or none
$r = [substr($word, 1, 1), substr($word, 9), trim($word, 'wor'), trim($word, 'a..z'), strstr($word, 'd'), str_split($word),
    explode('o', $word), explode('o', $word, -1), strrev(''), chr(65), dechex(5), str_replace($word, 'x', $word)];
// %% more room than the text needs
$r = [str_repeat('q', 70), str_pad($word, 38), sprintf('%05d', 42), sprintf('%300s', $word), htmlspecialchars($line),
    implode(', ', [$word, 1, 2.5]), str_replace('o', 'ooo', $line), bin2hex($line), base64_encode($line), md5($word),
    dirname('/a/rather/long/path/to/some/file.txt'), number_format(1234567.891, 2), chunk_split($line, 3)];
// %% strtok keeps its string until it runs out
$r = strtok($line, ' ,');
// %%
while (strtok(' ,') !== false) {}
