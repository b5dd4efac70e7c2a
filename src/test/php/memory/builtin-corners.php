<?php
// %% a temporary that is stored in a typed reference becomes a possible root
class Box { public array $list = []; public static array $all = []; public ?Throwable $error = null; }
$n = 1; $box = new Box; $list = &$box->list; $list = [$n];
// %% so it does through an element, a property, a static property and a catch block
$boxes = [new Box, new Box, new Box];
$slots = [&$boxes[0]->list]; $slots[0] = [$n, 1];
$second = &$boxes[1]->list; $boxes[1]->list = [$n, 2];
$all = &Box::$all; Box::$all = [$n, 3];
$error = &$boxes[2]->error;
try { throw new Exception('kept'); } catch (Exception $error) {}
// %% a variable does not
$plain = [$n, 4]; $list = $plain;
// %% the text of a trace keeps its builder's room
$trace = $error->getTraceAsString();
unset($box, $boxes, $slots, $second, $all, $error, $list, $plain);
// %% __invoke() makes a possible root of a closure that its generator still holds
$lazy = function () use ($n) { yield $n; }; $generator = $lazy->__invoke();
// %% addslashes() searches sixteen bytes at a time
$early = addslashes('<B>"x" &amp; y</B>'); $late = addslashes('0123456789abcdef"x');
// %% strings that are copied although nothing changes
$high = lcfirst("\xc5\xbbx"); $same = strtr('Hello', 'l', 'l'); $kept = strtr('Hello', 'lo', 'lo');
// %% empty results, counted and interned
$counted = strtr('abab', ['ab' => '', 'x' => 'y']); $interned = str_replace(['a'], [''], 'a');
// %% a change of case takes one spare byte
$lower = mb_strtolower('SEVENTH'); $upper = mb_strtoupper('seventh');
// %% a piece with its offset is a copy, even of the whole subject
$pieces = preg_split('/,/', 'whole', -1, PREG_SPLIT_OFFSET_CAPTURE);
// %% the pattern and its matches share the names of groups
preg_match('/(?P<word>a)(?P<W>b)/', 'ab', $match); $names = array_keys($match);
// %% parse_str() interns the last key of a path only
parse_str('plain=1&outer[inner]=2', $query); $keys = [array_keys($query), array_keys($query['outer'])];
unset($pieces, $match, $names, $query);
// %% a string that is no number costs array_sum() an exception, whose trace holds the array
$words = ['one', $n]; $sum = array_sum($words);
// %% a tie in min() and max(), called directly and by name
foreach (['min', 'max'] as $name) { var_dump($name(-3, true)); }
var_dump(min(-3, true), max(-3, true));
// %% odd bytes in a version
foreach ([['  x', 'a'], ['-1', '1'], ['1 ', '1'], ['1 a', '1a'], ['a b', 'a.b']] as [$left, $right]) {
    echo version_compare($left, $right), ' ';
}
// %% secrets stay out of traces
try { hash_equals('secret', 1); } catch (TypeError $e) { echo get_class($e->getTrace()[0]['args'][0]); }
try { hash_hmac('none', 'data', 'key'); } catch (ValueError $e) { echo get_class($e->getTrace()[0]['args'][2]); }
unset($e);
// %% a sort finishes although an element has no text
$mixed = ['b', new stdClass, 'a']; sort($mixed, SORT_STRING);
// %% so does a join, which goes on to warn
implode(',', [new stdClass, []]);
// %% and printf(), which prints
printf('[%s|%s]', new stdClass, 'after');
// %% merging an object makes it a possible root
$object = new stdClass; $merged = array_merge_recursive(['k' => 1], ['k' => $object]);
// %% recursion in one replacement does not stop the next
$inner = [$n]; $cycle = ['k' => &$inner]; $later = [[$n]];
array_replace_recursive($cycle, $cycle, $later);
// %% array_product() skips a bad string behind a reference, and an array costs an exception too
$bad = 'bad'; echo array_product([&$bad, 8]), array_product([$bad, 8]); $nested = [[$n]]; array_sum($nested);
// %% an intersection goes on after an exception, without its callback
array_intersect_uassoc([new stdClass, 'a', 'b'], [[], []], fn () => 0);
// %% array_unique() stops after its sort
array_unique([[$n], new stdClass], SORT_NATURAL);
// %% array_multisort() changes nothing
$column = ['b', new stdClass, 'a']; array_multisort($column, SORT_STRING);
// %% a start between the last character and the last byte gives a counted empty string
$inside = mb_substr('żółć', 5); $outside = mb_substr('żółć', 8);
// %% the prefix of uniqid() ends at a NUL
echo strlen(uniqid("a\0b"));
// %% an output array arrives after the old value has gone
$output = []; $output['self'] = &$output; parse_str('a=b', $output);
$groups = []; $groups['self'] = &$groups; preg_match('/a/', 'a', $groups);
// %% a result that is no reference is stored in a typed reference as a temporary
$box = new Box; $list = &$box->list; $make = fn () => [$n]; $list = &$make();
// %% a loop that fails to start frees its iterator before its generator
function failing() { throw new Exception; yield; }
try { foreach (failing() as $item) {} } catch (Exception) {}
$handles = [new stdClass, new stdClass, new stdClass];
