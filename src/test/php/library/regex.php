<?php
// The preg functions, and PCRE's syntax where it differs from that of other engines.
// %% helpers
function all(string $pattern, string $subject): void {
    preg_match_all($pattern, $subject, $sets, PREG_SET_ORDER);
    echo $pattern, ' ', json_encode($sets), "\n";
}
// %% groups by number and by name
preg_match('/(?<year>\d{4})-(\d\d)(x)?(-\d)?(y)?/', 'on 2024-05-1', $groups);
preg_match('/(a)(b)?/', 'xa', $offsets, PREG_OFFSET_CAPTURE | PREG_UNMATCHED_AS_NULL);
preg_match_all('/(\w)(\d)?/', 'a1 b', $columns);
// %% modifiers and anchors
unset($groups, $offsets, $columns);
all('/^\w$/m', "a\nb\n"); all('/\w$/', "a\nb\n"); all('/\w$/D', "a\nb\n"); all('/a.+b/sU', "a\nb b"); all('/\w/A', 'ab c');
all('/a b # comment/xi', 'AB'); all('/a(?i)b|c/', 'aB C Ab'); all('/(a)(?<n>b)/n', 'ab');
// %% empty matches move on
all('/a*/', 'baac'); all('/|a/', 'a'); all('//u', 'é');
// %% classes and escapes
all('/[]a&&[-]+/', 'a]&[-b'); all('/\Q.*\E+\h\R/', ".** \r\n"); all('/\pL+|\d/u', 'größe ٣'); all('/\bß\b/iu', 'SS ß'); all('/[[:^alpha:]\x41]/', 'A1b');
// %% references, calls and conditions
all('/(\w)\g{-1}/', 'aabcc'); all('/\((?:[^()]++|(?R))*\)/', 'f(a(b)c) (d'); all('/(\d)-(?1)/', '1-2'); all('/^((.)(?1)\2|.?)$/', 'level');
all('/(<)?\w(?(1)>|!)/', '<a> b! <c!'); all('/(?|(a)|(b))\1/', 'aa bb ab'); all('/(?<=a|bc)x|y\Kz/', 'ax bcx cx yz');
// %% replacing
echo preg_replace('/(\w+) (\w+)/', '${2}1 \1 \$1 $3', 'hello world'), "\n";
echo preg_replace_callback('/\d+/', fn($m) => $m[0] * 2, '1 22 333', 2, $count), "\n";
print_r(preg_filter(['/a/', '/b/'], ['b'], ['k' => 'ab c', 'none']));
echo preg_replace_callback_array(['/a/' => fn() => 'b', '/b+/' => fn($m) => strlen($m[0])], 'abc'), "\n";
try { preg_replace_callback('/./', fn() => throw new Exception('stop'), 'ab'); } catch (Exception $e) { echo $e->getMessage(); unset($e); }
// %% splitting and filtering
echo json_encode([preg_split('//', 'abc'), preg_split('/(,)\s*/', 'a, b,,c', 3, PREG_SPLIT_DELIM_CAPTURE | PREG_SPLIT_NO_EMPTY),
    preg_split('/ /', 'a b', -1, PREG_SPLIT_OFFSET_CAPTURE), preg_grep('/^\d/', ['1a', 'b', 3], PREG_GREP_INVERT), preg_quote('1.5/2#', '/')]);
// %% faulty patterns and subjects
foreach (['abc', '/a', '/a/z', '/(/', '/[z-a]/', '/*/', '/\2(a)/', '/\y/'] as $pattern) { preg_match($pattern, ''); }
var_dump(preg_match('/./u', "\xff"), preg_last_error(), preg_last_error_msg());
// %% a subject that cannot be a string stops the patterns that follow
try { preg_replace_callback_array(['/a/' => 'count', '/b/' => 1], [new stdClass]); } catch (Error $refusal) { echo $refusal->getMessage(); }
unset($refusal);
