<?php
function places($a, $b) {
    $a[f()][g()] = h();
    $a[] = $a;
    $a->p->q[1] = $b = 2;
    A::$p['k'] = $b::$q;
    $$a = ${'x' . $b};
    $GLOBALS['g'][0] = $_GET['k'];
    f()[0]->p = 1;
    unset($a, $$b, $b[0][1], $b->p->q, $GLOBALS['g']);
}

function compound($a, $b) {
    $a .= $b;
    $a[0][1] += $a;
    $a->p *= 2;
    A::$p -= 1;
    $a++;
    $b = $a[0]-- + ++$a->p + A::$p++;
    $a ??= 1;
    $a[f()]->{g()} ??= h();
    f()->p ??= $b;
}

function references($a, $b) {
    $a = &$b;
    $a[0] = &$b[1];
    $a->p = &f();
    A::$p = &$b->q;
    global $g, $$b;
    static $s = [1], $t = new A;
}

function destructuring($a) {
    [$x, , [$y, $z[0]]] = $a;
    ['k' => $x, f() => $a->p] = g();
    [$x, [&$y]] = $a;
    [$a, $x] = [$x, $a];
    return [$x] = [1];
}

function nullsafe($a) {
    echo $a?->b->c(f())?->d['k'];
    echo isset($a?->b['k']), $a?->b ?? 1;
    f($a?->b, $a?->b::$c);
}
