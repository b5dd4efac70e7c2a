<?php
error_reporting(E_ALL & ~E_DEPRECATED & ~E_USER_DEPRECATED);
set_include_path('/usr/share/php');
require 'PhpParser/autoload.php';
$rounds = 11 * (int) ($argv[1] ?? 1); $sum = 0;
$sources = array_map(fn ($name) => file_get_contents("/usr/share/php/PhpParser/$name.php"), ['ParserAbstract', 'Lexer', 'NodeTraverser', 'PrettyPrinter/Standard']);
$parser = (new PhpParser\ParserFactory)->create(PhpParser\ParserFactory::PREFER_PHP7);
$printer = new PhpParser\PrettyPrinter\Standard;
$traverser = new PhpParser\NodeTraverser;
$traverser->addVisitor(new PhpParser\NodeVisitor\NameResolver);
$traverser->addVisitor(new class extends PhpParser\NodeVisitorAbstract {
    public function leaveNode(PhpParser\Node $node) {
        if ($node instanceof PhpParser\Node\Expr\Variable && is_string($node->name) && $node->name !== 'this') $node->name = strrev($node->name);
    }
});
for ($r = 0; $r < $rounds; $r++) {
    foreach ($sources as $source) $sum = crc32($sum . $printer->prettyPrintFile($traverser->traverse($parser->parse($source))));
}
echo $sum, "\n";
