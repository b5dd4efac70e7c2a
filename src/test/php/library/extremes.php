<?php
// %% direct, dynamic and over an array, with values that have no order or no exact float
(function () {
    $values = [NAN, 64, 1.5, 'a', '5', null, PHP_INT_MAX, PHP_INT_MAX - 1, (float) PHP_INT_MAX, 0, -0.0];
    $name = fn ($value) => array_search(serialize($value), array_map(serialize(...), $values)) . ' ';
    [$max, $min] = ['max', 'min'];
    foreach ($values as $x) {
        foreach ($values as $y) {
            echo $name(max($x, $y)), $name($max($x, $y)), $name(max([$x, $y])), $name(max($x, $y, NAN)), $name(max($x, $y, 65));
            echo $name(min($x, $y)), $name($min($x, $y)), $name(min([$x, $y])), $name(min($x, $y, NAN)), "\n";
        }
    }
})();
