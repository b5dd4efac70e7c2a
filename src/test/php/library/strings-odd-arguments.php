<?php
// %% every operator of version_compare
function show(mixed ...$results) {
    foreach ($results as $result) echo is_string($result) ? addcslashes($result, "\0..\37\177..\377") : json_encode($result), "\n";
}
function attempt(Closure $call) {
    try { show($call()); } catch (Error $error) { echo $error->getMessage(), "\n"; }
}
foreach (['<', 'lt', '<=', 'le', '>', 'gt', '>=', 'ge', '==', '=', 'eq', '!=', '<>', 'ne', '', 'l', '===', 'LT'] as $operator) {
    attempt(fn () => array_map(fn ($version) => version_compare($version, '1.0', $operator), ['0.9', '1.0', '1.1']));
}
unset($operator);
// %% odd versions
show(version_compare('.', 'b0'), version_compare('bRC', '.p'), version_compare('1.', '1'), version_compare('1..2', '1.2'));
show(version_compare('99999999999999999999', '99999999999999999998'), version_compare("1\0.2", '1'), version_compare('#1', '1'));
// %% searching without regard to case, within bounds
show(stripos('xAbcABC', 'aBC', 2), stripos('a@`', '`'), strripos('abcABCx', 'Abc', 1), strripos('abcABC', 'abc', -4), strrpos('abcabc', 'abc', 4));
show(substr_count('aaaa', 'aa', 1, 2), stripos(str_repeat('a', 3000) . 'B', str_repeat('A', 100) . 'b'));
show(strripos('B' . str_repeat('a', 3000), str_repeat('A', 100) . 'b'), strrpos(str_repeat('a', 100) . 'b' . str_repeat('a', 3000), str_repeat('a', 100) . 'b'));
// %% a point without a precision
show(sprintf('%.s|%5.s|%.x|%.f|%.0s', 'text', 'ab', 255, 1.5, 'text'));
// %% pack reads its whole format first
attempt(fn () => pack('XA'));
attempt(fn () => pack('Hg', 'z'));
attempt(fn () => pack('a2X3H3', 'ab', 'f'));
attempt(fn () => pack('x2147483647x2'));
show(unpack('a2/X3/aq', 'Bcd'), unpack('@*a', 'B'));
// %% sscanf
show(sscanf('.', '%e'), sscanf('-', '%d'), sscanf('+x', '%d'), sscanf('+0x1f', '%x%s'));
attempt(fn () => sscanf('a', '%1$s%1$s%d'));
// %% HTML's versions and encodings
show(htmlspecialchars("'", ENT_QUOTES | ENT_XHTML), htmlspecialchars('&Abreve;&eacute;&foo;', ENT_HTML5, null, false));
show(htmlspecialchars('&Abreve;&eacute;&#1;&#xD800;', ENT_XHTML | ENT_DISALLOWED, null, false));
foreach (['BIG5', 'BIG5-HKSCS', 'GB2312', 'Shift_JIS', 'EUC-JP', 'cp1252', 'ISO-8859-1'] as $encoding) {
    show(htmlspecialchars("\xa4\xa2<\x80\x81<\x8f\xa1\xa1\xa4\xff\x7f\xa4", ENT_SUBSTITUTE | ENT_DISALLOWED, $encoding));
}
unset($encoding);
// %% paths and URLs
show(pathinfo(".\0/b.c"), dirname('/a/b/c', PHP_INT_MAX), parse_url('1/:0'), parse_url('a:99999'), parse_url('//host: 80/'));
parse_str('a[ ]=1&a[ ]=2&b=1&b' . str_repeat('[x]', 65) . '=2', $fields);
show($fields);
unset($fields);
// %% a query shows the properties that its caller can see
class Form {
    public $shown = 1;
    public int $unset;
    private $hidden = [2];
    function query() { return http_build_query($this); }
}
show(http_build_query(new Form), new Form()->query());
// %% letters of every case, whatever the JDK knows
show(mb_strtolower("\u{a7c0}\u{130}\u{10d50}"), mb_strtoupper("\u{149}\u{fb01}\u{2c5f}"), mb_ucfirst("\u{149}a"), mb_ucfirst("\u{1fb3}"), mb_ucfirst("\u{10d0}"));
show(mb_strtolower("\u{3a3} A\u{3a3} A\u{3a3}A A'\u{3a3}' A\u{3a3}\u{301}b 1\u{3a3}"));
// %% malformed characters
show(mb_substr_count("\u{ff}?", "\xc3"), mb_substr_count("\u{20ac}", "\xff", 'ASCII'), mb_strrpos("\xc0\x80\u{c9}", ''), mb_strpos("a\xff\x80b", 'b'));
show(mb_trim("\u{3c3}\xc0\x80", "\xffB"), mb_str_pad('', 3, "\xc3 "));
// %% mbstring holds the name of the last encoding
$name = strtoupper('utf-8');
show(mb_strlen('a', $name));
// %% others
show(hash_hmac('md2', 'text', str_repeat('key', 9)), base_convert('11111111111111111', 16, 2), implode(',', [PHP_INT_MIN, -1, 0, 10]));
// %% parse_str keeps each new name for good
(function () {
    $before = memory_get_usage();
    for ($i = 0; $i < 100; $i++) parse_str('field' . $i % 50 . '=1', $fields);
    unset($fields);
    echo memory_get_usage() - $before, "\n";
})();
// %% a named argument that skips a constant default runs the compiler
(function (string $text) {
    foreach ([fn () => htmlspecialchars($text, double_encode: false), fn () => chunk_split($text, separator: '-')] as $call) {
        memory_reset_peak_usage();
        $call();
        echo (memory_get_peak_usage() - memory_get_usage()) >> 10, " KiB\n";
    }
})('text');
