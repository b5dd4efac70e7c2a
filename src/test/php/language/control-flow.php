<?php
// Conditions, loops, switch and goto, and what leaving them early releases.
// %%
class Loud {
    public $held;
    function __construct(public string $name = 'x') {}
    function __destruct() { echo "~$this->name "; }
}
function attempt(Closure $work) {
    try { var_dump($work()); } catch (Throwable $e) { echo $e::class, ': ', $e->getMessage(), "\n"; }
}
// %% if, elseif and else in both syntaxes
foreach ([0, 1, 2] as $i) {
    if ($i == 0) echo 'a'; elseif ($i == 1) echo 'b'; else echo 'c';
    if ($i == 0): echo 'd'; elseif ($i == 1): echo 'e'; else: echo 'f'; endif;
}
// %% what is true
foreach (['', '0', '0.0', ' ', 0, -0.0, 0.1, [], [0], null, new stdClass] as $v) echo $v ? 'T' : 'F';
unset($v);
// %% a condition's temporary is gone before the branch runs
if (new Loud('if')) echo 'body ';
while (!new Loud('while')) {}
echo new Loud('ternary') ? 'then ' : 'else ';
echo (new Loud('and') && print 'right ') ? 'end' : '';
// %% short circuits give booleans; ?: and ?? give values
var_dump(0 && print 'no', 1 || print 'no', 'a' and 'b', true xor true, 0 ?: 'x', 'y' ?: 'z', $none ?? $never ?? 3);
// %% ?: and ?? share the value that they pass on
$a = str_repeat('a', 3); $b = $a ?: 0; $c = $a ?? 0; $r = &$a; $d = $r ?: 0; $e = $i ? $r : 0;
// %%
unset($a, $b, $c, $d, $e, $r);
for ($i = 0, $j = 5; print '.', $i < $j; $i++, $j--) echo $i, $j;
for (;;) { if (++$i > 5) break; }
// %% continue in do-while goes to the condition
$i = 0;
do { if (++$i % 2) continue; echo $i; } while ($i < 5);
while ($i--): echo $i; endwhile;
// %% break and continue over several levels
for ($i = 0; $i < 3; $i++) {
    foreach ([0, 1, 2] as $j) {
        switch ($j) { case 1: continue 3; case 0: if ($i == 2) break 3; }
        echo "$i$j ";
    }
}
// %% break releases what each loop was walking, innermost first
foreach ([1, new Loud('outer')] as $i) foreach ([1, new Loud('inner')] as $j) break 2;
echo 'after';
// %% return does so after taking its value
function early() {
    $local = new Loud('local');
    foreach ([1, new Loud('loop')] as $v) switch (new Loud('subject')) { default: return new Loud('result'); }
}
early();
// %% switch falls through, and default may stand anywhere
foreach ([1, 2, 3, 4] as $i) {
    switch ($i) { case 1: echo 'one '; default: echo 'default '; case 2: echo 'two '; break; case 3: }
}
// %% a jump table of integers still compares other types loosely
function number($v) {
    switch ($v) { case 0: return 'a'; case 1: return 'b'; case 2: return 'c'; case 3: return 'd'; case 4: return 'e'; }
    return '-';
}
foreach ([2, '3', '1e0', 4.0, true, null, 'x', [], 9] as $i) echo number($i);
// %% and so does one of strings
function word($v) { switch ($v) { case 'a': return 1; case 'b': return 2; case '': return 3; default: return 0; } }
foreach (['b', 'B', 0, true, null, false] as $i) echo word($i);
// %% an undefined subject warns at each comparison
switch ($none) { case 1: case 2: default: echo 'default'; }
// %% cases are evaluated in order, until one matches
switch (2) { case print 'a': case 1 + print 'b': echo '!'; break; case print 'c': }
// %% continue in a switch acts as break, with a warning
for ($i = 0; $i < 2; $i++) { switch ($i) { case 0: continue; } echo $i; }
// %% goto, backwards and out of a loop
$i = 0;
again: if (++$i < 3) goto again;
foreach ([1, new Loud('left')] as $j) goto out;
echo 'skipped';
out: echo $i;
// %% an exception from a case releases the subject
switch ([new Loud('subject')]) { case intdiv(1, 0): }
// %% return ends a cell
echo 'before'; return new Loud('returned'); echo 'after';
// %% text outside the tags
for ($i = 0; $i < 2; $i++): ?>
<b><?= $i, '!' ?></b>
<?php endfor;
// %%
while (true) { break 2; }
