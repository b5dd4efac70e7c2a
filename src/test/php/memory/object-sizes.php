<?php
// %% JsonSerializable adds a slot for the recursion guard, however a class comes by it
class Plain { public $a = 1; }
class Direct implements JsonSerializable { public $a = 1; function jsonSerialize(): array { return []; } }
class Heir extends Direct {}
interface Exported extends JsonSerializable {}
class Indirect implements Exported { public $a = 1; function jsonSerialize(): array { return []; } }
$plain = new Plain; $direct = new Direct; $heir = new Heir; $indirect = new Indirect;
// %% two causes share one slot
class Both extends Direct { function __get($name) {} function __debugInfo() { return []; } }
$both = new Both;
// %% subclasses of builtin classes, on either side of the edge of a bin
class Array1 extends ArrayObject { public $a; }
class Array2 extends ArrayObject { public $a, $b; }
class Cursor1 extends ArrayIterator { public $a; }
class Fixed1 extends SplFixedArray { public $a; }
class Thrown extends Exception implements JsonSerializable { function jsonSerialize(): array { return []; } }
function bytesOf(string $class): int {
    $warm = new $class;
    $before = memory_get_usage();
    $object = new $class;
    return memory_get_usage() - $before;
}
foreach (['ArrayObject', 'Array1', 'Array2', 'Cursor1', 'SplFixedArray', 'Fixed1'] as $class) echo $class, ' ', bytesOf($class), "\n";
echo bytesOf('Thrown') - bytesOf('Exception'), "\n";
