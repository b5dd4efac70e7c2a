"""Lazy ghosts and proxies: made, reset, filled in part, initialized by every kind of use, and left lazy by a failure."""

PRELUDE = """class Deferred {
    public $left; public $right = 'right'; public array $items = [1, 2];
    function __destruct() { echo '*'; }
}
function filling($x) { return function ($object) use ($x) { $object->left = $x; }; }
function making($x) { return function () use ($x) { $object = new Deferred; $object->left = $x; return $object; }; }
function refusing($x) { return function ($object) use ($x) { $object->right = $x; fail($x); }; }
$mirror = new ReflectionClass('Deferred'); $l0 = $mirror->newLazyGhost(filling(0)); $l1 = $mirror->newLazyProxy(making(1));"""

# <l> names a variable that holds a Deferred, lazy or not.
RULES = {
    "l": ["$l0", "$l1"],
    "lazy use": [
        "<v> = <l>-><prop> ?? null;",
        "<l>-><prop> = <any>;",
        "<l>->items[] = <any>;",
        "<l>-><prop> = &<v>;",
        "<l>-><prop> = <l>;",
        "<v> = isset(<l>-><prop>);",
        "unset(<l>-><prop>);",
        "<l> = clone <l>;",
        "<v> = (array) <l>;",
        "<v> = get_object_vars(<l>);",
        "foreach (<l> as $item) {}",
        "<v> = $mirror->initializeLazyObject(<l>);",
        "$mirror->markLazyObjectAsInitialized(<l>);",
        "<v> = $mirror->getLazyInitializer(<l>);",
        "$mirror->getProperty('<prop>')->skipLazyInitialization(<l>);",
        "$mirror->getProperty('<prop>')->setRawValueWithoutLazyInitialization(<l>, <any>);",
        "$mirror->resetAsLazyGhost(<l>, filling(<any>));",
        "$mirror->resetAsLazyProxy(<l>, making(<any>));",
    ],
    "lazy statement": [
        "<l> = $mirror->newLazyGhost(filling(<any>));",
        "<l> = $mirror->newLazyProxy(making(<any>));",
        "<l> = $mirror->newLazyGhost(refusing(<any>));",
        "<o>-><prop> = <l>;",
        "try { <lazy use> } catch (Exception $e) { echo get_class($e), ';'; unset($e); }",
        "try { <lazy use> } catch (Exception $e) { echo get_class($e), ';'; unset($e); }",
        "try { <lazy use> <lazy use> } catch (Exception $e) { echo get_class($e), ';'; unset($e); }",
    ],
}
