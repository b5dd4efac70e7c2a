<?php
// %% declarations whose constants must wait
namespace App\Model;
use Elsewhere\Later as Imported;
function taken(\Closure $work): int { $before = memory_get_usage(); $work(); return memory_get_usage() - $before; }
enum Unit { case Alpha; case Beta; const Usual = self::Alpha; }
enum Number: int { case One = 1; case Two = LIMIT; }
enum Suit: string { case Hearts = 'hearts'; case Spades = 'S'; }
class Values {
    const PLAIN = LIMIT; const SUM = -LIMIT + 1; const OWN = self::LAST; const LAST = 1; const IMPORTED = Imported::VALUE;
    const TEXT = WORD . 'suffix'; const CHOICE = LIMIT > 1 ? 'yes' : 'no'; const VALUE = Suit::Spades->value;
    const LIST = [LIMIT, 'some', 'key' => [3, 4], ...[5]]; const ELEMENT = self::LIST['key'][0];
}
class Base { public $unit = Unit::Beta; public $list = [LIMIT, 'inherited']; static $kept = [LIMIT, 'static']; }
class Kid extends Base {}
trait Shares { public $shared = [LIMIT, 'trait']; }
class User { use Shares; }
const LIMIT = 5; const WORD = 'text'; echo "\n";
// %% each expression is freed once it has its value
namespace Elsewhere; class Later { const VALUE = 7; }
foreach (['Unit::Alpha', 'Unit::Usual', 'Unit::Beta', 'Values::PLAIN', 'Values::SUM', 'Values::OWN', 'Values::IMPORTED', 'Values::TEXT',
    'Values::CHOICE', 'Values::VALUE', 'Values::LIST', 'Values::ELEMENT'] as $name) {
    $name = "App\\Model\\$name";
    echo $name, ' ', \App\Model\taken(fn () => \constant($name)), "\n";
}
$list = \App\Model\Values::LIST; $choice = \App\Model\Values::CHOICE;
// %% a backed enum gets a table
namespace App\Model;
echo taken(fn () => Number::One), ' ', taken(fn () => Suit::from('hearts')), ' ', taken(fn () => Suit::Hearts);
$hearts = Suit::Hearts->value;
// %% a default is freed when the last class has worked it out
namespace App\Model;
echo taken(fn () => new Base && 1), ' '; $base = new Base; $kept = Base::$kept;
// %% the subclass
namespace App\Model;
echo taken(fn () => new Kid && 1), ' ', taken(fn () => new User && 1); $kid = new Kid; $user = new User;
