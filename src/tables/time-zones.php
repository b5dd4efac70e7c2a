<?php
// Prints the rules of every time zone as real PHP has them, since the JDK's lack abbreviations and change with its version.

const DAY = 86400;

/** By this year every zone follows a yearly rule, if any. In 28 years its dates fall on every day of the week. */
const SETTLED = 2201;

function period(array $transition): string {
    return "{$transition['abbr']},{$transition['offset']}," . (int) $transition['isdst'];
}

function start(int $year): int {
    return gmmktime(0, 0, 0, 1, 1, $year);
}

/** For each period that starts once a year: on the first such weekday from a month and day on, at a second, in UTC. */
function rules(DateTimeZone $zone): array {
    $instants = [];
    foreach (array_slice($zone->getTransitions(start(SETTLED), start(SETTLED + 28)), 1) as $transition) {
        $instants[period($transition)][] = $transition['ts'];
    }
    return array_map(function (array $starts) {
        $earliest = min(array_map(fn ($start) => gmdate('md', $start), $starts));
        return [intdiv((int) $earliest, 100), $earliest % 100, (int) gmdate('N', $starts[0]), $starts[0] % DAY];
    }, $instants);
}

function predicted(array $rules, int $year): array {
    $transitions = [];
    foreach ($rules as $period => [$month, $day, $weekday, $second]) {
        $earliest = gmmktime(0, 0, $second, $month, $day, $year);
        $transitions[$earliest + ($weekday - gmdate('N', $earliest) + 7) % 7 * DAY] = $period;
    }
    return $transitions;
}

function describe(DateTimeZone $zone): string {
    $all = $zone->getTransitions(PHP_INT_MIN, start(SETTLED + 28));
    $periods = array_values(array_unique(array_map(period(...), $all)));
    $transitions = array_map(period(...), array_column(array_slice($all, 1), null, 'ts'));
    $rules = rules($zone);

    // The years that the rules predict are left out, but for the first of them.
    $inYear = fn (int $year) => array_filter(
        $transitions, fn ($at) => $at >= start($year) && $at < start($year + 1), ARRAY_FILTER_USE_KEY);
    for ($year = SETTLED + 27; $rules && $inYear($year - 1) == predicted($rules, $year - 1); $year--);
    if ($year > SETTLED && $rules) {
        throw new LogicException("{$zone->getName()} follows no yearly rule");
    }
    $listed = [];
    $previous = 0;
    foreach ($transitions as $at => $period) {
        if ($at < start($year + 1)) {
            $listed[] = ($at - $previous) . ',' . array_search($period, $periods);
            $previous = $at;
        }
    }
    $yearly = array_map(fn ($period, $rule) => implode(',', [...$rule, array_search($period, $periods)]), array_keys($rules), $rules);

    // A transition that PHP works out from the rules shows twice in a range that starts with it.
    $firstRuled = array_find_key($transitions, fn ($period, $at) => count($zone->getTransitions($at, $at + 1)) > 1);
    return implode("\t", array_map(fn ($list) => implode(' ', $list), [$periods, $listed, $yearly, [$firstRuled]]));
}

/** What loading a zone takes, without its entry in PHP's cache. A process of its own starts with that cache empty. */
function loadedBytes(string $name): int {
    $code = '$name = $argv[1]; date_default_timezone_set($name === "UTC" ? "GMT" : "UTC"); mktime(0);'
        . 'date_default_timezone_set($name); $before = memory_get_usage(); mktime(0); $loaded = memory_get_usage();'
        . '$key = strrev($name); echo $loaded - $before - (memory_get_usage() - $loaded);';
    return (int) stream_get_contents(popen(implode(' ', array_map(escapeshellarg(...), [PHP_BINARY, '-n', '-r', $code, $name])), 'r'));
}

echo '# Written by src/tables/time-zones.php from the public-domain tz database ', timezone_version_get(), ', as PHP ', PHP_VERSION, " has it.\n";
echo "# A zone's name and the bytes that PHP loads for it; then the name of an equal zone, or three lists:\n";
echo "# periods (abbreviation, offset, summer time), transitions (seconds after the previous one, period)\n";
echo "# and yearly rules (month, earliest day, weekday, second, period), and from when PHP itself uses those.\n";
$firstWith = [];
foreach (DateTimeZone::listIdentifiers(DateTimeZone::ALL_WITH_BC) as $name) {
    // The constructor would read some names, such as EST, as mere abbreviations.
    date_default_timezone_set($name);
    $description = describe(new DateTime()->getTimezone());
    echo $name, "\t", loadedBytes($name), "\t", $firstWith[$description] ?? $description, "\n";
    $firstWith[$description] ??= $name;
}
