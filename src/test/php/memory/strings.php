<?php
// The bytes that a zend_string takes, which depend on how it was made.
// %%
// The first call fills PHP's run-time caches, and the second is measured.
function cost(Closure $make) {
    $make();
    $before = memory_get_usage();
    $kept = $make();
    echo memory_get_usage() - $before, ' ';
}
$seed = 'abcdefghijklmnopqrstuvwxyz';
// %% 24 bytes of header, the text and a NUL, rounded up to a bin
$a = substr($seed, 0, 7); $b = substr($seed, 0, 8); $c = substr($seed, 0, 16);
// %% str_repeat asks for more than the text needs
$a = str_repeat('q', 70); $b = str_repeat('q', 7); $c = $b . $b;
// %% small bins, page runs and huge blocks
foreach ([3039, 3048, 4100, 100000, 2093000, 3000000] as $n) cost(fn() => str_repeat('x', $n));
// %% appending moves through the bins
$a = ''; for ($n = 0; $n < 100; $n++) $a .= 'x';
// %% and on through pages
for ($n = 0; $n < 1000; $n++) $a .= 'ten bytes.';
// %% numbers as strings
$n = 12345; $a = (string) $n; $b = $n . ''; $c = (string) ($n / 7);
// %% interpolation and concatenation allocate once, exactly
$a = "$n and $seed"; $b = $n . ' and ' . $seed; $c = "<$n>";
// %% formatted strings
$a = sprintf('%05d', $n); $b = sprintf('%s-%d', $seed, $n); $c = implode(', ', [$n, $seed]);
// %% writing past the end pads with spaces
$a = 'ab'; $a[20] = 'z'; $b = $a; $b[0] = 'y'; $c = null;
// %% strings are bytes
$a = "é\u{20ac}\0" . $n; $b = strlen($a); $c = $a[0];
// %% a string key is shared with the array
$a = str_repeat('k', 3); $b = [$a => $a]; $c = array_key_first($b);
// %%
$n = 200_000_000; $a = str_repeat('x', $n);
