<?php
function known($a, &$b, $c = [1], int|string $d = A, ...$rest): float {
    return 1;
}

function calls($a) {
    known($a, $a[0], f(), 1 + $a);
    known(f(), g());
    known($a, b: $a, d: 1);
    known(...$a, d: 1);
    unknown($a, $a[0], $a->p, f(), 1, name: $a[1]);
    $a(1)('x');
    'A::f'($a);
    $a->m($a)->$a();
    A::m(new A($a), new $a);
    call_user_func($a, $a, 1);
    call_user_func_array($a, $a);
    assert($a > 1 && (function () { return 1; })());
    sort($a[0]);
    extract($a) + extract([]) + extract(f());
    echo trim($a), substr($a, 1, 2), max($a, 1, 2);
    return $a |> known(...) |> $a->m(...) |> $a;
}

function closures($a, $b) {
    $c = function ($x) use ($a, &$b) {
        static $s;
        return __CLASS__;
    };
    $d = static fn($x) => $x + $a;
    return [known(...), $a->m(...), A::m(...)];
}
