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
    foreach (['prose', 'letters'] as $shape) {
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
function saved(string $text): string { file_put_contents('text', $text); return 'text'; }
function filled($stream, string $text) { fwrite($stream, $text); return $stream; }
function file_of(string $text) { return filled(fopen('text', 'w+'), $text); }
function memory_of(string $text) { return filled(fopen('php://memory', 'w+'), $text); }
function temp_of(string $text) { return filled(fopen('php://temp', 'w+'), $text); }
function rewound($stream) { rewind($stream); return $stream; }
function captured(string ...$texts) { ob_start(); foreach ($texts as $text) echo $text; return ob_get_clean(); }
function quietly(Closure $call) { ob_start(); $result = $call(); ob_end_clean(); return $result; }
const HUGE = 3_000_000;
define('HOME', getcwd());
define('FOLDER', tempnam(sys_get_temp_dir(), 'peaks'));
unlink(FOLDER);
mkdir(FOLDER);
chdir(FOLDER);
// %% whole files
sweep(fn ($s) => file_get_contents($s), saved(...), HUGE);
sweep(fn ($s) => file_get_contents($s, false, null, 0, 500), saved(...));
sweep(fn ($s) => file_get_contents($s, false, null, 0, 50_000), saved(...));
sweep(fn ($s) => file_get_contents($s, false, null, 0, 5_000_000), saved(...));
sweep(fn ($s) => file_get_contents($s, false, null, 1), fn ($s) => saved("$s."));
sweep(fn ($s) => file_get_contents($s), fn ($s) => 'data:text/plain;base64,' . base64_encode($s));
sweep(fn ($s) => file($s), saved(...), HUGE);
sweep(fn ($s) => file($s, FILE_IGNORE_NEW_LINES | FILE_SKIP_EMPTY_LINES), saved(...));
sweep(fn ($s) => file_put_contents('text', $s), most: HUGE);
sweep(fn ($s) => file_put_contents('text', $s, FILE_APPEND | LOCK_EX), words(...));
sweep(fn ($s) => file_put_contents('text', $s), floats(...));
sweep(fn ($s) => file_put_contents('copy', rewound($s)), file_of(...));
sweep(fn ($s) => copy($s, 'copy'), saved(...));
sweep(fn ($s) => md5_file($s), saved(...));
sweep(fn ($s) => sha1_file($s, true), saved(...));
sweep(fn ($s) => quietly(fn () => readfile($s)), saved(...));
// %% reading
sweep(fn ($s) => fread(fopen($s, 'r'), 100), saved(...));
sweep(fn ($s) => fread(fopen($s, 'r'), 20_000), saved(...));
sweep(fn ($s) => fread(fopen($s, 'r'), 4_000_000), saved(...), HUGE);
sweep(fn ($s) => fgets(fopen($s, 'r')), saved(...));
sweep(fn ($s) => fgets(rewound($s)), fn ($s) => file_of(strtr($s, "\n", ' ')), HUGE);
sweep(fn ($s) => fgets(rewound($s), 4096), file_of(...));
sweep(fn ($s) => fgets(rewound($s), 60), memory_of(...));
sweep(fn ($s) => fgets(rewound($s)), fn ($s) => memory_of(strtr($s, "\n", ' ')));
sweep(fn ($s) => fgetc(fopen($s, 'r')), saved(...));
sweep(fn ($s) => stream_get_contents(rewound($s)), file_of(...), HUGE);
sweep(fn ($s) => stream_get_contents(rewound($s)), memory_of(...), HUGE);
sweep(fn ($s) => stream_get_contents(rewound($s)), temp_of(...), HUGE);
sweep(fn ($s) => stream_get_contents($s, 600, 0), memory_of(...));
sweep(fn ($s) => stream_get_contents($s, 60_000, 0), file_of(...));
sweep(fn ($s) => stream_get_contents($s), memory_of(...));
sweep(fn ($s) => fread(rewound($s), 3000), memory_of(...));
// %% writing
sweep(fn ($s) => memory_of($s), most: HUGE);
sweep(fn ($s) => temp_of($s));
sweep(fn ($s) => fwrite(fopen('php://temp/maxmemory:500', 'w'), $s));
sweep(fn ($s) => fprintf(fopen('php://memory', 'w'), '%s and %s', $s, $s));
sweep(fn ($s) => vfprintf(fopen('text', 'w'), '%s', [$s]));
sweep(fn ($s) => ftruncate(memory_of($s), 2000));
// %% CSV
sweep(fn ($s) => str_getcsv($s, ',', '"', ''), most: HUGE);
sweep(fn ($s) => fgetcsv(rewound($s), null, ',', '"', ''), file_of(...));
sweep(fn ($s) => fgetcsv(rewound($s), 2000, ',', '"', ''), file_of(...));
sweep(fn ($s) => fgetcsv(rewound($s), null, ',', '"', ''), fn ($s) => memory_of(implode(',', words(strtr($s, "\n\"", '  ')))));
sweep(fn ($s) => fgetcsv(rewound($s), null, ',', '"', ''), fn ($s) => memory_of('a,"' . strtr($s, '"', ' ') . '",b'));
sweep(fn ($s) => fputcsv(fopen('text', 'w'), $s, ',', '"', ''), words(...));
sweep(fn ($s) => fputcsv(fopen('php://memory', 'w'), $s, ',', '"', ''), floats(...));
sweep(fn ($s) => fputcsv(fopen('text', 'w'), [$s], ',', '"', ''), most: HUGE);
// %% output buffers
sweep(fn ($s) => captured($s), most: HUGE);
sweep(fn ($s) => captured(...$s), words(...));
sweep(fn ($s) => quietly(function () use ($s) { ob_start(); echo $s; ob_end_flush(); }));
sweep(fn ($s) => quietly(function () use ($s) { ob_start(); echo $s; return ob_get_flush(); }));
sweep(fn ($s) => quietly(function () use ($s) { ob_start(); echo $s; ob_flush(); echo $s; ob_clean(); ob_end_clean(); }));
sweep(fn ($s) => quietly(function () use ($s) { ob_start(null, 100); echo $s, $s; ob_end_flush(); }));
sweep(fn ($s) => quietly(function () use ($s) { ob_start(fn ($text) => "$text$text"); echo $s; ob_end_flush(); }));
sweep(fn ($s) => quietly(function () use ($s) { ob_start(fn ($text) => $text, 2000); echo $s, $s; ob_end_clean(); }));
sweep(fn ($s) => quietly(function () use ($s) { ob_start(fn ($text) => false); echo $s; ob_end_flush(); }));
sweep(fn ($s) => quietly(function () use ($s) { ob_start(fn ($text) => ''); echo $s; ob_end_flush(); }));
sweep(fn ($s) => quietly(fn () => printf('%s', $s)));
sweep(fn ($s) => quietly(fn () => fwrite(fopen('php://output', 'w'), $s)));
// %% tidy up
array_map(unlink(...), glob('*'));
chdir(HOME);
rmdir(FOLDER);
