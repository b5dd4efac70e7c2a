<?php
// %% only those that need no other class are listed before their new
function listed(): string {
    $text = '';
    foreach (preg_grep('/@anonymous/', get_declared_classes()) as $name) {
        $text .= (new ReflectionClass($name))->getConstant('ID');
    }
    return "$text\n";
}
trait Helper {}
function make(): array {
    return [
        new class { const ID = 'a'; function __toString() { return ''; } },
        new class { const ID = 'b'; public $items = [1]; static $count = 0; },
        new class { const ID = 'c'; function inner() { return new class { const ID = 'd'; }; } },
        new class extends stdClass { const ID = 'e'; },
        new class { const ID = 'f'; use Helper; },
    ];
}
echo listed();
// %% all are listed after it
echo count(make()), listed();
