<?php
function loops($a) {
    for ($i = 0, $j = 1; $i < 10; $i++, $j++) {
        if ($i) {
            continue;
        } elseif ($j) {
            break;
        } else {
            echo $i;
        }
    }
    while ($a) {
        do {
            continue 2;
        } while (f());
    }
    foreach ($a as $k => &$v) {
        foreach (f() as [$x, $y]) {
            foreach ($x as $a->p => $a[0]) {
                break 2;
            }
            return $y;
        }
    }
}

function switches($a) {
    switch ($a) {
        case 1: case 2: case 3: case 4:
            echo 'few';
        case 5:
            break;
    }
    switch (f()) {
        case 'x':
            return 1;
        default:
            echo 'other';
        case 'y':
    }
    switch (true) {
        case $a > 1:
    }
}

function exceptions($a) {
    foreach ($a as $v) {
        try {
            try {
                if ($v) {
                    continue;
                }
                return $v;
            } catch (A | B $e) {
                throw $e;
            } catch (C) {
                goto end;
            }
        } finally {
            if ($a) {
                return f();
            }
        }
    }
    end:
}

function generator($a): Generator {
    $b = yield;
    yield $a => $b;
    return yield from $a;
}

function &byReference(&$a): array {
    if ($a) {
        return $a[0];
    }
    return $a ? f() : [];
}
