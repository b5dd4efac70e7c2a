<?php
// %% the shapes
require 'src/test/php/peaks/shapes.inc';
// %% arrays
peaks(EVERY, <<<'CALLS'
    $r = [...$a, ...$b]
    $r = [0, ...each_of($a)]
    $r = $a + $b
    $a += $b
    $c = $a | $a += $b
    $c = $a | $a[] = 1
    $c = $a | $a['name'] = 1
    $a['name'] = 1
    $r = $a == $b; $r = $a === $b; $r = $a <=> $b
    $r = (object) $a
    $o = (object) $a | $r = (array) $o
    $o = (object) $a | $r = clone $o
    $o = (object) $a; $p = (object) $b | $r = $o == $p
    foreach ($a as $key => $value) {}
    foreach ($a as &$value) {}
    $c = $a | foreach ($a as &$value) {}
    $o = (object) $a | foreach ($o as $key => $value) {}
    $o = (object) $a | foreach ($o as &$value) {}
    $r = []; foreach ($a as $key => $value) { $r[$key] = $value; }
    unset($a)
    CALLS);
// %% calls
function rest(...$arguments) { return $arguments; }
function arguments() { return func_get_args(); }
function down($depth, $end) { return $depth > 0 ? down($depth - 1, $end) : $end(); }
peaks(['words', 'map'], <<<'CALLS'
    $r = rest(...$a)
    $r = rest(...each_of($a))
    $c = array_values($a) | $r = arguments(...$c)
    $r = call_user_func_array('rest', $a)
    $f = 'call_user_func_array' | $r = $f('rest', $a)
    $f = 'call_user_func' | $r = $f('rest', ...$a)
    $f = 'Rest' | $r = $f(1)
    $f = 'Point::Absent' | $r = is_callable($f, true, $name)
    $f = [new Point, 'Twice'] | $r = is_callable($f, false, $name)
    $f = [new Point, 'Twice'] | $r = $f(1)
    $f = 'Suit::cases' | $r = $f()
    $o = new Point; $m = 'Twice' | $r = $o->$m(1)
    $s = str_repeat('Name', $n) | $r = function_exists($s)
    $s = str_repeat('Name', $n) | $r = is_callable($s)
    $s = str_repeat('Name', $n) | $r = defined($s)
    $r = down($n, fn () => 1)
    $r = (function () { return [func_num_args(), func_get_arg(0)]; })(1)
    CALLS);
// %% traces
/** An exception whose text names no path of this machine. */
function traced(int $depth, ?Exception $previous = null)
{
    $fields = ["\0*\0file" => 'a.php', "\0Exception\0previous" => $previous];
    $fields["\0Exception\0trace"] = array_fill(0, $depth, ['function' => 'f']);
    return unserialize('O:9:"Exception"' . substr(serialize($fields), 1));
}
peaks(ONCE, <<<'CALLS'
    $r = down(min($n, 5000), fn () => new Exception)
    $r = down(min($n, 5000), fn () => debug_backtrace())
    $r = down(min($n, 5000), fn () => debug_backtrace(DEBUG_BACKTRACE_IGNORE_ARGS, 5))
    $e = down(min($n, 5000), fn () => new Exception) | $r = $e->getTrace()
    $r = down(min($n, 5000), function () { try { throw new Exception('x'); } catch (Exception) {} })
    $s = implode($a) | $e = new Exception($s); $r = $e->getMessage()
    @$undefined; error_clear_last()
    $s = implode($a) | @$a[$s]; error_clear_last()
    try { strlen([]); } catch (Error $e) {}
    $e = traced($n) | $r = $e->getTraceAsString()
    $e = traced($n) | $r = (string) $e
    $e = traced($n, traced($n)) | $r = (string) $e
    catch_output($n) | array_map('debug_print_backtrace', [0], [1])
    CALLS);
// %% scopes
peaks(['map'], <<<'CALLS'
    $r = (function ($a) { return extract($a); })($a)
    $r = (function ($a) { return extract($a, EXTR_PREFIX_ALL, 'prefix'); })($a)
    $r = (function ($a) { return extract($a, EXTR_REFS); })($a)
    $r = (function ($a) { extract($a); return get_defined_vars(); })($a)
    $r = (function ($a) { extract($a); return compact(array_keys($a)); })($a)
    $r = compact('a', 'b')
    CALLS);
// %% objects
peaks(['points'], <<<'CALLS'
    $r = array_map(fn ($o) => clone $o, $a)
    $r = clone($a[0], ['id' => 1])
    $o = new stdClass | for ($id = 5000; $id < 5000 + $n; $id++) { $o->$id = 1; $o->$id++; }
    $r = array_map(fn ($o) => (array) $o, $a)
    $r = array_map(fn ($o) => fn () => $o, $a)
    $r = array_map(fn ($o) => $o->twice(...), $a)
    CALLS);
// %% the collector
peaks(['records', 'rows', 'tree'], <<<'CALLS'
    gc_collect_cycles(); $c = $a; unset($c) | gc_collect_cycles()
    gc_collect_cycles(); $c = [$b, ...array_values($a)]; $d = $c; unset($d) | gc_collect_cycles()
    gc_collect_cycles(); $o = new stdClass; $o->self = $o; $o->all = $a; unset($a, $o) | gc_collect_cycles()
    gc_collect_cycles(); $o = new stdClass; $o->self = $o; $o->all = $a; unset($o) | gc_collect_cycles()
    gc_collect_cycles(); $o = (object) $a; $o->self = $o; unset($a, $o) | gc_collect_cycles()
    gc_collect_cycles(); $o = new stdClass; $o->self = $o; $o->all = SplFixedArray::fromArray(array_values($a)); unset($a, $o) | gc_collect_cycles()
    gc_collect_cycles(); $o = null; foreach ($a as $x) { $o = (object) ['x' => $x, 'next' => $o, 'y' => [$x]]; } unset($a, $x) | gc_collect_cycles()
    gc_collect_cycles() | for ($i = 0; $i < $n; $i++) { $o = new stdClass; $o->self = $o; }
    $r = gc_status()
    CALLS);
// %% strings
peaks(['integers', 'words', 'floats'], <<<'CALLS'
    $r = ''; foreach ($a as $x) { $r .= $x; }
    $r = ''; foreach ($a as $x) { $r = $x . $r; }
    $r = ''; foreach ($a as $key => $x) { $r .= "$key: $x\n"; }
    $s = implode($a) | $r = $s . $n . $s
    $s = implode($a) | $r = "<$s|$n|{$a[0]}>"
    $s = implode($a) | $r = ~$s ^ $s
    $s = implode($a); $t = $s | $s[0] = 'x'
    $s = implode($a) | $s[10 * $n] = 'x'
    $s = implode($a) | $r = $s == $n; $r = $s < $a[0]
    catch_output($n) | echo $a[1]
    CALLS);
