<?php
// %% PHP prints most names as C strings
class Box { const SIZE = 1; static $count; function open() {} }
enum Suit { case Hearts; }
function attempt(callable $action) {
    try {
        $action("na\0me");
    } catch (Throwable $thrown) {
        echo json_encode($thrown->getMessage()), "\n";
    }
}
set_error_handler(function ($level, $message) { echo json_encode($message), "\n"; });
// %% in the language
attempt(fn ($name) => $name());
attempt(fn ($name) => new $name);
attempt(fn ($name) => new Box()->$name);
attempt(fn ($name, $box = new Box) => $box->$name = 1);
attempt(fn ($name) => new Box()->$name());
attempt(fn ($name) => Box::$$name);
attempt(fn ($name) => Box::{$name});
attempt(fn ($name) => [][$name]);
attempt(fn ($name) => $name->$name);
attempt(fn ($name) => $name->$name = 1);
attempt(fn ($name) => attempt(...[$name => 1]));
// %% in functions
attempt(fn ($name) => array_map($name, []));
attempt(fn ($name) => array_map([$name, 'open'], []));
attempt(fn ($name) => array_map(['Box', $name], []));
attempt(fn ($name) => constant($name));
attempt(fn ($name) => constant("Box::$name"));
attempt(fn ($name) => class_parents($name));
attempt(fn ($name) => class_alias($name, 'Other'));
attempt(fn ($name) => get_class_vars($name));
attempt(fn ($name) => pack("\0"));
attempt(fn ($name) => ip2long($name));
attempt(fn ($name) => inet_pton($name));
attempt(fn ($name) => fopen('none', "é$name"));
attempt(fn ($name) => stream_filter_append(fopen('php://memory', 'r'), $name));
attempt(fn ($name) => stream_wrapper_register('box', $name));
// %% in Reflection
attempt(fn ($name) => new ReflectionClassConstant('Box', $name));
attempt(fn ($name) => new ReflectionConstant($name));
attempt(fn ($name) => new ReflectionExtension($name));
attempt(fn ($name) => new ReflectionEnum('Suit')->getCase($name));
attempt(fn ($name) => new ReflectionEnum('Suit')->getProperty("Box::$name"));
attempt(fn ($name) => new ReflectionClass('Box')->setStaticPropertyValue($name, 1));
