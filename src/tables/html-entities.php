<?php
// Prints HTML's character entities. The HTML standard gives many characters several names, of which PHP writes one.

function codes(string $text): string {
    return implode(',', array_map(fn ($character) => dechex(mb_ord($character)), mb_str_split($text)));
}

echo "# Written by src/tables/html-entities.php. The names are those of the W3C's HTML 4.01 and the WHATWG's HTML standard.\n";
echo "# A version of HTML, a name and its characters. PHP writes the first name that they have here.\n";
$names = file('php://stdin', FILE_IGNORE_NEW_LINES);
foreach ([4 => ENT_HTML401, 5 => ENT_HTML5] as $version => $type) {
    $written = get_html_translation_table(HTML_ENTITIES, ENT_QUOTES | $type);
    $written = array_map(fn ($entity) => trim($entity, '&;'), $written);
    foreach (array_unique([...array_values($written), ...$names]) as $name) {
        $text = html_entity_decode("&$name;", ENT_QUOTES | $type);
        if ($text !== "&$name;") {
            echo "$version $name ", codes($text), "\n";
        }
    }
}
