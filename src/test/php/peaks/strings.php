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
function each_of(array $arguments, Closure $call) {
    foreach ($arguments as $argument) echo measure($call, $argument), ' ';
    echo "\n";
}
function words(string $text): array { return str_split($text, 5); }
function numbers(string $text): array { return range(0, strlen($text) >> 3); }
function floats(string $text): array { return array_map(fn ($n) => $n / 7, numbers($text)); }
const HUGE = 3_000_000;
// %% concatenation and interpolation
sweep(fn ($s) => $s . 'x', most: HUGE);
sweep(fn ($s) => $s . $s . $s, most: HUGE);
sweep(fn ($s) => '<' . $s . strlen($s) . 1.5);
sweep(fn ($s) => "<$s> and $s", most: HUGE);
sweep(fn ($s) => "$s[0] $s[1] $s[2].", fn ($s) => [$s, 12345, 1 / 3]);
sweep(fn ($s) => $s .= $s, most: HUGE);
sweep(fn ($s) => $s .= 12345);
sweep(fn ($s) => $s[strlen($s) + 5] = 'x');
sweep(fn ($s) => ~$s);
sweep(fn ($s) => $s ^ $s);
sweep(fn ($s) => (string) (strlen($s) / 7));
// %% building
sweep(fn ($s) => str_repeat($s, 3), most: HUGE);
sweep(fn ($s) => str_pad($s, 2000, 'ab', STR_PAD_BOTH));
sweep(fn ($s) => strrev($s));
sweep(fn ($s) => str_shuffle($s));
sweep(fn ($s) => str_increment($s), fn ($s) => str_repeat('z', strlen($s) + 1));
sweep(fn ($s) => str_increment($s), fn ($s) => str_repeat('b', strlen($s) + 1));
sweep(fn ($s) => str_decrement($s), fn ($s) => str_repeat('a', strlen($s) + 2));
sweep(fn ($s) => str_decrement($s), fn ($s) => '1' . str_repeat('0', strlen($s)));
sweep(fn ($s) => uniqid($s));
sweep(fn ($s) => uniqid($s, true));
sweep(fn ($s) => random_bytes(strlen($s) + 1));
// %% case and trimming
sweep(fn ($s) => strtolower($s), most: HUGE);
sweep(fn ($s) => strtoupper($s));
sweep(fn ($s) => ucfirst($s));
sweep(fn ($s) => lcfirst($s));
sweep(fn ($s) => ucwords($s));
sweep(fn ($s) => trim($s, "a..z\0"));
sweep(fn ($s) => ltrim($s, 'Ta'));
sweep(fn ($s) => rtrim($s));
sweep(fn ($s) => substr($s, 3));
sweep(fn ($s) => ctype_print($s));
// %% encodings
sweep(fn ($s) => bin2hex($s));
sweep(fn ($s) => hex2bin($s), bin2hex(...));
sweep(fn ($s) => base64_encode($s));
sweep(fn ($s) => base64_decode($s), base64_encode(...), HUGE);
sweep(fn ($s) => base64_decode($s));
sweep(fn ($s) => base64_decode($s, true));
sweep(fn ($s) => urlencode($s), most: HUGE);
sweep(fn ($s) => rawurlencode($s));
sweep(fn ($s) => urldecode($s), urlencode(...));
sweep(fn ($s) => rawurldecode($s));
// %% escaping
sweep(fn ($s) => addslashes($s), most: HUGE);
sweep(fn ($s) => stripslashes($s));
sweep(fn ($s) => addcslashes($s, "\0..\37a..f\200..\377"), most: HUGE);
sweep(fn ($s) => stripcslashes($s));
sweep(fn ($s) => quotemeta($s));
sweep(fn ($s) => htmlspecialchars($s), most: HUGE);
sweep(fn ($s) => htmlspecialchars($s), fn ($s) => strtr($s, 'abcdeg', '<>&""&'));
sweep(fn ($s) => htmlspecialchars($s, ENT_QUOTES));
sweep(fn ($s) => htmlspecialchars($s, ENT_HTML5 | ENT_IGNORE | ENT_DISALLOWED, 'ISO-8859-1'));
sweep(fn ($s) => htmlspecialchars($s, ENT_QUOTES | ENT_SUBSTITUTE, null, false), htmlspecialchars(...));
sweep(fn ($s) => htmlspecialchars_decode($s), htmlspecialchars(...));
// %% wrapping
sweep(fn ($s) => nl2br($s), most: HUGE);
sweep(fn ($s) => chunk_split($s), most: HUGE);
sweep(fn ($s) => chunk_split($s, 3, '-'));
sweep(fn ($s) => wordwrap($s, 20));
sweep(fn ($s) => wordwrap($s, 20, "<br>\n"), most: HUGE);
sweep(fn ($s) => wordwrap($s, 8, "\n", true));
sweep(fn ($s) => wordwrap($s, 12, '<br>', true));
sweep(fn ($s) => wordwrap($s, 0, '<br>'));
// %% searching
sweep(fn ($s) => strpos($s, 'nowhere'));
sweep(fn ($s) => stripos($s, 'NOWHERE'));
sweep(fn ($s) => strripos($s, 'NOWHERE'), most: HUGE);
sweep(fn ($s) => strripos($s, 'fox'));
sweep(fn ($s) => strripos($s, 'F'));
sweep(fn ($s) => strrpos($s, 'Fox'));
sweep(fn ($s) => strstr($s, 'c'));
sweep(fn ($s) => stristr($s, 'C', true));
sweep(fn ($s) => strrchr($s, 'c'));
sweep(fn ($s) => strpbrk($s, 'cd'));
sweep(fn ($s) => substr_count($s, 'ab'));
sweep(fn ($s) => substr_compare($s, $s, 0, null, true));
sweep(fn ($s) => strnatcasecmp($s, $s));
sweep(fn ($s) => strspn($s, 'The'));
sweep(fn ($s) => strtok($s, ' '));
// %% replacing
sweep(fn ($s) => str_replace('Fox', 'Badger', $s), most: HUGE);
sweep(fn ($s) => str_replace('c', '', $s));
sweep(fn ($s) => str_replace('cd', 'CD', $s));
sweep(fn ($s) => str_replace(['c', 'quick', 'hi', 7], ['cc', 1.5, 42], $s), most: HUGE);
sweep(fn ($s) => str_replace(['a', 'e'], 'xyz', $s), words(...));
sweep(fn ($s) => str_replace('1', 'one', $s), numbers(...));
sweep(fn ($s) => str_ireplace('FOX', 'Badger', $s), most: HUGE);
sweep(fn ($s) => str_ireplace('cd', 'xy', $s));
sweep(fn ($s) => str_ireplace('nowhere', '', $s));
sweep(fn ($s) => str_ireplace('C', 'xy', $s));
sweep(fn ($s) => str_ireplace($s, 'xy', $s));
sweep(fn ($s) => str_ireplace(['nowhere', 'FOX', 'c', 'HI', 'none'], ['', 'Badger', 'CC'], $s), most: HUGE);
sweep(fn ($s) => str_ireplace(['Ab', 'he'], 'xyz', $s), words(...));
sweep(fn ($s) => substr_replace($s, 'new', 2, 3));
sweep(fn ($s) => substr_replace($s, [1.5], 2));
sweep(fn ($s) => substr_replace($s, [1.5, 22], 2), numbers(...));
sweep(fn ($s) => strtr($s, 'abc', 'xyz'));
sweep(fn ($s) => strtr($s, ['Fox' => 'Badger']));
sweep(fn ($s) => strtr($s, [41 => 1.5]));
sweep(fn ($s) => strtr($s, ['Fox' => 'Badger', 'cd' => '', "\xc3" => 'A']), most: HUGE);
sweep(fn ($s) => strtr($s, ['nowhere' => 'a', 'none' => 'b']));
sweep(fn ($s) => strtr($s, ['cd' => 1.5, 41 => 42, 'he' => true]));
sweep(fn ($s) => strtr('abcde 1 22 333', $s), numbers(...));
sweep(fn ($s) => str_rot13($s));
// %% splitting and joining
sweep(fn ($s) => explode(' ', $s), most: HUGE);
sweep(fn ($s) => explode('c', $s, 3));
sweep(fn ($s) => explode('c', $s, -2));
sweep(fn ($s) => explode('c', $s, -100_000));
sweep(fn ($s) => implode(', ', $s), words(...), HUGE);
sweep(fn ($s) => implode($s), numbers(...));
sweep(fn ($s) => implode(',', $s), floats(...));
sweep(fn ($s) => join(',', [$s, null, true, false, 1.5, -12]));
sweep(fn ($s) => str_split($s));
sweep(fn ($s) => str_split($s, 100));
sweep(fn ($s) => str_word_count($s));
sweep(fn ($s) => str_word_count($s, 1));
sweep(fn ($s) => str_word_count($s, 2, '0..9'));
sweep(fn ($s) => count_chars($s));
sweep(fn ($s) => count_chars($s, 1));
sweep(fn ($s) => count_chars($s, 3));
// %% formatting
sweep(fn ($s) => sprintf('%s and %s', $s, $s), most: HUGE);
sweep(fn ($s) => sprintf('%s is %d', $s, 12345));
sweep(fn ($s) => sprintf('%5s and %-5s', $s, $s), most: HUGE);
sweep(fn ($s) => sprintf('%1$s%1$s%1$s%2$05d%3$s', $s, 42, 1.5));
sweep(fn ($s) => sprintf('%3000s|%.10s|%e|%x|%c', $s, $s, 1.5, 255, 65));
sweep(fn ($s) => sprintf($s), fn ($s) => strtr($s, '%', '_'));
sweep(fn ($s) => sprintf($s, 1), fn ($s) => str_repeat('ab%1$d%%', strlen($s)));
each_of(range(236, 242), fn ($n) => sprintf('%*s', $n, 'x'));
each_of(range(236, 242), fn ($n) => sprintf('%*s%c', $n, 'x', 65));
each_of(range(236, 242), fn ($n) => sprintf('%*sx', $n, 'x'));
sweep(fn ($s) => vsprintf(...$s), fn ($s) => [str_repeat('%s ', count(words($s))), words($s)]);
sweep(fn ($s) => vsprintf(...$s), fn ($s) => [str_repeat('%s %1$.2f ', count(floats($s))), floats($s)]);
sweep(fn ($s) => number_format(1234567.891, strlen($s)));
sweep(fn ($s) => number_format(-1234567, strlen($s)));
sweep(fn ($s) => number_format(1e300, 2, $s, 'x'));
sweep(fn ($s) => number_format(1234567, -2, '.', $s));
sweep(fn ($s) => sscanf($s, '%s %[a-z], %d'));
sweep(fn ($s) => sscanf($s, '%[^#]%n', $a, $b));
sweep(fn ($s) => sscanf($s, '%*s %c'));
// %% packing
sweep(fn ($s) => pack('a*', $s), most: HUGE);
sweep(fn ($s) => pack('nA2000Z*x3', 1, $s, 1.5));
sweep(fn ($s) => pack('H*', $s), bin2hex(...));
sweep(fn ($s) => pack('N*', ...$s), numbers(...));
sweep(fn ($s) => unpack('a*', $s));
sweep(fn ($s) => unpack('C*', $s));
sweep(fn ($s) => unpack('n*word', $s));
sweep(fn ($s) => unpack('H*hex/@0/Z*text', $s));
// %% hashes
sweep(fn ($s) => md5($s));
sweep(fn ($s) => sha1($s, true));
sweep(fn ($s) => crc32($s));
const DIGESTS = ['md2', 'md5', 'sha1', 'sha224', 'sha256', 'sha384', 'sha512', 'sha512/224', 'sha512/256', 'sha3-224', 'sha3-256', 'sha3-384', 'sha3-512', 'SHA256'];
each_of([...DIGESTS, 'adler32', 'crc32b', 'crc32c'], fn ($name) => hash($name, 'text'));
each_of([...DIGESTS, 'adler32', 'crc32b', 'crc32c'], fn ($name) => hash($name, 'text', true));
each_of(DIGESTS, fn ($name) => hash_hmac($name, 'text', 'key'));
each_of(DIGESTS, fn ($name) => hash_hmac($name, 'text', 'key', true));
sweep(fn ($s) => hash_hmac('sha256', $s, $s));
sweep(fn ($s) => hash_equals($s, $s));
// %% similarity
sweep(fn ($s) => levenshtein('kitten', $s));
sweep(fn ($s) => levenshtein($s, 'kitten'));
sweep(fn ($s) => levenshtein('kitten', $s, 1, 2, 3));
sweep(fn ($s) => similar_text('kitten', $s), most: 1000);
sweep(fn ($s) => soundex($s));
sweep(fn ($s) => version_compare($s, '1.0.0-dev'), most: 1000);
each_of(['1', '1.0', '1.0.0', '1.0.0.1', '1.0.0-dev', '1.0.0.rc1'], fn ($version) => version_compare($version, '1.0.0'));
// %% paths and URLs
sweep(fn ($s) => basename($s));
sweep(fn ($s) => dirname($s));
sweep(fn ($s) => dirname($s, 2));
sweep(fn ($s) => pathinfo($s));
sweep(fn ($s) => pathinfo($s, PATHINFO_FILENAME), fn ($s) => "/$s/$s.txt");
sweep(fn ($s) => pathinfo($s, PATHINFO_DIRNAME), fn ($s) => "/dir/$s");
sweep(fn ($s) => parse_url($s), fn ($s) => "https://user:pass@example.org:8080/$s?$s#top");
sweep(fn ($s) => parse_url($s, PHP_URL_HOST), fn ($s) => "https://example.org/$s");
sweep(fn ($s) => parse_url($s), fn ($s) => "https://$s:99999");
sweep(fn ($s) => http_build_query($s), words(...));
sweep(fn ($s) => http_build_query($s, 'n'), floats(...));
sweep(fn ($s) => http_build_query($s), fn ($s) => ['key' => $s, $s => 1], HUGE);
sweep(fn ($s) => http_build_query($s, '', ';', PHP_QUERY_RFC3986), fn ($s) => ['a list' => [words($s), 'last' => [true, null]]]);
sweep(fn ($s) => parse_str($s, $fields), fn ($s) => 'text=' . urlencode($s) . '&list[a][]=1');
sweep(fn ($s) => parse_str($s, $fields), fn ($s) => http_build_query(['list' => words($s)]), 1000);
// %% multibyte
sweep(fn ($s) => mb_strlen($s));
sweep(fn ($s) => mb_strwidth($s));
sweep(fn ($s) => mb_check_encoding($s));
sweep(fn ($s) => mb_substr($s, 2, 500));
sweep(fn ($s) => mb_substr($s, 2), most: HUGE);
sweep(fn ($s) => mb_substr($s, -300));
sweep(fn ($s) => mb_substr($s, 2, -2));
sweep(fn ($s) => mb_substr($s, 2, null, '8bit'));
sweep(fn ($s) => mb_str_split($s));
sweep(fn ($s) => mb_str_split($s, 100));
sweep(fn ($s) => mb_str_split($s, 100, 'ASCII'));
sweep(fn ($s) => mb_strpos($s, 'Fox'));
sweep(fn ($s) => mb_strpos($s, 'Fox', 0, 'ISO-8859-1'));
sweep(fn ($s) => mb_strrpos($s, 'Fox', 0, '8bit'));
sweep(fn ($s) => mb_strrpos($s, 'Fox', 0, 'ASCII'));
sweep(fn ($s) => mb_substr_count($s, 'Fox'));
sweep(fn ($s) => mb_substr_count($s, 'Fox', 'ISO-8859-1'));
sweep(fn ($s) => mb_strtolower($s), most: HUGE);
sweep(fn ($s) => mb_strtoupper($s));
sweep(fn ($s) => mb_strtoupper($s, 'ISO-8859-1'));
sweep(fn ($s) => mb_strtolower($s, 'ASCII'));
sweep(fn ($s) => mb_ucfirst($s));
sweep(fn ($s) => mb_ucfirst($s, 'ISO-8859-1'));
sweep(fn ($s) => mb_trim($s));
sweep(fn ($s) => mb_trim($s, "Ta\u{e9}"));
sweep(fn ($s) => mb_trim($s, "Theabcdefghi\u{e9}"));
sweep(fn ($s) => mb_trim($s, 'Ta', 'ASCII'));
sweep(fn ($s) => mb_str_pad($s, 2000, "\u{e9}a", STR_PAD_BOTH));
each_of([65, 233, 0x20ac, 0x1f600], fn ($code) => mb_chr($code));
each_of([65, 233], fn ($code) => mb_chr($code, 'ISO-8859-1'));
// %% numbers
each_of([0, 255, PHP_INT_MIN], fn ($n) => decbin($n));
each_of([0, 255, PHP_INT_MIN], fn ($n) => dechex($n));
each_of([0, 255, PHP_INT_MIN], fn ($n) => decoct($n));
each_of(['0', 'ff', 'ffffffffffffffffff'], fn ($n) => base_convert($n, 16, 2));
each_of([1.955, 1e300, 5], fn ($n) => round($n, 2));
// %% decimal arithmetic
function digits(string $text): string { return substr(str_repeat('1234567897', strlen($text) + 1), 0, strlen($text) + 1); }
function fraction(string $text): string { return digits($text) . '.' . digits(substr($text, 3)); }
sweep(fn ($s) => bcadd($s, '1.5', 3), digits(...), HUGE);
sweep(fn ($s) => bcsub($s, $s, 500), fraction(...));
sweep(fn ($s) => bccomp($s, '1', 10), fraction(...));
sweep(fn ($s) => bcmul($s, '7'), digits(...));
sweep(fn ($s) => bcmul($s, $s, 5), fraction(...), 5000);
sweep(fn ($s) => bcdiv($s, '7', 200), digits(...));
sweep(fn ($s) => bcdiv($s, '0.01', 5), fraction(...));
sweep(fn ($s) => bcdiv('1', $s, 6000), digits(...), 5000);
sweep(fn ($s) => bcmod($s, '123456789012.5', 1), digits(...));
sweep(fn ($s) => bcpow('7', (string) strlen($s)), most: 5000);
sweep(fn ($s) => bcpow('1.5', '-' . strlen($s), 300), most: 1000);
sweep(fn ($s) => bcpowmod($s, '65537', '1' . $s), digits(...), 1000);
sweep(fn ($s) => bcsqrt('2', strlen($s)), most: 1000);
sweep(fn ($s) => bcsqrt($s), digits(...), 1000);
// %% dates
sweep(fn ($s) => date($s, 0), most: 5000);
sweep(fn ($s) => gmdate($s, 0), fn ($s) => str_repeat('c', strlen($s)), 5000);
each_of([2000], fn ($year) => mktime(0, 0, 0, 1, 1, $year));
each_of([2000], fn ($year) => gmmktime(0, 0, 0, 1, 1, $year));
each_of([false, true], microtime(...));
// %% unpacked arguments take room on the VM stack
each_of([range(1, 10), range(1, 20_000), range(1, 40_000)], fn ($numbers) => max(...$numbers));
each_of([range(1, 10), range(1, 20_000)], fn ($numbers) => call_user_func_array('max', $numbers));
each_of([range(1, 10), range(1, 40_000)], fn ($numbers) => max(...new ArrayIterator($numbers)));
