<?php
// %%
$info = new SplFileInfo(str_repeat('/ab', 2) . '.tar.gz');
$parts = [$info->getPath(), $info->getFilename(), $info->getExtension(), $info->getBasename('.gz'), (string) $info];
// %%
$parent = $info->getPathInfo();
$same = $info->getFileInfo();
$copy = clone $info;
var_dump($parent);
// %%
foreach (['getSize', 'getType', 'getLinkTarget', 'openFile', 'getRealPath', 'isFile'] as $method) {
    try {
        var_dump($info->$method());
    } catch (RuntimeException $e) {
        echo $e->getMessage(), "\n";
    }
}
unset($e, $parent, $same, $copy);
// %%
$file = new SplTempFileObject();
$file->fwrite("a,b\n\n\"c\nd\",e\r\nlast");
$file->rewind();
$line = $file->current();
// %%
$file->setCsvControl(',', '"', '');
foreach ([0, 1, 3, 7, 8, 15] as $flags) {
    $file->setFlags($flags);
    echo json_encode(iterator_to_array($file)), "\n";
}
// %%
$file->seek(1);
$record = $file->current();
$control = $file->getCsvControl();
var_dump($file->key(), $file);
// %%
$file->setFlags(0);
$file->setMaxLineLen(2);
$file->rewind();
var_dump($file->fgets(), $file->fgetc(), $file->fscanf('%s'), $file->ftell(), $file->fputcsv([1, 'a b']), $file->ftruncate(2), $file->fstat()['size']);
// %%
unset($file);
class Unopened extends SplFileObject
{
    public function __construct()
    {
    }
}
foreach ([fn () => (new Unopened())->fgets(), fn () => serialize($info), fn () => new Directory(), fn () => new DirectoryIterator('')] as $attempt) {
    try {
        $attempt();
    } catch (Throwable $e) {
        echo $e->getMessage(), "\n";
    }
}
unset($e, $attempt);
// %%
$root = '/tmp/' . uniqid('zvalbook');
$umask = umask(027);
mkdir("$root/sub/deep", 0777, true);
file_put_contents("$root/sub/a.txt", 'abc');
symlink('sub', "$root/link");
link("$root/sub/a.txt", "$root/hard");
$start = getcwd();
chdir($root);
printf("%o %o %o\n", fileperms('sub'), fileperms('hard'), umask($umask));
var_dump(readlink('link'), filetype('link'), stat('hard')['nlink'], chmod('hard', 0400), decoct(fileperms('sub/a.txt')));
foreach ([0, FilesystemIterator::FOLLOW_SYMLINKS] as $flags) {
    $walk = new RecursiveIteratorIterator(new RecursiveDirectoryIterator('.', $flags | FilesystemIterator::SKIP_DOTS), RecursiveIteratorIterator::SELF_FIRST);
    $found = [];
    foreach ($walk as $entry) {
        $found[] = $walk->getSubPathname() . ':' . $entry->getType();
    }
    sort($found);
    echo implode(' ', $found), "\n";
}
echo json_encode(array_keys(iterator_to_array(new GlobIterator('*/*.txt')))), count(new GlobIterator('none*')), "\n";
$first = fopen('hard', 'r');
$second = fopen('sub/a.txt', 'r');
var_dump(flock($first, LOCK_SH), flock($second, LOCK_SH), flock($second, LOCK_EX | LOCK_NB, $blocked), $blocked, fclose($first), flock($second, LOCK_EX));
array_map('unlink', ['link', 'hard', 'sub/a.txt']);
var_dump(fstat($second)['nlink'], fstat($second)['size']);
$directory = dir('sub');
for ($names = []; ($name = $directory->read()) !== false;) {
    $names[] = $name;
}
sort($names);
array_map('rmdir', ['sub/deep', 'sub', $root]);
chdir($start);
unset($root, $start, $umask, $walk, $entry, $found, $second, $directory);
