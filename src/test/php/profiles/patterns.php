<?php
// Regular expressions in both versions: 7.4 has an older PCRE2, and keeps its compiled patterns on the heap.
// %% the version
echo PCRE_VERSION, ' ', PCRE_VERSION_MAJOR, '.', PCRE_VERSION_MINOR, "\n";
// %% a pattern that is built at run time
$pattern = '/' . str_repeat('a', 3) . '/';
preg_match($pattern, 'aaa');
// %% many of them
for ($i = 0; $i < 20; $i++) { preg_match("/b$i/", ''); }
// %% more than the cache holds
for ($i = 0; $i < 4200; $i++) { preg_match("/c$i/", ''); }
// %% names
preg_match('/(?<name>aa)/', 'aa', $first);
preg_match('/(?<name>aa)/', 'aa', $second);
// %% texts whose meaning changed
echo json_encode([
    preg_replace('/\w+/u', '-', "e\u{301}"), preg_replace('/\p{Katakana}/u', '-', 'コーヒー'), preg_replace('/\p{Lu}/iu', '-', 'aÉ'),
    preg_replace('/[[:xdigit:]]/u', '-', 'Ａ'), preg_replace('/a{,2}/', '-', 'a{,2}'), preg_replace('/a{ 1}/', '-', 'a{ 1}'),
]);
// %% patterns that one version refuses
foreach (['/\y[\y]/', '/\xg/', '/(?<=ab?)y/', '/y/n', "/y\0?/", 'y'] as $text) { var_dump(preg_match($text, 'ayy')); }
