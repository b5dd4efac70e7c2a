<?php
// %% usage follows allocations
$before = $after = $text = 0;
$before = memory_get_usage();
$text = str_repeat('x', 1000);
$after = memory_get_usage();
echo $after - $before, "\n";
unset($text);
memory_reset_peak_usage();
$before = memory_get_usage();
strlen(str_repeat('x', 5000));
echo memory_get_peak_usage() - $before, "\n";
$before = memory_get_usage(true);
$text = str_repeat('x', 3 << 20);
echo memory_get_usage(true) - $before, "\n";
unset($before, $after, $text);
// %% collecting
gc_collect_cycles();
$node = new stdClass;
$node->self = $node;
unset($node);
var_dump(gc_collect_cycles(), gc_collect_cycles());
gc_disable();
var_dump(gc_enabled(), ini_get('zend.enable_gc'));
ini_set('zend.enable_gc', 'On');
var_dump(gc_enabled());
// %% status
function statusBytes() {
    $before = memory_get_usage();
    $status = gc_status();
    return memory_get_usage() - $before;
}
echo statusBytes(), ' ', implode(' ', array_keys(gc_status())), "\n";
$key = array_key_first(gc_status());
// %% the limit
$old = ini_set('memory_limit', '1G');
$now = ini_get('memory_limit');
var_dump(ini_set('memory_limit', '-1'));
ini_restore('memory_limit');
$restored = ini_get('memory_limit');
// %% what the engine keeps
function kept(callable $action) {
    $before = memory_get_usage();
    $action();
    echo memory_get_usage() - $before, "\n";
}
function nothing() {}
kept(fn() => define('ONE', 1));
kept(fn() => define('ARRAY_OF_ONE', [$restored]));
kept(fn() => register_shutdown_function('nothing'));
kept(fn() => register_shutdown_function('nothing', 1, 2));
