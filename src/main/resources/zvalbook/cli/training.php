<?php
// Runs once at install. What it makes the JVM load goes into the class-data archive.
// %% values, sharing and references
$number = 1; $ratio = 1.5; $flag = true; $nothing = null;
$text = str_repeat('x', 5) . " and $number";
$list = [1, 2.5, 'three' => [$text]];
$copy = $list; $alias = &$number;
echo $text, ' ', $ratio, PHP_EOL;
// %% writes, and the dumps
$copy[] = 4; $text .= '!'; $number++;
unset($alias, $flag);
var_dump($list, memory_get_usage(), $ratio <=> '2', (int) '12');
print_r($copy); var_export($copy); debug_zval_dump($text);
printf("%s %5d %.2f\n", json_encode($list), count($list), sqrt($ratio));
// %% classes, closures, generators and exceptions
const LIMIT = 3000;
interface Shape { public function area(): float; }
trait Counted { public static int $made = 0; }
enum Unit: string { case Metre = 'm'; }
abstract class Figure implements Shape { use Counted; public ?Figure $next = null; }
final class Square extends Figure {
    const SIDES = 4;
    public function __construct(private readonly float $side, public Unit $unit = Unit::Metre) { self::$made++; }
    public function __destruct() { static::$made--; }
    public function area(): float { return $this->side ** 2; }
}
function upTo(int $last): Generator { static $calls = 0; $calls++; for ($i = 0; $i < $last; $i++) { yield $i => $i; } }
$scale = function (int $n) use ($ratio): float { return $n * $ratio; };
$square = new Square(2); $square->next = $square;
$plain = new stdClass; $plain->items = clone new ArrayObject([1]);
try { throw new RuntimeException('thrown'); } catch (Exception $e) { echo $e->getMessage(); } finally { echo $unset; }
// %% garbage
unset($square);
// %% hot code
gc_collect_cycles();
function fibonacci(int $n): int { return $n < 2 ? $n : fibonacci($n - 1) + fibonacci($n - 2); }
$sum = fibonacci(17); $rows = []; $counts = []; $line = '';
foreach (upTo(LIMIT) as $key => $value) {
    $rows[] = [$key, 'square' => new Square($value)];
    [$first] = $rows[$key];
    $sum += $rows[$key]['square']->area() / 3 + $scale($first % 7) - (Square::SIDES << 1);
    $word = match (true) { $key % 2 === 0 && isset($rows[$key]) => 'even', default => "odd$key" };
    $counts[$word] = ($counts[$word] ?? 0) + strlen($word);
    switch ($word[0]) { case 'e': $line .= chr(ord('a') + abs($key) % 26) . ' '; break; default: continue 2; }
}
foreach ($counts as &$count) { while ($count > 5) { $count = intdiv($count, 2); } }
// %% the library
$words = array_map(fn (string $word) => strtoupper(trim($word)), explode(' ', substr($line, 0, 40)));
usort($words, fn ($a, $b) => strcmp($a, $b)); ksort($counts); array_pop($words);
echo implode(',', array_slice(array_keys(array_filter($words)), 0, 3)), array_sum(range(1, 9)), max(1, round(2.5));
echo array_reduce(array_merge(array_fill(0, 2, 1), [2]), fn ($a, $b) => $a + $b), in_array(1, $list), is_int($sum);
echo str_replace('a', 'b', ucfirst($line[0])), strpos($line, 'c'), number_format($sum), md5($line), crc32($line);
echo preg_match('/(\w+) (\d)?/', $line, $found), htmlspecialchars('<'), ctype_digit($line), microtime(true) > 0;
// %% what libraries do as they load
error_reporting(E_ALL); set_include_path('.'); ini_get('precision');
spl_autoload_register(function (string $class) { return stream_resolve_include_path("$class.php"); });
$file = tempnam(sys_get_temp_dir(), 'zvalbook');
file_put_contents($file, '<?php namespace Shop; use Countable; const OPEN = true;
    interface Stock extends Countable { public function with(self $more, ?array $only = null): static; }
    #[\AllowDynamicProperties] class Shelf implements Stock, \IteratorAggregate {
        use \Counted;
        protected const KINDS = [\Square::SIDES => __CLASS__];
        public function __construct(private array $items = self::KINDS) {}
        public function with(Stock $more, ?array $only = null): static { return clone $this; }
        public function count(): int { return \count($this->items); }
        public function getIterator(): \ArrayIterator { return new \ArrayIterator($this->items); }
        public function __call(string $name, array $arguments) { return is_callable([$this, $name]); }
    }');
if (is_file($file) && !class_exists('Shop\Shelf')) { require_once $file; }
unlink($file); unset($file);
$class = new ReflectionClass(Shop\Shelf::class);
foreach ($class->getMethods() as $method) { foreach ($method->getParameters() as $each) { $each->getType(); $each->getAttributes(); } }
foreach ($class->newInstance() as $item) { echo $class->isInstantiable(), eval('return (new Shop\Shelf)->other();'); }
sort($words); asort($counts); uasort($counts, fn ($a, $b) => $b <=> $a); array_unique($words);
echo preg_replace('/^[a-z]++|(?<last>\s*?)$/iu', '$1', strtr($line, ['a' => 'b', 'cd' => ''])) === mb_strtolower($text);
echo preg_replace_callback('/\d+/', fn ($match) => sprintf('%x', $match[0]), serialize(json_decode('{"a":[1]}')));
echo (new DateTimeImmutable('2020-01-01 UTC'))->format(DATE_ATOM), version_compare(PHP_VERSION, '8'), mt_rand(1, 1);
