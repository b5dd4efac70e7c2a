<?php
// %% each algorithm, whole and in pieces, across the lengths at which it changes its method
const NAMES = 'md2 md5 sha1 sha224 sha256 sha384 sha512/224 sha512/256 sha512 sha3-224 sha3-256 sha3-384 sha3-512 adler32 crc32 crc32b'
    . ' crc32c fnv132 fnv1a32 fnv164 fnv1a64 joaat murmur3a murmur3c murmur3f xxh32 xxh64 xxh3 XXH128';
function attempt(callable $action)
{
    try {
        echo json_encode($action()), "\n";
    } catch (Throwable $e) {
        echo $e::class, ': ', $e->getMessage(), "\n";
    }
}
(function () {
    $data = str_repeat("\xff\x00zval\x80", 1000);
    foreach (explode(' ', NAMES) as $name) {
        $all = '';
        foreach ([...range(0, 40), 128, 129, 240, 241, 1024, 7000] as $length) {
            $all .= hash($name, substr($data, 0, $length)) . hash($name, substr($data, 1, $length), true, ['seed' => 0xffffffff - $length]);
        }
        $context = hash_init($name, options: ['seed' => 7]);
        hash_update($context, substr($data, 0, 37));
        $copy = hash_copy($context);
        hash_update($context, substr($data, 0, 300));
        echo $name, ' ', md5($all), ' ', substr(hash_final($context), 0, 16), ' ', substr(hash_final($copy), 0, 16), "\n";
        if (in_array($name, hash_hmac_algos())) {
            $context = hash_init($name, HASH_HMAC, $data);
            hash_update($context, 'text');
            $keys = [hash_final(clone $context), hash_hmac($name, 'text', ''), hash_pbkdf2($name, 'word', 'salt', 3)];
            array_push($keys, hash_pbkdf2($name, '', '', 1, 133), hash_pbkdf2($name, $data, 's', 2, 70, true));
            echo md5(implode([...$keys, hash_hkdf($name, 'key'), hash_hkdf($name, 'key', 100, 'info', 'salt')])), "\n";
        }
    }
})();
// %% the bytes of a context, its copy, and one that is done
(function () {
    foreach (explode(' ', NAMES) as $name) {
        $before = memory_get_usage();
        $context = hash_init($name);
        $made = memory_get_usage();
        $copy = clone $context;
        $copied = memory_get_usage();
        hash_final($copy);
        $done = memory_get_usage();
        echo $made - $before, '/', $copied - $made, '/', $done - $made, ' ';
        unset($context, $copy);
    }
})();
// %%
$context = hash_init('md5');
$raw = hash_final(hash_copy($context), true);
$hex = hash_final($context);
$key = hash_pbkdf2('sha1', 'a', 'b', 1, 1);
$other = hash_hkdf('sha1', 'a', 1);
$name = hash_algos()[0];
$shown = $context->__debugInfo();
// %%
attempt(fn () => hash('nothing', ''));
attempt(fn () => hash_hmac('crc32', '', ''));
attempt(fn () => hash('xxh3', 'a', options: ['seed' => 1, 'secret' => 'x']));
attempt(fn () => hash('xxh3', 'a', options: ['seed' => '1']) . hash('murmur3a', 'a', options: ['seed' => 1.5]));
attempt(fn () => hash_init('md5', HASH_HMAC));
attempt(fn () => hash_init('crc32', HASH_HMAC, 'k'));
attempt(fn () => hash_update($context, ''));
attempt(fn () => hash_copy($context));
attempt(fn () => serialize($context));
attempt(fn () => serialize(hash_init('md5', HASH_HMAC, 'k')));
attempt(fn () => hash_pbkdf2('md5', 'a', 'b', 0));
attempt(fn () => hash_pbkdf2('md5', 'a', 'b', 1, -1));
attempt(fn () => hash_hkdf('md5', ''));
attempt(fn () => hash_hkdf('md5', 'k', 9999));
attempt(fn () => new HashContext());
attempt(fn () => clone $context);
