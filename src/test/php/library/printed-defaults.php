<?php
// %% a computed default shows control characters as escapes, and a literal one in its own way
function pad($end = SUFFIX . "\0\t\e\$'\"", $plain = SUFFIX . 'é$\'', $map = [SUFFIX, "\n" => ["\x1f1"]], $literal = "\n") {}
echo implode("\n", (new ReflectionFunction('pad'))->getParameters());
