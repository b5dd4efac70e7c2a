<?php
// src/test/oracle/record-xdebug writes xdebug.out from this. It keeps to what is the same in PHP 8.2 and 8.5.

$int = 1; $half = 1.5; $whole = 1.0; $huge = 1e100; $sum = 0.1 + 0.2; $zero = -0.0; $nan = NAN; $low = -INF;
$yes = true; $no = false; $null = null; $literal = 'text'; $empty = [];
xdebug_debug_zval('int', 'half', 'whole', 'huge', 'sum', 'zero', 'nan', 'low', 'yes', 'no', 'null', 'literal', 'empty');
ini_set('precision', '17');
xdebug_debug_zval('sum');

echo "-- sharing and references\n";
$a = strrev('olleh');
xdebug_debug_zval('a');
$b = $a;
xdebug_debug_zval('a');
$c = &$a;
xdebug_debug_zval('a', 'b', 'c');
unset($c);
xdebug_debug_zval('a', 'c');
$life = ['meaning' => 'life', 'number' => 42];
xdebug_debug_zval('life');
$life['life'] = $life['meaning'];
xdebug_debug_zval('life');
$cycle = ['one'];
$cycle[] = &$cycle;
$inner = range(1, 1);
$twice = [&$inner, &$inner, $inner];
xdebug_debug_zval('cycle', 'twice');

echo "-- escapes and limits\n";
$bytes = implode(array_map('chr', range(0, 126))) . 'é';
$keys = ["q'\\\0\t" => 1, -3 => 2];
$fits = str_repeat('x', 512); $long = str_repeat("\n", 513);
$all = range(1, 128); $more = range(1, 129); $wide = (object) $more;
$deep = [[[$int], [], $literal, new stdClass]];
xdebug_debug_zval('bytes', 'keys', 'fits', 'long', 'all', 'more', 'wide', 'deep');

echo "-- objects\n";
class Base {
    private $hidden = 1;
    protected $shared = 2;
    public $any;
    public static $count = 0;
    function show($argument) {
        $local = [$this];
        xdebug_debug_zval('this', 'this->hidden', 'argument', 'local', 'int');
    }
}
#[AllowDynamicProperties]
class Derived extends Base {
    private $hidden = 3;
    public int|string $either = 1;
    public ?int $unset;
    function __construct(public readonly int $fixed = 4) {}
}
$object = new Derived;
$object->any = $object;
xdebug_debug_zval('object');
$object->show($b);
$object->extra = $b;
$plain = new stdClass;
$plain->{'1'} = &$inner;
$plain->list = [$plain];
$anonymous = new class extends Base { private $own = 5; };
xdebug_debug_zval('object', 'plain', 'anonymous');
class Described {
    public int $a = 1;
    function __debugInfo() { return ['a' => strrev('ab'), "\0*\0b" => 1, 5 => $this]; }
}
$described = new Described;
enum Pure { case A; }
enum Backed: string { case B = "it's"; }
$cases = [Pure::A, [Backed::B]];
$wrapped = new ArrayObject(range(1, 1));
$stack = new SplStack; $stack[] = $b;
xdebug_debug_zval('described', 'cases', 'wrapped', 'stack');

echo "-- names\n";
xdebug_debug_zval('$int', 'Int', '', 'missing', 'life["meaning"]', "life['none']", 'twice[0][0]', 'keys[-3]', 'int[0]');
xdebug_debug_zval('object->any->either', 'object->unset', 'object->none', 'object->extra', 'plain->list[0]', 'plain["list"]');
xdebug_debug_zval($int, null, [], 'int');
try {
    xdebug_debug_zval();
} catch (Error $error) {
    echo get_class($error), ': ', $error->getMessage(), "\n";
}

echo "-- scopes\n";
function scopes($value, &$reference) {
    static $kept = 1;
    global $half;
    xdebug_debug_zval('value', 'reference', 'kept', 'half', 'later', 'int', 'this');
    $later = 'made';
    $$later = 2;
    xdebug_debug_zval('later');
    eval('xdebug_debug_zval("made");');
}
scopes($b, $yes);
function hot() {
    for ($i = 0, $total = 0.5; $i < 3000; $i++) {
        $total += $i;
        if ($i % 1500 == 1499) xdebug_debug_zval('i', 'total');
    }
}
hot();
$dynamic = 'xdebug_debug_zval';
ob_start();
$dynamic('literal');
echo strtoupper(ob_get_clean());
