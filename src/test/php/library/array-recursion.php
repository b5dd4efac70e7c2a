<?php
// %% a reference that both arrays share is no recursion
$text = 'shared';
$first = ['name' => &$text];
$merged = array_merge_recursive($first, $first);
$list = [1];
$second = ['list' => &$list];
$merged = array_merge_recursive($second, $second);
// %% a cycle is
$cycle = ['self' => &$cycle];
foreach (['array_merge_recursive', 'array_replace_recursive'] as $function) {
    try {
        $function($cycle, $cycle);
    } catch (Error $error) {
        echo $error->getMessage(), "\n";
    }
}
unset($error);
// %% array_replace_recursive leaks a reference that only a temporary holds
function behind_a_reference(array $value)
{
    $array = ['inner' => $value];
    $reference = &$array['inner'];
    unset($reference);
    return $array;
}
$leaked = range(1, 100);
$before = memory_get_usage();
array_replace_recursive(behind_a_reference($leaked), ['inner' => [5]]);
$before = memory_get_usage() - $before;
// %% but not one in a variable
$holder = behind_a_reference(range(1, 3));
$replaced = array_replace_recursive($holder, ['inner' => [5]]);
// %% array_splice frees what nobody asks for at once
class Meddler
{
    function __destruct()
    {
        echo count($GLOBALS['spliced']), "\n";
        $GLOBALS['spliced'][] = 'late';
    }
}
$spliced = [1, new Meddler, 3];
try {
    array_splice($spliced, 1, 1);
} catch (Error $error) {
    echo $error->getMessage(), "\n";
}
unset($error);
