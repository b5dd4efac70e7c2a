<?php
// %% every conversion
date_default_timezone_set('America/St_Johns');
$all = strftime('%a %A %b %B %c|%C %d %D %e %F %g %G %h %H %I %j %k %l %m %M%n%p %P %r %R %S%t%T %u %U %V %w %W %x %X %y %Y %z %Z %%', 1609549445);
echo $all, "\n";
// %% flags, widths and modifiers
error_reporting(E_ALL & ~E_DEPRECATED);
$flagged = gmstrftime('%-d|%_m|%0e|%^a|%#B|%#Z|%^P|%10A|%010B|%5j|%_5y|%-5H|%Ey|%Od|%Ed|%Oa|%q|%6q|%^c|%', 1609549445);
echo $flagged, "\n";
// %% years before 1 and after 9999
echo gmstrftime('%Y %y %G %F', -70000000000), "\n", gmstrftime('%Y %C %y %F', 300000000000), "\n";
// %% nothing, one byte, and as much as fits
$none = [strftime(''), strftime("\0%Y"), strftime('%4096d', 0), strftime('%99999999999d', 0)];
$one = strftime("%u\0 unread", 0); $page = strftime('%255d', 0); $more = strftime('%256d', 0); $most = strftime('%4095d', 0);
