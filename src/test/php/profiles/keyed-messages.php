<?php
// Messages whose words depend on what they are about.
// %% a callback has no place from which it was called
function show(callable $attempt) { try { $attempt(); } catch (Error $e) { echo get_class($e), ': ', $e->getMessage(), "\n"; } }
function takes_int(int $n) {} function takes_object(?stdClass $o) {}
$call = 'call_user_func'; show(fn () => $call('takes_int', 'x')); show(fn () => $call('takes_object', new Exception));
// %% a function that returns nothing
function gives_int(): ?int {} function gives_object(): stdClass {}
show('gives_int'); show('gives_object');
// %% an object that cannot be unpacked
show(function () { $o = new stdClass; return [...$o]; });
// %% a name that reads like the rest of its message
$none = null; $none->{'a" on b'}; $list = []; $list['" already defined, "'];
// %% __sleep names what is not there
class Sleeper { function __sleep() { return ['gone']; } }
serialize(new Sleeper); gc_collect_cycles();
// %% a scope that is not there
show(fn () => constant('self::A'));
// %% a key that 7.4 takes silently is folded there
$folded = [1.5 => 'a', null => 'b'];
// %% later names
var_dump(defined('JSON_ERROR_NON_BACKED_ENUM'), function_exists('array_is_list'), class_exists('WeakMap'), defined('JSON_ERROR_UTF16'));
