<?php
// %%
putenv('INI_HOME=/home');
const INI_LIMIT = 12;
$text = <<<'INI'
    ; a comment
    name = plain text ; and another
    quoted = "a;b \"c\" ${INI_HOME}" 'raw ${INI_HOME}'
    empty =
    blank = ""
    on = 1
    INI;
var_dump(parse_ini_string($text));
$text = str_replace('on = 1', <<<'INI'
    [first]
    flag = yes
    unset = null
    off_flag = Off
    levels = E_ALL & ~(E_NOTICE | 2)
    limit = INI_LIMIT
    path = ${INI_MISSING:-/tmp}/x
    [7]
    list[] = 1
    list[] = 2.5
    list[key] = 010
    list[5] = x
    bare
    INI, $text);
// %%
$flat = parse_ini_string($text);
// %%
$sections = parse_ini_string($text, true);
// %%
$raw = parse_ini_string($text, true, INI_SCANNER_RAW);
// %%
$typed = parse_ini_string($text, true, INI_SCANNER_TYPED);
// %%
foreach (['a=b=c', 'a=(1', "a=1\nb=\"x", '[a', 'a[b]c', 'a=${', 'a=1|', "a='x", 'a=b yes'] as $wrong) {
    var_dump(parse_ini_string($wrong));
}
var_dump(parse_ini_string('', false, 7), parse_ini_string(''));
// %%
$file = tempnam(sys_get_temp_dir(), 'ini');
file_put_contents($file, "\u{feff}[s]\r\nkey = välue\r\n");
echo json_encode(parse_ini_file($file, true));
unlink($file);
unset($file);
var_dump(parse_ini_file('no such.ini'));
