<?php
// %% methods, with static variables for each class
trait Counts {
    public function next() { static $seen = []; $seen[] = static::class; return count($seen); }
    public function names() { return [__TRAIT__, __CLASS__, self::class, __METHOD__, __FUNCTION__]; }
}
class First { use Counts; }
class Second { use Counts { next as protected step; next as again; } }
$first = new First;
$second = new Second;
echo $first->next(), $first->next(), $second->next(), $second->again(), "\n";
$names = $second->names();
print_r(get_class_methods($second));
print_r(class_uses($second));
// %% conflicts
trait Loud { public function say() { return 'HI'; } }
trait Soft { public function say() { return 'hi'; } }
trait Both { use Loud, Soft { Loud::say insteadof Soft; Soft::say as whisper; } }
class Base { public function say() { return 'base'; } }
class Speaker extends Base { use Both; }
echo (new Speaker)->say(), (new Speaker)->whisper(), "\n";
// %% each user of a trait counts its literals
trait Holds { public $list = [1, 2]; public static $shared = [3]; const LIMITS = [4]; }
class One { use Holds; }
class Two { use Holds; }
$one = new One;
$list = $one->list;
$shared = One::$shared;
$limits = Two::LIMITS;
// %% static properties are apart
One::$shared[] = 5;
echo count(One::$shared), count(Two::$shared), "\n";
// %% a property that the parent has too leaves an unused zval
class Parental { public $list; public $other; }
class Child extends Parental { use Holds; }
$child = new Child;
var_dump($child);
// %% abstract methods, and Stringable
trait Named {
    abstract protected function name(): string;
    public function __toString(): string { return $this->name(); }
}
enum Suit { use Counts; case Hearts; }
class Person { use Named; private function name(): string { return 'Ada'; } }
var_dump(new Person instanceof Stringable, (string) new Person, Suit::Hearts->next());
// %% a trait is no class
trait Direct { const K = 1; public static $p = 2; public static function f() { return 3; } }
try { echo Direct::K; } catch (Error $e) { echo $e->getMessage(), "\n"; }
unset($e);
echo @Direct::$p, @Direct::f(), "\n";
// %%
trait Pairs {
    function take(self $other) { return 'taken'; }
    function give($other): self { return $other; }
}
class Sock { use Pairs; }
class Shoe { use Pairs; }
$sock = new Sock;
foreach ([$sock, new Shoe] as $one) {
    foreach (['take', 'give'] as $method) {
        try { $one->$method($sock); echo "accepted\n"; } catch (TypeError) { echo "refused\n"; }
    }
}
