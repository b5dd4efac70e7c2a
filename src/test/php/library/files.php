<?php
// %%
function inEmptyFolder(callable $action) {
    $home = getcwd(); $folder = tempnam(sys_get_temp_dir(), 'files');
    unlink($folder); mkdir($folder); chdir($folder);
    try { return $action(); } finally { array_map('unlink', glob('*')); chdir($home); rmdir($folder); }
}
// %%
$r = inEmptyFolder(fn() => [file_put_contents('a b.txt', ["one\r\n", "\n"]), file_put_contents('a b.txt', 3, FILE_APPEND | LOCK_EX),
    file_get_contents('a b.txt'), file_get_contents('a b.txt', offset: -1), file_get_contents('a b.txt', length: 2), file('a b.txt'),
    file('a b.txt', FILE_IGNORE_NEW_LINES | FILE_SKIP_EMPTY_LINES), filesize('a b.txt'), readfile('a b.txt')]);
// %%
$r = inEmptyFolder(function () {
    $before = memory_get_usage(); $file = fopen('data', 'w+'); $opened = memory_get_usage() - $before;
    fwrite($file, "first\nsecond\n"); rewind($file); fgetc($file); $buffered = memory_get_usage() - $before;
    fwrite($file, 'I'); $rest = [fgets($file), fgets($file), feof($file), fgets($file), feof($file)];
    $log = fopen('data', 'a+'); $start = ftell($log); fwrite($log, 'end'); $end = ftell($log); rewind($log);
    return [$buffered - $opened, $rest, $start, $end, fread($log, 99), ftruncate($file, 20), strlen(file_get_contents('data')), get_resource_id($log)];
});
// %%
$r = inEmptyFolder(fn() => [touch('a.x', 1000), filemtime('a.x'), copy('a.x', 'b.y'), rename('b.y', 'c.y'), mkdir('d/e', 0700, true), scandir('.'),
    glob('*.{y,x}', GLOB_BRACE), glob('*/*', GLOB_MARK), glob('z*'), is_dir('d'), is_file('d'), file_exists('b.y'), rmdir('d'), rmdir('d/e'), rmdir('d')]);
// %%
$r = inEmptyFolder(fn() => [fopen('none', 'r'), fopen('new', 'q'), fread(fopen('new', 'x'), 1), fopen('new', 'x'), fwrite(fopen('new', 'r'), 'a'),
    filesize('none'), unlink('none'), rename('none', 'other'), mkdir('new'), scandir('none'), chdir('none'), realpath('none'), fopen('odd://x', 'r')]);
// %%
$r = [fnmatch('*.t?t', 'a.txt'), fnmatch('[!a-c]*', 'b'), fnmatch('*', 'a/b', FNM_PATHNAME), fnmatch('*', '.a', FNM_PERIOD), fnmatch('A\*', 'a*', FNM_CASEFOLD)];
// %% digests
$digested = tempnam(sys_get_temp_dir(), 'digest'); file_put_contents($digested, str_repeat('abc', 5000));
echo md5_file($digested), ' ', bin2hex(sha1_file($digested, true)); unlink($digested); unset($digested);
