<?php
// What the preg functions take while they run, and what they keep.
// %% helpers
function cost(string $label, callable $call): void {
    $call();
    $before = memory_get_usage();
    memory_reset_peak_usage();
    $result = $call();
    $peak = memory_get_peak_usage() - $before;
    $held = memory_get_usage() - $before;
    echo "$label: peak $peak, result $held\n";
}
$text = str_repeat('word123 ', 12);
echo "ready\n";
// %% a result grows to twice what it needs, and is then cut
cost('shorter', fn() => preg_replace('/\d+/', '', $text));
cost('longer', fn() => preg_replace('/\d+/', '[$0$0$0]', $text));
cost('in turn', fn() => preg_replace(['/\d+/', '/r/'], ['abc', 12345], $text));
cost('callback', fn() => preg_replace_callback('/\d+/', fn($match) => $match[0] + 1, $text));
cost('callbacks', fn() => preg_replace_callback_array(['/\d+/' => fn() => 'abc', '/r/' => fn() => 'RR'], [$text, 1234]));
// %% lists of matches
cost('columns', fn() => preg_match_all('/(w)(x)?(o)/', $text, $found));
cost('sets', fn() => preg_match_all('/(w)(*:mark)/', $text, $found, PREG_SET_ORDER));
cost('count', fn() => preg_match_all('/\d+/', $text));
cost('split', fn() => preg_split('/(\d)\d+/', $text, -1, PREG_SPLIT_DELIM_CAPTURE));
cost('grep', fn() => preg_grep('/7/', range(100, 140)));
// %% match data, for many groups or inside a callback
cost('31 groups', fn() => preg_match('/' . str_repeat('(w)?', 31) . '/', $text));
cost('32 groups', fn() => preg_match('/' . str_repeat('(w)?', 32) . '/', $text));
cost('nested', fn() => preg_replace_callback('/^w/', fn() => preg_match('/b/', 'b'), $text));
cost('nested, after an empty match', fn() => preg_replace_callback('/^w/', fn() => preg_match_all('/b*/', 'b'), $text));
// %% names are made by the first call that could give them, and stay
$before = memory_get_usage();
preg_match('/(?<first>a)(b)(?<third>c)/', 'x');
echo memory_get_usage() - $before, ' ';
preg_replace_callback('/(?<first>a)(b)(?<third>c)/', 'count', 'x');
echo memory_get_usage() - $before;
unset($before);
// %% marks
preg_match('/(?<name>a)(*:mark)/', 'a', $one);
preg_match_all('/a(*:m)|b/', 'aba', $all);
// %% a full cache forgets its oldest patterns, but not one that is in use
unset($one, $all);
echo preg_replace_callback('/(?<letter>[ab])/', function ($match) {
    for ($i = 0; $i < 2100; $i++) { preg_match("/$match[letter]$i/", ''); }
    return strtoupper($match['letter']);
}, 'aab');
// %% an error ends preg_grep, which gives what it has
var_dump(preg_grep('/a/u', ['a', "\xff", 'a']), preg_last_error());
// %% unset groups among the pieces share one pair
$pieces = preg_split('/(x)?(b)/', 'abab', -1, PREG_SPLIT_DELIM_CAPTURE | PREG_SPLIT_OFFSET_CAPTURE);
// %% a limit of 0 checks nothing, and a callback that throws is an error
var_dump(strlen(preg_replace('/a/u', 'x', "\xff", 0)));
try { preg_replace_callback('/a/', fn() => throw new Exception, 'a'); } catch (Exception) { echo preg_last_error_msg(); }
