<?php
// %% a name that looks like an index, taken from the array itself
${'12'} = 1;
$named = compact('12');
unset(${'12'});
$found = 0;
for ($i = 0; $i < 4; $i++) {
    foreach ($named as $key => $value) {
        for ($again = 0; $again < 3; $again++) $found += isset($named[$key]) ? 1 : 0;
    }
}
echo $found, "\n";
// %% an array's own keys, while it loses and gains some
$map = ['a' => 1, 'b' => 2, 'c' => 3, 'd' => 4];
foreach ([1, 2, 3] as $round) {
    foreach ($map as $key => $value) {
        echo $map[$key] ?? '-';
        unset($map['c']);
    }
    $map['c'] = $round;
}
// %% appends to a property and an element that are shared now and then
class Note { public string $text = ''; public static int $count = 0; public static $last; }
$note = new Note;
$parts = ['all' => ''];
$kept = [];
for ($i = 8; $i < 14; $i++) {
    $note->text .= 'n' . $i;
    $parts['all'] .= "$note->text, ";
    if ($i % 3 === 0) $kept[] = [$note->text, $parts];
    if ($i === 11) $alias = &$note->text;
}
// %% joins with an empty side
$joined = [];
foreach (['', 'x', strrev('cba'), ''] as $side) {
    $joined[] = [$side . $note->text, $note->text . $side, strrev($side) . $note->text, '' . $side, $side . 7];
}
// %% a static property that becomes a reference
foreach ([1, 2, 3, '4', 5, 'six'] as $next) {
    Note::$last = [$next];
    if ($next === 3) $count = &Note::$count;
    try {
        Note::$count = $next;
    } catch (TypeError $refused) {
        echo $refused->getMessage(), "\n";
    }
}
unset($refused);
// %% a function that recurses only after many calls
function nest(int $depth, array $inner): array {
    $own = "level $depth";
    for ($i = 0; $i < $depth; $i++) $inner = nest($depth - 1, $inner);
    return [$own, $inner];
}
foreach ([0, 0, 0, 0, 2, 0] as $depth) $nested[] = nest($depth, []);
// %% extra arguments, of which some need converting
function floats(float ...$values): array { return $values; }
foreach ([1.5, 2.5, 3, '4.5'] as $value) $lists[] = floats(0.5, $value);
// %% an append to an element that is its own key
function peakOfAppend(): int {
    $key = str_repeat('k', 5000);
    $own = [$key => str_repeat('k', 5000)];
    memory_reset_peak_usage();
    $before = memory_get_usage();
    $own[$own[$key]] .= 'x';
    return memory_get_peak_usage() - $before;
}
for ($i = 0; $i < 4; $i++) echo peakOfAppend(), ' ';
