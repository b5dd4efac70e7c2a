<?php
// A small language: a lexer, a recursive-descent parser, and a tree of classes that evaluates itself.
namespace Calc;

enum Kind { case Number; case Name; case Symbol; case End; }

final readonly class Token {
    public function __construct(public Kind $kind, public string $text) {}
}

interface Node { public function evaluate(array $variables): int; }

final class Literal implements Node {
    public function __construct(private int $value) {}
    public function evaluate(array $variables): int { return $this->value; }
}

final class Variable implements Node {
    public function __construct(private string $name) {}
    public function evaluate(array $variables): int {
        return $variables[$this->name] ?? throw new \OutOfBoundsException("no variable $this->name");
    }
}

abstract class Binary implements Node {
    public function __construct(protected Node $left, protected Node $right) {}
    public function evaluate(array $variables): int {
        return $this->apply($this->left->evaluate($variables), $this->right->evaluate($variables)) % 1000003;
    }
    abstract protected function apply(int $a, int $b): int;
}

final class Sum extends Binary { protected function apply(int $a, int $b): int { return $a + $b; } }
final class Difference extends Binary { protected function apply(int $a, int $b): int { return $a - $b; } }
final class Product extends Binary { protected function apply(int $a, int $b): int { return $a * $b; } }

function tokenize(string $source): array {
    $tokens = [];
    for ($at = 0, $length = strlen($source); $at < $length;) {
        $char = $source[$at];
        if ($char === ' ') {
            $at++;
        } elseif (ctype_alnum($char)) {
            $start = $at;
            while ($at < $length && ctype_alnum($source[$at])) $at++;
            $tokens[] = new Token(ctype_digit($char) ? Kind::Number : Kind::Name, substr($source, $start, $at - $start));
        } else {
            $tokens[] = new Token(Kind::Symbol, $source[$at++]);
        }
    }
    $tokens[] = new Token(Kind::End, '');
    return $tokens;
}

final class Parser {
    private int $at = 0;
    public function __construct(private array $tokens) {}

    public function sum(): Node {
        $node = $this->product();
        while (in_array($this->peek()->text, ['+', '-'], true)) {
            $node = $this->next()->text === '+' ? new Sum($node, $this->product()) : new Difference($node, $this->product());
        }
        return $node;
    }

    private function product(): Node {
        $node = $this->atom();
        while ($this->peek()->text === '*') {
            $this->next();
            $node = new Product($node, $this->atom());
        }
        return $node;
    }

    private function atom(): Node {
        $token = $this->next();
        return match ($token->kind) {
            Kind::Number => new Literal((int) $token->text),
            Kind::Name => new Variable($token->text),
            default => $this->parenthesized(),
        };
    }

    private function parenthesized(): Node {
        $node = $this->sum();
        $this->next();
        return $node;
    }

    private function peek(): Token { return $this->tokens[$this->at]; }
    private function next(): Token { return $this->tokens[$this->at++]; }
}

$total = 0;
for ($i = 0; $i < 60000; $i++) {
    $tree = new Parser(tokenize("(price + $i) * count - (tax * 3 + 17) * (count - 2 * (price - $i)) + 41 * tax"))->sum();
    for ($count = 0; $count < 12; $count++) {
        $total = ($total + $tree->evaluate(['price' => $i, 'count' => $count, 'tax' => 19])) % 1000003;
    }
}
echo $total, "\n";
