<?php
// Frames are carved from pages of 256 KiB, and a generator takes its frame to the heap.
// %%
// The first call fills PHP's run-time caches, and the second is measured.
function cost(Closure $make) {
    $make();
    $before = memory_get_usage();
    $kept = $make();
    echo memory_get_usage() - $before, ' ';
}
function usageAt($depth) { return $depth ? usageAt($depth - 1) : memory_get_usage(); }
usageAt(1);
echo 'The first output allocates the response headers.';
// %% pages are added as calls deepen, and freed on the way back
$base = usageAt(0);
foreach ([100, 1500, 2500, 10000, 0] as $depth) echo usageAt($depth) - $base, ' ';
unset($base);
// %% more variables make larger frames
function wide($depth) {
    $a = $b = $c = $d = $e = $f = $g = $h = 0; return $depth ? wide($depth - 1) : memory_get_usage();
}
wide(1); echo wide(10000) - wide(0);
// %% and so do extra arguments
function extra($depth) { return $depth ? extra($depth - 1, 1, 2, 3, 4, 5, 6, 7, 8) : memory_get_usage(); }
extra(1); echo extra(10000) - extra(0);
// %% a generator's size shows its frame
function bare() { yield; }
function variables($a, $b, $c) { $d = $e = 1; yield; }
function temporaries($a) { yield $a + 1 + $a * 2 - $a / 3; }
cost(fn() => bare()); cost(fn() => variables(1, 2, 3)); cost(fn() => temporaries(1)); cost(fn() => bare(1, 2, 3, 4));
// %% each construct takes the temporaries that Zend's compiler gives it
function loops($a) { foreach ($a as $k => $v) { for ($i = 0; $i < 2; $i++) yield $k => $v; } }
function strings($a) { yield "a $a b $a c" . strlen($a) . strtoupper($a); }
function guarded($a) { try { yield $a?->p ?? match ($a) { 1 => 2, default => 3 }; } finally { [$b, $c] = $a; } }
function objects($a) {
    $a->p[1] = new stdClass; $a->q ??= fn() => $a; yield isset($a->p) && !empty($a) ? [$a, 1] : null;
}
cost(fn() => loops(1)); cost(fn() => strings(1)); cost(fn() => guarded(1)); cost(fn() => objects(1));
// %% the frame is freed when the generator finishes
cost(function () { $g = variables(1, 2, 3); foreach ($g as $v); return $g; });
// %% an exception gives the pages back
function sink($depth) { $depth ? sink($depth - 1) : throw new Exception; }
cost(function () { try { sink(5000); } catch (Exception) {} });
// %% endless recursion meets the memory limit
function endless() { endless(); }
ini_set('fatal_error_backtraces', '0');
endless();
