<?php
// %% a character may be split between writes
function written(string $encodings, string ...$pieces): void {
    $stream = fopen('php://memory', 'w+');
    $filter = stream_filter_append($stream, "convert.iconv.$encodings", STREAM_FILTER_WRITE);
    if ($filter) {
        foreach ($pieces as $piece) {
            echo json_encode(fwrite($stream, $piece)), ' ';
        }
        echo json_encode(stream_filter_remove($filter)), ' ';
        rewind($stream);
        echo bin2hex(stream_get_contents($stream)), "\n";
        fclose($stream);
    }
}
written('utf-8/utf-16', "a\xc3", "\xa9b", 'c');
written('utf-16.utf-8', "\xff", "\xfea\0", 'b', "\0=\xd8", "\0\xde");
written('utf-8/ascii//TRANSLIT', "\u{20ac}");
written('utf-8/ascii//IGNORE', "a\u{20ac}b\xffc");
// %% a piece that cannot be converted is dropped
written('utf-8/latin1', "a\u{20ac}b", 'c');
written('utf-8/latin1', "a\xffb", 'c');
written('utf-8/latin1', "a\xc3");
// %% names without two known encodings
written('utf-8');
written('x/y');
// %% reading
$short = file_get_contents('php://filter/read=convert.iconv.cp1252.utf-8/resource=data:,caf%E9%80');
$stream = fopen('php://memory', 'w+');
fwrite($stream, str_repeat("\u{20ac}", 9000));
rewind($stream);
stream_filter_append($stream, 'convert.iconv.utf-8/utf-16le', STREAM_FILTER_READ);
echo md5(stream_get_contents($stream)), in_array('convert.iconv.*', stream_get_filters()), "\n";
fclose($stream);
// %% what a filter takes
$stream = fopen('php://memory', 'w+');
$filter = stream_filter_append($stream, 'convert.iconv.iso-8859-1/utf-8', STREAM_FILTER_WRITE);
