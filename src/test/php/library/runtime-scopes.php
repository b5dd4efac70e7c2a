<?php
// %% defined variables
function locals($argument) { $local = [$argument]; $alias = &$local; if (!$argument) { $never = 1; } return get_defined_vars(); }
$text = str_repeat('t', 3);
$locals = locals($text);
$none = (fn() => get_defined_vars())();
// %% compact
$alias = &$text;
$picked = compact('text', ['none', ['alias']], 'missing', 5);
class Owner { function pack() { return compact('this'); } }
$owner = (new Owner)->pack();
// %% extract
$source = ['one' => $text . '1', 'two' => [2], 3 => 'three', 'not valid' => 4];
var_dump(extract($source));
// %% by reference
$kept = $source;
var_dump(extract($source, EXTR_REFS | EXTR_PREFIX_ALL, 'ref'));
// %% each mode
function extracted($mode) {
    $old = 0;
    try {
        echo extract(['old' => 1, 'new' => 2, 'later' => 3, 4 => 4, '' => 5, '6x' => 6, 'GLOBALS' => 7, 'this' => 8], $mode, 'p');
    } catch (Error $error) {
        echo $error->getMessage();
        unset($error);
    }
    echo ' ', json_encode(get_defined_vars()), "\n";
    $later = 0;
}
foreach (range(0, 7) as $mode) {
    extracted($mode);
    extracted($mode | EXTR_REFS);
}
// %% overwriting its own array
$self = ['self' => $text . '!', 'after' => $text . '?'];
extract($self);
