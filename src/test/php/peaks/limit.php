<?php
// %% memory_limit strikes on scratch memory, although the result would fit
(function () {
    $same = array_fill(0, 100_000, 1);
    ini_set('memory_limit', '8M');
    echo count(array_keys(array_flip($same))), "\n";
    echo count(array_unique($same)), "\n";
})();
