<?php
// Prints the names of mbstring's encodings.

echo '# Written by src/tables/mbstring-encodings.php with PHP ', PHP_VERSION, ".\n# An encoding, its name in MIME, and its aliases.\n";
foreach (mb_list_encodings() as $name) {
    echo implode(' ', [$name, @mb_preferred_mime_name($name) ?: $name, ...@mb_encoding_aliases($name)]), "\n";
}
