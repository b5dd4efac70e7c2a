<?php
// Prints the signature of each function, class and member of the extensions that the library draws on, as reflection gives it.
// To record: src/test/oracle/zend run src/test/oracle/signatures.php > src/test/resources/zvalbook/library/signatures.txt

const EXTENSIONS = [
    'Core', 'standard', 'SPL', 'ctype', 'json', 'pcre', 'random', 'date', 'hash', 'mbstring', 'bcmath', 'readline',
    'Reflection', 'tokenizer', 'filter', 'iconv',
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

function describeClass(ReflectionClass $class): iterable
{
    $modifiers = $class->isInterface() ? [] : Reflection::getModifierNames($class->getModifiers());
    $kind = $class->isInterface() ? 'interface' : ($class->isEnum() ? 'enum' : 'class');
    yield ' ' . implode(' ', [...$modifiers, $kind])
        . ($class->getParentClass() ? ' extends ' . $class->getParentClass()->name : '')
        . ' [' . implode(' ', $class->getInterfaceNames()) . ']';
    foreach ($class->getReflectionConstants() as $constant) {
        if ($constant->class === $class->name) {
            yield "$constant->name = " . describeValue(@$constant->getValue()) . " [{$constant->getType()}]";
        }
    }
    foreach ($class->getProperties() as $property) {
        if ($property->class === $class->name) {
            $visibility = $property->isPublic() ? 'public' : ($property->isPrivate() ? 'private' : 'protected');
            yield "\$$property->name: {$property->getType()} [$visibility" . ($property->isReadOnly() ? ' readonly]' : ']');
        }
    }
    foreach ($class->getMethods() as $method) {
        if ($method->class === $class->name) {
            yield $method->name . describe($method);
        }
    }
}

$lines = [];
foreach (EXTENSIONS as $name) {
    $extension = new ReflectionExtension($name);
    foreach ($extension->getFunctions() as $function) {
        $lines[] = $function->name . describe($function);
    }
    foreach ($extension->getClasses() as $class) {
        foreach (describeClass($class) as $line) {
            $lines[] = "$class->name::$line";
        }
    }
}
sort($lines, SORT_STRING);
echo implode("\n", $lines), "\n";
