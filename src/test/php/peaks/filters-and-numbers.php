<?php
// %% For each call, shape of text and size: the peak during the call, and what its result keeps
function text(string $shape, int $length): string {
    $unit = match ($shape) {
        'prose' => "The quick, brown Fox's <b>\"tail\"</b> & co.\n",
        'letters' => 'abcdefghij',
        'utf-8' => "\u{e9}t\u{e9} \u{df}\u{149}\u{20ac} \u{23a}\u{1f600} ",
        'binary' => "\0\xff\\\x80%41\r\n'\xc3",
    };
    return substr(str_repeat($unit, intdiv($length, strlen($unit)) + 1), 0, $length);
}
function measure(Closure $call, mixed $argument): string {
    $call($argument);
    $start = memory_get_usage();
    memory_reset_peak_usage();
    $result = $call($argument);
    $peak = memory_get_peak_usage() - $start;
    $kept = memory_get_usage() - $start;
    return $peak === $kept ? "$peak" : "$peak/$kept";
}
function sweep(Closure $call, ?Closure $prepare = null, int $most = 100_000) {
    foreach (['prose', 'letters', 'utf-8', 'binary'] as $shape) {
        foreach ([0, 1, 7, 1000, 5000, 100_000, 3_000_000] as $length) {
            if ($length <= $most && ($length <= 5000 || $shape === 'prose')) {
                $text = text($shape, $length);
                echo measure($call, $prepare ? $prepare($text) : $text), ' ';
            }
        }
    }
    echo "\n";
}
function fraction(string $text): string { return str_repeat('7', strlen($text)) . '.555'; }
// %% filters
sweep(fn ($s) => filter_var($s));
sweep(fn ($s) => filter_var($s, FILTER_UNSAFE_RAW, FILTER_FLAG_STRIP_LOW));
sweep(fn ($s) => filter_var($s, filter_id("string")));
sweep(fn ($s) => filter_var($s, FILTER_SANITIZE_ENCODED));
sweep(fn ($s) => filter_var($s, FILTER_SANITIZE_SPECIAL_CHARS));
sweep(fn ($s) => filter_var($s, FILTER_SANITIZE_FULL_SPECIAL_CHARS));
sweep(fn ($s) => filter_var($s, FILTER_SANITIZE_EMAIL));
sweep(fn ($s) => filter_var($s, FILTER_VALIDATE_FLOAT));
sweep(fn ($s) => filter_var("http://a.b/" . urlencode($s), FILTER_VALIDATE_URL));
// %% ini files and decimals
sweep(fn ($s) => parse_ini_string($s), fn ($s) => "a=" . bin2hex($s));
sweep(fn ($s) => bcround($s, 2), fraction(...));
sweep(fn ($s) => bcfloor($s), fraction(...));
sweep(fn ($s) => bcdivmod($s, '7'), fraction(...));
sweep(fn ($s) => new BcMath\Number($s) * 3, fraction(...));
