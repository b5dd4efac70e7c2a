<?php
// Operations that go through an object's own handlers.
// %%
// Only an object that is counted through its method is held meanwhile, and so becomes a possible root.
class Failures extends Exception implements Countable { function count(): int { return 2; } }
$countables = [new Failures, new SplObjectStorage, new ArrayObject, new WeakMap, new SplStack, new SplMinHeap, new SplFixedArray(1)];
for ($i = 0; $i < count($countables); $i++) {
    gc_collect_cycles();
    echo count($countables[$i]), ':', gc_status()['roots'], "\n";
}
// %%
$copy = clone(new ArrayObject([], ArrayObject::ARRAY_AS_PROPS), ['x' => 1]);
var_dump($copy);
// %%
class Plain extends ArrayObject { public int $size; }
class Hooked extends Plain {
    public int $size { get => parent::$size::get(); set { parent::$size::set($value); } }
}
$hooked = new Hooked([], ArrayObject::ARRAY_AS_PROPS);
$hooked->size = 3;
var_dump($hooked->size, $hooked->getArrayCopy(), get_object_vars($hooked));
// %%
enum Suit { case Hearts; case Spades; }
var_dump(1 < Suit::Hearts, Suit::Hearts < 1, [] < Suit::Hearts, new ArrayObject == Suit::Hearts, Suit::Hearts < Suit::Spades);
var_dump('a' == strlen(...), [] < new ArrayObject, 'a' < new SplObjectStorage);
// %%
foreach ([fn($a) => "a$a", fn($b) => "b$b"] as $closure) {
    echo $closure->__invoke(1), [$closure, '__INVOKE'](2), "\n";
}
var_dump((array) $closure === [$closure]);
// %%
// The second write finds a filled inline cache, and must still ask the object about an uninitialised property.
class Box extends ArrayObject { public int $width; }
foreach ([0, ArrayObject::ARRAY_AS_PROPS, ArrayObject::ARRAY_AS_PROPS] as $flags) {
    $box = new Box([], $flags);
    $box->width = 4;
    echo count($box), count(get_mangled_object_vars($box)), "\n";
}
