<?php
// %% a script can read and change what __serialize() gives
$randomizer = new Random\Randomizer(new Random\Engine\Mt19937(1));
$saved = $randomizer->__serialize();
foreach ($saved[0] as $name => $value) {
    echo $name, ' ', get_debug_type($value), "\n";
}
// %%
$saved[0]['engine'] = 1;
echo get_debug_type($randomizer->engine), "\n";
// %% a number checks its data before it refuses to change
foreach ([[], ['value' => '2']] as $data) {
    try {
        new BcMath\Number(1)->__unserialize($data);
    } catch (Throwable $thrown) {
        echo $thrown->getMessage(), "\n";
    }
}
unset($thrown);
