<?php
// %% the parser's stack overflows before a generous depth is reached
(function () {
    $nestings = [['[', '1', ']', 4998], ['[', '{}', ']', 4997], ['[1,', '1', ']', 2499], ['{"a":', '[]', '}', 2498]];
    foreach ([...$nestings, ['{"b":1,"a":', '1', '}', 1666]] as [$open, $middle, $close, $deepest]) {
        foreach ([$deepest, $deepest + 1] as $depth) {
            $value = json_decode(str_repeat($open, $depth) . $middle . str_repeat($close, $depth), true, 100_000);
            echo gettype($value), ' ', json_last_error_msg(), "\n";
        }
    }
})();
