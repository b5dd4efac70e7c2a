<?php
// %%
$first = setlocale(LC_ALL, 0);
$wish = strrev('8-FTU.C');
$set = setlocale(LC_ALL, 'xx_XX', ['yy', $wish]);
$numeric = setlocale(LC_NUMERIC, 'POSIX');
$mixed = setlocale(LC_ALL, '0');
// %%
$plain = setlocale(LC_CTYPE, 'C');
var_dump(setlocale(LC_ALL, $first), setlocale(LC_TIME, 'none'), setlocale(99, 'C'), setlocale(LC_ALL, str_repeat('x', 300)));
putenv('LC_ALL=C');
var_dump(setlocale(LC_ALL, ''), setlocale(LC_COLLATE, null), setlocale(LC_ALL, []));
// %%
$conventions = localeconv();
var_dump(strcoll('a', 'B') > 0, strcoll("a\0b", "a\0c"), strcoll('', 'a') < 0);
// %% addresses
(function () {
    $texts = ['1.2.3.4', '255.255.255.255', '1.2.3', '01.2.3.4', '256.1.1.1', '', '::', '::1', '1::', '::ffff:1.2.3.4', '::1.2.3.4',
        '1:2:3:4:5:6:7:8', '1:2:3:4:5:6:7::', '1:2:3:4:5:6:7:8::', '1:0:0:2:0:0:0:3', '1:0:2:3:4:5:6:7', '1:0:0:2:0:0:3:4', 'A:b::00c',
        ':::', '1::2::3', ':1::', '12345::', '1.2.3.4::', '1:2:3:4:5:6:1.2.3.4', '::2:3', 'g::'];
    foreach ($texts as $text) {
        $bytes = inet_pton($text);
        echo json_encode([ip2long($text), $bytes === false ? false : inet_ntop($bytes)]), "\n";
    }
})();
$address = long2ip(-2);
$packed = inet_pton('::1');
var_dump(inet_ntop('abc'));
// %%
eval('declare(strict_types=1); setlocale(LC_ALL, "0", 0);');
