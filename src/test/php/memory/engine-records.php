<?php
// %% the first output, and a way to measure
function taken(Closure $work): int { $before = memory_get_usage(); $work(); return memory_get_usage() - $before; }
function handler() {}
class Loader { static function __callStatic($name, $arguments) {} }
$before = memory_get_usage(); echo ''; $empty = memory_get_usage() - $before;
$before = memory_get_usage(); echo "first\n"; $first = memory_get_usage() - $before;
$before = memory_get_usage(); echo "second\n"; $second = memory_get_usage() - $before; unset($before);
// %% looking for a missing class, even without an autoloader
echo taken(fn () => class_exists('Missing')), ' ', taken(fn () => class_exists('Other'));
// %% autoloaders
echo taken(fn () => spl_autoload_register('handler')), ' ', taken(fn () => spl_autoload_register('handler')), ' ';
echo taken(fn () => spl_autoload_register('Loader::magic')), ' ', taken(fn () => spl_autoload_unregister('handler')), ' ';
$loaders = array_map(fn ($n) => fn () => $n, range(1, 40));
foreach ($loaders as $n => $loader) {
    echo taken(fn () => spl_autoload_register($loader, true, $n % 3 == 0)), ' ';
    if ($n % 5 == 0) { echo taken(fn () => spl_autoload_unregister($loader)), ' '; }
}
unset($loaders, $loader);
// %% the stacks of handlers grow by sixteen and never shrink
for ($n = 0; $n < 34; $n++) { echo taken(fn () => set_error_handler('handler')), '/', taken(fn () => set_exception_handler('handler')), ' '; }
for ($n = 0; $n < 34; $n++) { echo taken(fn () => restore_error_handler() && restore_exception_handler()); }
// %% silence counts as a changed directive
echo taken(fn () => @handler()), ' ', taken(fn () => @handler()), ' ', taken(fn () => error_reporting(E_ALL & ~E_NOTICE)), ' ';
foreach (['precision' => '12', 'serialize_precision' => '12', 'bcmath.scale' => '2', 'display_errors' => '1', 'include_path' => '/a',
    'unserialize_max_depth' => '100', 'zend.exception_ignore_args' => '0', 'memory_limit' => '100M', 'max_execution_time' => '0'] as $key => $value) {
    echo taken(fn () => ini_set($key, $value)), ' ';
}
unset($key, $value);
// %% a constant holds its name
$plain = strrev('NIALP'); $spaced = strrev('DECAPS\\Ns');
echo taken(fn () => define($plain, 1)), ' ', taken(fn () => define($spaced, 1));
