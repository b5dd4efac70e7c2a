<?php
// Static properties and methods.
// %%
class Loud {
    public $held;
    function __construct(public string $name = 'x') {}
    function __destruct() { echo "~$this->name "; }
}
function attempt(Closure $work) {
    try { var_dump($work()); } catch (Throwable $e) { echo $e::class, ': ', $e->getMessage(), "\n"; }
}
class Registry {
    public static $items = [];
    public static $name = 'registry';
    public static int $count = 0;
    public static int $late;
    protected static $guarded = 1;
    public $instance;
    static function add($item) { static::$items[] = $item; return ++self::$count; }
}
class Shares extends Registry {}
class Own extends Registry { public static $items = ['own']; }
// %% a subclass shares them unless it declares its own
Shares::add('shared'); Own::add(str_repeat('o', 2)); $a = Registry::$items; $b = Own::$items; echo Own::$count;
// %% every kind of write
Registry::$name .= '!'; Registry::$count *= 3; Registry::$count--; Registry::$items['k']['l'] = 1;
Registry::$late ??= 4;
unset(Registry::$items[0]); $a = [Shares::$name, Shares::$count, Shares::$items, Shares::$late];
// %% references, in both directions
$a = &Shares::$name; $b = 'bound'; Registry::$items = &$b; echo Shares::$items;
// %% a static property keeps an object alive
unset($a, $b); Own::$items = new Loud('kept'); echo 'held '; Own::$items = null; echo 'released';
// %% through names and objects
$a = 'Registry'; $b = 'name'; echo $a::$name, Registry::$$b, (new Shares)::${'co' . 'unt'};
// %%
var_dump(isset(Registry::$name), isset(Registry::$nope), isset(Registry::$guarded), empty(Own::$items),
    Registry::$nope ?? 1);
// %% mistakes
attempt(fn() => Registry::$nope); attempt(fn() => Registry::$guarded); attempt(fn() => Registry::$instance = new Loud);
attempt(fn() => Missing::$p); attempt(fn() => Registry::$count = 'x'); attempt(function () { unset(Registry::$name); });
attempt(fn() => (new Registry)->name);
// %%
class Unset_ { static int $n; }
attempt(fn() => Unset_::$n); attempt(fn() => Unset_::$n++); attempt(function () { $r = &Unset_::$n; });
// %% defaults are evaluated at first use
class Lazy { static $value = [LATER]; }
attempt(fn() => Lazy::$value); define('LATER', str_repeat('l', 2)); $a = Lazy::$value;
// %% a static method has no $this, even when called on an object
class Tool extends Loud { static function run() { echo isset($this) ? 'this ' : 'no this '; } }
(new Tool)->run(); $b = 'run'; Tool::$b(); 'Tool::run'(); ['Tool', 'run']();
// %% outside any class
attempt(fn() => self::$a); attempt(fn() => static::m()); attempt(fn() => parent::C);
