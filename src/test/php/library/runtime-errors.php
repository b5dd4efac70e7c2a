<?php
// %% handlers are held
$handler = function ($level, $message) { echo "handled $level: $message\n"; };
var_dump(set_error_handler($handler));
trigger_error('one');
user_error('two', E_USER_DEPRECATED);
// %% and stacked
$previous = set_error_handler(fn() => false, E_USER_WARNING);
trigger_error('three', E_USER_WARNING);
trigger_error('four');
restore_error_handler();
var_dump(get_error_handler() === $handler);
trigger_error('five', E_USER_ERROR);
// %% and released
restore_error_handler();
var_dump(get_error_handler(), set_exception_handler($handler), set_exception_handler(null) === $handler);
restore_exception_handler();
restore_exception_handler();
// %% the last error
error_clear_last();
var_dump(error_get_last());
@trigger_error('quiet', E_USER_WARNING);
print_r(error_get_last());
try { trigger_error('x', E_ERROR); } catch (ValueError $e) { echo $e->getMessage(), "\n"; }
try { set_error_handler('nothing'); } catch (TypeError $e) { echo $e->getMessage(), "\n"; }
unset($e);
// %% assertions
function failure(callable $check) {
    try { $check(); } catch (Throwable $e) { echo $e::class, ' ', $e->getCode(), ' ', $e->getMessage(), "\n"; }
}
failure(fn() => assert(1 > 2));
failure(fn() => assert(false, 'why'));
failure(fn() => assert(0, new RuntimeException('own')));
failure(fn() => assert(false, null));
failure(fn() => array_map('assert', [0]));
ini_set('zend.assertions', 0);
var_dump(assert(print 'not run'), ini_set('zend.assertions', -1));
// %% backtraces
function inner($value) { debug_print_backtrace(0, 2); return debug_backtrace(0, 1)[0]['args']; }
class Tracer {
    static function outer(...$all) { return inner($all[0]); }
}
$argument = str_repeat('ab', 10);
$trace = Tracer::outer($argument, 2.0);
// %% shutdown functions are held
register_shutdown_function($quiet = fn() => null, 1, $argument);
// %% a trace lists values and no references
function byReference(&$declared, $plain) { $alias = &$plain; return debug_backtrace(0, 1)[0]['args']; }
$listed = byReference($argument, 1);
// %% the last message is held
@$undefined;
$warning = error_get_last()['message'];
// %% until the next
@trigger_error($own = $argument . '!');
// %% sensitive arguments are wrapped
function login($user, #[SensitiveParameter] $password, #[SensitiveParameter] ...$rest) {
    debug_print_backtrace(0, 1);
    return debug_backtrace(0, 1)[0]['args'];
}
$wrapped = login('me', $argument, 1, more: 2);
