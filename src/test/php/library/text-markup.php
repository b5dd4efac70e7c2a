<?php
// HTML's entities and tags, quoted-printable text, and ISO-8859-1.
// %% entities by type of document
$text = "<é> 'fj' €\u{2242}\u{338} &amp; \x01";
foreach ([ENT_HTML401, ENT_XHTML, ENT_XML1, ENT_HTML5, ENT_HTML5 | ENT_DISALLOWED] as $type) {
    $encoded[] = htmlentities($text, ENT_QUOTES | $type, double_encode: false);
    $decoded[] = html_entity_decode('&apos;&eacute;&nvlt;&#x41;&#13;&#xD800;&#1;&quot;&lt', ENT_QUOTES | $type);
}
$plain = str_repeat('no entity', 2);
$same = html_entity_decode($plain);
// %% other charsets
echo htmlentities("\x80\x81\xe9", ENT_QUOTES, 'cp1252') === "&euro;\x81&eacute;" ? 'yes' : 'no', "\n";
echo bin2hex(html_entity_decode('&euro;&#1078;', ENT_QUOTES, 'koi8-r')), bin2hex(html_entity_decode('&euro;', ENT_QUOTES, 'MacRoman')), "\n";
echo htmlentities('<a>', ENT_QUOTES, 'SJIS'), htmlentities('é', ENT_QUOTES, 'nothing'), "\n";
// %% the tables
$special = get_html_translation_table();
foreach ([[ENT_HTML401, 'UTF-8'], [ENT_HTML5, 'UTF-8'], [ENT_HTML5, 'ISO-8859-1'], [ENT_XHTML, 'cp1251']] as [$type, $charset]) {
    $start = memory_get_usage();
    $table = get_html_translation_table(HTML_ENTITIES, ENT_COMPAT | $type, $charset);
    $bytes = memory_get_usage() - $start;
    echo count($table), ' ', $bytes, ' ', md5(serialize($table)), "\n";
    unset($table, $start);
}
// %% tags
$page = '<!DOCTYPE html><p title="a > b">1 < 2<br/><!-- <b> --><?php echo "?>"; ?><B>bold</B></p><open';
$stripped = [strip_tags($page), strip_tags($page, '<BR><b>'), strip_tags($page, ['p']), strip_tags('')];
// %% quoted-printable
$mail = quoted_printable_encode(str_repeat('Größe = 中 ', 9) . "\r\n\n");
$read = [quoted_printable_decode($mail), quoted_printable_decode("a= \t\nb=4=41=")];
// %% ISO-8859-1
$latin = bin2hex(utf8_decode("é€\xc3"));
$unicode = utf8_encode("caf\xe9");
