<?php
// printf, number_format and the functions that reshape text.
// %% helpers
function attempt(callable $action): void {
    try { var_dump($action()); } catch (Throwable $e) { echo $e::class, ": ", $e->getMessage(), "\n"; }
}
// %% flags, widths and precisions
printf("[%5d] [%-5d] [%05d] [%+d] [%'*8s] [%-6.2s] [%*d] [%2\$s]\n", 42, 42, -42, 42, 'pad', 'cut', 4, 7);
printf("%b %o %x %X %u %c %%\n", 5, 8, 255, -1, -1, 65);
foreach ([0.0, -0.001, 1.005, 2.5, 1234.5678, 1e20, 1e-10, INF, NAN] as $value) {
    vprintf("%1\$.2f %1\$010.1f %1\$e %1\$.0E %1\$g %1\$.3G\n", [$value]);
}
// %% faulty formats
foreach (['%d %d', '%z', '%', '%0$s', '%.*f', '%.60f'] as $format) { attempt(fn() => sprintf($format, 0.5)); }
// %% thousands
foreach ([[1234567.891, 2], [0.285, 2], [-0.4, 0], [1250, -2], [PHP_INT_MAX, 1], [1e25, 0]] as [$value, $places]) {
    echo number_format($value, $places), ' ', number_format($value, $places, ',', ''), "\n";
}
// %% reshaping
echo wordwrap('A very long woooooooooooord.', 8, "|\n", true), "\n", wordwrap('The quick brown fox', 10), "\n";
echo ucwords('hello big-world', ' -'), str_pad('x', 6, 'ab', STR_PAD_BOTH), nl2br("a\r\nb"), str_rot13('Hello'), "\n";
var_dump(str_increment('Az'), str_decrement('Aa'), str_decrement('10'), trim('abcxa', 'a..c'), trim('a.', 'c..a'));
attempt(fn() => str_decrement('a'));
attempt(fn() => str_repeat('x', -1));
// %% reading back
echo json_encode([sscanf('age: 42 name: Bob 0x1f 1.5e3', 'age: %d name: %[A-Za-z] %i %f'), sscanf('', '%d'), sscanf('x', '%d')]);
$count = sscanf('12 ab', '%d %s', $number, $letters);
