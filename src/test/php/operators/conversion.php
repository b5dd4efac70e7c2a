<?php
// Casts, and floats as text.
// %% to int and float
foreach ([1.9, -1.9, 1e19, -1e30, INF, NAN, '12abc', ' 1e3', '1e30', '.5', '-0', '0x1A', '', [0], new stdClass] as $value) {
    var_dump((int) $value, (float) $value);
}
// %% echo prints 14 digits, and var_dump the fewest that read back
foreach ([0.1 + 0.2, 1 / 3, 1e14, 1e15, 1e17, 2e23, 0.0001, 0.00001, -0.0, 5e-324, PHP_FLOAT_MAX, 2.0 ** 63, 100000000000005.0] as $value) {
    echo $value, ' '; var_dump($value);
}
// %% a digit is interned, a float's text never is
$value = 7; $digit = (string) $value; $value = -7; $negative = (string) $value; $value = 7.0; $float = (string) $value;
$value = true; $true = (string) $value; $value = []; $array = (string) $value;
// %% NAN warns wherever it is coerced
$value = NAN; $text = "$value"; $truth = (bool) $value;
// %% joining with nothing shares the other side
$empty = ''; $left = $negative . $empty; $right = $empty . $negative; $both = $negative . $float;
// %% a string may be appended to itself
$both .= $both; $empty .= $both;
