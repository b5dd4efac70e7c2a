<?php
// Debian package: php-doctrine-lexer
// %% load
error_reporting(E_ALL & ~E_DEPRECATED & ~E_USER_DEPRECATED);
set_include_path('/usr/share/php');
require 'Doctrine/Common/Lexer/autoload.php';
// %% tokens
enum Kind { case Number; case Word; case Sign; }
class SumLexer extends Doctrine\Common\Lexer\AbstractLexer {
    protected function getCatchablePatterns() { return ['[a-zé]+', '\d+(?:\.\d+)?']; }
    protected function getNonCatchablePatterns() { return ['\s+', '(.)']; }
    protected function getType(&$value) { if (is_numeric($value)) { $value += 0; return Kind::Number; } return strlen($value) > 1 ? Kind::Word : Kind::Sign; }
}
$lexer = new SumLexer; $lexer->setInput('café + 12 * rate');
while ($lexer->moveNext()) echo $lexer->lookahead->position, ' ', $lexer->getLiteral($lexer->lookahead->type), ' ', $lexer->lookahead->value, "\n";
// %% look ahead
$lexer->reset(); $lexer->moveNext(); $lexer->skipUntil(Kind::Number); $next = $lexer->glimpse(); var_dump($next);
