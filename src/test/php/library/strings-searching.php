<?php
// Finding, comparing, replacing and splitting.
// %% helpers
function attempt(callable $action): void {
    try { var_dump($action()); } catch (Throwable $e) { echo $e::class, ": ", $e->getMessage(), "\n"; }
}
$text = 'The rain in Spain';
// %% offsets from either end
foreach ([0, 6, -3, -4, 17, 18] as $offset) {
    attempt(fn() => json_encode([strpos($text, 'in', $offset), strrpos($text, 'ain', $offset), stripos($text, 'S', $offset),
        strripos($text, '', $offset), substr_count($text, 'in', $offset), strspn($text, 'ain ', $offset), substr($text, $offset, -1)]));
}
var_dump(str_contains($text, ''), str_starts_with($text, 'The'), str_ends_with('in', $text), stristr($text, 'RAIN', true),
    strrchr($text, 'i'), strpbrk($text, 'Sr'), strcspn($text, ' '));
// %% orders
var_dump(strcmp('a', 'c'), strcmp('ab', 'a'), strncasecmp('Hello', 'hELP', 3), substr_compare($text, 'SPAIN', -5, null, true));
foreach ([['img2', 'img10'], ['1.05', '1.5'], ['007', '7'], ['a 1', 'a  1'], ['B', 'a']] as [$a, $b]) {
    echo strnatcmp($a, $b), ' ', strnatcasecmp($a, $b), "\n";
}
var_dump(version_compare('8.5.0RC1', '8.5.0'), version_compare('1.10', '1.9', '>'), version_compare('1.0', '1.0.0'));
// %% replacing
print_r(str_replace(['ain', 'in'], ['in'], ['k' => $text, 5], $count));
var_dump(str_ireplace('THE', 'A', $text), strtr($text, ['in' => 'on', 'ain' => 'in', '' => '?']), strtr($text, 'ai', 'o'));
print_r(substr_replace(['abc', 'def'], ['X'], [1, -1], 1));
attempt(fn() => str_replace('a', [], $text));
// %% splitting
echo json_encode([explode(' ', $text, 2), explode(' ', $text, -2), explode(' ', ''), str_split($text, 7),
    str_word_count("-it's a so-so day-", 2), count_chars('abca', 1), pathinfo('/a/b.tar.gz')]), "\n";
attempt(fn() => explode('', $text));
attempt(fn() => implode(',', [1, new stdClass]));
// %% likeness
var_dump(levenshtein('kitten', 'sitting'), similar_text('World', 'Word', $percent), soundex('Tymczak'), soundex('Ashcraft'));
// %% what strtr takes depends on how many arguments it has
foreach ([['a1', 1], ['a1', null], ['a1', 1, 'b'], ['a1', null, 'b'], ['a1', [], 'b'], ['a1', 'a', null]] as $arguments) {
    try { echo strtr(...$arguments), "\n"; } catch (TypeError $refusal) { echo $refusal->getMessage(), "\n"; }
}
unset($refusal);
