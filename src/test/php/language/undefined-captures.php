<?php
// %% binding an arrow function that names an undefined variable
class Secretive { private $kept = 'kept'; }
$later = 'seen';
$reader = fn ($object) => [$missing ?? 'unset', $object->kept, $later];
for ($turn = 0; $turn < 5; $turn++) {
    $read = Closure::bind($reader, null, Secretive::class)(new Secretive());
}
// %% the parameters of an inner arrow function are such variables
for ($turn = 0; $turn < 5; $turn++) {
    $inner = Closure::bind(static fn () => static fn ($instance, $name) => $instance->$name, null, Secretive::class)();
}
echo $inner(new Secretive(), 'kept'), "\n";
// %% clones and calls copy the table too
$copies = [clone $reader, clone $reader, $reader->bindTo(new Secretive(), Secretive::class)];
$called = $reader->call(new Secretive(), new Secretive());
// %% and so does looking
$reflector = new ReflectionFunction($copies[0]);
var_dump($reflector->getClosureUsedVariables(), array_keys($reflector->getStaticVariables()));
print_r($copies[1]);
// %% the names outlive the copies
unset($copies, $reflector, $reader, $inner);
