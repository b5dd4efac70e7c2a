<?php
// %% seeks after one that failed
foreach (['php://memory', 'php://temp'] as $name) {
    foreach ([SEEK_SET, SEEK_CUR, SEEK_END] as $whence) {
        foreach ([0, 1, -1] as $step) {
            $stream = fopen($name, 'w+');
            fwrite($stream, 'abcdef');
            fseek($stream, 3);
            echo json_encode([fseek($stream, -10, $whence), ftell($stream), fseek($stream, $step, SEEK_CUR), ftell($stream), fread($stream, 2)]), "\n";
            fclose($stream);
        }
    }
}
// %% a wrapper is not asked for a negative position
class Source {
    public $context;
    private $code;
    function stream_open($path) {
        $this->code = str_contains($path, 'bad') ? '<?php (' : '<?php echo "run\n";';
        return true;
    }
    function stream_read() { [$code, $this->code] = [$this->code, '']; return $code; }
    function stream_eof() { return $this->code === ''; }
    function stream_stat() { return []; }
    function stream_set_option() { return false; }
    function stream_seek($offset) { echo "seek $offset\n"; return false; }
    function stream_close() { echo "close\n"; }
    function __destruct() { echo "destruct\n"; }
}
stream_wrapper_register('source', 'Source');
echo fseek(fopen('source://', 'r'), -1), "\n";
// %% includes that fail to parse
include 'source://good';
try { include 'source://bad'; } catch (ParseError) { echo "caught\n"; }
try { include_once 'source://bad-once'; } catch (ParseError) { echo "caught\n"; }
echo implode(' ', preg_grep('/^source:/', get_included_files())), "\n";
// %% and leave nothing behind
function growth(): int {
    $start = memory_get_usage();
    ob_start();
    for ($i = 0; $i < 5; $i++) {
        try { include 'source://bad'; } catch (ParseError) {}
    }
    ob_end_clean();
    return memory_get_usage() - $start;
}
growth();
echo growth(), "\n";
