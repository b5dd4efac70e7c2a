<?php
// Shuts the ways out of the process that settings.php cannot, since classes cannot be disabled.
namespace Zvalbook\Replay;

/** Their classes reach files only through streams or under open_basedir, and the network only through streams. */
const TAME_EXTENSIONS = [
    'Core', 'Phar', 'PDO', 'Reflection', 'SPL', 'SimpleXML', 'Zend OPcache', 'bcmath', 'bz2', 'calendar', 'ctype', 'curl',
    'date', 'dom', 'exif', 'fileinfo', 'filter', 'ftp', 'gd', 'gettext', 'gmp', 'hash', 'iconv', 'intl', 'json', 'lexbor',
    'libxml', 'mbstring', 'mysqlnd', 'openssl', 'pcntl', 'pcre', 'posix', 'random', 'readline', 'session', 'sockets',
    'sodium', 'standard', 'tokenizer', 'uri', 'xml', 'xmlreader', 'xmlwriter', 'zip', 'zlib',
];

function confine()
{
    if (get_cfg_var('zvalbook.confined') !== '1') {
        stop('did not take the settings that confine it');
    }
    foreach (array_diff(stream_get_wrappers(), ['php', 'data']) as $scheme) {
        stream_wrapper_unregister($scheme);
    }
    stream_wrapper_register('file', Files::class);
    $untamed = array_diff(get_loaded_extensions(), TAME_EXTENSIONS);
    if (!giveUpDescriptors() && $untamed) {
        stop('has ' . implode(', ', $untamed) . ' built in, and lacks the posix extension that would confine it');
    }
}

/** From here on the system itself refuses every open() and socket(), whichever extension asks. */
function giveUpDescriptors(): bool
{
    return function_exists('posix_setrlimit')
        && posix_setrlimit(POSIX_RLIMIT_CORE, 0, 0)
        && posix_setrlimit(POSIX_RLIMIT_NOFILE, 0, 0);
}

/** Stands for every file. It asks for what is to be included, and stops at anything else. */
final class Files
{
    const FOR_INCLUDE = 128;

    public $context;
    private $source;
    private $position = 0;

    public function stream_open(string $name, string $mode, int $options, &$openedPath): bool
    {
        if (!($options & self::FOR_INCLUDE)) {
            stopUnlikeNotebook("opened $name");
        }
        list($reply) = ask('include', '-', $name);
        if ($reply[0] === 'missing') {
            return false;
        }
        // An include_once may learn from the path that it has had this file, and then runs nothing.
        $openedPath = $reply[1];
        $this->source = $reply[2] ?? '<?php ' . __NAMESPACE__ . '\stopUnlikeNotebook("included " . __FILE__);';
        return true;
    }

    public function stream_read(int $length): string
    {
        $this->position += $length;
        return (string) substr($this->source, $this->position - $length, $length);
    }

    public function stream_eof(): bool
    {
        return $this->position >= strlen($this->source);
    }

    public function stream_stat(): array
    {
        return ['size' => strlen($this->source)];
    }

    public function stream_set_option(): bool
    {
        return false;
    }

    public function stream_close()
    {
    }

    public function __call(string $operation, array $arguments)
    {
        stopUnlikeNotebook('reached for ' . ($arguments[0] ?? 'a file'));
    }
}
