<?php
// The limits are counted in steps, so a search ends the same way on every machine.
// %% helpers
function outcome(string $pattern, string $subject): void {
    echo $pattern, ' ', var_export(preg_match($pattern, $subject), true), ' ', preg_last_error_msg(), "\n";
}
function least(string $directive, string $pattern, string $subject): void {
    for ($low = 1, $high = 100000; $low < $high;) {
        ini_set($directive, $middle = ($low + $high) >> 1);
        preg_match($pattern, $subject) === false ? $low = $middle + 1 : $high = $middle;
    }
    ini_restore($directive);
    echo "$pattern needs $directive=$low\n";
}
// %% ordinary patterns on long subjects
outcome('/(\w+)=(\w+)/', str_repeat('acgt', 15000) . ' k=v');
outcome('/\s+$/', str_repeat(' ', 40000) . 'x');
outcome('/\s*\w+\s*[=:]/', str_repeat('a', 40000));
outcome('/^"(?:[^"\\\\]++|\\\\.)*+"$/', '"' . str_repeat('a\\"', 100000) . '"');
outcome('/^(?:(a)|(b))*+$/', str_repeat('ab', 100000));
outcome('/^.*$/u', str_repeat('é', 100000));
// %% patterns that explode
outcome('/(?:\D+|<\d+>)*[!?]/', 'foobar foobar foobar');
outcome('/^(\w+\s?)*$/', str_repeat('word ', 12) . '!');
outcome('/^.*?[=:]/', str_repeat('a', 1100000));
// %% one that would, if the literal that it needs were there
outcome('/(a+)*b/', str_repeat('a', 60));
outcome('/^(a+)*b/', str_repeat('a', 60) . 'cb');
outcome('/"(?:[^"]+|x)*"/', '"' . str_repeat('a', 60));
// %% single items need no stack, however they are spelt
outcome('/^\X+/u', str_repeat('é', 30000));
outcome('/^\R+$/', str_repeat("\r\n", 30000));
outcome('/(*CRLF)^.*$/', str_repeat('a', 30000));
outcome('/^(.)\1{25000}/', str_repeat('a', 30000));
// %% the JIT's stack
outcome('/^(?:a|b)*$/', str_repeat('a', 8000));
outcome('/^(?:a|b)*$/', str_repeat('a', 8400));
outcome('/^(.)*$/', str_repeat('a', 8400));
outcome('/^(?:.)*$/', str_repeat('a', 24000));
outcome('/^(a(?1)?)$/', str_repeat('a', 4800));
outcome('/^(a(?1)?)$/', str_repeat('a', 5000));
outcome('/^(?:(?:ab){0,100},)*$/', str_repeat('ab,', 3000));
outcome('/(?R)/', 'a');
// %% the steps that the JIT counts
foreach (['/^(a+)+[bc]/', '/^(a|aa)+[bc]/', '/^(a*)*[bc]/', '/^.*?(?:a|b)[bc]/', '/^.*a[bc]/', '/(\w+)[bc]/'] as $pattern) {
    least('pcre.backtrack_limit', $pattern, 'aaaaaaaaaa');
}
// %% without the JIT, depth is limited too
ini_set('pcre.jit', '0');
outcome('/^(?:b|a)*$/', str_repeat('a', 50000));
outcome('/^(b|a)*$/', str_repeat('a', 60000));
outcome('/(?0)/', 'a');
outcome('/(*LIMIT_DEPTH=5)^(a)+$/', 'aaaaaaaa');
least('pcre.recursion_limit', '/^(?:b|a)*$/S', 'aaaaaaaaaa');
ini_restore('pcre.jit');
// %% the directives
var_dump(ini_set('pcre.backtrack_limit', '1K'), ini_get('pcre.backtrack_limit'), ini_get('pcre.recursion_limit'), ini_get('pcre.jit'));
outcome('/^(a+)+[bc]/', 'aaaaaaaaa');
outcome('/^(a+)+[bc]/', 'aaaaaaaaaa');
outcome('/(*LIMIT_MATCH=10)^(a+)+[bc]/', 'aaaaa');
var_dump(preg_replace('/^(a+)+[bc]/', '', 'aaaaaaaaaa'), preg_split('/^(a+)+[bc]/', 'aaaaaaaaaa'));
ini_restore('pcre.backtrack_limit');
// %% a subject is checked for UTF-8 once, and again after it changes
$text = str_repeat('é', 3);
outcome('/./u', $text);
$text[1] = 'x';
outcome('/./u', $text);
var_dump(preg_match('/./u', $text, $found, 0, 2), preg_match('/(?<=..)./u', $text, $found, 0, 2), preg_match('/./u', $text, $found, 0, 3));
