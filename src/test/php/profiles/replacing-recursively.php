<?php
// %% only later versions leak a reference that a temporary alone holds
function behind_a_reference(array $value)
{
    $array = ['inner' => $value];
    $reference = &$array['inner'];
    unset($reference);
    return $array;
}
$list = range(1, 3);
array_replace_recursive(behind_a_reference($list), ['inner' => [5]]);
