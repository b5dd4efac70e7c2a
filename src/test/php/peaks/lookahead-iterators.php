<?php
// %% the shapes
require 'src/test/php/peaks/shapes.inc';
// %% iterators that look ahead, match or go in step
peaks(ONCE, <<<'CALLS'
    $c = new CachingIterator(new ArrayIterator($a), CachingIterator::FULL_CACHE) | foreach ($c as $value) { $c->hasNext(); } $r = $c->getCache()
    $c = new RegexIterator(new ArrayIterator($a), '/1/') | $c->setMode(RegexIterator::MATCH); $c->setPregFlags(0); $c->getMode(); $c->getPregFlags(); $r = $c->getRegex()
    $c = new RecursiveTreeIterator(new RecursiveArrayIterator($a)); $c->rewind() | $c->setPrefixPart(0, '>'); $c->setPostfix(';'); $c->getPostfix(); $c->getEntry(); $r = $c->getPrefix()
    $c = new MultipleIterator; $i = new ArrayIterator($a) | $c->attachIterator($i); $c->containsIterator($i); $c->countIterators(); $c->detachIterator($i)
    $c = new MultipleIterator; $c->attachIterator(new ArrayIterator($a)); $c->attachIterator(new ArrayIterator($b)) | $r = iterator_to_array($c, false)
    CALLS);
