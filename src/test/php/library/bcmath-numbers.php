<?php
// %%
function attempt(callable $action) {
    try {
        echo json_encode($action()), "\n";
    } catch (Throwable $thrown) {
        echo $thrown::class, ': ', $thrown->getMessage(), "\n";
    }
}
$price = new BcMath\Number('1.50');
$zero = new BcMath\Number('0.0');
$sum = $price + 2;
$copy = clone $sum;
// %%
unset($sum);
$text = $copy->value;
$again = clone $copy;
$again++;
$again *= '0.1';
echo -$again, ' ', $price / 7, ' ', $price ** -2, ' ', 7 % $price, ' ', $price->sqrt(), ' ', $price->mul($price, 1), "\n";
// %%
$pair = $price->divmod('0.7');
$texts = bcdivmod('-7.5', '2', 2);
$floor = bcfloor('-1.5');
$ceiling = bcceil('-0.5');
$rounded = bcround('1.955', 2);
$number = $price->round();
$shared = $price->round(1);
$power = new BcMath\Number('0.5') ** 6;
$float = new Random\Randomizer(new Random\Engine\Mt19937(1))->getFloat(0, 1);
// %%
foreach (RoundingMode::cases() as $mode) {
    echo bcround('2.5', 0, $mode), ' ', bcround('-35', -1, $mode), ' ', bcround('0.01', -3, $mode), ' ', $price->round(3, $mode), "\n";
}
// %%
var_dump($price, $zero ? 1 : 0, !$zero, empty($zero), $zero == null, $zero == false, $price == '1.5', 2 > $price, $price < 'x');
var_dump(isset($price->value), empty($zero->value), max($price, $copy) === $copy);
var_export($price);
$restored = unserialize(serialize($price));
$array = (array) $price;
// %%
attempt(fn () => $price + 'x');
attempt(fn () => $price + 1.5);
attempt(fn () => $price + null);
attempt(fn () => $price << 1);
attempt(fn () => $price / $zero);
attempt(fn () => $price ** $price);
attempt(fn () => $price->pow($price));
attempt(fn () => $price->add([]));
attempt(fn () => $price->add(null));
attempt(fn () => $price->add('x'));
attempt(fn () => $price->add(1, -1));
attempt(fn () => $price->powmod(1, 1));
attempt(fn () => $price->value = '1');
attempt(fn () => $price->other = 1);
attempt(fn () => $price->__construct(1));
attempt(fn () => [(int) $price, get_object_vars($price)]);
attempt(fn () => unserialize('O:13:"BcMath\Number":1:{s:5:"value";s:0:"";}'));
attempt(fn () => (new ReflectionClass($price))->newInstanceWithoutConstructor());
// %%
function countTrue(array $numbers) {
    $count = 0;
    for ($i = 0; $i < 50000; $i++) {
        $count += $numbers[$i % 2] ? 1 : 0;
    }
    return $count;
}
echo countTrue([$zero, $price]);
