<?php
// Prints what iconv's //TRANSLIT writes for a character that the target lacks.

const TARGETS = 'ISO-8859-1 ISO-8859-2 ISO-8859-3 ISO-8859-4 ISO-8859-5 ISO-8859-7 ISO-8859-8 ISO-8859-9 ISO-8859-10 ISO-8859-13
    ISO-8859-14 ISO-8859-15 ISO-8859-16 CP1250 CP1251 CP1252 CP1253 CP1256 CP1257 CP850 CP862 CP866 CP874 KOI8-R MacRoman
    MacCentralEurope ISO-8859-6 SJIS EUC-JP GBK BIG5 EUC-KR ASCII';

echo '# Written by src/tables/transliterations.php with libiconv ', ICONV_VERSION, ".\n";
echo "# A character and its stand-ins, of which the first that the target can write is taken.\n";
$targets = preg_split('/\s+/', TARGETS);
foreach ([...range(0x80, 0x33ff), ...range(0xa640, 0xabff), ...range(0xfb00, 0xffff), ...range(0x1d400, 0x1fbff)] as $code) {
    $found = [];
    foreach ($targets as $target) {
        // For these, iconv has further tables, which are not supported.
        if ($code >= 0x2e80 && preg_match('/JIS|EUC|GBK|BIG/', $target)) {
            continue;
        }
        $bytes = @iconv('UTF-8', "$target//TRANSLIT", mb_chr($code));
        $text = $bytes === false ? mb_chr($code) : iconv($target, 'UTF-8', $bytes);
        if ($text !== mb_chr($code) && @iconv('UTF-8', $target, mb_chr($code)) === false) {
            $found[implode(',', array_map(fn ($one) => dechex(mb_ord($one)), mb_str_split($text)))] = [strlen($text) / max(mb_strlen($text), 1), -strlen($text)];
        }
    }
    // A stand-in gives way to plainer ones.
    arsort($found);
    echo $found ? dechex($code) . ' ' . implode(' ', array_keys($found)) . "\n" : '';
}
