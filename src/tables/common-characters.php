<?php
// Prints the characters that mb_detect_encoding() takes for common ones.

echo '# Written by src/tables/common-characters.php with PHP ', PHP_VERSION, ".\n# A bit for each character up to U+FFFF, from the lowest bit of the first byte.\n";
$bits = str_repeat("\0", 8192);
for ($code = 0; $code <= 0xffff; $code++) {
    // One character beyond U+FFFF is likelier than two rare ones, but not than a rare and a common one.
    if (mb_detect_encoding(pack('nn', 1, $code), ['UCS-2BE', 'UCS-4BE']) === 'UCS-2BE') {
        $bits[$code >> 3] = chr(ord($bits[$code >> 3]) | 1 << ($code & 7));
    }
}
echo chunk_split(bin2hex($bits), 128, "\n");
