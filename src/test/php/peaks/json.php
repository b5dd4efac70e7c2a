<?php
// %% the shapes
require 'src/test/php/peaks/shapes.inc';
// %% arrays
peaks(EVERY, <<<'CALLS'
    $r = json_encode($a)
    $r = json_encode($a, JSON_PRETTY_PRINT + JSON_FORCE_OBJECT)
    $r = json_encode($a, JSON_NUMERIC_CHECK + JSON_UNESCAPED_UNICODE + JSON_PRESERVE_ZERO_FRACTION)
    $o = (object) $a | $r = json_encode($o)
    $a[] = NAN | $r = json_encode($a)
    $s = json_encode($a) | $r = json_decode($s)
    $s = json_encode($a) | $r = json_decode($s, true)
    $s = json_encode($a, JSON_FORCE_OBJECT) | $r = json_decode($s)
    $s = json_encode($a, JSON_FORCE_OBJECT) | $r = json_decode($s, true)
    $s = substr(json_encode($a), 0, -1) | $r = json_decode($s, true)
    $s = json_encode($a) | $r = json_validate($s)
    CALLS);
// %% strings and depth
class Wrapper implements JsonSerializable { function __construct(public $data) {} function jsonSerialize(): array { return [$this->data]; } }
peaks(ONCE, <<<'CALLS'
    $s = implode(' ', $a) | $r = json_encode($s)
    $s = implode('é"', $a) | $r = json_encode($s)
    $s = implode(' ', $a) . "\xff" | $r = json_encode($s)
    $s = "\xff" . implode(' ', $a) | $r = json_encode($s)
    $s = implode("\xff", $a) | $r = json_encode($s, JSON_INVALID_UTF8_IGNORE)
    $s = implode("\xff", $a) | $r = json_encode($s, JSON_INVALID_UTF8_SUBSTITUTE)
    $s = json_encode(implode('é"', $a)) | $r = json_decode($s)
    $s = json_encode(implode('é"', $a)) | $r = json_validate($s)
    $s = json_encode([implode($a) => [implode($b) => 1]]) | $r = json_validate($s)
    $s = json_encode([implode($a) => [implode($b) => 1]]) | $r = json_decode($s, true)
    $s = str_repeat('1', 30 + $n) | $r = json_decode($s, flags: JSON_BIGINT_AS_STRING)
    $s = str_repeat('1', 30 + $n) | $r = json_decode($s)
    $d = min($n, 5000); $s = str_repeat('[', $d) . str_repeat(']', $d) | $r = json_decode($s, true, $n + 1)
    $d = min($n, 1500); $s = str_repeat('{"a":', $d) . 1 . str_repeat('}', $d) | $r = json_validate($s, $n + 1)
    $c = array_map(fn ($x) => new Wrapper($x), $a) | $r = json_encode($c)
    $r = json_encode([Suit::Hearts, $n])
    $r = json_last_error(); $r = json_last_error_msg()
    CALLS);
