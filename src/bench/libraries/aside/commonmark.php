<?php
error_reporting(E_ALL & ~E_DEPRECATED & ~E_USER_DEPRECATED);
set_include_path('/usr/share/php');
require 'League/CommonMark/autoload.php';
$rounds = 20 * (int) ($argv[1] ?? 1); $sum = 0; mt_srand(1);
$page = '';
for ($i = 0; $i < 40; $i++) {
    $n = mt_rand(1, 999);
    $page .= "## Part $i: *values* and `zvals`\n\nA **shared** array of $n elements is [copied](/docs/$n \"on write\") when it is changed &mdash; not\nbefore. See www.example.org/$i or ~~the old page~~.\n\n"
        . "> Quoted _text_, with a list:\n>\n> 1. first\n> 2. second\n\n- [x] done\n- [ ] open\n  - nested $n\n\n| key | bytes |\n|:--|--:|\n| a | $n |\n\n```php\necho $n;\n```\n\n";
}
$converter = new League\CommonMark\GithubFlavoredMarkdownConverter;
for ($r = 0; $r < $rounds; $r++) $sum = crc32($sum . $converter->convert("# Round $r\n\n$page")->getContent());
echo $sum, "\n";
