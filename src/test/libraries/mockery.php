<?php
// Debian package: php-mockery
// %% load
error_reporting(E_ALL & ~E_DEPRECATED & ~E_USER_DEPRECATED);
set_include_path('/usr/share/php');
require 'Mockery/autoload.php';
// %% a mock
interface Thermometer { function read(string $room = 'hall', int|float ...$offsets): ?int; }
$mock = Mockery::mock(Thermometer::class); $mock->shouldReceive('read')->times(3)->andReturn(10, 12, 14);
$readings = [$mock->read(), $mock->read('attic'), $mock->read('cellar', 1.5)]; echo implode(',', $readings), "\n";
// %% a spy, and a partial mock
class Greeter { function name() { return 'real'; } function greet() { return 'Hello ' . $this->name(); } }
$partial = Mockery::mock(Greeter::class)->makePartial(); $partial->allows()->name()->andReturns('double'); echo $partial->greet(), "\n";
$spy = Mockery::spy(ArrayObject::class); $spy->append(5); $spy->shouldHaveReceived('append')->with(Mockery::type('int'));
Mockery::close(); unset($mock, $partial, $spy);
// %% an expectation that is not met
Mockery::mock('Mailer')->expects('send')->with(['to' => 'ada']);
try { Mockery::close(); } catch (Mockery\Exception\InvalidCountException $e) { echo $e->getMessage(), "\n"; } unset($e);
