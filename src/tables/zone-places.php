<?php
// Prints where each time zone lies, as real PHP has it.

echo '# Written by src/tables/zone-places.php from the public-domain tz database ', timezone_version_get(), ', as PHP ', PHP_VERSION, " has it.\n";
echo "# A zone's name, whether that is its present one, its country, latitude and longitude, and a comment.\n";
$present = array_flip(DateTimeZone::listIdentifiers());
foreach (DateTimeZone::listIdentifiers(DateTimeZone::ALL_WITH_BC) as $name) {
    // The constructor would read some names, such as EST, as mere abbreviations.
    date_default_timezone_set($name);
    $place = new DateTime()->getTimezone()->getLocation();
    echo implode("\t", [
        $name, (int) isset($present[$name]), $place['country_code'],
        json_encode($place['latitude']), json_encode($place['longitude']), $place['comments'],
    ]), "\n";
}
