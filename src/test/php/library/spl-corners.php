<?php
// %% a fixed array ignores setSize() until it has been initialized
class Unbuilt extends SplFixedArray
{
    private $hidden = 1;
    protected $guarded = 2;

    function __construct() {}

    function build()
    {
        parent::__construct();
    }
}
(function () {
    $ways = [fn ($row) => $row, fn ($row) => clone $row, fn ($row) => unserialize(serialize($row))];
    $ways[] = fn ($row) => $row->build() ?? $row;
    foreach ($ways as $way) {
        $row = $way(new Unbuilt);
        $row->setSize(3);
        echo $row->getSize(), json_encode(get_object_vars($row)), "\n";
    }
})();
// %% __unserialize() writes properties past their types, hooks and __set()
class TypedQueue extends SplQueue
{
    public int $count = 0;
    public readonly int $fixed;
    private int $secret = 0;
    public static $shared = 1;
}
class TypedWrapper extends ArrayObject
{
    public int $count = 0;
    public readonly int $fixed;
    private int $secret = 0;

    function __set($name, $value)
    {
        echo "__set\n";
    }
}
(function () {
    set_error_handler(fn ($level, $message) => print "$message\n");
    foreach (['count', 'fixed', 'secret', "\0TypedQueue\0secret", 'shared', 'dynamic', 5, "\0*\0count"] as $key) {
        foreach ([new TypedQueue, new TypedWrapper] as $container) {
            try {
                $container->__unserialize([0, [], [$key => 'first']]);
                $container->__unserialize([0, [], [$key => 'second']]);
            } catch (Error $error) {
                echo $error->getMessage(), "\n";
            }
            echo json_encode(get_mangled_object_vars($container)), "\n";
        }
    }
    restore_error_handler();
})();
// %% a WeakMap has no properties to show
$cast = (array) new WeakMap;
// %% the collector cannot see through the engine's iterators over most containers
function filled(object $container, string $method, ...$arguments)
{
    $container->$method(...$arguments);
    return $container;
}
function walk(iterable $values)
{
    foreach ($values as $value) {
        yield;
    }
}
$key = new stdClass;
(function () use ($key) {
    $containers = [
        fn ($owner) => new RecursiveIteratorIterator(new RecursiveArrayIterator([[$owner]]), RecursiveIteratorIterator::SELF_FIRST),
        fn ($owner) => SplFixedArray::fromArray([$owner]),
        fn ($owner) => filled(new SplQueue, 'push', $owner),
        fn ($owner) => filled(new SplMinHeap, 'insert', $owner),
        fn ($owner) => filled(new SplPriorityQueue, 'insert', $owner, 1),
        fn ($owner) => filled(new WeakMap, 'offsetSet', $key, $owner),
        fn ($owner) => filled(new SplObjectStorage, 'offsetSet', $owner),
        fn ($owner) => new ArrayObject([$owner]),
    ];
    gc_collect_cycles();
    foreach ($containers as $container) {
        foreach ([fn ($inner) => new IteratorIterator($inner), walk(...)] as $wrap) {
            $owner = new stdClass;
            $owner->walk = $wrap($container($owner));
            $owner->walk->rewind();
            unset($owner);
            echo gc_collect_cycles(), ' ';
        }
        echo "\n";
    }
})();
