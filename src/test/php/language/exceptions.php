<?php
// Throwing, catching, traces, and what unwinding releases.
// %%
class Loud {
    public $held;
    function __construct(public string $name = 'x') {}
    function __destruct() { echo "~$this->name "; }
}
function attempt(Closure $work) {
    try { var_dump($work()); } catch (Throwable $e) { echo $e::class, ': ', $e->getMessage(), "\n"; }
}
function fail($v = null) { throw new RuntimeException('failed', 3); }
// %% the first matching catch wins
foreach ([new TypeError, new InvalidArgumentException, new Exception] as $v) {
    try { throw $v; } catch (Missing) { echo 'no'; } catch (LogicException | Error) { echo 'first '; }
    catch (Throwable) { echo 'last'; }
}
unset($v);
// %% what an exception holds
try { fail(); } catch (Exception $e) { echo $e->getMessage(), $e->getCode(), $e->getLine(), $e->getFile(); }
// %% its trace holds the arguments
$v = new Loud('argument'); try { fail($v); } catch (Exception $e) {} $v = null; echo 'still held ';
// %%
$e = null;
// %% frames are unwound innermost first, before the catch
function inner() { $l = new Loud('inner'); fail(); }
function outer() { $l = new Loud('outer'); inner(); }
try { outer(); } catch (Exception) { echo 'caught'; }
// %% temporaries are released
try { [new Loud('element'), fail()]; } catch (Exception) { echo "1\n"; }
try { new Loud('left') == fail(); } catch (Exception) { echo "2\n"; }
try { (new Loud('receiver'))->__construct(fail()); } catch (Exception) { echo "3\n"; }
try { foreach ([1, new Loud('loop')] as $v) fail(); } catch (Exception) { echo "4\n"; }
try { $e = 'fail'; "a{$v}b{$e()}c"; } catch (Exception) { echo "5\n"; }
// %% a catch inside a loop leaves the loop's temporary alone
foreach ([1, 2, new Loud('last')] as $v) { try { fail(); } catch (Exception) { echo 'next '; } } $v = null;
// %% the @ operator is undone
try { @fail(); } catch (Exception) { echo error_reporting(), $none; }
// %% through a builtin's callback
try { array_map(fn($v) => $v ? fail() : new Loud('mapped'), [0, 1]); }
catch (Exception $e) { echo $e->getTraceAsString(); }
$e = null;
// %% how a trace prints arguments and methods
class Service { function run(...$all) { self::stop(); } static function stop() { fail(); } }
try { (new Service)->run(1, 1.0, 'a string of more than fifteen bytes', "a\n", [1], null, true, new stdClass); }
catch (Exception $e) { echo $e->getTraceAsString(); $e = null; }
// %% previous exceptions
$e = new LogicException('outer', 1, new Error('inner')); echo $e, $e->getPrevious()->getMessage();
// %% subclasses
class Custom extends Exception { protected $message = 'default'; function __construct(public $detail) {} }
$e = new Custom([1]); echo $e->getMessage(); var_dump($e);
// %% rethrowing keeps the line of creation
$e = new Exception;
try { try { throw $e; } catch (Exception $v) { throw $v; } } catch (Exception $v) { echo $v->getLine(); }
// %% throw is an expression
$e = $v = null; attempt(fn() => $v ?? throw new Exception('missing'));
// %% what cannot be thrown
attempt(fn() => throw 1); attempt(fn() => throw new Loud); attempt(fn() => new Exception([]));
// %% the catch variable's old value is released before the block
$e = new Loud('old'); try { fail(); } catch (Exception $e) { echo 'block'; $e = null; }
// %% an uncaught exception leaves the variables assigned so far
$v = 'before'; $v = [new Loud('lost'), outer()];
// %% error handlers
set_error_handler(function ($level, $message, $file, $line) {
    echo "[$level $message $line]"; return $level != E_USER_NOTICE;
});
echo $none, [] . ''; trigger_error('passed on'); trigger_error('handled', E_USER_WARNING); restore_error_handler();
// %% a handler that throws stops the expression
set_error_handler(fn($level, $message) => throw new ErrorException($message, 0, $level));
try { $v = [new Loud('built'), $none, print 'not reached']; } catch (ErrorException $e) { echo $e->getSeverity(); }
try { $v = 'a' . $none; } catch (ErrorException $e) { echo $e->getMessage(); }
restore_error_handler(); $e = null;
// %% errors of the parser can be caught
try { eval('1 +;'); } catch (ParseError $e) { echo $e->getMessage(), $e->getLine(); $e = null; }
// %% a trace shares the name of a closure with each holder of its code
$thrower = function () { throw new Exception; }; try { $thrower(); } catch (Exception $named) {}
// %%
class Fake implements Throwable {}
