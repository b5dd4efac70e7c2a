"""Reflection: reflectors of each kind, and what they read, write, call and make."""

PRELUDE = """#[Attribute] class Mark { function __construct(public $first = null, public $second = null) {} }
/** Looked at. */
#[Mark('a mark', second: [1, 2])] class Mirrored extends Node implements Countable {
    const SIZES = [1, 2], LABEL = 'label';
    public static $shared = ['own'];
    /** Hidden. */ #[Mark(new Node)] private $secret = ['default'];
    protected ?array $typed = null;
    public $hooked = 'raw' { get => [$this->hooked]; set => [$value]; }
    function __construct(#[Mark] public $promoted = null) {}
    /** Counts. */ function count(): int { return 1; }
    private function swap(mixed $x = ['none'], int|string ...$rest) { static $old; [$old, $x] = [$x, $old]; return $x; }
    #[Mark(self::SIZES)] static function wrap($x = null): array { return [$x]; }
}
$m0 = new Mirrored; $rc = new ReflectionClass($m0); $rp = $rc->getProperty('secret');
$rm = $rc->getMethod('swap'); $rf = new ReflectionFunction('same');"""

# $m0 holds a Mirrored, and $rc, $rp, $rm and $rf reflectors of its class, a property, a method and a function.
RULES = {
    "any": ["$m0", "<reflector>"],
    "reflector": ["$rc", "$rp", "$rm", "$rf"],
    "mirrored property": ["'secret'", "'typed'", "'hooked'", "'promoted'", "'left'", "'items'"],
    "mirrored method": ["'swap'", "'wrap'", "'SWAP'"],
    "reflection statement": [
        "$m0 = $rc->newInstance(<any>);",
        "$m0 = $rc->newInstanceArgs(['promoted' => <any>]);",
        "$m0 = $rc->newInstanceWithoutConstructor();",
        "$rc = new ReflectionObject($m0);",
        "$rc = new ReflectionClass('Mirrored');",
        "$rc = $rm->getDeclaringClass();",
        "<v> = new ReflectionObject(<o>);",
        "$rp = $rc->getProperty(<mirrored property>);",
        "$rp = new ReflectionProperty($m0, <mirrored property>);",
        "$rm = $rc->getMethod(<mirrored method>);",
        "$rm = new ReflectionMethod($m0, <mirrored method>);",
        "$rf = new ReflectionFunction(<closure>);",
        "$rf = new ReflectionFunction('keep');",
        "<v> = $rp->getValue($m0);",
        "$rp->setValue($m0, <any>);",
        "$rp->setValue($m0, <any>);",
        "<v> = $rp->getRawValue($m0);",
        "$rp->setRawValue($m0, <any>);",
        "<v> = $rp->getType();",
        "<v> = $rm->invoke($m0, <any>);",
        "<v> = $rm->invokeArgs($m0, ['x' => <any>]);",
        "<f> = $rm->getClosure($m0);",
        "<v> = $rf->invoke(<any>);",
        "<v> = $rf->invokeArgs([<any>]);",
        "<f> = $rf->getClosure();",
        "<a> = $rf->getClosureUsedVariables();",
        "<a> = $rf->getStaticVariables();",
        "<a> = $rm->getStaticVariables();",
        "<v> = $rf->getClosureThis();",
        "<a> = $rf->getParameters();",
        "<a> = $rm->getParameters();",
        "<v> = $rm->getParameters()[0]->getDefaultValue();",
        "<v> = $rm->getReturnType();",
        "<a> = $rc->getMethods();",
        "<a> = $rc->getProperties();",
        "<a> = $rc->getConstants();",
        "<a> = $rc->getReflectionConstants();",
        "<a> = $rc->getDefaultProperties();",
        "<a> = $rc->getInterfaces();",
        "<a> = $rc->getStaticProperties();",
        "$rc->setStaticPropertyValue('shared', <any>);",
        "<v> = $rc->getStaticPropertyValue('shared');",
        "<a> = (new ReflectionObject(<o>))->getProperties();",
        "<v> = <reflector>->getName();",
        "<v> = <reflector>->getDocComment();",
        "<s> = (string) $rp;",
        "<a> = <reflector>->getAttributes();",
        "<v> = (<reflector>->getAttributes()[0] ?? null)?->newInstance();",
        "<v> = (<reflector>->getAttributes()[0] ?? null)?->getArguments();",
        "<v> = ReflectionReference::fromArrayElement([&<v>], 0);",
        "<v> = new ReflectionGenerator(<g>);",
        "<v> = (new ReflectionGenerator(<g>))->getFunction();",
        "try { $rc->getMethod(<text>); } <catch>",
    ],
}
