<?php
// %% pieces
function attempt(callable $action) {
    try {
        echo json_encode($action()), "\n";
    } catch (Throwable $thrown) {
        echo $thrown::class, ': ', $thrown->getMessage(), "\n";
    }
}
$words = mb_split('\s+', "blå\u{a0}bær  syltetøy ");
$two = mb_split(',', 'a,b,,c', 2);
$none = mb_split('x', '');
// %% Ruby's syntax
foreach (['\h+', '(?=\p{Lu})', '\u00e5', 'l{,2}.', '^.', '.$', '[\w]+', preg_quote('#-'), '', '$'] as $pattern) {
    attempt(fn () => mb_split($pattern, "Blå #-\nÆ1f"));
}
// %% bad text
attempt(fn () => [mb_split(',', "a,\xff"), mb_split("\xff", 'a')]);
// %% the encoding of patterns
attempt(fn () => [mb_regex_encoding(), mb_regex_encoding('utf8'), mb_regex_encoding()]);
attempt(fn () => mb_regex_encoding('none'));
attempt(fn () => mb_regex_encoding('8bit'));
// %% all settings
$info = mb_get_info();
// %% one setting
mb_convert_encoding("\xff\xfeé", 'ASCII');
mb_substitute_character('long');
foreach (['illegal_chars', 'SUBSTITUTE_CHARACTER', 'http_input', 'none', ''] as $type) {
    attempt(fn () => mb_get_info($type));
}
// %% they follow the directives
ini_set('default_charset', 'latin1');
ini_set('mbstring.strict_detection', '1');
attempt(fn () => mb_get_info());
ini_set('default_charset', 'UTF-8');
// %% UCS-4 has room for any number
foreach (["\x80\0\0\x41", "\xff\xff\xff\xfe", "\xff\xff\xff\xff"] as $word) {
    foreach (['UCS-4LE', 'UTF-32', 'UCS-2', 'UTF-8', 'ISO-8859-1', 'SJIS'] as $target) {
        echo bin2hex(mb_convert_encoding($word, $target, 'UCS-4BE')), ' ', bin2hex(@iconv('UCS-4BE', $target, $word)), "\n";
    }
    attempt(fn () => [mb_ord($word, 'UCS-4BE'), mb_check_encoding($word, 'UCS-4BE'), mb_strwidth($word, 'UCS-4BE')]);
    echo bin2hex(mb_convert_case("\0\0\0a$word\0\0\0b", MB_CASE_TITLE, 'UCS-4BE')), "\n";
}
