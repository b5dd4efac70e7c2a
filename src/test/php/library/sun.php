<?php
// %% a day in Oslo
function attempt(callable $action) {
    try {
        echo json_encode($action()), "\n";
    } catch (Throwable $thrown) {
        echo $thrown::class, ': ', $thrown->getMessage(), "\n";
    }
}
date_default_timezone_set('Europe/Oslo');
$spring = date_sun_info(1616000000, 59.91, 10.75);
// %% the sun stays up, and stays down
attempt(fn () => date_sun_info(1624270000, 78.22, 15.63));
attempt(fn () => date_sun_info(1640090000, 78.22, 15.63));
attempt(fn () => date_sun_info(-1000000000, -33.9, -170.5));
// %% the older functions
$rise = date_sunrise(1616000000);
$set = date_sunset(1616000000, SUNFUNCS_RET_TIMESTAMP, 59.91, 10.75);
attempt(fn () => round(@date_sunset(1616000000, 2, 59.91, 10.75, 96, -30.5), 9));
attempt(fn () => @date_sunrise(1624270000, 1, 78.22, 15.63));
// %% directives stand in for the place
ini_set('date.default_latitude', '-33.9');
ini_set('date.sunset_zenith', '102');
attempt(fn () => [@date_sunrise(1616000000), @date_sunset(1616000000)]);
// %% refusals
attempt(fn () => @date_sunrise(0, 3));
attempt(fn () => date_sun_info(0, NAN, 0));
attempt(fn () => date_sun_info(0, 0, INF));
attempt(fn () => [@date_sunrise(0, 1, NAN), @date_sunrise(0, 0, NAN), @date_sunrise(0, 1, 0, 0, 90, INF)]);
