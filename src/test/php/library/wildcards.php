<?php
// %% sets in fnmatch()
$names = ['a', 'B', '1', '^', '-', ']', '[', '\\', 'a,b', '{a}', '{}'];
$sets = ['[[:alpha:]]', '[![:upper:][:digit:]]', '[[:punct:]]', '[[:none:]]', '[^a]', '[\]]', '[a\-c]', '[]-]', '[[=a=]]', '[', '\\'];
foreach ($sets as $pattern) {
    echo $pattern, ' ', implode(' ', array_filter($names, fn ($name) => fnmatch($pattern, $name))), "\n";
}
// %% characters count in a UTF-8 locale
echo json_encode([fnmatch('?', 'é'), fnmatch('[à-ü]x', 'éx'), fnmatch('É', 'é', FNM_CASEFOLD), fnmatch('?', '😀')]);
setlocale(LC_CTYPE, 'C');
echo json_encode([fnmatch('?', 'é'), fnmatch('??', 'é')]);
// %% glob() has rules of its own
function globs(array $names, array $patterns) {
    $before = getcwd();
    unlink($folder = tempnam(sys_get_temp_dir(), 'glob'));
    mkdir($folder);
    chdir($folder);
    array_map('touch', $names);
    foreach ($patterns as $pattern) {
        echo $pattern, ' ', implode(' ', glob($pattern, GLOB_BRACE)), "\n";
    }
    array_map('unlink', $names);
    chdir($before);
    rmdir($folder);
}
globs($names, [...$sets, '\{a\}', '{a\,b,B}', '{[,1],a}', '{}']);
