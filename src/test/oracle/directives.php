<?php
// Prints the ini directives of the extensions that zvalbook has: the name, the extension, who may change it, and any first value.
// To record, with 8.5 and 7.4 for V:
// src/test/oracle/zend run --php V src/test/oracle/directives.php > src/main/resources/zvalbook/library/runtime/directives-V.txt

$all = ini_get_all();
foreach (array_filter(['bcmath', 'Core', 'date', 'iconv', 'mbstring', 'pcre', 'standard'], 'extension_loaded') as $extension) {
    $entries = (new ReflectionExtension($extension))->getINIEntries();
    // These name the folders of one installation.
    unset($entries['extension_dir'], $entries['sendmail_path']);
    $entries = array_replace($entries, array_intersect_key(['include_path' => '.:'], $entries));
    ksort($entries);
    foreach ($entries as $name => $value) {
        echo $name, "\t", $extension, "\t", $all[$name]['access'], $value === null ? '' : "\t$value", "\n";
    }
}
