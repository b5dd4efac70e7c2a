<?php
// %% a file is included byte for byte, under a name with a space and an accent
function saved(string $source) {
    $file = tempnam(sys_get_temp_dir(), 'a é');
    file_put_contents($file, $source);
    try {
        include $file;
    } catch (ParseError $error) {
        echo bin2hex($error->getMessage()), ' on line ', $error->getLine();
    }
    unlink($file);
}
// %% a byte order mark is output
saved("\xef\xbb\xbf<?php echo 1;");
// %% and hides a shebang line
saved("\xef\xbb\xbf#!/usr/bin/php\r\n<?php echo 1;");
// %% a closing tag swallows one line end of any kind
saved("<?php\r\necho 1 ?>\r\n\r\n<?= 2 ?>\r\r<?= 3 ?>\n\n");
// %% lines are counted, and comments ended, by each kind
saved("<?php // a\recho __LINE__; # b\r\necho __LINE__; /*\r\n\r*/ echo __LINE__, '\r\n', __LINE__;");
// %% a heredoc keeps its inner line ends
saved("<?php \$v = 1; echo <<<X\r\n  a\r\n\r\n   \$v\r\n  X, <<<'Y'\r\n\tb\r\n\tc\r\n\tY, __LINE__;");
// %% Latin-1 is as good as any bytes
saved("<?php \$caf\xe9 = '\xe9\xff'; echo strlen(\$caf\xe9), \"\$caf\xe9\";");
// %% UTF-16 is not code
saved("\xff\xfe<\0?\0p\0h\0p\0 \0");
// %% a no-break space is a letter
saved("<?php\r\n\r\necho\xc2\xa01 2;");
