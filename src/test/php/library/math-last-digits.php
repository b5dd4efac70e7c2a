<?php
// %% results that Java's own functions miss by one float
var_dump(atan2(0.5, 2.5), atan2(1.5, -0.004), atan2(-1.955, -2.5), atan2(1e308, -0.004), atan2(-0.0, -1), atan(0.2), atan(INF));
var_dump(hypot(1.5, 0.285), hypot(2.5, 1e-7), hypot(1e300, 1e300), hypot(0, 0), log10(1.955), log10(1.1), log10(0.001), cosh(0.93));
// %% whole ranges
foreach (range(-1, 1, 0.125) as $x) echo json_encode([asin($x), acos($x), log(abs($x) * 3 + 0.25, 2), sinh(30 * $x)]), "\n";
unset($x);
