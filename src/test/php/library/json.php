<?php
// %%
function attempt(callable $action) {
    try { echo json_encode($action()), "\n"; } catch (Throwable $e) { echo $e::class, ': ', $e->getMessage(), "\n"; }
}
class Money implements JsonSerializable { function __construct(public $amount) {} function jsonSerialize(): mixed { return $this->amount ?? $this; } }
class Plain { public $a = 1; protected $b = 2; public int $c; }
enum Backed: string { case A = 'a'; }
enum Pure { case A; }
$plain = new Plain;
$text = json_encode([1, 1.0, 1e25, "é/\"\n\x01😀", null, [2 => 1], [], new stdClass, $plain, new Money([1]), new Money(null), Backed::A]);
echo $text;
// %%
foreach ([JSON_PRETTY_PRINT, JSON_FORCE_OBJECT, JSON_NUMERIC_CHECK | JSON_PRESERVE_ZERO_FRACTION, JSON_UNESCAPED_SLASHES | JSON_UNESCAPED_UNICODE, 15] as $flags) {
    echo json_encode(['k' => ['12', '1.0', 2.0, []], "<é&'\"/\u{2028}>"], $flags), "\n";
}
// %%
$cycle = new stdClass; $cycle->self = $cycle;
foreach ([NAN, "a\xe2\x82b", STDIN, Pure::A, $cycle, [[[1]]]] as $bad) {
    var_dump(json_encode($bad, 0, 2), json_last_error_msg(), json_encode([$bad], JSON_PARTIAL_OUTPUT_ON_ERROR | JSON_INVALID_UTF8_SUBSTITUTE));
}
// %%
$objects = json_decode('{"a": {"b": [1, -0, 2.5e1, "", "x", "\u00e9\ud83d\ude00"]}, "": {}, "7": [], "big": 12345678901234567890}');
// %%
$arrays = json_decode('{"a": {}, "1": [TRUE, null], "a": 12345678901234567890}', true, 512, JSON_BIGINT_AS_STRING);
// %%
foreach (['', '[1,]', '[1}', '{"a":[1,"b', "\"\xff\"", '"\ud800"', '"\x"', '01', '[[[]]]', '{"\u0000":1}', '{"a":1} x', "\x01"] as $bad) {
    json_decode($bad, false, 2); echo json_last_error(), ':', (int) json_validate($bad), ' ';
}
// %%
attempt(fn() => json_decode('[', flags: JSON_THROW_ON_ERROR)); attempt(fn() => json_encode(INF, JSON_THROW_ON_ERROR));
attempt(fn() => json_decode('1', depth: 0)); attempt(fn() => json_validate('1', flags: 1));
