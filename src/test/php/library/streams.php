<?php
// %%
function attempt(callable $action) {
    try { echo json_encode($action()), "\n"; } catch (Throwable $e) { echo $e::class, ': ', $e->getMessage(), "\n"; }
}
function cost(string $label, int $before) { echo $label, ' ', memory_get_usage() - $before, "\n"; }
// PHP's first output allocates once, outside any stream.
echo "start\n";
$stream = $other = $r = $before = null; cost('nothing', memory_get_usage());
var_dump(STDIN, STDOUT, STDERR);
// %%
$before = memory_get_usage(); $stream = fopen('php://memory', 'w+'); cost('opened', $before);
fwrite($stream, "a\nbcd\n" . str_repeat('x', 100)); cost('written', $before);
rewind($stream); fgets($stream); cost('buffered', $before); $before = null;
var_dump($stream, get_resource_id($stream), get_resource_type($stream));
// %%
rewind($stream); $r = [fgets($stream), fgets($stream, 100), fgetc($stream), ftell($stream), fread($stream, 150), feof($stream), fread($stream, 10), fgets($stream)];
// %%
$r = [stream_get_contents($stream, 3, 0), stream_get_contents($stream, 150), stream_get_contents($stream), fseek($stream, -2, SEEK_END),
    fprintf($stream, '%05d', 42), ftruncate($stream, 4), stream_get_contents($stream, offset: 0)];
// %%
$other = $stream; $before = memory_get_usage(); fclose($stream); cost('closed', $before); $before = null;
var_dump($other, is_resource($other), gettype($other)); attempt(fn() => fclose($other));
// %%
$before = memory_get_usage(); $stream = fopen('php://temp', 'r+'); cost('temp', $before); $before = null;
fwrite($stream, "one\n"); rewind($stream); var_dump($stream, fgets($stream), feof($stream));
// %%
$stream = fopen('php://temp/maxmemory:8', 'r+'); fwrite($stream, 'spills '); fwrite($stream, 'to a file'); rewind($stream);
var_dump(fread($stream, 99), fopen('php://memory', 'r'));
// %%
$stream = fopen('php://memory', 'w+');
fputcsv($stream, ['a b', 'say "hi"', "two\nlines", null, 1.5], escape: ''); fwrite($stream, "\n \"q\" x,\r\n"); rewind($stream);
for ($r = []; $row = fgetcsv($stream, escape: '');) { $r[] = $row; }
$r[] = str_getcsv('a;"b\"c";', ';');
// %%
$r = null; fwrite(fopen('php://output', 'w'), "echoed\n");
attempt(fn() => fread(STDIN, 0)); attempt(fn() => fwrite(fopen('php://memory', 'r'), 'a')); attempt(fn() => fseek(fopen('php://output', 'w'), 1));
attempt(fn() => fopen('php://nothing', 'r')); attempt(fn() => fopen('', 'r')); attempt(fn() => fopen("a\0", 'r')); attempt(fn() => feof('text'));
