<?php
// Debian package: php-react-promise
// %% load
error_reporting(E_ALL & ~E_DEPRECATED & ~E_USER_DEPRECATED);
set_include_path('/usr/share/php');
require 'React/Promise/autoload.php';
// %% a chain
$deferred = new React\Promise\Deferred;
$end = $deferred->promise()->then(fn ($x) => $x + 1)->then(function ($x) { throw new RangeException("at $x"); })
    ->otherwise(fn (LogicException $e) => 'not this one')->otherwise(fn (RangeException $e) => $e->getMessage())->always(function () { echo "always\n"; });
// %% resolve it
$deferred->resolve(1); $end->done(function ($v) { echo $v, "\n"; });
// %% combine
React\Promise\all([React\Promise\resolve(1), React\Promise\any([React\Promise\reject(0), 2]), React\Promise\reduce([1, 2, 3], fn ($sum, $n) => $sum + $n, 0)])->then(function ($v) use (&$all) { $all = $v; });
echo json_encode($all), "\n";
// %% cancel, leaving no cycle
$slow = new React\Promise\Promise(function () {}, function () { throw new RuntimeException('cancelled'); });
$slow->then()->then(null, function ($e) { echo $e->getMessage(), "\n"; })->cancel(); unset($slow, $deferred, $end); echo gc_collect_cycles(), "\n";
