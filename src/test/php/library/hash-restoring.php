<?php
// %% exporters probe a class by unserializing it without data
function refusal(callable $attempt) { try { $attempt(); } catch (Exception $e) { echo $e->getMessage(), "\n"; } }
foreach ([[], [1, 0, [], 2, []], ['md5', '0', [], 2, []], ['md5', 0, [], '2', []], ['md5', 0, [], 2, 1], ['md5', 1, [], 2, []]] as $data) {
    refusal(fn () => unserialize('O:11:"HashContext"' . substr(serialize($data), 1)));
}
// %% a context in use cannot be overwritten
refusal(fn () => hash_init('md5')->__unserialize([]));
