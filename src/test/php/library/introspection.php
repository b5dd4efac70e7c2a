<?php
// What functions can find out about classes and objects.
// %%
interface Shape {}
interface Solid extends Shape, Countable {}
enum Suit { case Hearts; }
class Base {
    public $open = [1, 2];
    protected $guarded = 'g';
    private $secret = 's';
    public int $typed;
    public static $shared = 1;
    private static $own = self::SIDES * 2;
    const SIDES = 4;
    function visible() { return get_object_vars($this); }
    protected function inner() {}
    private function hidden() {}
    static function inside() { return [get_class_vars(static::class), join(get_class_methods(static::class))]; }
    static function called() { $f = 'get_called_class'; return $f(); }
}
#[AllowDynamicProperties]
class Cube extends Base implements Solid {
    private $secret = 'cube';
    function count(): int { return 6; }
}
function attempt(Closure $work) {
    try { echo json_encode($work()), "\n"; } catch (Throwable $e) { echo $e::class, ': ', $e->getMessage(), "\n"; }
}
$cube = new Cube;
// %% listing properties builds the object's table
$a = get_object_vars($cube);
// %% and names that are not public are copied
$cube->{7} = str_repeat('d', 2); $a = $cube->visible(); $b = get_mangled_object_vars($cube);
// %% dynamic properties alone share their table
$o = new stdClass; $o->x = 1; $a = get_object_vars($o); $b = get_mangled_object_vars($o);
// %%
$o->{1} = 2; $a = get_object_vars($o); $b = get_object_vars(new stdClass);
// %% defaults, not present values
Base::$shared = 2; $a = get_class_vars('Cube'); $b = Cube::inside();
// %%
echo join(", ", get_class_methods($cube));
$b = [class_implements('Cube'), class_parents($cube), class_parents('Base')];
// %%
$f = 'get_class'; $a = [$f($cube), get_parent_class($cube), get_parent_class('Base'), Cube::called()];
$b = spl_object_hash($cube); echo spl_object_id($o);
// %%
attempt(fn() => [method_exists($cube, 'HIDDEN'), method_exists('Cube', 'hidden'), method_exists('Nothing', 'f')]);
attempt(fn() => [method_exists(fn() => 1, '__invoke'), property_exists($cube, '7'), property_exists('Cube', 'own')]);
attempt(fn() => [is_a($cube, 'shape'), is_a('Cube', 'Base'), is_a('Cube', 'Base', true), is_subclass_of($cube, 'Cube')]);
attempt(fn() => [class_exists('Suit'), class_exists('Shape'), interface_exists('\Shape'), enum_exists('Suit')]);
attempt(fn() => [trait_exists('Cube'), class_alias('Cube', 'Dice'), new Dice instanceof Cube]);
// %% mistakes
attempt(fn() => method_exists(1, 'f')); attempt(fn() => get_class_methods('Nothing'));
attempt(fn() => get_class_vars('Nothing')); attempt(fn() => get_parent_class(1)); attempt(fn() => $f());
attempt(fn() => class_parents('Nothing', false)); attempt(fn() => class_implements(1));
attempt(fn() => class_alias('Nothing', 'Other')); attempt(fn() => class_alias('Cube', 'Base'));
// %% autoloaders are asked in turn
function second($name) { echo "second($name) "; if ($name === 'Late') { class Late {} } }
class Loader { function load($name) { echo "method($name) "; } }
$f = function ($name) { echo "first($name) "; }; $o = new Loader;
spl_autoload_register('second'); spl_autoload_register($f, prepend: true); spl_autoload_register([$o, 'load']);
spl_autoload_register($f); var_dump(class_exists('Late'), class_exists('Never'), class_exists('Never', false));
unset($a, $b);
// %%
var_dump(spl_autoload_functions(), spl_autoload_unregister($f), spl_autoload_unregister($f));
spl_autoload_unregister([$o, 'load']);
// %% the classes of attributes
var_dump(new Attribute, new Deprecated(since: '1.0'), new NoDiscard('why'), new Override);
$o = new SensitiveParameterValue(str_repeat('s', 2)); var_dump($o, (array) $o, $o->getValue(), json_encode($o));
