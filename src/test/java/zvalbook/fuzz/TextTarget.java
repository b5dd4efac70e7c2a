package zvalbook.fuzz;

/** The readers of tags, entities and encodings take any bytes, and what is written can be read back. */
public final class TextTarget {
    private static final Fixture FIXTURE = new Fixture("""
            function read($text) {
                $valid = mb_scrub($text);
                if (html_entity_decode(htmlentities($valid, ENT_QUOTES | ENT_HTML5), ENT_QUOTES | ENT_HTML5) !== $valid) {
                    throw new Exception('the text changed on its way through entities');
                }
                if (quoted_printable_decode(quoted_printable_encode($text)) !== $text) {
                    throw new Exception('the text changed on its way through quoted-printable');
                }
                foreach (['UTF-8', 'UTF-16', 'UCS-4', 'SJIS', 'EUC-JP', 'GB18030'] as $encoding) {
                    $results[] = [
                        mb_convert_case($text, MB_CASE_TITLE, $encoding), mb_strcut($text, 3, 5, $encoding),
                        mb_strimwidth($text, 0, 7, '.', $encoding), mb_str_split($text, 3, $encoding),
                        @iconv($encoding, 'ASCII//TRANSLIT//IGNORE', $text), @iconv_substr($text, 1, -1, $encoding),
                    ];
                }
                return [
                    $results, strip_tags($text, '<a><b>'), html_entity_decode($text), quoted_printable_decode($text),
                    mb_decode_numericentity($text, [0, 0x10ffff, 0, 0x1fffff]), @mb_convert_encoding($text, 'UTF-8', 'HTML-ENTITIES'),
                ];
            }
            """);

    private TextTarget() {}

    public static void fuzzerTestOneInput(byte[] input) {
        FIXTURE.feed(input, "$results = read(readline());");
    }
}
