<?php
// finally on every way out of a try.
// %%
class Loud {
    public $held;
    function __construct(public string $name = 'x') {}
    function __destruct() { echo "~$this->name "; }
}
function attempt(Closure $work) {
    try { var_dump($work()); } catch (Throwable $e) { echo $e::class, ': ', $e->getMessage(), "\n"; }
}
// %% after the block, and after a catch
try { echo 'try '; } finally { echo 'finally '; }
try { throw new Exception; } catch (Exception) { echo 'catch '; } finally { echo 'finally'; }
// %% the result is taken before finally runs
function taken() { $v = str_repeat('a', 2); try { return $v; } finally { $v .= 'changed'; } }
function &bound() { $v = 1; try { return $v; } finally { $v++; } }
$a = taken(); $b = bound();
// %% a return in finally replaces the result
function replaced() { try { return new Loud('first'); } finally { echo 'finally '; return new Loud('second'); } }
replaced();
// %% and discards an exception
class LoudError extends Exception { function __destruct() { echo '~error '; } }
function swallowed() { try { throw new LoudError; } finally { echo 'finally '; return 'result'; } }
echo swallowed();
// %% an exception in finally discards the result
function lost() { try { return new Loud('result'); } finally { throw new Exception('instead'); } }
attempt(lost(...));
// %% and chains to the one in flight
try { try { throw new Exception('first'); } finally { throw new Error('second'); } }
catch (Error $e) { echo $e->getMessage(), $e->getPrevious()->getMessage(); unset($e); }
// %% one that is caught inside finally disturbs nothing
function calm() {
    try { throw new Exception('outer'); } finally { try { throw new Error; } catch (Error) { echo 'inner '; } }
}
function calmer() { try { return 'kept'; } finally { try { throw new Error; } catch (Error) { echo 'inner '; } } }
attempt(calm(...)); attempt(calmer(...));
// %% break, continue and goto
for ($a = 0; $a < 3; $a++) { try { if ($a == 0) continue; if ($a == 1) break; } finally { echo "f$a "; } }
try { try { goto out; } finally { echo 'inner '; } } finally { echo 'outer '; }
out: echo 'out';
// %% loops and finally blocks are left in order
function layers() {
    foreach ([1, new Loud('outer loop')] as $v) {
        try { foreach ([1, new Loud('inner loop')] as $v) { try { return 'result'; } finally { echo 'inner '; } } }
        finally { echo 'outer '; }
    }
}
echo layers();
// %% an exception from a catch block
try { throw new Exception('first'); } catch (Exception) { throw new Error('second'); } finally { echo 'finally'; }
// %% an outer catch can cancel a return
function cancelled() {
    try { try { return new Loud('dropped'); } finally { throw new Exception; } } catch (Exception) { echo 'caught '; }
    return 'later';
}
echo cancelled();
// %% finally inside finally
function nested() { try { return 1; } finally { try { return 2; } finally { echo 'innermost '; } } }
echo nested();
// %% each frame of a recursion has its own pending exception
function recurse($n) { try { throw new Exception("e$n"); } finally { if ($n) attempt(fn() => recurse($n - 1)); } }
attempt(fn() => recurse(2));
// %% a generator may pause in finally, with an exception or a result waiting
function pausing($fail) {
    try { return $fail ? throw new LoudError('waited') : new Loud('waited'); } finally { yield 1; }
}
foreach ([true, false] as $b) { $a = pausing($b); $a->current(); attempt(fn() => $a->next()); $a = null; }
// %% and be destroyed there
foreach ([true, false] as $b) { $a = pausing($b); $a->current(); $a = null; echo 'gone '; }
// %% the return type is checked before finally
function checked(): int { try { return 'x'; } catch (TypeError) { return 1; } finally { echo 'finally '; } }
echo checked();
// %%
while (true) { try {} finally { break; } }
