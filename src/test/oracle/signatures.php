<?php
// Prints the signature of each function and method of the extensions that the library draws on, as reflection gives it.
// To record: src/test/oracle/zend run src/test/oracle/signatures.php > src/test/resources/zvalbook/library/signatures.txt

const EXTENSIONS = [
    'Core', 'standard', 'SPL', 'ctype', 'json', 'pcre', 'random', 'date', 'hash', 'mbstring', 'bcmath', 'readline',
];

function describeValue(mixed $value): string
{
    return match (true) {
        is_string($value) => '"' . urlencode($value) . '"',
        is_array($value) => 'array(' . count($value) . ')',
        $value instanceof UnitEnum => $value::class . '::' . $value->name,
        default => strtolower(var_export($value, true)),
    };
}

function describeParameter(ReflectionParameter $parameter): string
{
    $default = '';
    if ($parameter->isOptional() && !$parameter->isVariadic()) {
        $default = ' = ' . ($parameter->isDefaultValueAvailable() ? describeValue(@$parameter->getDefaultValue()) : '?');
    }
    return ($parameter->isPassedByReference() && $parameter->canBePassedByValue() ? '#[PreferRef] ' : '')
        . ($parameter->hasType() ? $parameter->getType() . ' ' : '')
        . ($parameter->isPassedByReference() ? '&' : '')
        . ($parameter->isVariadic() ? '...$' : '$')
        . $parameter->name
        . $default;
}

function describe(ReflectionFunctionAbstract $function): string
{
    $result = $function->getReturnType() ?? $function->getTentativeReturnType();
    $notes = $function instanceof ReflectionMethod ? Reflection::getModifierNames($function->getModifiers()) : [];
    if ($function->hasTentativeReturnType()) {
        $notes[] = 'tentative';
    }
    return '(' . implode(', ', array_map(describeParameter(...), $function->getParameters())) . ')'
        . ($result === null ? '' : ": $result")
        . ($notes === [] ? '' : ' [' . implode(' ', $notes) . ']');
}

$lines = [];
foreach (EXTENSIONS as $name) {
    $extension = new ReflectionExtension($name);
    foreach ($extension->getFunctions() as $function) {
        $lines[] = $function->name . describe($function);
    }
    foreach ($extension->getClasses() as $class) {
        foreach ($class->getMethods() as $method) {
            if ($method->class === $class->name) {
                $lines[] = "$class->name::$method->name" . describe($method);
            }
        }
    }
}
sort($lines, SORT_STRING);
echo implode("\n", $lines), "\n";
