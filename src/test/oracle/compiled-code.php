<?php
// The bytes that groups of classes from Debian's PHP libraries keep, and the peak above that while they are compiled.
error_reporting(0);
const LIBRARIES = '/usr/share/php/';
const GROUPS = [
    ['PhpParser\Builder', 'PhpParser\Node\Expr\BinaryOp', 'PhpParser\Node\Expr\AssignOp', 'PhpParser\Node\Scalar'],
    ['PhpParser\Parser', 'PhpParser\PrettyPrinter'],
    ['Twig\TokenParser', 'Twig\Node\Expression\Binary', 'Twig\Extension'],
    ['Twig\Node', 'Twig\Node\Expression'],
    ['Symfony\Component\Console\Helper', 'Symfony\Component\Console\Input', 'Symfony\Component\Console\Descriptor'],
    ['Symfony\Component\Yaml'],
    ['Symfony\Component\DependencyInjection\Compiler'],
    ['Monolog\Formatter', 'Monolog\Processor'],
    ['Brick\Math', 'Brick\Math\Internal\Calculator'],
    ['Composer\Semver', 'Composer\Semver\Constraint'],
    ['Doctrine\Common\Collections'],
    ['League\CommonMark\Parser', 'League\CommonMark\Parser\Block', 'League\CommonMark\Util', 'League\CommonMark\Node'],
    ['Ramsey\Uuid', 'Ramsey\Uuid\Rfc4122'],
];

spl_autoload_register(fn (string $class) => include LIBRARIES . strtr($class, '\\', '/') . '.php');

function load(string $namespace): void
{
    foreach (glob(LIBRARIES . strtr($namespace, '\\', '/') . '/[A-Z]*.php') as $file) {
        try {
            class_exists($namespace . '\\' . basename($file, '.php'));
        } catch (Error) {
            // It needs a package that is not installed.
        }
    }
}

foreach (GROUPS as $group) {
    $start = memory_get_usage();
    memory_reset_peak_usage();
    array_map(load(...), $group);
    echo $group[0], "\t", memory_get_usage() - $start, "\t", memory_get_peak_usage() - memory_get_usage(), "\n";
}
