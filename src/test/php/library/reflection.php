<?php
// Reflection: what each reflector takes, holds and shares.
// %%
/** A base. */
abstract class Shape implements Countable {
    /** Its sides. */
    const SIDES = [1, 2, 3];
    final protected const string NAME = 'shape';
    public static array $all = ['first'];
    protected static ?int $made;
    /** Its tags. */
    public array $tags = ['a', 'b'];
    private $secret = self::SIDES;
    public function __construct(public readonly int|string $id = 0, protected ?Shape $next = null) {}
    /** Counts. */
    public function count(): int { static $calls = []; $calls[] = 1; return count($calls); }
    abstract protected function area(float $scale = M_PI, &...$rest): float;
    public static function make($x = [1, 'two']) { return [static::class, $x]; }
    private function hidden($x) { return [$this->secret, $x]; }
}
trait Named { public $label = 'none'; function named() { return $this->label; } }
final class Square extends Shape {
    use Named { named as protected called; }
    public int $side = 1 { set => max($value, 1); }
    public int $area { get => $this->side ** 2; }
    protected function area(float $scale = M_PI, &...$rest): float { return $scale; }
    function __destruct() { echo '~'; }
}
enum Suit: string { case Hearts = 'h'; case Spades = 's'; const WILD = self::Spades; }
function Tally(iterable $xs, (Countable&Traversable)|null $c = null, mixed $m = new stdClass): ?int { return null; }
function attempt(Closure $work) {
    try { var_dump($work()); } catch (Throwable $e) { echo $e::class, ': ', $e->getMessage(), "\n"; }
}
// %% a class, and a class with its object
$class = new ReflectionClass('square'); $square = new Square; $object = new ReflectionObject($square);
// %% the object lives as long as its reflector
$square = null; echo 'held '; $object = null;
// %% names are the class's own strings
$name = $class->getName(); $short = $class->getShortName(); $space = $class->getNamespaceName();
// %% a doc comment is one counted string
$parent = $class->getParentClass(); $doc = $parent->getDocComment(); $again = $parent->getDocComment();
$none = $class->getDocComment();
// %% methods hold counts on their names
$methods = $class->getMethods(); $static = $class->getMethods(ReflectionMethod::IS_STATIC);
// %% properties
$methods = $static = null; $properties = $class->getProperties(); $one = new ReflectionProperty('Shape', 'secret');
// %% defaults are shared with the class
$properties = null; $early = $one->getDefaultValue(); $defaults = $class->getDefaultProperties();
// %% constants
$defaults = $early = null; $constants = $class->getConstants(); $reflected = $class->getReflectionConstants();
// %% interfaces and traits
$constants = $reflected = null; $interfaces = $class->getInterfaces(); $names = $class->getInterfaceNames();
$empty = $parent->getTraits(); echo json_encode([$class->getTraitAliases(), $class->getTraitNames()]);
// %% parameters and types
$function = new ReflectionFunction('tally'); $parameters = $function->getParameters();
$type = $parameters[1]->getType(); $members = $type->getTypes(); $text = (string) $type;
$result = $function->getReturnType(); $plain = $result->getName(); $nullable = (string) $result;
// %% a default is evaluated each time
$members = $type = null; $first = $parameters[2]->getDefaultValue(); $second = $parameters[2]->getDefaultValue();
// %% the names of a builtin's parameters are copies
$parameters = (new ReflectionFunction('str_pad'))->getParameters(); $pad = $parameters[2]->getDefaultValue();
// %% reading and writing private state
$parameters = null; $square = $class->newInstanceArgs(['id' => str_repeat('i', 3)]);
$one->setValue($square, range(1, 3)); $secret = $one->getValue($square);
// %% hooks are passed by the raw accessors
$side = $class->getProperty('side'); $side->setValue($square, -4); echo $square->side;
$side->setRawValue($square, -4); echo $side->getRawValue($square); $hooks = $side->getHooks();
// %% static properties
$all = $class->getStaticPropertyValue('all'); $class->setStaticPropertyValue('made', '7');
$statics = $class->getStaticProperties();
// %% invoking
$hidden = new ReflectionMethod('Shape', 'hidden'); $got = $hidden->invoke($square, x: $secret);
$made = $class->getMethod('make')->invokeArgs(null, []); $bound = $hidden->getClosure($square);
// %% static variables
count($square); $variables = (new ReflectionMethod($square, 'count'))->getStaticVariables();
// %% a closure is held by its reflector and by its parameters
$closure = function ($x) use ($secret, &$all) { static $n = 1; };
$lambda = new ReflectionFunction($closure); $used = $lambda->getClosureUsedVariables();
$parameter = $lambda->getParameters()[0]; $lambda = $closure = $used = null;
// %% its __invoke() is a copy
$invoke = new ReflectionMethod($parameter->getDeclaringFunction()->getClosure(), '__invoke'); $parameter = null;
// %% a reflector in its own object is a cycle
$invoke = $bound = null; $square->label = new ReflectionObject($square); $square = null; echo gc_collect_cycles();
// %% enums
$enum = new ReflectionEnum('Suit'); $cases = $enum->getCases(); $backing = $cases[1]->getBackingValue();
$wild = $enum->getConstant('WILD');
// %% a reference has one more holder
$x = 1; $array = [&$x, 2, 'k' => &$x]; $reference = ReflectionReference::fromArrayElement($array, 0);
var_dump($reference->getId() === ReflectionReference::fromArrayElement($array, 'k')->getId());
var_dump(ReflectionReference::fromArrayElement($array, 1));
// %% a generator
function inner($x) { yield $x; }
function outer() { yield from inner([1]); }
$generator = outer(); $generator->current(); $watch = new ReflectionGenerator($generator); $generator = null;
echo $watch->getExecutingLine(), json_encode(array_column($watch->getTrace(), 'function'));
$running = $watch->getExecutingGenerator();
// %% a constant
define('Space\LIST', range(1, 2)); $constant = new ReflectionConstant('space\LIST'); $list = $constant->getValue();
$short = $constant->getShortName(); $described = (string) $constant;
// %% descriptions
echo preg_replace('/@@ .*/', '@@', $class . $parent . $enum . $function);
// %% refusals
attempt(fn () => new ReflectionClass('Missing'));
attempt(fn () => $class->name = 'other');
attempt(fn () => clone $class);
attempt(fn () => serialize($class));
attempt(fn () => $parent->newInstance());
attempt(fn () => $hidden->invoke(new stdClass, 1));
attempt(fn () => $one->setValue(1));
attempt(fn () => $class->getProperty('secret'));
attempt(fn () => (new class extends ReflectionClass { function __construct() {} })->getName());
// %% what is declared
class_alias('Square', 'Tile');
echo json_encode([array_slice(get_declared_classes(), -1), get_declared_traits(), get_defined_constants(true)['user']]);
echo json_encode([array_slice(get_defined_functions()['user'], -4), in_array('Reflection', get_loaded_extensions())]);
// %% the name of a static variable is a counted string, as is that of an implicit capture
$keys = array_keys($variables + (new ReflectionFunction(fn () => $array))->getStaticVariables());
// %% a lone constant fails at the line that needs it
class Late { const VALUE = MISSING; }
try {
    (new ReflectionClassConstant('Late', 'VALUE'))->getValue();
} catch (Error $error) { echo $error->getLine() - (new ReflectionClass('Late'))->getStartLine(), $error->getTrace()[0]['function']; }
unset($error);
// %% a method's prototype is in the last interface that its class names
interface First { function act(); }
interface Second { function act(); }
interface Third extends First { function act(); }
class Both implements Third, Second { function act() {} }
class Heir extends Both implements First { function act() {} }
foreach (['Third', 'Both', 'Heir'] as $owner) {
    $act = new ReflectionMethod($owner, 'act'); echo $act->hasPrototype() ? $act->getPrototype()->class : '-';
}
// %% builtins are described as PHP describes them
echo new ReflectionClass('SplPriorityQueue'), new ReflectionClass('Countable'), new ReflectionFunction('htmlspecialchars');
// %% the methods of Closure are asked of an empty closure
$methods = (new ReflectionClass('Closure'))->getMethods(); $after = new stdClass;
$modifiers = Reflection::getModifierNames(ReflectionMethod::IS_FINAL | ReflectionMethod::IS_STATIC);
// %%
$captured = 1;
$ofGenerator = (new ReflectionFunction(function () use ($captured) { yield $captured; }))->getClosureUsedVariables();
$ofFunction = (new ReflectionFunction(function () use ($captured) { return $captured; }))->getClosureUsedVariables();
