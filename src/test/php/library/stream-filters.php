<?php
// %%
function filtered(string $name, array $parts, ?array $options = null)
{
    $stream = fopen('php://memory', 'w+');
    $filter = stream_filter_append($stream, $name, STREAM_FILTER_WRITE, $options ?? []);
    foreach ($parts as $part) {
        echo json_encode(fwrite($stream, $part)), ' ';
    }
    stream_filter_remove($filter);
    rewind($stream);
    echo addcslashes(stream_get_contents($stream), "\0..\37\177..\377"), "\n";
}
filtered('string.rot13', ['Hello', ', World']);
filtered('convert.base64-encode', ['a', 'bcdefghijklmnopq'], ['line-length' => 10]);
filtered('convert.base64-decode', ['YW', "J j\n!ZA"]);
filtered('convert.base64-decode', ['YQ==YQ==']);
filtered('convert.quoted-printable-encode', ["abcdefghi\xe9\xe9\xe9 j k  \r\n", "l\t"], ['line-length' => 8]);
filtered('convert.quoted-printable-encode', ["a b \r\n"], ['binary' => true]);
filtered('convert.quoted-printable-decode', ['a=', '4', "1=\r\nb=\nc"]);
filtered('convert.quoted-printable-decode', ['a=zz']);
filtered('dechunk', ["2\r\nab\r\n3;x\nc", "de\n0\r\nrest"]);
filtered('dechunk', ["2\r\nabXYZ"]);
// %%
echo file_get_contents('php://filter/read=string.toupper|convert.base64-encode/resource=data:,hello'), "\n";
echo file_get_contents('php://filter/none/resource=data:,hello'), "\n";
// %%
$text = fopen('php://temp', 'w+');
fwrite($text, "one\ntwo\nthree\n");
rewind($text);
$first = fgets($text);
$upper = stream_filter_append($text, 'string.toupper', STREAM_FILTER_READ);
$second = fgets($text);
// %%
fclose($text);
// %%
class Reversed extends php_user_filter
{
    private $kept = '';

    public function onCreate(): bool
    {
        echo "create $this->filtername\n";
        return $this->params !== 'refuse';
    }

    public function filter($in, $out, &$consumed, bool $closing): int
    {
        while ($bucket = stream_bucket_make_writeable($in)) {
            $this->kept .= $bucket->data;
            $consumed += $bucket->datalen;
        }
        if (!$closing) {
            return PSFS_FEED_ME;
        }
        stream_bucket_append($out, stream_bucket_new($this->stream, strrev($this->kept)));
        return PSFS_PASS_ON;
    }

    public function onClose(): void
    {
        echo "close\n";
    }
}
var_dump(stream_filter_register('reversed.*', 'Reversed'), stream_filter_register('reversed.*', 'Reversed'));
// %%
$out = fopen('php://output', 'w');
var_dump(stream_filter_append($out, 'reversed.a', 0, 'refuse'));
$reverse = stream_filter_append($out, 'reversed.b.c');
var_dump(fwrite($out, "\ncba"), fwrite($out, 'fed'));
// %%
fclose($out);
// %%
class Twice extends php_user_filter
{
    public function filter($in, $out, &$consumed, bool $closing): int
    {
        while ($bucket = stream_bucket_make_writeable($in)) {
            $bucket->data .= '!';
            stream_bucket_append($out, $bucket);
            stream_bucket_prepend($out, $bucket);
            var_dump(fclose($this->stream));
        }
        return $closing ? PSFS_PASS_ON : throw new Exception('from the filter');
    }
}
stream_filter_register('twice', 'Twice');
echo file_get_contents('php://filter/twice/resource=data:,once'), "\n";
// %%
$memory = fopen('php://memory', 'w+');
stream_filter_append($memory, 'twice', STREAM_FILTER_WRITE);
try {
    fwrite($memory, 'lost');
} catch (Exception $e) {
    echo $e->getMessage(), "\n";
}
unset($e, $memory);
