<?php
// %%
function attempt(callable $action) {
    try { echo json_encode($action()), "\n"; } catch (Throwable $e) { echo $e::class, ': ', $e->getMessage(), "\n"; }
}
$values = [null, true, 1, 1.5, '1e3', ' 1', '1 a', [], new stdClass, new class extends stdClass {}, STDIN];
$legacy = array_map('gettype', $values);
$modern = array_map('get_debug_type', $values);
// %%
foreach (['is_null', 'is_bool', 'is_long', 'is_double', 'is_string', 'is_array', 'is_object', 'is_resource', 'is_scalar', 'is_numeric', 'boolval'] as $test) {
    echo $test, json_encode(array_keys(array_filter($values, $test))), "\n";
}
// %%
$values = $legacy = $modern = null;
foreach ([['0x1A', 0], ['0b11', 0], ['-012', 0], ['0o17', 8], [' z!', 36], ['12', 1], ['ffffffffffffffffff', 16], [42.9, 8], ['1e3', 10]] as [$text, $base]) {
    echo intval($text, $base), ' ';
}
// %%
$values = [];
foreach (['int', 'Float', 'bool', 'string', 'array', 'object', 'null'] as $type) {
    foreach ([null, '12.5 apples', NAN] as $value) { settype($value, $type); $values[] = $value; }
}
// %%
attempt(fn() => settype($value, 'resource')); attempt(fn() => settype($value, 'thing'));
attempt(function () { $typed = new class { public int $n = 1; }; settype($typed->n, 'array'); });
// %%
foreach ([[], 'text', new stdClass, (fn() => yield)(), new class implements Countable { function count(): int { return 0; } }] as $value) {
    echo (int) is_countable($value), (int) is_iterable($value), ' ';
}
