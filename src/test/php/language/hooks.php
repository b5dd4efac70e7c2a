<?php
// %% a virtual property takes no zval
class Rectangle {
    public int $area { get => $this->width * $this->height; }
    public function __construct(public int $width, public int $height { set => max(0, $value); }) {}
}
$rectangle = new Rectangle(2, -3);
$rectangle->height += 4;
echo $rectangle->area, "\n";
var_dump($rectangle, isset($rectangle->area));
// %% hooks share what they pass
class Box {
    public string $text { get => $this->text; set (string|array $given) { $this->text = is_array($given) ? $given[0] : $given; } }
    public string $name { get => __PROPERTY__ . ' ' . __METHOD__; }
}
$box = new Box;
$word = strrev('olleh');
$box->text = [$word];
$again = $box->text;
echo $box->name, "\n";
// %% the parent's hook, or its zval
class Plain { public $a = 1; public $b = 1 { get => $this->b + 10; } }
class Doubled extends Plain {
    public $a = 2 { get => 2 * parent::$a::get(); set { parent::$a::set($value + 1); } }
    public $b = 2 { get => 2 * parent::$b::get(); }
}
$doubled = new Doubled;
$doubled->a = 5;
echo $doubled->a, ' ', $doubled->b, "\n";
// %% by reference
class Lazy { private $items = []; public $list { &get => $this->items; } }
$lazy = new Lazy;
$lazy->list[] = $word;
$alias = &$lazy->list;
// %% what goes through the hooks, and what does not
$vars = get_object_vars($doubled);
$raw = (array) $doubled;
echo json_encode($rectangle), serialize($doubled), var_export($doubled, true), "\n";
foreach ($box as $key => $value) { echo "$key=$value\n"; }
// %% interfaces
interface HasId { public int $id { get; } }
class Stored implements HasId { public function __construct(public readonly int $id) {} }
class Computed implements HasId { public int $id { get { static $ids = []; $ids[] = 1; return count($ids); } } }
$stored = new Stored(7);
$computed = new Computed;
echo $stored->id, $computed->id, $computed->id, "\n";
// %% errors
try { $rectangle->area = 1; } catch (Error $e) { echo $e->getMessage(), "\n"; }
try { $box->text[0] = 'x'; } catch (Error $e) { echo $e->getMessage(), "\n"; }
try { $box->text = 5.5; $box->text = null; } catch (Error $e) { echo $e->getTrace()[0]['function'], "\n"; }
unset($e);
// %% the first hooks on an inherited property take another zval, and later ones do not
class Bare { public $p; }
class Watched extends Bare { public $p { get => 1; } }
class Rewatched extends Watched { public $p { set {} } }
$sizes = [new Bare, new Watched, new Rewatched];
