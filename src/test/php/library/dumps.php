<?php
// %%
enum Level: int { case Low = 1; }
class Account { public int $id; protected $owner = 'me'; private $history = [1.0]; }
class Masked { function __debugInfo() { return ['shown' => 1, 2]; } }
$inner = [1];
$all = [&$inner, 'k' => Level::Low, new Account, STDIN, [], -0.0, 1e15, 1e50, 0.1 + 0.2, PHP_INT_MIN, "a\0'b", strrev('abc'),
    (object) ["a'" => 1, 3 => null], true, new Masked];
// %%
var_dump($all, 1);
// %%
debug_zval_dump($all);
// %%
print_r($all);
// %%
var_export($all);
// %%
$all = [print_r(1, true), print_r(range(1, 30), true), var_export(null, true), var_export(range(1, 30), true)];
// %%
$all = [1]; $all[] = &$all; $node = new stdClass; $node->self = $node;
var_dump($all, $node); debug_zval_dump($all, $node); print_r($all); print_r($node); var_export($all); var_export($node);
