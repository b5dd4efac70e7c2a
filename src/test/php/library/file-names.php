<?php
// %%
function amongFiles(callable $action) {
    $home = getcwd(); $folder = tempnam(sys_get_temp_dir(), 'names');
    unlink($folder); mkdir("$folder/d", 0777, true); chdir($folder); mkdir('e');
    file_put_contents('f', 'F'); file_put_contents('d/in', 'I');
    set_error_handler(function ($level, $message) { echo "[$message] "; });
    try { echo json_encode($action()), ' '; } catch (ValueError $e) { echo $e->getMessage(), ' '; }
    restore_error_handler(); clearstatcache(); chdir($home);
    echo rawurlencode(removeTree($folder)), "\n";
}
function removeTree($folder) {
    $found = '';
    foreach (array_diff(scandir($folder), ['.', '..']) as $name) {
        $path = "$folder/$name";
        $found .= is_dir($path) ? "$name(" . removeTree($path) . ')' : "$name=" . file_get_contents($path);
        is_file($path) && unlink($path);
    }
    rmdir($folder);
    return $found;
}
function withOddNames(callable $action) {
    foreach (['f/', 'f/.', 'f/../f', 'd//in', 'e/', 'e/.', 'new/', 'new/.', 'no/../f', 'no/x/', '', "n\xff"] as $name) {
        echo rawurlencode($name), ': ';
        amongFiles(fn () => $action($name));
    }
}
// %% a file is not a folder
withOddNames(fn ($name) => [file_exists($name), is_file($name), is_dir($name), is_readable($name), (bool) realpath($name)]);
// %%
withOddNames(fn ($name) => $name === "n\xff" || unlink($name));
withOddNames(fn ($name) => $name === "n\xff" || rmdir($name));
// %%
withOddNames(fn ($name) => mkdir($name));
withOddNames(fn ($name) => mkdir($name, 0777, true));
withOddNames(fn ($name) => touch($name));
// %% streams read dots by rules of their own
withOddNames(fn ($name) => file_put_contents($name, 'P'));
withOddNames(fn ($name) => $name === "n\xff" || (bool) fopen($name, 'r+'));
withOddNames(fn ($name) => error_log('L', 3, $name));
// %%
withOddNames(fn ($name) => rename('f', $name));
withOddNames(fn ($name) => $name === "n\xff" || rename($name, 'moved'));
withOddNames(fn ($name) => rename('d', $name));
// %% a file is never copied onto itself
amongFiles(fn () => [copy('f', 'f'), copy('f', './f'), copy('f', 'd/../f'), copy('f', 'f/'), copy('missing', 'f'), rename('f', './f')]);
// %% a URL is no file
amongFiles(fn () => [rename('f', 'data:,a'), unlink('php://memory'), mkdir('php://memory', 0777, true), rmdir('data:,a'), fopen('file://f', 'w')]);
amongFiles(fn () => [filesize("f\0"), is_file("f\0"), unlink("f\0")]);
// %% appending and truncating
amongFiles(function () {
    $log = fopen('f', 'a+'); $other = fopen('f', 'a');
    fwrite($other, '1'); fwrite($log, '2'); rewind($log); $read = fread($log, 2); fwrite($log, '3');
    ftruncate($other, 6); fwrite($log, '4'); $kept = fopen('d/in', 'c');
    return [$read, bin2hex(file_get_contents('f')), file_get_contents('d/in'), ftruncate(fopen('f', 'r'), 0)];
});
// %% the working directory may be renamed
amongFiles(function () {
    chdir('d'); rename('../d', '../moved'); mkdir('../d');
    return [basename(getcwd()), file_put_contents('in', 'new'), chdir('..')];
});
