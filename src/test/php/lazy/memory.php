<?php
// What ghosts and proxies take and hold, before and after they are initialized.
// %% classes
class Report { public $rows = ['default']; public string $title; protected ?array $notes = null; private int $id = 7; function __construct($title = 'made') { $this->title = $title; $this->notes = range(1, 5); } function id() { return $this->id; } }
class Noisy { public $name = 'unnamed'; public $link; function __destruct() { echo "end of {$this->name}\n"; } function fill($o) { $o->name = 'filled'; } function __invoke($o) { $o->name = 'invoked'; } function filler() { return function ($o) { $o->name = $this->name; }; } static function make() { return new Noisy; } }
class Sub extends Report {}
function fill($o) { $o->__construct('named'); }
function report() { echo gc_status()['roots'], ' roots, ', gc_collect_cycles(), " collected\n"; }
$class = new ReflectionClass('Report'); $noisy = new ReflectionClass('Noisy'); $text = str_repeat('t', 40); $list = range(1, 3);
// %% a ghost
$init = function ($o) use ($text) { $o->__construct($text); }; $ghost = $class->newLazyGhost($init);
// %% looking does not initialize it
var_dump($ghost); $cast = (array) $ghost; print_r($ghost); debug_zval_dump($ghost);
// %% a read does
$rows = $ghost->rows;
// %% a proxy
$factory = fn () => new Report($text); $proxy = $class->newLazyProxy($factory);
// %% initialized by a method
$id = $proxy->id();
// %% its instance
$instance = $class->initializeLazyObject($proxy); var_dump($proxy); print_r($proxy);
// %% writes go through
$proxy->rows[] = $text; $alias = &$proxy->title;
// %% a clone has an instance of its own
$copy = clone $proxy;
// %% dropped
unset($proxy, $copy, $alias);
// %% by the name of a function
$ghost = $class->newLazyGhost('fill'); $given = $class->getLazyInitializer($ghost);
// %% by a method
$owner = new Noisy; $callable = [$owner, 'fill']; $ghost = $noisy->newLazyGhost($callable);
// %% by an invokable object
$ghost = $noisy->newLazyGhost($owner);
// %% by a bound closure
$bound = $owner->filler(); $ghost = $noisy->newLazyGhost($bound);
// %% which it lets go of
echo $ghost->name, "\n"; unset($ghost, $bound, $callable, $owner);
// %% many
$all = []; for ($i = 0; $i < 200; $i++) { $all[] = $i % 2 ? $class->newLazyGhost($init) : $class->newLazyProxy($factory); }
// %% all initialized
foreach ($all as $each) { $each->id(); }
// %% and dropped
unset($all, $each);
// %% one property is set, and one skipped
$ghost = $class->newLazyGhost($init); $class->getProperty('title')->setRawValueWithoutLazyInitialization($ghost, $text); $class->getProperty('rows')->skipLazyInitialization($ghost); echo strlen($ghost->title), count($ghost->rows); var_dump($ghost);
// %% with the last, it is an ordinary object
$class->getProperty('id')->skipLazyInitialization($ghost); $class->getProperty('notes')->setRawValueWithoutLazyInitialization($ghost, $list);
// %% marked as initialized
$ghost = $class->newLazyProxy($factory); $class->markLazyObjectAsInitialized($ghost);
// %% an existing object is reset
$object = new Noisy; $object->name = $text; $object->link = $list; @$object->extra = $list; $noisy->resetAsLazyGhost($object, function ($o) { $o->name = 'second life'; });
// %% and lives again
echo $object->name, "\n"; unset($object);
// %% one that was never initialized has no destructor
$object = $noisy->newLazyGhost($init); unset($object); $object = $noisy->newLazyProxy('Noisy::make'); $object->name = 'instance'; unset($object);
// %% a failure leaves it as it was
$ghost = $class->newLazyGhost(function ($o) use ($list) { $o->rows = $list; $o->title = 'half'; @$o->extra = $list; throw new Exception; }); $class->getProperty('title')->setRawValueWithoutLazyInitialization($ghost, $text);
try { $ghost->rows; } catch (Exception $e) { unset($e); } var_dump($ghost);
// %% the same for a proxy
$proxy = $class->newLazyProxy(function ($o) use ($list) { $o->rows = $list; $o->title = 'half'; @$o->extra = $list; throw new Exception; }); $class->getProperty('title')->setRawValueWithoutLazyInitialization($proxy, $text);
try { $proxy->rows; } catch (Exception $e) { unset($e); } var_dump($proxy);
// %% what the initializer finds
$measure = function ($o) { global $before; echo memory_get_usage() - $before, "\n"; debug_zval_dump($o); return $GLOBALS['answer']; }; $before = 0; $answer = null;
$ghost = $class->newLazyGhost($measure); $before = memory_get_usage(); $ghost->rows; $answer = new Report; $proxy = $class->newLazyProxy($measure); $before = memory_get_usage(); $proxy->rows; unset($before);
// %% the order in which it lets go
$a = new Noisy; $a->name = 'captured'; $b = new Noisy; $b->name = 'property'; $object = $noisy->newLazyGhost(function () use ($a) {}); $noisy->getProperty('link')->setRawValueWithoutLazyInitialization($object, $b); unset($a, $b, $object); report();
// %% a cycle through its initializer
$box = new stdClass; $box->ghost = $class->newLazyGhost(function () use ($box) {}); unset($box); report();
// %% with a destructor that does not run
$box = new stdClass; $box->ghost = $noisy->newLazyGhost(function () use ($box) {}); unset($box); report();
// %% and through its instance
$proxy = $class->newLazyProxy(function ($proxy) { $real = new Report; $real->rows = $proxy; return $real; }); $proxy->rows; unset($proxy); report();
// %% with a property table
$box = new stdClass; $box->ghost = $class->newLazyGhost(function () use ($box) {}); print_r($box->ghost); unset($box); report();
// %% a proxy of a subclass
$proxy = (new ReflectionClass('Sub'))->newLazyProxy($factory); $vars = get_object_vars($proxy); $cast = (array) $proxy; $json = json_encode($proxy); $saved = serialize($proxy);
// %% a failure to give all its properties leaves an empty table
$ghost = $class->newLazyGhost(function ($o) { if (!isset($GLOBALS['ready'])) { throw new Exception; } }); try { get_object_vars($ghost); } catch (Exception $e) { unset($e); }
// %% which hides the declared ones from then on
$ready = true; echo count($ghost->rows); var_dump($ghost);
// %% a property table that is put back is no possible root
$ghost = $class->newLazyGhost(fn () => throw new Exception); print_r($ghost); gc_collect_cycles(); try { $ghost->rows; } catch (Exception $e) { unset($e); }
