<?php
// Loose and strict comparison, as tables.
// %% every pair of a value of each kind
function table(array $values): void {
    foreach ($values as $a) {
        foreach ($values as $b) { echo '<=>'[($a <=> $b) + 1], $a === $b ? '!' : ' '; }
        echo "\n";
    }
}
table([null, false, true, 0, 1, -1, 0.0, 1.5, INF, NAN, '', '0', '1', '1.0', ' 1', '1 ', '1x', 'foo', 'INF', [], [0], STDIN]);
// %% numeric strings that are too large to tell apart as numbers
table(['9223372036854775807', '9223372036854775808', '9223372036854775809', '-9223372036854775809', '1e1000', '2e1000']);
// %% arrays compare by size, then by the left side's keys
table([[1, 2], [1 => 2, 0 => 1], ['1', '2'], [2, 1], ['a' => 1, 'b' => 2], [[1], 2], [1, 2, 3]]);
// %% objects
class Point { function __construct(public $x, public $y) {} }
class Label { function __toString() { return 'label'; } }
enum Suit { case Hearts; case Spades; }
table([new Point(1, 2), new Point(1, '2'), new Point(2, 0), new Label, 'label', Suit::Hearts, Suit::Spades, null, true]);
var_dump(new Label == 1);
// %% comparing with an object that has a property table builds the other's
$plain = new Point(1, 2); $tabled = new Point(1, 2);
foreach ($tabled as $value) {}
get_object_vars($tabled);
var_dump($plain == $tabled);
// %% a cycle is an error, which leaves no mark behind
$a = new stdClass; $a->self = $a; $b = new stdClass; $b->self = $b;
try { $a == $b; } catch (Error $e) { echo $e->getMessage(), "\n"; unset($e); }
$a->self = $b->self = null;
var_dump($a == $b);
