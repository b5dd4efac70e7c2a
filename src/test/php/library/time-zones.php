<?php
// %% the first use of a zone loads it, once for each spelling
function loaded(string $zone): int {
    date_default_timezone_set($zone);
    $before = memory_get_usage();
    mktime(0);
    return memory_get_usage() - $before;
}
function show(string $zone, int ...$instants) {
    date_default_timezone_set($zone);
    foreach ($instants as $instant) echo date('c e T I Z O p', $instant), "\n";
}
echo ini_set('date.timezone', 'Asia/Tokyo'), ' ', date('H:i e', 0), "\n";
echo implode(' ', array_map(loaded(...), ['UTC', 'Europe/Berlin', 'Europe/Berlin', 'europe/berlin', 'America/New_York'])), "\n";
// %% a choice outranks the directive, which refuses what is no zone
var_dump(ini_set('date.timezone', 'Europe/Lisbon'), date_default_timezone_get());
var_dump(ini_set('date.timezone', 'Mars/Olympus'), ini_set('date.timezone', ''), ini_get('date.timezone'));
// %% abbreviations
foreach (['America/Sao_Paulo', 'Asia/Singapore', 'Europe/Istanbul', 'EST', 'CET', 'Etc/GMT+5', 'Zulu', 'utc', 'GMT', 'Factory'] as $zone) {
    show($zone, 1720000000);
}
unset($zone);
// %% names that are no zones
var_dump(date_default_timezone_set('CEST'), date_default_timezone_set('+01:00'), date_default_timezone_set('SystemV/EST5'));
// %% history, and the rules that follow it
show('Europe/Amsterdam', -4000000000, -1500000000, -1000000000, 1711846799, 1711846800, 4102444800, 99999999999);
show('Australia/Sydney', 1712419199, 1712419200, 7258118400, 7274016000);
show('Europe/Dublin', 1704067200, 1720000000);
show('Africa/Casablanca', 1711000000, 1720000000, 5000000000);
show('America/St_Johns', -3000000000, 1720000000);
// %% a time that was skipped
date_default_timezone_set('America/New_York');
echo date('c', mktime(2, 30, 0, 3, 12, 2023)), "\n";
date_default_timezone_set('Europe/Berlin');
echo date('c', mktime(2, 30, 0, 3, 26, 2023)), "\n";
// %% a time that was repeated is read in the present season
var_dump(date('I', mktime(2, 30, 0, 10, 29, 2023)) === date('I'));
date_default_timezone_set('America/New_York');
var_dump(date('I', mktime(1, 30, 0, 11, 5, 2023)) === date('I'));
// %% the ends of time
echo gmdate('D, d M Y y o-W L H:i:s B', PHP_INT_MAX), "\n", gmdate('c X x', PHP_INT_MIN), "\n", gmdate('r y', -65275204900), "\n";
echo gmmktime(0, 3, 2, 14, -2, 1 << 33), "\n";
