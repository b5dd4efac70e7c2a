<?php
// Debian package: php-symfony-expression-language
// %% load
error_reporting(E_ALL & ~E_DEPRECATED & ~E_USER_DEPRECATED);
set_include_path('/usr/share/php');
require 'Symfony/Component/ExpressionLanguage/autoload.php';
// %% evaluate
$language = new Symfony\Component\ExpressionLanguage\ExpressionLanguage;
$values = [$language->evaluate('1 + 2 ** 3 % 5'), $language->evaluate('fruit.kind ~ "!" matches "/^ap/" ? 1..3 : {a: 1.5}', ['fruit' => (object) ['kind' => 'apple']])];
echo json_encode($values), "\n";
// %% compile
$php = $language->compile('a["k"] in [1, "x\n"] and not b.ok(constant("PHP_EOL"))', ['a', 'b']); echo $php, "\n";
// %% a function, and the tree
$language = new Symfony\Component\ExpressionLanguage\ExpressionLanguage;
$language->addFunction(Symfony\Component\ExpressionLanguage\ExpressionFunction::fromPhp('strtoupper'));
$tree = $language->parse('strtoupper(s) ~ 1', ['s']); echo $tree->getNodes(), "\n", $language->evaluate($tree, ['s' => 'up']), "\n";
// %% an error
try { $language->evaluate('nmae + 1', ['name' => 1]); } catch (Symfony\Component\ExpressionLanguage\SyntaxError $e) { echo $e->getMessage(), "\n"; } unset($e);
