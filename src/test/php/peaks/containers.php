<?php
// %% the shapes
require 'src/test/php/peaks/shapes.inc';
// %% the fixed array
peaks(['words', 'holes'], <<<'CALLS'
    $c = new SplFixedArray($n)
    $c = SplFixedArray::fromArray($a)
    $c = SplFixedArray::fromArray($a, false)
    $c = SplFixedArray::fromArray($a) | $r = $c->toArray()
    $c = SplFixedArray::fromArray($a) | $r = $c->jsonSerialize()
    $c = SplFixedArray::fromArray($a) | $c->setSize(3 * $n)
    $c = SplFixedArray::fromArray($a) | $c->setSize($n >> 1)
    $c = SplFixedArray::fromArray($a) | $c->offsetSet(0, $c->offsetGet(0)); $c->offsetExists(0); $c->offsetUnset(0); $c->getSize(); $c->count()
    $c = SplFixedArray::fromArray($a) | $r = $c->getIterator()
    $c = new SplFixedArray | $c->__unserialize($a)
    $c = new SplFixedArray; $c->__construct(2) | $r = $c->__serialize()
    CALLS);
// %% lists
function list_of(array $values) { $list = new SplQueue; foreach ($values as $value) { $list->enqueue($value); } return $list; }
peaks(ONCE, <<<'CALLS'
    $c = list_of($a)
    $c = list_of($a) | $c->push(1); $c->unshift(2); $c->add(1, 3); $c->offsetSet(null, 4); $c->offsetUnset(1); $c->pop(); $c->shift(); $c->dequeue()
    $c = list_of($a) | $c->top(); $c->bottom(); $c->isEmpty(); $c->setIteratorMode($c->getIteratorMode()); $c->prev()
    $c = list_of($a) | $r = $c->serialize()
    $c = list_of($a) | $r = $c->__debugInfo()
    $s = list_of($a)->serialize(); $c = new SplQueue | $c->unserialize($s)
    CALLS);
// %% heaps
function heap_of(array $values) { $heap = new SplMinHeap; foreach ($values as $value) { $heap->insert($value); } return $heap; }
function queue_of(array $values) { $queue = new SplPriorityQueue; foreach ($values as $key => $value) { $queue->insert($value, $key); } return $queue; }
peaks(ONCE, <<<'CALLS'
    $c = heap_of($a)
    $c = queue_of($a)
    $c = heap_of($a) | $c->top(); $c->extract(); $c->isCorrupted(); $c->recoverFromCorruption()
    $c = queue_of($a); $c->setExtractFlags(3) | $r = $c->extract(); $c->getExtractFlags(); $c->compare(1, 2)
    CALLS);
// %% object storage
function storage_of(array $objects) { $storage = new SplObjectStorage; foreach ($objects as $key => $object) { $storage[$object] = $key; } return $storage; }
peaks(['records'], <<<'CALLS'
    $c = storage_of($a)
    $c = storage_of($a); $d = storage_of($b) | $c->addAll($d)
    $c = storage_of($a); $d = storage_of($a) | $c->removeAll($d)
    $c = storage_of($a); $d = storage_of($b) | $c->removeAllExcept($d)
    $c = storage_of($a) | $c->seek(1); $c->setInfo($c->getInfo()); $r = $c->getHash($a[0])
    $c = storage_of($a) | $r = $c->serialize()
    $s = storage_of($a)->serialize(); $c = new SplObjectStorage | $c->unserialize($s)
    $c = storage_of($a); $d = storage_of($a) | $r = $c == $d
    CALLS);
// %% what every container can do
// unserialize() shares a key with any literal that equals it, and which names the engine has interned varies.
function weak_map_of(array $objects) { $map = new WeakMap; foreach ($objects as $key => $object) { $map[$object] = $key; } return $map; }
peaks(['records'], <<<'CALLS'
    $c = SplFixedArray::fromArray($a) | $r = clone $c
    $c = SplFixedArray::fromArray($a) | foreach ($c as $key => $value) {}
    $c = SplFixedArray::fromArray($a) | $r = iterator_to_array($c, false)
    $c = SplFixedArray::fromArray($a) | $r = print_r($c, true)
    $c = SplFixedArray::fromArray($a) | $r = (array) $c
    $c = SplFixedArray::fromArray($a) | $r = json_encode($c)
    $c = SplFixedArray::fromArray($a) | $r = var_export($c, true)
    $c = SplFixedArray::fromArray($a) | $r = serialize($c)
    $s = serialize(SplFixedArray::fromArray($a)) | $r = unserialize($s)
    $c = list_of($a) | $r = clone $c
    $c = list_of($a) | foreach ($c as $key => $value) {}
    $c = list_of($a) | $r = iterator_to_array($c, false)
    $c = list_of($a) | $r = print_r($c, true)
    $c = list_of($a) | $r = (array) $c
    $c = list_of($a) | $r = json_encode($c)
    $c = list_of($a) | $r = var_export($c, true)
    $c = list_of($a) | $r = serialize($c)
    $s = serialize(list_of($a)) | $r = unserialize($s)
    $c = heap_of($a) | $r = clone $c
    $c = heap_of($a) | foreach ($c as $key => $value) {}
    $c = heap_of($a) | $r = iterator_to_array($c, false)
    $c = heap_of($a) | $r = print_r($c, true)
    $c = heap_of($a) | $r = (array) $c
    $c = heap_of($a) | $r = json_encode($c)
    $c = heap_of($a) | $r = var_export($c, true)
    $c = heap_of($a) | $r = serialize($c)
    $s = serialize(heap_of($a)) | $r = unserialize($s)
    $c = queue_of($a) | $r = clone $c
    $c = queue_of($a) | foreach ($c as $key => $value) {}
    $c = queue_of($a) | $r = iterator_to_array($c, false)
    $c = queue_of($a) | $r = print_r($c, true)
    $c = queue_of($a) | $r = (array) $c
    $c = queue_of($a) | $r = json_encode($c)
    $c = queue_of($a) | $r = var_export($c, true)
    $c = queue_of($a) | $r = serialize($c)
    $interned = 'priority'; $s = serialize(queue_of($a)) | $r = unserialize($s)
    $c = storage_of($a) | $r = clone $c
    $c = storage_of($a) | foreach ($c as $key => $value) {}
    $c = storage_of($a) | $r = iterator_to_array($c, false)
    $c = storage_of($a) | $r = print_r($c, true)
    $c = storage_of($a) | $r = (array) $c
    $c = storage_of($a) | $r = json_encode($c)
    $c = storage_of($a) | $r = var_export($c, true)
    $c = storage_of($a) | $r = serialize($c)
    $s = serialize(storage_of($a)) | $r = unserialize($s)
    $c = new ArrayObject($a) | $r = clone $c
    $c = new ArrayObject($a) | foreach ($c as $key => $value) {}
    $c = new ArrayObject($a) | $r = iterator_to_array($c, false)
    $c = new ArrayObject($a) | $r = print_r($c, true)
    $c = new ArrayObject($a) | $r = (array) $c
    $c = new ArrayObject($a) | $r = json_encode($c)
    $c = new ArrayObject($a) | $r = var_export($c, true)
    $c = new ArrayObject($a) | $r = serialize($c)
    $s = serialize(new ArrayObject($a)) | $r = unserialize($s)
    $c = new ArrayIterator($a) | $r = clone $c
    $c = new ArrayIterator($a) | foreach ($c as $key => $value) {}
    $c = new ArrayIterator($a) | $r = iterator_to_array($c, false)
    $c = new ArrayIterator($a) | $r = print_r($c, true)
    $c = new ArrayIterator($a) | $r = (array) $c
    $c = new ArrayIterator($a) | $r = json_encode($c)
    $c = new ArrayIterator($a) | $r = var_export($c, true)
    $c = new ArrayIterator($a) | $r = serialize($c)
    $s = serialize(new ArrayIterator($a)) | $r = unserialize($s)
    $c = weak_map_of($a) | $r = clone $c
    $c = weak_map_of($a) | foreach ($c as $key => $value) {}
    $c = weak_map_of($a) | $r = iterator_to_array($c, false)
    $c = weak_map_of($a) | $r = print_r($c, true)
    $c = weak_map_of($a) | $r = (array) $c
    $c = weak_map_of($a) | $r = json_encode($c)
    $c = weak_map_of($a) | $r = var_export($c, true)
    CALLS);
