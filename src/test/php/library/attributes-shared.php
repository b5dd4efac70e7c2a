<?php
// %% one attribute stands on several declarations
class Point {
    #[Pair(first: 'of two')] const X = 1, Y = 2;
    #[\Triple] public $a, $b, $c;
    function __construct(#[Promoted(label: 1)] public $x = 0) {}
}
$onProperty = new ReflectionProperty('Point', 'x')->getAttributes()[0];
$name = $onProperty->getName();
$arguments = $onProperty->getArguments();
// %%
$again = new ReflectionParameter(['Point', '__construct'], 0)->getAttributes()[0]->getName();
$triple = new ReflectionProperty('Point', 'b')->getAttributes()[0]->getName();
$pair = new ReflectionClassConstant('Point', 'Y')->getAttributes()[0]->getName();
$values = new ReflectionClassConstant('Point', 'Y')->getAttributes()[0]->getArguments();
// %% a namespace makes a new name for each
eval('namespace Shapes; class Line { #[Own, \Full] public $from, $to; }');
[$own, $full] = array_map(fn ($each) => $each->getName(), new ReflectionProperty('Shapes\Line', 'to')->getAttributes());
// %% PHP's own enums are not marked final
enum Suit {}
foreach (['Suit', 'PropertyHookType', 'RoundingMode', 'Random\IntervalBoundary'] as $enum) {
    var_dump(new ReflectionClass($enum)->isFinal());
}
// %% only ASCII letters have cases in a name
eval("#[\xc9] function marked() {}");
var_dump(count(new ReflectionFunction('marked')->getAttributes("\xe9")));
