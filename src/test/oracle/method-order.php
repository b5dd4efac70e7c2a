<?php
// Prints each of PHP's classes that the library may have, with its own methods in their order, for Reflection.
// To record:
// src/test/oracle/zend run src/test/oracle/method-order.php > src/main/resources/zvalbook/library/reflection/model/method-order.txt

foreach (['Core', 'date', 'bcmath', 'json', 'SPL', 'hash', 'standard', 'random', 'Reflection', 'tokenizer'] as $extension) {
    foreach ((new ReflectionExtension($extension))->getClasses() as $class) {
        $own = array_filter($class->getMethods(), fn ($method) => $method->class === $class->name);
        if (count($own) > 1) {
            echo $class->name, ' ', implode(' ', array_column($own, 'name')), "\n";
        }
    }
}
