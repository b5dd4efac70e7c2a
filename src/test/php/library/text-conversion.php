<?php
// Converting, detecting and cutting text with mbstring and iconv.
// %% helpers
function attempt(callable $action): void {
    try { var_dump($action()); } catch (Throwable $e) { echo $e::class, ": ", $e->getMessage(), "\n"; }
}
$text = "Größe: 中文 “ж” 😀";
// %% each family of encodings, with the block that the result keeps
foreach (['ASCII', 'latin1', 'ISO-8859-10', 'cp1252', 'KOI8-R', 'UTF-16', 'UTF-32LE', 'UCS-2', 'SJIS', 'EUC-JP', 'GBK', 'GB18030', 'BIG5', 'EUC-KR'] as $name) {
    $converted[$name] = mb_convert_encoding($text, $name);
    echo $name, ' ', bin2hex($converted[$name]), ' ', mb_convert_encoding($converted[$name], 'UTF-8', $name), ' ', mb_strlen($converted[$name], $name), "\n";
}
// %% a byte order mark, and malformed text
echo mb_convert_encoding("\xff\xfea\0\x3d\xd8\0\xde\x3d\xd8", 'UTF-8', 'UTF-16'), "\n";
foreach (['long', 'entity', 'none', 0xfffd, 63] as $substitute) {
    mb_substitute_character($substitute);
    echo mb_substitute_character(), ' ', mb_convert_encoding("é\xff", 'ASCII'), ' ', mb_scrub("a\xe4\xb8"), "\n";
}
echo mb_convert_encoding($text, 'HTML-ENTITIES'), mb_convert_encoding('&eacute;&#x41;&no;', 'UTF-8', 'HTML-ENTITIES'), "\n";
// %% arrays and variables
$copy = mb_convert_encoding(['é' => ['è', 1, []], 'object' => new stdClass], 'ASCII');
$inner = 'é';
$variables = ['ü', &$inner, (object) ['name' => 'ß']];
$before = $variables;
echo mb_convert_variables('UTF-16LE', 'ASCII, UTF-8', $variables), bin2hex($variables[1]), $inner, $before[0], "\n";
// %% detection
$japanese = mb_convert_encoding('こんにちは、世界', 'EUC-JP');
$found = [
    mb_detect_encoding('plain'), mb_detect_encoding($text), mb_detect_encoding("caf\xe9", 'UTF-8', true),
    mb_detect_encoding("caf\xe9", 'UTF-8'), mb_detect_encoding("caf\xe9", ['UTF-8', 'latin1']), mb_detect_encoding($japanese, 'auto, SJIS, EUC-JP'),
];
attempt(fn () => mb_detect_encoding('a', 'UTF-8, nothing'));
attempt(fn () => mb_detect_encoding('a', []));
// %% what mbstring keeps
mb_detect_order(['UTF-8', 'latin1', 'SJIS']);
$order = mb_detect_order();
$aliases = mb_encoding_aliases('sjis');
// %% the internal encoding follows the directives until it is chosen
ini_set('default_charset', 'ISO-8859-1');
echo mb_internal_encoding(), mb_strlen('é'), iconv_strlen('é'), htmlentities('é'), "\n";
mb_internal_encoding('utf8');
echo mb_internal_encoding(), mb_strlen('é'), iconv_strlen('é'), "\n";
ini_restore('default_charset');
attempt(fn () => mb_internal_encoding('nothing'));
// %% cases
$cases = array_map(fn ($mode) => mb_convert_case("ǆß o'NEIL ΟΔΟΣ ﬁn", $mode), range(MB_CASE_UPPER, MB_CASE_FOLD_SIMPLE));
$first = [mb_lcfirst('Éa'), mb_lcfirst($text . '!'), bin2hex(mb_strtoupper('i', 'ISO-8859-9'))];
attempt(fn () => mb_convert_case('a', 8));
// %% searching and cutting
$parts = [mb_stristr($text, 'GRÖ'), mb_strstr($text, '中', true), mb_strrchr($text, ' '), mb_strrichr($text, 'Ж'), mb_stripos($text, 'Ö'), mb_strripos($text, 'x')];
$cut = [mb_strcut($text, 3, 4), mb_strimwidth($text, 0, 10, '…'), mb_strimwidth($text, 0, 99), mb_ltrim("\u{3000}a "), mb_rtrim('aéé', 'é')];
$split = array_map(bin2hex(...), [...mb_str_split($converted['UTF-16'], 5, 'UTF-16'), mb_strcut($converted['SJIS'], 8, 4, 'SJIS')]);
attempt(fn () => mb_strimwidth($text, 99, 1));
// %% numeric entities
$entities = mb_encode_numericentity($text, [0x80, 0x10ffff, 0, 0x1fffff], hex: true);
$back = mb_decode_numericentity("$entities &#233 &#65; &#x;", [0x80, 0x10ffff, 0, 0x1fffff]);
attempt(fn () => mb_encode_numericentity('a', [1, 2, 3]));
// %% iconv
$plain = [iconv('UTF-8', 'ASCII//TRANSLIT', 'Größe ‘€’…'), iconv('UTF-8', 'ASCII//IGNORE', "é\xffa"), iconv('CP1250', 'UTF-8', "\xf5")];
$wide = iconv('UTF-8', 'UTF-32', str_repeat('abc', 20));
var_dump(iconv('UTF-8', 'ASCII', 'é'), iconv('UTF-8', 'latin1', "a\xc3"), iconv('UTF8', 'ASCII', 'a'));
$measured = [iconv_strlen($text), iconv_substr($text, -6, 3), iconv_substr($text, 99), iconv_strpos($text, '文', -8), iconv_strrpos($text, ' ')];
attempt(fn () => iconv_strpos($text, 'a', 99));
attempt(fn () => iconv_strlen("\xff"));
// %% a byte order mark is no needle
attempt(fn () => mb_substr_count("\0a", "\xfe\xff", 'UTF-16'));
