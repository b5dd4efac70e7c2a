<?php
// %% the shapes
require 'src/test/php/peaks/shapes.inc';
// %% printing
peaks(EVERY, <<<'CALLS'
    $r = print_r($a, true)
    $r = var_export($a, true)
    catch_output($n) | print_r($a)
    catch_output($n) | var_export($a)
    catch_output($n) | var_dump($a)
    catch_output($n) | debug_zval_dump($a)
    $o = (object) $a | $r = print_r($o, true)
    $o = (object) $a | $r = var_export($o, true)
    $o = (object) $a; catch_output($n) | var_dump($o)
    CALLS);
// %% printing single values
peaks(ONCE, <<<'CALLS'
    $s = implode(' ', $a) | $r = print_r($s, true)
    $r = print_r($n * 7, true)
    $r = print_r($n / 7, true)
    $r = print_r(null, true)
    $r = print_r(Suit::Hearts, true)
    $s = implode(' ', $a); catch_output($n) | print_r($s)
    catch_output($n) | print_r($n / 7)
    $s = implode(' ', $a) | $r = var_export($s, true)
    $s = implode("'\\", $a) | $r = var_export($s, true)
    $s = implode("\0", $a) | $r = var_export($s, true)
    $c = [implode("'\0", $a) => 1] | $r = var_export($c, true)
    $o = (object) [implode("'", $a) => 1] | $r = var_export($o, true)
    $r = var_export($n / 7, true)
    $r = var_export(Suit::Hearts, true)
    $s = implode(' ', $a); catch_output($n) | var_dump($s)
    $c = [implode(' ', $a) => 1]; catch_output($n) | var_dump($c)
    $o = (object) [implode(' ', $a) => 1]; catch_output($n) | var_dump($o)
    catch_output($n) | var_dump(1, 1.5)
    catch_output($n) | var_dump(null, true)
    catch_output($n) | var_dump(Suit::Hearts, STDIN)
    CALLS);
// %% serializing
peaks(EVERY, <<<'CALLS'
    $r = serialize($a)
    $r = serialize([$a, $a])
    $c = $a | $r = serialize($c)
    $o = (object) $a | $r = serialize($o)
    $s = serialize($a) | $r = unserialize($s)
    $s = serialize([$a, $a]) | $r = unserialize($s)
    $s = serialize($a) | $r = unserialize($s, ['allowed_classes' => false])
    $s = serialize($a) | $r = unserialize($s, ['allowed_classes' => ['Point', 'stdClass']])
    CALLS);
// %% classes that serialize themselves
class Sleeper { public $first = 1; protected $second = 2; private $third = 3; function __sleep() { return ['first', 'second', 'third']; } function __wakeup() {} }
class Packer { function __construct(public $data) {} function __serialize() { return [$this->data]; } function __unserialize($data) { [$this->data] = $data; } }
peaks(ONCE, <<<'CALLS'
    $c = array_map(fn () => new Sleeper, $a) | $r = serialize($c)
    $s = serialize(array_map(fn () => new Sleeper, $a)) | $r = unserialize($s)
    $c = array_map(fn ($x) => new Packer($x), $a) | $r = serialize($c)
    $s = serialize(array_map(fn ($x) => new Packer($x), $a)) | $r = unserialize($s)
    $c = array_fill(0, $n, Suit::Hearts) | $r = serialize($c)
    $s = implode($a) | $r = serialize($s)
    $s = serialize(implode($a)) | $r = unserialize($s)
    $r = serialize($n / 7)
    $r = unserialize('i:1;')
    $s = serialize((object) array_flip($a)) | $r = unserialize($s)
    $s = serialize([Suit::Hearts, ...$a]) | $r = unserialize($s)
    CALLS);
// %% types
peaks(ONCE, <<<'CALLS'
    is_array($a); is_bool($a); is_float($a); is_double($a); is_int($a); is_integer($a); is_long($a); is_null($a)
    is_string($a); is_object($a); is_resource($a); is_scalar($a); is_countable($a); is_iterable($a); is_numeric($a[0])
    $r = gettype($a); $r = get_debug_type($a); $r = get_debug_type(STDIN)
    $r = boolval($a); $r = floatval($a[0]); $r = doubleval($n); $r = strval($n / 7)
    $s = '0b' . str_repeat('0', $n) | $r = intval($s, 0)
    $s = str_repeat('0', $n) | $r = intval($s, 16)
    $c = array_flip($a) | settype($c, 'object')
    $o = (object) $a | settype($o, 'array')
    $x = $n / 7 | settype($x, 'string')
    $x = $n | settype($x, 'array')
    CALLS);
