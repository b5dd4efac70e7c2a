<?php
// Escapes, encodings, hashes and multibyte text.
// %% helpers
function attempt(callable $action): void {
    try { var_dump($action()); } catch (Throwable $e) { echo $e::class, ": ", $e->getMessage(), "\n"; }
}
$text = "It's <b>\"é\"</b> &amp; ~\n\0";
// %% there and back
foreach (['addslashes' => 'stripslashes', 'bin2hex' => 'hex2bin', 'base64_encode' => 'base64_decode', 'urlencode' => 'urldecode',
    'rawurlencode' => 'rawurldecode', 'htmlspecialchars' => 'htmlspecialchars_decode'] as $encode => $decode) {
    echo json_encode([$encode($text), $decode($encode($text)) === $text]), "\n";
}
var_dump(stripcslashes(addcslashes($text, "\0..\37\177..\377")) === $text, quotemeta('1+1=2?'));
// %% malformed input
var_dump(hex2bin('abc'), base64_decode('YQ=!', true), base64_decode('Y!Q'), htmlspecialchars("a\xc3<"), htmlspecialchars("a\xc3", ENT_QUOTES),
    htmlspecialchars('&eacute; &nope; &#65;', double_encode: false));
// %% hashes
var_dump(crc32($text), md5($text), sha1($text), hash('sha256', $text), hash('crc32b', $text), hash_hmac('sha1', $text, ''), hash_equals('a', 'a'));
attempt(fn() => hash('nope', ''));
// %% binary layouts
echo bin2hex($packed = pack('nvc2A4H3xE', 0x1234, 0x5678, 65, -1, 'hi', 'abc', 1.5)), "\n";
print_r(unpack('nbig/vlittle/c2byte/A4text/H3hex/x/Efloat', $packed));
var_dump(unpack('N', 'ab'));
// %% URLs
echo json_encode([parse_url('https://me:pw@example.com:8080/a/b?x=1#top'), parse_url('example.com:80'), parse_url('http:///')]), "\n";
echo $query = http_build_query(['a b' => [1, 'k' => true], 'skip' => null, 5 => 'é'], 'n'), "\n";
parse_str($query . '&list[]=1&list[]=2', $parsed);
// %% characters, not bytes
$word = ' Größe 变量 ';
echo json_encode([mb_strlen($word), mb_strwidth($word), mb_substr($word, -6, 4), mb_strtoupper($word), mb_strpos($word, '变'),
    mb_str_split($word, 4), mb_trim($word), mb_ucfirst('éa'), mb_str_pad('é', 4, '变量', STR_PAD_BOTH), mb_ord('变'), mb_chr(233),
    mb_check_encoding("\xc3"), ctype_alpha('é'), ctype_digit('12'), ctype_space('')]);
