<?php
// Prints how mbstring and iconv map the encodings that need a table. CharsetCorrections.java keeps what the JDK maps otherwise.

/** Each encoding with the JDK's charset that is nearest to it. */
const SHARED = 'ISO-8859-2 ISO-8859-3 ISO-8859-4 ISO-8859-5 ISO-8859-6 ISO-8859-7 ISO-8859-8 ISO-8859-9 ISO-8859-10=ISO-8859-1
    ISO-8859-13 ISO-8859-14=ISO-8859-1 ISO-8859-15 ISO-8859-16 Windows-1251 Windows-1252 Windows-1254 CP850 CP866 KOI8-R KOI8-U
    ArmSCII-8=ISO-8859-1 SJIS CP932=MS932 EUC-JP EUC-CN CP936=GBK GB18030 BIG-5=Big5 CP950=MS950 EUC-KR UHC=MS949';
const ONLY = [
    'mbstring' => 'SJIS-win=MS932 eucJP-win=x-eucJP-Open CP51932=x-eucJP-Open GB18030-2022=GB18030',
    'iconv' => 'ISO-8859-11 Windows-1250 Windows-1253 Windows-1256 Windows-1257 CP874=MS874 TIS-620 CP862 MacRoman
        MacCyrillic MacCentralEurope GBK',
];

function decode(string $library, string $name, string $bytes): int {
    $wide = $library === 'iconv' ? @iconv($name, 'UCS-4BE', $bytes) : mb_convert_encoding($bytes, 'UCS-4BE', $name);
    return strlen($wide) === 4 ? unpack('N', $wide)[1] : -1;
}

function encode(string $library, string $name, int $code): string {
    $wide = pack('N', $code);
    // iconv would write U+FFFD for a surrogate.
    $wide = $library === 'iconv' && mb_chr($code) === false ? '' : $wide;
    return $library === 'iconv' ? @iconv('UCS-4BE', $name, $wide) : mb_convert_encoding($wide, $name, 'UCS-4BE');
}

/** How many bytes the decoder takes when it meets this one first. */
function lengthFrom(string $library, string $name, string $first): int {
    if ($library === 'mbstring') {
        return mb_strlen("$first\xb0", $name) === 2 ? 1 : 4 - mb_strlen("$first\xb0\xb0", $name);
    }
    for ($bytes = $first; ; $bytes .= "\xb0") {
        if (@iconv($name, 'UCS-4BE', $bytes) !== false || !str_contains(error_get_last()['message'], 'incomplete')) {
            return strlen($bytes);
        }
    }
}

/** The same sequences as TableCodec asks the JDK about. */
function sequences(string $name, array $lengths): Generator {
    foreach ($lengths as $first => $length) {
        $tails = match ($length) {
            1 => [''],
            2 => array_map(chr(...), range(0x40, 0xfe)),
            3 => array_map(fn ($n) => chr(0xa1 + intdiv($n, 94)) . chr(0xa1 + $n % 94), range(0, 94 * 94 - 1)),
        };
        foreach ($tails as $tail) {
            yield chr($first) . $tail;
        }
    }
    for ($n = 0; str_starts_with($name, 'GB18030') && $n < 39420; $n++) {
        yield pack('C*', 0x81 + intdiv($n, 12600), 0x30 + intdiv($n, 1260) % 10, 0x81 + intdiv($n, 10) % 126, 0x30 + $n % 10);
    }
}

mb_substitute_character('none');
foreach (ONLY as $library => $own) {
    foreach (preg_split('/\s+/', SHARED . " $own") as $pair) {
        [$name, $charset] = explode('=', "$pair=$pair");
        $lengths = array_map(fn ($first) => lengthFrom($library, $name, chr($first)), range(0, 255));
        $splitting = array_map(fn ($first) => strlen(mb_str_split(chr($first) . "\xb0\xb0", 1, $name)[0]), $library === 'mbstring' ? range(0, 255) : []);
        echo "table $library/$name $charset ", implode($lengths), ' ', implode($splitting ?: $lengths), "\n";
        $inverse = [];
        foreach (sequences($name, $lengths) as $bytes) {
            $code = decode($library, $name, $bytes);
            $inverse[$code] ??= $bytes;
            echo '< ', bin2hex($bytes), " $code\n";
        }
        for ($code = 0; $code <= 0xffff; $code++) {
            $bytes = encode($library, $name, $code);
            if ($bytes !== ($inverse[$code] ?? '')) {
                echo "> ", dechex($code), ' ', $bytes === '' ? -1 : unpack('N', str_pad($bytes, 4, "\0", STR_PAD_LEFT))[1], "\n";
            }
        }
    }
}
