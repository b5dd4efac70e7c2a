<?php
// Attributes through Reflection: their arguments, their objects and their checks.
// %%
#[Attribute(Attribute::TARGET_ALL | Attribute::IS_REPEATABLE)]
class Tag { function __construct(public mixed $value = null, public array $more = []) {} }
#[Attribute(Attribute::TARGET_METHOD)]
class Route extends Tag {}
class Plain {}
#[Tag('literal text', more: [1, 2]), Tag(self::LIMIT), Route, Plain, Missing]
class Page {
    #[Tag(new stdClass)] const LIMIT = 10;
    function __construct(#[Tag(1)] #[SensitiveParameter] public $promoted = 0) {}
    #[Route(['/a', self::LIMIT]), Route] function show() {}
    #[DelayedTargetValidation, Attribute] function misplaced() {}
}
#[DelayedTargetValidation, AllowDynamicProperties] interface Odd {}
#[Tag(static function () { return 1; })] const MARKED = 1;
function attempt(Closure $work) {
    try { var_dump($work()); } catch (Throwable $e) { echo $e::class, ': ', $e->getMessage(), "\n"; }
}
// %% each has a record, and a count on its name
$page = new ReflectionClass('Page'); $attributes = $page->getAttributes();
// %% literal arguments are shared with the declaration
$arguments = $attributes[0]->getArguments();
// %% and with its object
$tag = $attributes[0]->newInstance(); $limit = $attributes[1]->newInstance();
// %% filters
$tags = $page->getAttributes('\tag'); $kin = $page->getAttributes(Tag::class, ReflectionAttribute::IS_INSTANCEOF);
$none = $page->getAttributes('Other'); $empty = (new ReflectionClass('Plain'))->getAttributes();
// %% an expression is evaluated each time
$tags = $kin = null; $onConstant = $page->getReflectionConstant('LIMIT')->getAttributes()[0];
$first = $onConstant->getArguments(); $second = $onConstant->getArguments();
// %% a promoted property has those that suit it
echo implode($page->getProperty('promoted')->getAttributes());
echo implode($page->getConstructor()->getParameters()[0]->getAttributes());
// %% they are checked when they are instantiated
foreach ([...array_slice($attributes, 2), ...$page->getMethod('show')->getAttributes()] as $each) {
    attempt($each->newInstance(...));
}
// %% and so are PHP's own, if that was asked for
attempt($page->getMethod('misplaced')->getAttributes()[1]->newInstance(...));
attempt((new ReflectionClass('Odd'))->getAttributes()[1]->newInstance(...));
// %% on a constant
$marked = (new ReflectionConstant('MARKED'))->getAttributes()[0]->newInstance(); echo ($marked->value)();
// %% on builtins
echo json_encode((new ReflectionConstant('E_STRICT'))->getAttributes()[0]->getArguments());
echo json_encode((new ReflectionMethod('SplObjectStorage', 'attach'))->getAttributes()[0]->getArguments());
echo count((new ReflectionMethod('Countable', 'count'))->getAttributes());
// %% a constructor is called from the line of its attribute
#[Attribute] class Traced { function __construct() { echo json_encode(array_column(debug_backtrace(), 'function')[1]); } }
#[Traced] function traced() {}
(new ReflectionFunction('traced'))->getAttributes()[0]->newInstance();
