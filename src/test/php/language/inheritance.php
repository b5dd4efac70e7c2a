<?php
// Subclasses: overriding, private members, late static binding and the checks at linking.
// %%
class Loud {
    public $held;
    function __construct(public string $name = 'x') {}
    function __destruct() { echo "~$this->name "; }
}
function attempt(Closure $work) {
    try { var_dump($work()); } catch (Throwable $e) { echo $e::class, ': ', $e->getMessage(), "\n"; }
}
class Base {
    public $open = 'base';
    protected $guarded = [1];
    private $own = 'base own';
    function __construct(public $id = 0) {}
    function describe() { return $this->name() . $this->secret() . $this->own; }
    protected function name() { return 'Base '; }
    private function secret() { return 'base secret '; }
    static function create() { return new static; }
    static function who() { return self::class . '/' . static::class . ' '; }
}
class Child extends Base {
    public $open = 'child';
    public $guarded = [2];
    private $own = 'child own';
    public $added;
    function name() { return 'Child of ' . parent::name(); }
    function secret() { return 'child secret'; }
    static function ask() { return parent::who() . self::who() . Base::who() . static::who(); }
}
class Grandchild extends Child { function __construct() { parent::__construct(7); } }
// %% a redeclared property reuses its slot, unless it was private
$a = new Base; $b = new Grandchild; var_dump($b);
// %% private members are not overridden
echo $b->describe(), $b->secret();
// %% late static binding
echo Grandchild::ask(), $b::who(), $b->who(); $a = Grandchild::create();
// %% a parent's private property is simply absent outside
class Plain extends Base { function read() { return $this->own; } function call() { return $this->secret(); } }
$a = new Plain; attempt($a->read(...)); attempt($a->call(...)); $a->own = 'dynamic'; echo $a->describe();
// %% siblings reach what their common parent protects
class Sibling extends Base { function ask(Base $other) { return [$other->name(), $other->guarded]; } }
$b = (new Sibling)->ask($a);
// %% one call site, several classes
foreach ([new Base, new Child, new Plain, new Child] as $a) echo $a->open, $a->describe(), "\n";
// %% instance methods called statically
attempt(fn() => Base::describe()); attempt(fn() => Base::nope()); attempt(fn() => Base::name());
abstract class Template { abstract static function step(); static function run() { return static::step(); } }
attempt(fn() => Template::run());
// %%
class NoParentConstructor extends stdClass { function __construct() { parent::__construct(); } }
new NoParentConstructor;
// %% destructors are inherited, and not chained
class Quiet extends Loud {} class Louder extends Loud { function __destruct() { echo 'own '; } }
new Quiet('inherited'); new Louder;
// %% a class can be used above its declaration if its parent is known
$a = new Early; class Early extends Base {}
var_dump(get_parent_class($a), is_subclass_of($a, 'Base'), is_subclass_of($a, 'Early'), is_a('Early', 'Base', true));
// %%
class Orphan extends Missing {}
// %% results may narrow and parameters widen
class Maker { function make(Child $c, int $n): ?Base { return null; } }
class Better extends Maker { function make(Base $c, int|string $n, $more = 1): Child { return new Child; } }
$b = (new Better)->make($a, 1);
// %%
class Worse extends Maker { function make(Grandchild $c, int $n = 5, array &...$rest): ?Base {} }
