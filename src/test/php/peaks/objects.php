<?php
// %% the shapes
require 'src/test/php/peaks/shapes.inc';
// %% array objects
peaks(['words', 'map', 'holes'], <<<'CALLS'
    $c = new ArrayObject($a)
    $c = new ArrayObject(array_reverse($a))
    $c = new ArrayObject($a) | $r = $c->getArrayCopy()
    $c = new ArrayObject($a) | $r = $c->exchangeArray($b)
    $c = new ArrayObject($a) | foreach ($b as $value) { $c->append($value); }
    $c = new ArrayObject($a) | $c->asort()
    $c = new ArrayObject($a) | $c->ksort()
    $c = new ArrayObject($a) | $c->natsort()
    $c = new ArrayObject($a) | $c->natcasesort()
    $c = new ArrayObject($a) | $c->uasort(fn ($x, $y) => $x <=> $y)
    $c = new ArrayObject($a) | $c->uksort(fn ($x, $y) => $x <=> $y)
    $c = new ArrayObject($a) | $r = $c->serialize()
    $s = (new ArrayObject($a))->serialize(); $c = new ArrayObject | $c->unserialize($s)
    $c = new ArrayObject | $c->setFlags($c->getFlags()); $c->setIteratorClass($c->getIteratorClass())
    $c = new ArrayIterator($a) | $c->seek(1); $c->rewind(); $c->valid(); $c->current(); $c->key(); $c->next()
    CALLS);
// %% walking to the end
peaks(['words', 'map', 'holes'], <<<'CALLS'
    $r = iterator_to_array($a, false)
    $r = iterator_to_array(each_of($a))
    $r = iterator_to_array(each_of($a), false)
    $r = iterator_count(each_of($a))
    $r = iterator_apply(each_of($a), fn () => true, [1, 2])
    CALLS);
// %% iterators around others
peaks(['tree'], <<<'CALLS'
    $r = iterator_count(new IteratorIterator(new ArrayObject($a)))
    $r = iterator_count(new LimitIterator(new InfiniteIterator(new ArrayIterator($a)), 1, $n))
    $r = iterator_count(new NoRewindIterator(each_of($a)))
    $r = iterator_count(new EmptyIterator)
    $r = array_map(fn () => new ArrayIterator([1]), range(1, $n)); foreach ($r as $c) { $c->current(); }
    $c = new LimitIterator(new ArrayIterator($a), 1) | $c->seek(2); $c->getPosition(); $c->getInnerIterator()
    $c = new CallbackFilterIterator(each_of($a), fn () => true); $c->rewind() | $c->accept()
    $c = new AppendIterator; $c->append(each_of($a)) | $c->getIteratorIndex(); $c->getArrayIterator()
    $c = new RecursiveArrayIterator($a) | $c->hasChildren(); $r = $c->getChildren()
    $c = new RecursiveIteratorIterator(new RecursiveArrayIterator($a)) | $c->callHasChildren(); $r = $c->callGetChildren()
    $c = new RecursiveIteratorIterator(new RecursiveArrayIterator($a)) | $c->setMaxDepth(1); $c->getMaxDepth(); $c->getDepth(); $c->getSubIterator()
    $c = new RecursiveIteratorIterator(new RecursiveArrayIterator($a)) | $c->beginIteration(); $c->beginChildren(); $c->nextElement(); $c->endChildren(); $c->endIteration()
    $r = iterator_count(new CallbackFilterIterator(each_of($a), fn () => true))
    $c = new AppendIterator | foreach ($a as $part) { $c->append(new ArrayIterator($part)); } $r = iterator_count($c)
    $r = iterator_to_array(new RecursiveIteratorIterator(new RecursiveArrayIterator($a)), false)
    $r = iterator_count(new RecursiveIteratorIterator(new RecursiveArrayIterator($a), RecursiveIteratorIterator::CHILD_FIRST))
    $r = iterator_count(new RecursiveIteratorIterator(new RecursiveCallbackFilterIterator(new RecursiveArrayIterator($a), fn () => true)))
    CALLS);
// %% properties
peaks(['words', 'map', 'points'], <<<'CALLS'
    $o = (object) $a | $r = get_object_vars($o)
    $o = (object) $a | $r = get_mangled_object_vars($o)
    $o = new Point | $r = get_mangled_object_vars($o)
    CALLS);
// %% classes
peaks(['points'], <<<'CALLS'
    $r = get_class($a[0]); $r = get_parent_class($a[0]); $r = spl_object_id($a[0]); $r = spl_object_hash($a[0])
    $r = get_class_vars('Point')
    $r = get_class_methods('ArrayObject')
    $s = 'Twice' . $n | $r = method_exists($a[0], $s)
    $s = 'Name' . $n | $r = property_exists($a[0], $s)
    $s = str_repeat('Name', $n) | $r = class_exists($s)
    $s = str_repeat('Name', $n) | $r = class_exists($s, false)
    $s = str_repeat('name', $n) | $r = interface_exists($s); $r = enum_exists($s); $r = trait_exists($s)
    $s = str_repeat('Name', $n) | $r = is_a($a[0], $s); $r = is_subclass_of($a[0], $s)
    $r = class_implements('ArrayObject')
    $r = class_parents('SplQueue', false)
    $r = class_uses($a[0])
    $o = new class { function name() { return get_called_class(); } } | $r = $o->name()
    CALLS);
// %% weak references
peaks(['points'], <<<'CALLS'
    $r = array_map(WeakReference::create(...), $a); $r[0]->get()
    $c = new WeakMap; $d = new WeakMap | foreach ($a as $o) { $c[$o] = $d[$o] = 1; } $a = null
    $o = new SensitiveParameterValue($a) | $r = $o->getValue()
    CALLS);
