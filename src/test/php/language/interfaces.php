<?php
// Interfaces, and those that the engine itself calls.
// %%
class Loud {
    public $held;
    function __construct(public string $name = 'x') {}
    function __destruct() { echo "~$this->name "; }
}
function attempt(Closure $work) {
    try { var_dump($work()); } catch (Throwable $e) { echo $e::class, ': ', $e->getMessage(), "\n"; }
}
interface Named { const PREFIX = 'the '; function name(): string; }
interface Titled extends Named, Stringable {}
class Book implements Titled {
    function name(): string { return self::PREFIX . 'book'; }
    function __toString() { return $this->name(); }
}
// %%
$a = new Book; echo $a, Titled::PREFIX; var_dump($a instanceof Named, interface_exists('Named'), class_exists('Named'));
// %% __toString implies Stringable
var_dump(new class { function __toString() { return ''; } } instanceof Stringable);
// %% the calls that foreach makes
class Steps extends Loud implements Iterator {
    private $at = 0;
    function rewind(): void { echo 'rewind '; $this->at = 0; }
    function valid(): bool { echo 'valid '; return $this->at < 2; }
    function current(): mixed { echo 'current '; return "v$this->at"; }
    function key(): mixed { echo 'key '; return [$this->at]; }
    function next(): void { echo 'next '; $this->at++; }
}
foreach (new Steps('pairs') as $k => $v) echo "body\n";
foreach (new Steps('values') as $v) break;
// %% a running loop has an iterator object of its own
foreach (new Steps as $v) { $a = new stdClass; break; }
// %%
attempt(function () { foreach (new Steps as &$v); });
attempt(function () { foreach (new Steps as $v) throw new Exception('from the body'); });
// %% aggregates nest
class Outer extends Loud implements IteratorAggregate {
    #[ReturnTypeWillChange] function getIterator() { return $this->held; }
}
$a = new Outer('outer'); $a->held = new Outer('inner'); $a->held->held = new Steps('steps');
foreach ($a as $v) echo "$v\n";
// %%
$a->held = [1]; foreach ($a as $v);
// %% ArrayAccess
class Logged implements ArrayAccess, Countable {
    public $items = [];
    function offsetExists($k): bool { echo "exists($k) "; return isset($this->items[$k]); }
    function offsetGet($k): mixed { echo "get($k) "; return $this->items[$k] ?? null; }
    function offsetSet($k, $v): void { echo "set($k) "; $this->items[$k ?? 'appended'] = $v; }
    function offsetUnset($k): void { echo "unset($k) "; unset($this->items[$k]); }
    function count(): int { return count($this->items); }
}
$a = new Logged; $a['k'] = 'v'; $a[] = 0; $a['k'] .= 'w'; $a['n'] ??= 1; $a['n'] ??= 2; echo count($a);
// %%
var_dump(isset($a['k']), empty($a['appended']), isset($a['k'][0]), $a['none'] ?? 'default'); unset($a['k']);
['n' => $v] = $a;
// %% a nested write reaches only objects
$a['list'] = [1]; $a['list'][] = 2; $a['n']++; $a['o'] = new stdClass; $a['o']->p = 1; $k = &$a['n'];
unset($a['list'][0]);
// %% a missing return type on a builtin interface's method
class Old implements Countable { function count() { return '3'; } }
var_dump(count(new Old));
// %%
class Lost implements Missing {}
// %%
class Incomplete implements Titled {}
