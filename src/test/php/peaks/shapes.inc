<?php
// Measures calls over arrays of several shapes and sizes. PEAK_SIZES=50,1000 tries sizes that the recordings lack.

class Point
{
    public function __construct(public $id = 0, protected $name = '', private $weight = 0.5) {}

    public function __toString()
    {
        return "point $this->id";
    }

    public function twice($value)
    {
        return $value * 2;
    }
}

enum Suit: string
{
    case Hearts = 'H';
}

const KEYS = ['integers', 'words', 'map', 'sparse', 'holes', 'references'];
const SCALARS = [...KEYS, 'floats', 'mixed'];
const NESTED = ['rows', 'points', 'records', 'tree'];
const EVERY = [...SCALARS, ...NESTED];
const OBJECTS = ['points', 'records'];
const ONCE = ['words'];

/** An array that nothing else holds. Its values repeat, and $shift makes a second one that overlaps the first. */
function shape(string $shape, int $size, int $shift): array
{
    $array = [];
    for ($i = $shift; $i < $size + $shift; $i++) {
        $number = $i * 7919 % ($size - ($size >> 2)) + $shift;
        $key = match ($shape) {
            'map' => "Key$i",
            'sparse' => $i * 37 + 11,
            'tree' => 'branch' . $i % 40,
            default => $i - $shift,
        };
        if ($shape === 'tree') {
            $array[$key]['twig' . $i % 3][] = "leaf$number";
            continue;
        }
        $array[$key] = match ($shape) {
            'words', 'references' => "word$number",
            'floats' => $number / 7,
            'mixed' => [$number, "$number", $number + 0.5, "it's \"café\" $number", true, null][$i % 6],
            'rows' => ['id' => $number, 'name' => "row$i"],
            'points' => new Point($number, "point$i"),
            'records' => (object) ['id' => $number, 'name' => "record$i"],
            default => $number,
        };
        if ($shape === 'references') {
            $reference = &$array[$key];
        }
    }
    for ($i = 1; $shape === 'holes' && $i < $size; $i += 3) {
        unset($array[$i]);
    }
    return $array;
}

function each_of(iterable $values): Generator
{
    foreach ($values as $key => $value) {
        yield $key => $value;
    }
}

/** Makes room for output, so that printing takes no memory until ob_end_clean(). */
function catch_output(int $size): void
{
    ob_start();
    echo str_repeat(' ', 1000 + 400 * $size);
    ob_clean();
}

/**
 * Prints the peak of each line, and what it leaves allocated, for each shape. A line is code that uses the arrays
 * $a and $b and their size $n. What stands before " | " prepares, and is not measured.
 */
function peaks(array $shapes, string $lines): void
{
    $sizes = array_map(intval(...), explode(',', getenv('PEAK_SIZES') ?: '3,300'));
    foreach (explode("\n", $lines) as $line) {
        [$preparation, $code] = str_contains($line, ' | ') ? explode(' | ', $line) : ['', $line];
        $measure = eval("return function (\$shape, \$n) {
            \$a = shape(\$shape, \$n, 0);
            \$b = shape(\$shape, \$n, 1 + (\$n >> 3));
            $preparation;
            memory_reset_peak_usage();
            \$start = memory_get_usage();
            $code;
            \$peak = memory_get_peak_usage() - \$start;
            \$kept = memory_get_usage() - \$start;
            return \$peak . '/' . \$kept;
        };");
        $figures = [];
        foreach ($shapes as $shape) {
            foreach ([3, ...$sizes] as $attempt => $size) {
                mt_srand(1);
                $figure = $measure($shape, $size);
                while (ob_get_level() > $GLOBALS['levels']) {
                    ob_end_clean();
                }
                // The first attempt fills the engine's caches.
                if ($attempt > 0) {
                    $figures[] = ($attempt === 1 ? "$shape " : '') . $figure;
                }
            }
        }
        echo $line, "\t", implode(' ', $figures), "\n";
    }
}

$levels = ob_get_level();
