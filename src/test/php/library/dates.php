<?php
// Dates and clocks.
// %% every letter
$letters = 'd D j l N S w z W o F m M n t L y Y x X a A B g G h H i s u v e I O P p T Z c r U \Y q';
foreach ([0, -1, 951782400, 1735603199, 1600000000, 253402300800, -63000000000] as $t) {
    echo date($letters, $t), "\n";
}
echo gmdate($letters, 1234567890), "\n", date(DATE_ATOM, 86400), date(DATE_COOKIE, 86400);
// %% the text keeps its buffer
$a = date('Y', 0); $b = date(''); $c = date(str_repeat('Y', 58), 0); $d = date('j', 0); $e = date('\\', 0);
// %% other zones
$a = date_default_timezone_get();
foreach (['Europe/Paris', 'america/new_york', 'Asia/Kolkata', 'Europe/London', 'Nowhere'] as $zone) {
    var_dump(date_default_timezone_set($zone), date_default_timezone_get());
    echo date('c e T I Z p', 1600000000), ' ', date('c T I p', 1610000000), ' ', mktime(12, 0, 0, 7, 1, 2020), "\n";
}
// %% an hour that is skipped
date_default_timezone_set('Europe/Paris'); echo mktime(2, 30, 0, 3, 28, 2021), ' ', gmmktime(2, 30, 0, 3, 28, 2021);
date_default_timezone_set('UTC');
// %% parts carry over
echo mktime(25, -1, 61, 14, 0, 2023), ' ', mktime(0, 0, 0, 1, 1, 69), ' ', mktime(0, 0, 0, 1, 1, 100);
var_dump(checkdate(2, 29, 2024), checkdate(2, 29, 2023), checkdate(13, 1, 2000), checkdate(1, 1, 32768));
// %% the shapes of clock readings
echo gettype(time()), gettype(microtime(true)), gettype(hrtime(true)), count(hrtime());
echo preg_match('/^0\.\d{8} \d+$/', microtime()), join(',', array_keys(gettimeofday())), sleep(0), usleep(1);
// %%
usleep(-1);
