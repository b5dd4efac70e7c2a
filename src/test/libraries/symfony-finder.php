<?php
// Debian package: php-symfony-finder
// No object outlives its cell: its handle would follow the order in which the file system lists a folder.
// %% load
error_reporting(E_ALL & ~E_DEPRECATED & ~E_USER_DEPRECATED);
set_include_path('/usr/share/php');
require 'Symfony/Component/Finder/autoload.php';
// %% by name
$finder = Symfony\Component\Finder\Finder::create()->files()->in('/usr/share/php/Symfony/Component/Finder')->name('*Comparator.php')->sortByName();
foreach ($finder as $file) echo $file->getRelativePathname(), ' ', $file->getExtension(), "\n";
unset($finder, $file);
// %% by content, size, date and depth
$finder = Symfony\Component\Finder\Finder::create()->in('/usr/share/php/Symfony/Component/Finder')->exclude('Exception')->depth('< 2')->size('> 1K')->date('since 2001-01-01')->contains('/extends .FilterIterator/')->notName('/^Date/')->sortByName(true)->reverseSorting();
$names = array_map(fn ($f) => $f->getFilenameWithoutExtension(), iterator_to_array($finder, false));
echo count($finder), ' ', implode(',', $names), "\n"; unset($finder);
// %% folders, by a pattern
foreach (Symfony\Component\Finder\Finder::create()->directories()->in(['/usr/share/php/Symfony/*/Finder', '/usr/share/php/Symfony/Component/Finder/Iterator'])->sortByType() as $path => $folder) echo $path, "\n";
unset($folder);
// %% a missing folder
try { Symfony\Component\Finder\Finder::create()->in('/usr/share/php/Nowhere'); } catch (InvalidArgumentException $e) { echo $e->getMessage(), "\n"; } unset($e);
