<?php
function arithmetic($a, $b) {
    $c = 1 + 2 * $a - $b % 3 ** 2;
    $c = -$a . 'x' . 1.5 . $b;
    $c = $a > $b xor 2 * ($a & 1) >= ~$b;
    $c = $a === null || true !== $b && !$c;
    $c = $a == true or false != $b;
    $c = (int) $a <=> (string) $b;
    $a;
    $a + 1;
    (void) f();
    return 1 / 0;
}

function conditionals($a, $b) {
    echo $a ? 1 : 2, $a ?: $b, $a['k']->p ?? $b ?? 0;
    echo true && $a, false && $a, @$a, @f($b);
    echo match (true) { $a > 1, $b => 'x', default => 'y' };
    echo match ($a) { 1, 2 => 'x', 'k' => 'y' };
    echo match ($a) { default => 0 };
    echo match ($a) { $b => 0 };
    echo match (f()) { $b => throw $a };
    print $a instanceof A;
    return $a instanceof $b;
}

function strings($a, $b) {
    echo "$a", "x$a", "$a$b", "x{$a}y$b[0]z{$a->f()}";
    echo sprintf('%s is %d%%', $a, $b), sprintf('%5s', $a), sprintf('plain');
    echo <<<TEXT
      one $a
      two {$b->c}
      TEXT;
}

function arrays($a) {
    $b = [1, 'k' => [2, 3]];
    $b = [$a, 'k' => &$a, '1' => 2, ...$b];
    $b = [...$a, 1 + 1, true ? $a : $b];
    return isset($b['k'][0], $a, $$a) || empty($b->p) || empty(f());
}

function inlined($a, $b) {
    echo strlen($a), strlen('abc'), count($a), is_int($a), is_scalar($a), intval($a), boolval($a);
    echo gettype($a), get_class($a), defined('A'), chr(65), ord('A'), func_num_args();
    echo in_array($a, ['x', 'y']), in_array($a, [1, 2]), array_key_exists($a, $b), clone $a;
    return func_get_args();
}
