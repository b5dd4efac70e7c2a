<?php
// PCRE2's syntax beyond the everyday: verbs, calls, lookbehinds, Unicode, newline conventions and its error messages.
// %% helpers
function show(string $pattern, string ...$subjects): void {
    echo $pattern;
    foreach ($subjects as $subject) {
        $count = preg_match_all($pattern, $subject, $sets, PREG_SET_ORDER);
        echo ' ', $count === false ? preg_last_error_msg() : json_encode($sets, JSON_UNESCAPED_UNICODE | JSON_INVALID_UTF8_SUBSTITUTE);
    }
    echo "\n";
}
// %% a leading repeat behind an assertion
show('/\b.*\.php/', '  index.php'); show('/(?<=b)\w*c/', 'abac'); show('/\B.*?x/', "a\nbcx"); show('/(.*)abc\1/', 'xyz123abc123');
show('/(?>.*?a)b/', 'aab'); show('/\w+?\d|\w*-/', 'abc- ab1');
// %% lookbehinds
show('/(?<=https?:)\/\//', 'http://', 'https://', 'ftp://'); show('/(?<=(?:^|\s))x./', 'x1 x2ax3'); show('/(?<!(\\\\))"./', 'a"1\"2');
show('/(?<=(\d{1,3}))x/', '12345x'); show('/\b(\w)\w++(?<=\1)/', 'level lever'); show('/(?<=é{1,2}|日)./u', 'aéb日c'); show('/(?<=a\d?\b)./', 'ab a1c');
// %% verbs, as routers and lexers use them
show('{^(?|/a/([^/]++)(*:12)|/b(*:20))/?$}sD', '/a/x', '/b/', '/c');
echo json_encode(preg_split('/"[^"]*"(*SKIP)(*FAIL)|,/', 'a,"b,c",d')), "\n";
preg_match_all('/\d+(*MARK:number)|[a-z]+(*MARK:word)|\s/', 'ab 12', $tokens);
echo preg_replace_callback('/a(*:first)|b(*PRUNE:second)/', fn($match) => $match['MARK'], 'a-b'), "\n";
// %% verbs that act on backtracking
unset($tokens);
show('/a+(*COMMIT)b/', 'xxaab', 'aacaab'); show('/(*COMMIT)abc/', 'xyzabc'); show('/(*COMMIT)[ab]c/', 'xac'); show('/a(*PRUNE)b|ac|c/', 'aac');
show('/aa(*SKIP)b|a./', 'aaac'); show('/a(*:x)a(*SKIP:x)b|./', 'aac'); show('/a(?>(*:x))(*SKIP:x)(*F)|./', 'ab');
show('/a??(*THEN)c|ab/', 'ac', 'ab'); show('/^.*?(?:a(*THEN)b|(*F))c/', 'aabc'); show('/(?!a(*COMMIT)b)a./', 'ac'); show('/(?:(?1)|ac)(a(*COMMIT)b){0}/', 'ac');
show('/A((?:A|B(*ACCEPT)|C)D)/', 'AB', 'ACD'); show('/(?=a(*ACCEPT)b)a./', 'ac'); show('/(?1)c(a(*ACCEPT)b){0}/', 'ac');
// %% calls, conditions and shared names
show('/(?(DEFINE)(?<byte>25[0-5]|1?\d?\d))\b(?&byte)(\.(?&byte)){3}\b/', 'at 10.0.255.1, 1.2.3.999');
show('/<(?:(?(R)\d++|[^<>]*+)|(?R))*>/', '<a<1>b> <a<b>>'); show('/^(.)(\1|a(?2))/', 'bab'); show('/(?|(abc)|(def))(?1)/', 'defabc', 'defdef');
show('/(?:(?<n>foo)|(?<n>bar))\k<n>/J', 'barbar', 'foobar'); show('/(?(DEFINE)(?<day>(?<short>S\w\w)\w*))(?&day(<short>)),\k<short>/', 'Sunday,Sun');
show('/(?(VERSION>=10.40)new|old)/', 'old new'); show('/(?(?C1)(?<!a)b|c)/', 'ab ac b'); show('/(a|b\1)+/', 'ababbaa'); show('/(a?)*b(?:|c)+/', 'aabc');
// %% assertions that can be entered again, and scans of a group
show('/^(*napla:.*\b(\w++))(?>.*?\b\1\b){2}/', 'a b c b c d'); show('/\b(\w++)(*scs:(1).+rh)/', 'rhyme myrrh'); show('/foo\Kbar/', 'foobar');
// %% scripts and other properties
show('/^\p{Katakana}+$/u', 'コーヒー'); show('/\p{sc=Kana}+/u', 'コーヒー'); show('/\b\w+\b/u', 'हिन्दी বাংলা'); show('/\p{Bidi_Class : AL}+|\p{Emoji Presentation}/u', 'aسلام😀');
show('/\p{Lu}+/iu', 'aÉ'); show('/[[:upper:]]+/iu', 'aÉ'); show('/\p{Garay}|\P{^Xuc}/u', "\u{10d50}a$"); show('/(?aW)\w+/u', 'naïve'); show('/(?[ \p{L} & ![a-z] ])/u', 'aBé');
show('/(*sr:\w+)/u', 'paypal pаypal 日本のカ 1٣'); show('/\X/u', "e\u{301}\r\n👩‍👩‍👧🇩🇪🇫🇷각");
show('/\X/u', "🇩🇪\u{301}\u{600}😀"); show('/(*sr:.+)/u', 'ー日', '日の가', '日ー가');
// %% cases
show('/ks/iu', "\u{212a}ſ"); show('/ks/iur', "\u{212a}ſ KS"); show('/(σ)\1+/iu', 'Σσς'); show('/(*TURKISH_CASING)i/iu', 'iIİı'); show('/[à-þ]+/iu', 'ÀÞß'); show("/\xe9/i", "\xc9");
// %% newline conventions
show('/(*CRLF)^.+$/m', "a\rb\r\nc\n"); show('/(*ANYCRLF)^\w$/m', "a\rb\r\nc\n"); show('/(*ANY).+/u', "a\u{2028}b"); show('/(*CR)a.b/', "a\nb");
show('/\R/', "\r\n\x0b"); show('/(*BSR_ANYCRLF)\R/', "\r\n\x0b"); show("/(*NUL)a#\0b/x", 'ab'); show('/(*NO_JIT)(*NOTEMPTY)a*/', 'ba');
// %% spelling
show('/a{,2}b{ 1 , 2 }c{,}/', 'aabc{,}'); show('/\101\o{102}\x{43}\cD\N{2}/', "ABC\x04xy"); show('/(?xx)[a b]+ # c/', 'a b'); show('/[[:<:]]a.[[:>:]]/', 'ab cab');
show('/(?i)a(?^)b(?#c)+/', 'Abb AB'); show('/[\Qa]\E-]+/', 'a]-b'); show('/\N{U+e9}(?<größe>.)\g{ größe }/u', 'éxx');
// %% faults, each with its offset
foreach ([
    'a\c', 'a{2,1}', 'a{99999}', '[\B]', '[\d-a]', 'a**', '(?z)', '[:alpha:]', '[[:foo:]]', '(a)\g{-2}', '(?+0)', '(?&n)', '(?(2)a)', '(?#a', 'a)b', 'x(?<=a+)',
    'x(?<=a{1,300})', '(a(?<=(?1)))', '(x)(?(1)a|b|c)', '(?(DEFINE)a|b)', '(?(?:a)b)', '\x{100}', '\xg', '\400', '\N{a}', '(?C256)', '(?<1a>x)', '(?<a>x)(?<a>y)',
    '(?|(?<a>x)|(?<b>y))', '\p{foo}', '\p{L', '(*FOO)', '(*MARK)', '(*foo:a)', '(?^-i)', '(?=a\K)', '(?[[a][b]])', '(*scs:a)', '(*UTF)\x{d800}', "(*UTF)a\xe2\x82",
    "(*UTF)\xc0\x80", '(?:ab){20000}', str_repeat('(', 252), '(*UTF)\C',
] as $body) { preg_match("~$body~", ''); }
