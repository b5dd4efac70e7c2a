<?php
// %%
use Random\Engine\{Mt19937, PcgOneseq128XslRr64 as Pcg, Xoshiro256StarStar as Xoshiro};

class Bytes implements Random\Engine
{
    public function __construct(private int $size, private int $count = 0)
    {
    }

    public function generate(): string
    {
        return substr(hash('sha256', (string) $this->count++, true), 0, $this->size);
    }
}
class Stuck implements Random\Engine
{
    public function generate(): string
    {
        return "\xff";
    }
}
function attempt(callable $action)
{
    try {
        echo json_encode($action()), "\n";
    } catch (Throwable $e) {
        echo $e::class, ': ', $e->getMessage(), $e->getPrevious() ? ' < ' . $e->getPrevious()->getMessage() : '', "\n";
    }
}
$engines = [new Mt19937(1), @new Mt19937(-2, 1), new Pcg(3), new Pcg(str_repeat('ab', 8)), new Xoshiro(4)];
array_push($engines, new Xoshiro(str_repeat('wxyz', 8)), new Bytes(1), new Bytes(3), new Bytes(20));
// %% every draw from every engine
(function (array $engines) {
    foreach ($engines as $engine) {
        $r = new Random\Randomizer($engine);
        echo bin2hex($engine->generate()), ' ', $r->nextInt(), ' ', $r->nextFloat(), ' ', bin2hex($r->getBytes(11)), "\n";
        foreach ([[1, 6], [5, 5], [0, 255], [0, 0xffffffff], [-1, 0xffffffff], [0, 3 << 61], [PHP_INT_MIN, PHP_INT_MAX]] as [$min, $max]) {
            echo $r->getInt($min, $max), ' ';
        }
        echo $r->getBytesFromString('abcde', 9), ' ', $r->getBytesFromString('a', 2), ' ';
        echo $r->getBytesFromString(str_repeat('xyz', 100), 5), ' ', $r->shuffleBytes('abcdefg'), "\n";
        echo json_encode([$r->shuffleArray(['a' => 1, 2, 3, 4]), $r->pickArrayKeys(range(1, 9), 3), $r->pickArrayKeys(['k' => 1, 2], 1)]);
        foreach (Random\IntervalBoundary::cases() as $boundary) {
            foreach ([[0, 1], [-7.5, 0.1], [-PHP_FLOAT_MAX, PHP_FLOAT_MAX], [1, 1 + 2 * PHP_FLOAT_EPSILON], [-3, -1e-9]] as [$min, $max]) {
                echo ' ', json_encode($r->getFloat($min, $max, $boundary));
            }
        }
        echo "\n";
    }
})($engines);
// %% jumps, clones and saved states
$engines[2]->jump(1234567890123);
$engines[4]->jump();
$engines[5]->jumpLong();
$twin = clone $engines[0];
var_dump($engines[2], $twin->generate() === $engines[0]->generate(), md5(serialize($engines)), serialize($engines[4]));
// %%
$state = $engines[5]->__serialize();
$shown = $engines[3]->__debugInfo();
$again = unserialize(serialize([new Random\Randomizer($twin), new Random\Randomizer(new Bytes(2)), $engines[4]]));
echo $again[0]->nextInt(), ' ', $again[1]->nextInt(), ' ', bin2hex($again[2]->generate());
// %%
$secure = new Random\Randomizer();
var_dump($secure, strlen($secure->getBytes(9)), $secure->getInt(4, 4), strlen((new Random\Engine\Xoshiro256StarStar())->generate()));
$word = strrev('a');
$same = $again[0]->shuffleBytes($word);
$deck = $again[0]->shuffleArray([]);
$one = $again[0]->pickArrayKeys([strrev('yek') => 1], 1);
// %%
attempt(fn () => new Random\Engine\Mt19937(1, 2));
attempt(fn () => new Random\Engine\PcgOneseq128XslRr64('short'));
attempt(fn () => new Random\Engine\Xoshiro256StarStar(str_repeat("\0", 32)));
attempt(fn () => $engines[2]->jump(-1));
attempt(fn () => $secure->getInt(2, 1));
attempt(fn () => $secure->getBytes(0));
attempt(fn () => $secure->getBytesFromString('', 1));
attempt(fn () => $secure->getFloat(NAN, 1));
attempt(fn () => $secure->getFloat(1, 1));
attempt(fn () => $secure->getFloat(1, 1, Random\IntervalBoundary::ClosedClosed));
attempt(fn () => $secure->getFloat(1, 1 + PHP_FLOAT_EPSILON, Random\IntervalBoundary::OpenOpen));
attempt(fn () => $secure->pickArrayKeys([], 1));
attempt(fn () => $secure->pickArrayKeys([1], 2));
attempt(fn () => $secure->__construct());
attempt(fn () => $secure->other = 1);
attempt(fn () => clone $secure);
attempt(fn () => clone $secure->engine);
attempt(fn () => (new Random\Randomizer(new Bytes(0)))->nextInt());
attempt(fn () => (new Random\Randomizer(new Stuck()))->getInt(1, 3));
attempt(fn () => (new Random\Randomizer(new Stuck()))->getBytesFromString('abc', 1));
attempt(fn () => (new Random\Randomizer(new Stuck()))->pickArrayKeys([1, 2, 3, 4], 2));
attempt(fn () => $twin->__unserialize([[], [1]]));
attempt(fn () => $twin->__unserialize([['a' => 1], []]));
attempt(fn () => $engines[4]->__unserialize([[], array_fill(0, 4, str_repeat('0', 16))]));
attempt(fn () => unserialize('O:17:"Random\Randomizer":1:{i:0;a:0:{}}'));
attempt(fn () => lcg_value() < 1);
// %%
unset($engines, $twin, $again, $secure, $state, $shown);
