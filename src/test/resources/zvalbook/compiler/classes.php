<?php
namespace Shop;

use Other\Thing;

const LIMIT = 10;

class Basket {
    const SIZE = 3;
    public static $count = 0;

    public function __construct(private array $items = [], public &$owner = null) {
        self::$count++;
        static::$count = self::SIZE + static::SIZE + Thing::SIZE + LIMIT;
    }

    private function check(&$item): void {}

    public function add($item): static {
        $this->check($item);
        $this->items[] = trim($item);
        echo self::class, static::class, $item::class, __METHOD__, isset($this);
        return $this;
    }

    public function __toString() {
        return (fn() => $this->owner . self::class)();
    }
}

final class Cart extends Basket {
    public function __construct() {
        parent::__construct([new self, new static]);
        echo parent::SIZE, $this instanceof self;
    }
}

trait Named {
    public function name() {
        return __CLASS__ . __TRAIT__;
    }
}

enum Size: int {
    case Small = 1;

    public static function usual(): self {
        return self::Small;
    }
}

$basket = new class(Size::Small) extends Basket {
    use Named;
};
if ($basket) {
    function later() {}
    class Late {}
}
