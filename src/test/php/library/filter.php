<?php
// %%
function attempt(callable $action) {
    try {
        echo json_encode($action()), "\n";
    } catch (Throwable $thrown) {
        echo $thrown::class, ': ', $thrown->getMessage(), "\n";
    }
}
$names = filter_list();
echo json_encode(array_map('filter_id', [...$names, 'none'])), extension_loaded('filter');
// %%
foreach ([' 12 ', '-0', '012', '0x1F', '0o17', '9223372036854775808', '1,000.5', '1e3', '1e-999', 'Yes', 'off', '', 1.0, null] as $given) {
    echo json_encode([
        filter_var($given, FILTER_VALIDATE_INT),
        filter_var($given, FILTER_VALIDATE_INT, FILTER_FLAG_ALLOW_HEX | FILTER_FLAG_ALLOW_OCTAL),
        filter_var($given, FILTER_VALIDATE_INT, ['options' => ['min_range' => 1, 'max_range' => 11, 'default' => 'd']]),
        filter_var($given, FILTER_VALIDATE_FLOAT, FILTER_FLAG_ALLOW_THOUSAND),
        filter_var($given, FILTER_VALIDATE_BOOL, FILTER_NULL_ON_FAILURE),
    ]), "\n";
}
// %%
foreach (['a.b', 'a_b.c', 'a..b', 'http://a.b/c?d', 'http://[::1]', 'http://a_b', 'mailto:a@b.c', 'a@b.c', '"a b"@c.d', 'é@b.c', 'a@[1.2.3.4]',
          '10.0.0.1', '8.8.8.8', '::1', '2001:db8::1', '01-23-45-67-89-ab'] as $given) {
    foreach ([FILTER_VALIDATE_DOMAIN, FILTER_VALIDATE_URL, FILTER_VALIDATE_EMAIL, FILTER_VALIDATE_IP, FILTER_VALIDATE_MAC] as $filter) {
        foreach ([0, FILTER_FLAG_HOSTNAME, FILTER_FLAG_GLOBAL_RANGE | FILTER_FLAG_PATH_REQUIRED] as $flags) {
            echo (int) (filter_var($given, $filter, $flags) !== false);
        }
    }
    echo " $given\n";
}
// %%
$text = str_repeat("<b>1,5e3</b> 'é' & `\t", 2);
$raw = filter_var($text);
$stripped = filter_var($text, FILTER_UNSAFE_RAW, FILTER_FLAG_STRIP_HIGH | FILTER_FLAG_ENCODE_LOW);
$encoded = filter_var($text, FILTER_SANITIZE_ENCODED);
$special = filter_var($text, FILTER_SANITIZE_SPECIAL_CHARS);
$email = filter_var($text, FILTER_SANITIZE_EMAIL);
$number = filter_var($text, FILTER_SANITIZE_NUMBER_FLOAT, FILTER_FLAG_ALLOW_SCIENTIFIC);
$slashed = filter_var($text, FILTER_SANITIZE_ADD_SLASHES);
$plain = @filter_var("$text < a> b", FILTER_SANITIZE_STRING);
$full = filter_var($text, FILTER_SANITIZE_FULL_SPECIAL_CHARS);
$same = filter_var($text, FILTER_VALIDATE_DOMAIN);
$url = filter_var('http://example.com/', FILTER_VALIDATE_URL);
// %%
$shared = '7';
$input = ['a' => '1', 'b' => ['2', 'x', [3.5]], 'c' => &$shared];
$all = filter_var($input, FILTER_VALIDATE_INT, FILTER_REQUIRE_ARRAY);
$forced = filter_var('1', FILTER_VALIDATE_INT, FILTER_FORCE_ARRAY);
$called = filter_var($input, FILTER_CALLBACK, ['options' => fn ($text) => "<$text>"]);
$some = filter_var_array($input, ['a' => FILTER_VALIDATE_BOOL, 'b' => ['filter' => FILTER_VALIDATE_FLOAT, 'flags' => FILTER_FORCE_ARRAY], 'z' => 0]);
// %%
attempt(fn () => filter_var('abc', FILTER_VALIDATE_REGEXP, ['options' => ['regexp' => '/^a/']]));
attempt(fn () => filter_var('abc', FILTER_VALIDATE_REGEXP));
attempt(fn () => filter_var('a', FILTER_VALIDATE_INT, FILTER_THROW_ON_FAILURE));
attempt(fn () => filter_var([], FILTER_VALIDATE_INT, FILTER_THROW_ON_FAILURE));
attempt(fn () => filter_var(['1', new stdClass], FILTER_VALIDATE_INT, FILTER_THROW_ON_FAILURE | FILTER_REQUIRE_ARRAY));
attempt(fn () => filter_var(1, FILTER_VALIDATE_INT, FILTER_THROW_ON_FAILURE | FILTER_NULL_ON_FAILURE));
attempt(fn () => filter_var(['a'], FILTER_CALLBACK, ['options' => 'strtoupper', 'flags' => 0]));
attempt(fn () => filter_var(1, FILTER_CALLBACK));
attempt(fn () => filter_var(1, 5));
attempt(fn () => filter_var(1, FILTER_DEFAULT, ['filter' => 5]));
attempt(fn () => filter_var_array(['a' => [1, 2]], ['a' => ['flags' => FILTER_REQUIRE_ARRAY]]));
attempt(fn () => filter_var_array(['a' => 1], ['a' => 7]));
attempt(fn () => filter_var_array([1], [1]));
attempt(fn () => filter_var_array(['1', 'x'], FILTER_VALIDATE_INT));
attempt(fn () => serialize(new Random\Engine\Secure));
