<?php
// What a generator of mocks or proxies reads from a class that extends one of PHP's own.
// %% the order of its methods
class Path extends ArrayIterator { function own() {} }
class Clock extends DateTimeImmutable {}
foreach (['Path', 'Clock', 'ArrayObject', 'SplQueue', 'SplTempFileObject', 'RecursiveTreeIterator', 'ErrorException'] as $class) {
    echo implode(' ', get_class_methods($class)), "\n";
}
// %% defaults that are class constants
foreach ([
    'CachingIterator', 'RecursiveCachingIterator', 'RegexIterator', 'RecursiveRegexIterator', 'RecursiveIteratorIterator',
    'RecursiveTreeIterator', 'MultipleIterator', 'FilesystemIterator', 'RecursiveDirectoryIterator', 'GlobIterator',
] as $class) {
    foreach ((new ReflectionMethod($class, '__construct'))->getParameters() as $parameter) {
        if ($parameter->isOptional()) {
            echo $parameter, ' ', $parameter->getDefaultValue(), ' ', $parameter->getDefaultValueConstantName(), "\n";
        }
    }
}
unset($parameter);
