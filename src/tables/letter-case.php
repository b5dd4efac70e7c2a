<?php
// Prints Unicode's case mappings and properties as real PHP has them, since the JDK's change with its version.

function codes(string $text): string {
    return implode(',', array_map(fn ($character) => dechex(mb_ord($character)), mb_str_split($text)));
}

/** The first and last code points of each run in a list. */
function runs(array $codes): string {
    $members = array_flip($codes);
    $firsts = array_filter($codes, fn ($code) => !isset($members[$code - 1]));
    $lasts = array_filter($codes, fn ($code) => !isset($members[$code + 1]));
    return implode(' ', array_map(fn ($first, $last) => sprintf('%x-%x', $first, $last), $firsts, $lasts));
}

/** A capital sigma takes its final form after a cased letter, whatever case-ignorable characters lie between. */
function makesSigmaFinal(string $text): bool {
    return str_ends_with(mb_strtolower("$text\u{3a3}"), "\u{3c2}");
}

echo '# Written by src/tables/letter-case.php with PHP ', PHP_VERSION, ". The data is Unicode's (c) Unicode, Inc.,\n";
echo "# under the Unicode License v3: https://www.unicode.org/license.txt\n";
echo "# The cased characters; the other case-ignorable ones; then a character and its form in each MB_CASE mode.\n";
$cased = $ignorable = $mappings = [];
for ($code = 0; $code <= 0x10ffff; $code++) {
    $character = mb_chr($code);
    if ($character === false) {
        continue;
    }
    if (makesSigmaFinal($character)) {
        $cased[] = $code;
    } elseif (makesSigmaFinal("a$character")) {
        $ignorable[] = $code;
    }
    $forms = [$character, ...array_map(fn ($mode) => mb_convert_case($character, $mode), range(MB_CASE_UPPER, MB_CASE_FOLD_SIMPLE))];
    if (count(array_unique($forms)) > 1) {
        $mappings[] = implode(' ', array_map(codes(...), $forms));
    }
}
echo implode("\n", [runs($cased), runs($ignorable), ...$mappings]), "\n";
