<?php
// Prints the ini directives of the extensions that zvalbook has: the name, whether a script may change it, and its first value.
// To record, with 8.5 and 7.4 for V:
// src/test/oracle/zend run --php V src/test/oracle/directives.php > src/main/resources/zvalbook/library/runtime/directives-V.txt

$all = ini_get_all();
foreach (array_filter(['bcmath', 'Core', 'date', 'mbstring', 'pcre', 'standard'], 'extension_loaded') as $extension) {
    $entries = (new ReflectionExtension($extension))->getINIEntries();
    // These name the folders of one installation.
    unset($entries['extension_dir'], $entries['include_path'], $entries['sendmail_path']);
    ksort($entries);
    foreach ($entries as $name => $value) {
        echo $name, "\t", $all[$name]['access'] & INI_USER ? 'script' : 'php.ini', "\t", $value, "\n";
    }
}
