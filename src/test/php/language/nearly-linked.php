<?php
// %% a class cannot be used while the classes in its signatures are loaded
function look(string $when, string $name) {
    echo $when, ': ', json_encode([class_exists($name, false), class_exists($name), in_array($name, get_declared_classes())]), ' ';
    try {
        new $name;
        echo "made\n";
    } catch (Error $error) {
        echo $error->getMessage(), "\n";
    }
}
$sources = [
    'Shop' => 'class Shop { function sell(): Food {} function wrap(): Paper {} }',
    'Bakery' => 'class Bakery extends Shop { function sell(): Bread {} function wrap(): Bag {} }',
    'Food' => 'class Food {} look("in Food", "Bakery");',
    'Bread' => 'look("before Bread", "Bakery"); class Bread extends Food {} look("after Bread", "Bakery");',
    'Paper' => 'class Paper {}',
    'Bag' => 'class Bag extends Paper {}',
    'Node' => 'class Node { function next(): Node {} }',
    'Branch' => 'class Branch extends Node { function next(): Leaf {} }',
    'Leaf' => 'look("before Leaf", "Branch"); class Leaf extends Branch {} look("after Leaf", "Branch");',
];
spl_autoload_register(function ($name) use ($sources) {
    echo "loading $name\n";
    eval($sources[$name]);
    echo "loaded $name\n";
});
look('at the end', 'Bakery');
// %% a subclass finishes its checks
look('at the end', 'Branch');
