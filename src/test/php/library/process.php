<?php
// %%
function attempt(callable $action)
{
    try {
        echo json_encode($action()), "\n";
    } catch (Throwable $e) {
        echo $e::class, ': ', $e->getMessage(), "\n";
    }
}
(function () {
    $before = memory_get_usage();
    putenv('ZVALBOOK_TEST=one=1');
    $first = getenv('ZVALBOOK_TEST');
    putenv('ZVALBOOK_TEST=');
    putenv('ZVALBOOK_OTHER');
    $after = memory_get_usage();
    var_dump($after - $before, $first, getenv()['ZVALBOOK_TEST'], getenv('ZVALBOOK_OTHER'));
})();
attempt(fn () => putenv('=a'));
// %%
$_SERVER['argv'] = ['script', '-xy', '-xz', '--long', 'v'];
$options = getopt('x:', ['long:']);
$quoted = escapeshellarg("it's \xff é");
$pcre = ini_get_all('pcre');
$setting = get_cfg_var('max_input_time');
// %%
ini_set('precision', strrev('01'));
attempt(fn () => [ini_get_all()['precision'], ini_get_all('core', false)['error_log'], ini_get_all('spl'), @ini_get_all('PCRE')]);
attempt(fn () => [connection_status(), connection_aborted(), ignore_user_abort(true), ignore_user_abort(), php_ini_loaded_file()]);
attempt(fn () => [php_uname('s'), php_uname('n') === gethostname(), getmypid() > 0, array_keys(getrusage()), get_cfg_var('none')]);
attempt(fn () => php_uname('x'));
attempt(fn () => escapeshellarg("\0"));
attempt(fn () => [time_nanosleep(0, 1), time_nanosleep(0, 1_000_000_000)]);
// %%
class Pass
{
    public static function on($text)
    {
        return $text;
    }
}
$level = ob_get_level();
ob_start();
echo 'held';
ob_start('Pass::on', 100, PHP_OUTPUT_HANDLER_STDFLAGS | PHP_OUTPUT_HANDLER_DISABLED);
ob_start(['Pass', 'on']);
ob_start(fn () => false);
ob_flush();
ob_start();
ob_flush();
$status = array_map(fn ($one) => array_diff_key($one, ['level' => 0, 'name' => 0]), array_slice(ob_get_status(true), $level));
$names = array_slice(ob_list_handlers(), $level, 3);
while (ob_get_level() > $level) {
    @ob_end_clean();
}
unset($level);
// %%
$source = 'data:,' . rawurlencode("<?php\n/** doc */\nfunction  f() { // note\n  return <<<A\n  text\n  A; }\n?>\n html");
$stream = fopen('php://memory', 'w+');
fwrite($stream, 'some bytes');
rewind($stream);
$context = hash_init('xxh64');
var_dump(hash_update_stream($context, $stream, 4), hash_update_file($context, $source), hash_final($context));
var_dump(hash_file('crc32b', $source), hash_hmac_file('md5', $source, 'key'));
file_put_contents($file = tempnam(sys_get_temp_dir(), 'strip'), file_get_contents($source));
var_dump(php_strip_whitespace($file), unlink($file));
unset($stream, $file);
