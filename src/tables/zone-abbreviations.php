<?php
// Prints the abbreviations of time zones that real PHP knows, and the zone that it takes for an offset alone.

echo '# Written by src/tables/zone-abbreviations.php from the public-domain tz database, as PHP ', PHP_VERSION, " has it.\n";
echo "# An abbreviation, its offset, whether that is summer time, and a zone that uses it. The first line of each gives its meaning.\n";
echo "# A line without an abbreviation names the zone that stands for an offset.\n";
foreach (DateTimeZone::listAbbreviations() as $abbreviation => $uses) {
    foreach ($uses as $use) {
        echo $abbreviation, "\t", $use['offset'], "\t", (int) $use['dst'], "\t", $use['timezone_id'], "\n";
    }
}
foreach (range(-15 * 3600, 15 * 3600, 60) as $offset) {
    foreach ([0, 1] as $isSummer) {
        if ($zone = timezone_name_from_abbr('', $offset, $isSummer)) {
            echo "\t$offset\t$isSummer\t$zone\n";
        }
    }
}
