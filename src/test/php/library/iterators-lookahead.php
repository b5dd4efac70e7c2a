<?php
// %%
$words = new CachingIterator(new ArrayIterator(['a' => str_repeat('x', 3), 'b' => 2, 'c' => 1.5]), CachingIterator::FULL_CACHE | CachingIterator::CALL_TOSTRING);
foreach ($words as $key => $word) {
    echo $key, '=', $words, $words->hasNext() ? ', ' : "\n";
}
// %%
$words['7'] = [1];
unset($words['a']);
var_dump(count($words), isset($words[7]), isset($words['a']), $words['b'], $words['none']);
$cache = $words->getCache();
// %%
unset($cache);
$words->rewind();
foreach ([0, 3, CachingIterator::CALL_TOSTRING] as $flags) {
    try {
        $words->setFlags($flags);
        count($words);
    } catch (Throwable $e) {
        echo $e->getMessage(), "\n";
    }
}
unset($e);
// %%
$nested = ['a' => 1, 'b' => ['c' => 2, 'd' => ['e' => 3], 'f' => []], 'g' => 4];
$tree = new RecursiveTreeIterator(new RecursiveArrayIterator($nested), 0);
$tree->setPrefixPart(RecursiveTreeIterator::PREFIX_LEFT, '>');
$tree->setPostfix(';');
foreach ($tree as $key => $line) {
    echo $key, ' ', $line, "\n";
}
// %%
var_dump($tree->current(), $tree->key(), $tree->getEntry(), $tree->getPrefix());
// %%
$tree->rewind();
$tree->next();
$tree->next();
$entry = $tree->getEntry();
// %%
unset($tree);
$parents = new RecursiveIteratorIterator(new ParentIterator(new RecursiveArrayIterator($nested)), RecursiveIteratorIterator::SELF_FIRST);
echo implode(',', array_keys(iterator_to_array($parents))), "\n";
// %%
$subjects = ['k1' => 'a1,b2', 'k2' => 'none', 3 => 45, 'list' => [1]];
foreach (range(0, 4) as $mode) {
    foreach ([0, RegexIterator::USE_KEY, RegexIterator::INVERT_MATCH] as $flags) {
        $matches = new RegexIterator(new ArrayIterator($subjects), '/(\d)/', $mode, $flags);
        $matches->replacement = '<$1>';
        echo $mode, $flags, json_encode(iterator_to_array($matches)), "\n";
    }
}
// %%
$deep = new RecursiveRegexIterator(new RecursiveArrayIterator(['ab', ['b', 'ac', []], 'c']), '/^a/', RegexIterator::GET_MATCH, 0, PREG_OFFSET_CAPTURE);
echo json_encode(iterator_to_array($deep, false)), json_encode([$deep->getRegex(), $deep->getMode(), $deep->getPregFlags()]), "\n";
try {
    new RegexIterator(new EmptyIterator(), '(');
} catch (InvalidArgumentException $e) {
    echo $e->getMessage(), "\n";
}
unset($e);
// %%
$both = new MultipleIterator(MultipleIterator::MIT_NEED_ANY | MultipleIterator::MIT_KEYS_ASSOC);
$both->attachIterator(new ArrayIterator([1, 2, 3]), 'number');
$both->attachIterator($short = new ArrayIterator(['x']), '5');
foreach ($both as $keys => $values) {
    echo json_encode([$keys, $values]), "\n";
}
// %%
$copy = clone $both;
$both->detachIterator($short);
var_dump($copy->countIterators(), $copy->getFlags(), $both->containsIterator($short), $both);
// %%
$cycle = new ArrayObject();
$cycle[] = new CachingIterator($cycle->getIterator(), 0);
$cycle[] = new MultipleIterator();
$cycle[1]->attachIterator($cycle[0]);
unset($cycle);
var_dump(gc_collect_cycles());
