<?php
// Prints the functions, classes and constants that PHP has, by extension and in PHP's own order.
// From them zvalbook says which it lacks, and orders those that it has.
// To record, with 8.5 and 7.4 for V:
// src/test/oracle/zend run --php V src/test/oracle/names.php > src/main/resources/zvalbook/vm/runtime/bind/names-V.txt

$extensions = get_loaded_extensions();
foreach ($extensions as $name) {
    $extension = new ReflectionExtension($name);
    $kinds = [
        'FUNCTION' => array_keys($extension->getFunctions()),
        'CLASS' => $extension->getClassNames(),
        'CONSTANT' => array_keys($extension->getConstants()),
    ];
    foreach (array_filter($kinds) as $kind => $names) {
        foreach (explode("\n", wordwrap(implode(' ', $names), 100)) as $line) {
            echo "$name\t$kind\t$line\n";
        }
    }
}
