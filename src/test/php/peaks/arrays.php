<?php
// %% the shapes
require 'src/test/php/peaks/shapes.inc';
// %% reading takes nothing
peaks(EVERY, <<<'CALLS'
    count($a); sizeof($a, COUNT_RECURSIVE); array_is_list($a); array_key_exists(1, $a); key_exists('Key1', $a)
    array_key_first($a); array_key_last($a); array_first($a); array_last($a); current($a); pos($a); key($a)
    $r = in_array($b, $a); $r = array_search('none', $a, true)
    reset($a); next($a); prev($a); end($a)
    $c = $a | end($a)
    CALLS);
// %% copies in another shape
peaks(EVERY, <<<'CALLS'
    $r = array_keys($a)
    $r = array_keys($a, array_first($a))
    $r = array_values($a)
    $r = array_reverse($a)
    $r = array_reverse($a, true)
    $r = array_slice($a, 1)
    $r = array_slice($a, 0)
    $r = array_slice($a, $n >> 1, null, true)
    $r = array_chunk($a, 10)
    $r = array_chunk($a, 2, true)
    $r = array_pad($a, 2 * $n, 0)
    $r = array_pad($a, -2 * $n, 0)
    $r = array_change_key_case($a)
    $r = array_change_key_case($a, CASE_UPPER)
    $r = array_merge($a, $b)
    $r = array_merge($a, $b, $a, ['x' => 1])
    $r = array_merge(array_reverse($a), $b)
    $r = array_merge_recursive($a, $b)
    $r = array_merge_recursive(['x' => $a, 'y' => 1], ['x' => $b, 'y' => $b])
    $r = array_replace($a, $b)
    $r = array_replace(array_reverse($a), $b, ['x' => 1])
    $r = array_replace_recursive($a, $b)
    $r = array_rand($a)
    $r = array_rand($a, 2)
    $r = array_rand($a, count($a))
    CALLS);
// %% values as keys
peaks(KEYS, <<<'CALLS'
    $r = array_flip($a)
    $r = array_keys(array_flip($a))
    $r = array_count_values($a)
    CALLS);
// %% values as strings
peaks([...SCALARS, 'points'], <<<'CALLS'
    $r = array_fill_keys($a, 'x')
    $r = array_combine($a, $a)
    $r = array_unique($a)
    $r = array_unique(array_reverse($a))
    $r = array_unique($a, SORT_LOCALE_STRING)
    $r = array_diff($a, $b)
    $r = array_diff($a, $b, $a)
    $r = array_diff($a, [])
    $c = [array_first($a)] | $r = array_diff($c, $b)
    $r = array_diff_assoc($a, $a)
    $r = array_intersect($a, $b)
    $r = array_intersect($a, $b, $a)
    $r = array_intersect(array_reverse($a), $b)
    $r = array_intersect($a, [])
    $r = array_intersect_assoc($a, $a)
    $f = fn ($x, $y) => $x <=> $y | $r = array_diff_uassoc($a, $b, $f)
    $f = fn ($x, $y) => $x <=> $y | $r = array_intersect_uassoc($a, $b, $f)
    sort($a, SORT_STRING)
    rsort($a, SORT_STRING + SORT_FLAG_CASE)
    asort($a, SORT_NATURAL)
    arsort($a, SORT_LOCALE_STRING)
    natsort($a)
    natcasesort($a)
    array_multisort($a, SORT_STRING, SORT_DESC)
    usort($a, fn ($x, $y) => strcmp("$x", "$y"))
    CALLS);
// %% numbers
peaks(['integers', 'floats', 'map', 'holes'], <<<'CALLS'
    $r = array_sum($a); $r = array_product($a)
    $r = array_unique($a, SORT_NUMERIC)
    sort($a, SORT_NUMERIC)
    CALLS);
// %% sets by key or by callback
peaks(EVERY, <<<'CALLS'
    $r = array_unique($a, SORT_REGULAR)
    $r = array_unique(array_reverse($a), SORT_REGULAR)
    $r = array_diff_key($a, $b)
    $r = array_intersect_key($a, $b)
    $f = fn ($x, $y) => $x <=> $y | $r = array_udiff($a, $b, $f)
    $f = fn ($x, $y) => $x <=> $y | $r = array_udiff(array_reverse($a), [], $b, $f)
    $f = fn ($x, $y) => $x <=> $y | $r = array_diff_ukey($a, $b, $f)
    $f = fn ($x, $y) => $x <=> $y | $r = array_udiff_assoc($a, $b, $f)
    $f = fn ($x, $y) => $x <=> $y | $r = array_udiff_uassoc($a, $b, $f, $f)
    $f = fn ($x, $y) => $x <=> $y | $r = array_uintersect($a, $b, $f)
    $f = fn ($x, $y) => $x <=> $y | $r = array_intersect_ukey($a, $b, $f)
    $f = fn ($x, $y) => $x <=> $y | $r = array_uintersect_assoc($a, $b, $f)
    $f = fn ($x, $y) => $x <=> $y | $r = array_uintersect_uassoc($a, $b, $f, $f)
    CALLS);
// %% sorting
peaks(EVERY, <<<'CALLS'
    sort($a)
    $c = $a | sort($a)
    rsort($a)
    asort($a)
    arsort($a)
    ksort($a)
    $c = $a | ksort($a)
    ksort($a, SORT_STRING)
    ksort($a, SORT_NATURAL)
    krsort($a)
    krsort($a, SORT_NUMERIC)
    usort($a, fn ($x, $y) => $x <=> $y)
    uasort($a, fn ($x, $y) => $x <=> $y)
    uksort($a, fn ($x, $y) => $x <=> $y)
    array_multisort($a)
    array_multisort($a, SORT_DESC, $b)
    $c = $a; $d = $b | array_multisort($a, $b, array_keys($a))
    shuffle($a)
    $c = $a | shuffle($a)
    CALLS);
// %% in place
peaks(EVERY, <<<'CALLS'
    array_push($a, 1, 2)
    array_push($a, ...array_values($b))
    array_pop($a)
    array_shift($a)
    $c = $a | array_shift($a)
    array_unshift($a, 1, 2)
    array_splice($a, 1, 1)
    array_splice($a, 1)
    $r = array_splice($a, 1)
    $r = array_splice($a, 1, 0, $b)
    $c = $a | array_splice($a, 0, $n >> 1, 'x')
    array_walk($a, function (&$value) { $value = 1; })
    $c = $a | array_walk_recursive($a, fn ($value, $key) => 0)
    CALLS);
// %% callbacks
peaks(EVERY, <<<'CALLS'
    $r = array_map(fn ($x) => [$x], $a)
    $r = array_map('is_int', $a)
    $r = array_map(fn ($x, $y) => $y, $a, $b)
    $r = array_map(null, $a, $b, $a)
    $r = array_filter($a)
    $r = array_filter($a, fn ($key) => $key !== 0, ARRAY_FILTER_USE_KEY)
    $r = array_filter($a, fn ($value, $key) => true, ARRAY_FILTER_USE_BOTH)
    $r = array_reduce($a, function ($list, $x) { $list[] = $x; return $list; }, [])
    $f = fn () => false | array_find($a, $f); array_find_key($a, $f); array_any($a, $f); array_all($a, $f)
    CALLS);
// %% columns
peaks(['rows', ...OBJECTS], <<<'CALLS'
    $r = array_column($a, 'id')
    $r = array_column($a, 'name', 'id')
    $r = array_column($a, null, 'id')
    $r = array_column($a, 12)
    CALLS);
// %% new arrays
peaks(ONCE, <<<'CALLS'
    $r = range(1, $n)
    $r = range(0, $n, 0.5)
    $r = range('a', 'z')
    $r = array_fill(0, $n, 'x')
    $r = array_fill($n - 1, $n, 'x')
    $r = array_fill(-5, $n, 'x')
    CALLS);
